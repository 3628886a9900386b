#include "app/cli/shared_flags.hpp"
#include "app/requests/draw_diagrams.hpp"
#include "app/requests/draw_map.hpp"
#include "app/requests/draw_steps.hpp"

namespace dust {
namespace {

// A command that draws one figure.
template <class Request>
class FigureCommand : public Command {
public:
    Exit run() override {
        return ask_and_print(request_, format_, [](const Written& written) { print(written.dot); });
    }

protected:
    void declare_output(Flags& flags, std::string& rules) {
        declare_target(flags, request_.target);
        declare_format(flags, format_);
        declare_theme(flags, request_.theme);
        declare_rules(flags, rules);
    }

    Request request_;

private:
    Format format_ = Format::Text;
};

class DrawMapCommand : public FigureCommand<DrawMapRequest> {
    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, false, msg("flag.map-file"));
        flags.toggle("--before", request_.before, msg("flag.map-before"));
        declare_focus(flags, request_.focus);
        declare_output(flags, request_.moment.rules);
    }
};

class DrawPhasesCommand : public FigureCommand<DrawPhasesRequest> {
    void declare(Flags& flags) override { declare_output(flags, request_.rules); }
};

class DrawBattleCommand : public FigureCommand<DrawBattleRequest> {
    void declare(Flags& flags) override {
        declare_battle(flags, request_.battle, kWords<AttackKind>);
        flags.toggle("--every-roll", request_.every_roll, msg("flag.every-roll"));
        declare_output(flags, request_.rules);
    }
};

class DrawStepsCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, true, msg("flag.scenario"));
        flags.text("-o,--out", "DIR", request_.folder, msg("flag.steps-out")).required = true;
        flags.choice("--type", request_.type, msg("flag.type"));
        declare_width(flags, request_.pixels);
        flags.toggle("--before", request_.before, msg("flag.steps-before"));
        declare_focus(flags, request_.focus);
        declare_theme(flags, request_.theme);
        declare_rules(flags, request_.moment.rules);
        declare_format(flags, format_);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const Written& written) {
            print_line(msg("draw.wrote", {{"count", written.files.size()}, {"folder", request_.folder}}));
        });
    }

private:
    DrawStepsRequest request_;
    Format format_ = Format::Text;
};

const Registered<DrawMapCommand> kDrawMap("draw map", msg("command.draw-map"),
                                          "draw map scenarios/examples/ceasefire.yaml --step 1 -o attack.svg");
const Registered<DrawStepsCommand> kDrawSteps("draw steps", msg("command.draw-steps"),
                                              "draw steps scenarios/examples/ceasefire.yaml -o figures --type png");
const Registered<DrawPhasesCommand> kDrawPhases("draw phases", msg("command.draw-phases"), "draw phases -o phases.pdf");
const Registered<DrawBattleCommand> kDrawBattle("draw battle", msg("command.draw-battle"),
                                                "draw battle --attack tank=2 --defend tank=1 -o battle.svg");

}  // namespace

}  // namespace dust
