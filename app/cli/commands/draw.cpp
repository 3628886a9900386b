#include "app/cli/parser.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/document_figures.hpp"
#include "app/requests/draw_diagrams.hpp"
#include "app/requests/draw_map.hpp"
#include "app/requests/draw_steps.hpp"

namespace dust {
namespace {

// A command that a comment in a document may give.
class DrawCommand : public Command {
public:
    virtual Answer<Written> draw(const Context& context) const = 0;

protected:
    static void declare_form(Flags& flags, FigureForm& form) {
        flags.toggle("--plain", form.plain, msg("flag.plain"));
        flags.toggle("--bare", form.bare, msg("flag.bare"));
    }
};

// A command that draws one figure.
template <class Request>
class FigureCommand : public DrawCommand {
public:
    Answer<Written> draw(const Context& context) const override { return ask(request_, context); }

    Exit run() override {
        return ask_and_print(request_, format_, [](const Written& written) { print(written.dot); });
    }

protected:
    void declare_output(Flags& flags, std::string& rules) {
        declare_form(flags, request_.form);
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
        flags.toggle("--pair", request_.form.pair, msg("flag.pair"));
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

class DrawStepsCommand : public DrawCommand {
public:
    Answer<Written> draw(const Context& context) const override { return ask(request_, context); }

    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, true, msg("flag.scenario"));
        flags.text("-o,--out", "DIR", request_.folder, msg("flag.steps-out")).required = true;
        flags.choice("--type", request_.type, msg("flag.type"));
        declare_width(flags, request_.pixels);
        flags.toggle("--before", request_.before, msg("flag.steps-before"));
        flags.toggle("--pair", request_.form.pair, msg("flag.pair"));
        declare_form(flags, request_.form);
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

// A figure is in the language that its own comment gives, whatever that of the terminal is.
Answer<Written> draw_as_told(const std::vector<std::string>& arguments, Context context) {
    const Language terminal = reader_language();
    Answer<Written> answer;
    try {
        set_reader_language({});
        take_language(arguments);
        context.language = reader_language();
        const std::unique_ptr<Command> command = parse_command_line(arguments);
        const auto* drawing = dynamic_cast<const DrawCommand*>(command.get());
        answer = drawing != nullptr ? drawing->draw(context) : throw UsageError{msg("figures.no-out")};
    } catch (const UsageError& error) {
        answer.conclusion = Conclusion::BadInput;
        answer.errors.push_back({error.message});
    }
    set_reader_language(terminal);
    return answer;
}

class FiguresCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("DOC", request_.documents, msg("flag.figures-documents")).required = true;
        flags.toggle("--check", request_.check, msg("flag.figures-check"));
        declare_format(flags, format_);
    }

    Exit run() override {
        request_.draw = draw_as_told;
        return ask_and_print(request_, format_, [](const DocumentFigures& figures) {
            for (const std::string& path : figures.files) {
                print_line(msg("output.wrote", {{"file", path}}));
            }
            for (const std::string& path : figures.stale) {
                print_line(msg("figures.stale", {{"file", path}}), Style::Bad);
            }
            print_line(msg("figures.tally", {{"current", figures.current.size()},
                                             {"drawn", figures.files.size()},
                                             {"stale", figures.stale.size()}}));
        });
    }

private:
    FiguresRequest request_;
    Format format_ = Format::Text;
};

const Registered<FiguresCommand> kFigures("figures", msg("command.figures"), "figures scenarios/boards/landings.md");
const Registered<DrawMapCommand> kDrawMap("draw map", msg("command.draw-map"),
                                          "draw map scenarios/examples/ceasefire.yaml --step 1 -o attack.svg");
const Registered<DrawStepsCommand> kDrawSteps("draw steps", msg("command.draw-steps"),
                                              "draw steps scenarios/examples/ceasefire.yaml -o figures --type png");
const Registered<DrawPhasesCommand> kDrawPhases("draw phases", msg("command.draw-phases"), "draw phases -o phases.pdf");
const Registered<DrawBattleCommand> kDrawBattle("draw battle", msg("command.draw-battle"),
                                                "draw battle --attack tank=2 --defend tank=1 -o battle.svg");

}  // namespace

}  // namespace dust
