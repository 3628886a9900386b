#include "app/cli/command.hpp"
#include "app/cli/figure_flags.hpp"
#include "app/cli/output.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {
namespace {

class DrawMapCommand : public Command {
public:
    void declare(Flags& flags) override {
        file_.declare(flags, false, "A scenario or a map (default: the built-in map 'world')");
        output_.declare(flags);
        flags.toggle("--before", before_, "Draw the action of --step on the position before it");
        crop_.declare(flags);
        declare_look(flags, look_);
        rules_.declare(flags);
    }

    Exit run() override {
        if (before_ && !file_.step()) {
            throw InputError("", "--before needs --step, to say which step to draw");
        }
        DocumentLoader& loader = rules_.loader();
        const std::string& path = file_.path();
        std::error_code ignored;
        const bool built_in =
            path.empty() || (!built_in_map_text(path).empty() && !std::filesystem::is_regular_file(path, ignored));
        LoadedDocument loaded = !built_in      ? file_.document(loader)
                                : path.empty() ? world_map()
                                               : loader.map_named(path);
        if (auto* scenario = std::get_if<Scenario>(&loaded)) {
            return draw_scenario(std::move(*scenario));
        }
        const auto* map = std::get_if<std::shared_ptr<const Map>>(&loaded);
        if (map == nullptr) {
            throw InputError(path, "this is a ruleset, where a scenario or a map is needed; give it with --rules");
        }
        if (file_.step()) {
            throw InputError(path, "--step needs a scenario, and this is a map");
        }
        output_.write(to_dot(draw_bare_map(*map, look_, crop_.crop(**map))));
        return Exit::Held;
    }

private:
    Exit draw_scenario(Scenario scenario) const {
        const Crop crop = crop_.crop(*scenario.map);
        const Opened opened = play_for_figures(file_, std::move(scenario));
        const Trace& trace = opened.trace;
        if (file_.step() > trace.steps) {
            print_aside(fmt::format("Play stops at step {}, so nothing was drawn.\n", trace.steps));
            output_.write_nothing();
            return Exit::Failed;
        }
        const Illustrator illustrator(opened.scenario, trace, look_, crop);
        output_.write(to_dot(file_.step() || trace.failure ? illustrator.step(trace.steps, before_)
                                                           : illustrator.position(trace.steps)));
        return trace.failure ? Exit::Failed : Exit::Held;
    }

    FileFlags file_;
    FigureOutput output_;
    CropFlags crop_;
    Look look_;
    RulesFlag rules_;
    bool before_ = false;
};

const Registered<DrawMapCommand> kDrawMap("draw map", "Draw a map, a position, or one step of a scenario",
                                          "draw map scenarios/examples/ceasefire.yaml --step 1 -o attack.svg");

}  // namespace
}  // namespace dust
