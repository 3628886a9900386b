#include "app/cli/command.hpp"
#include "app/cli/figure_flags.hpp"
#include "app/cli/output.hpp"
#include "dsl/workspace/workspace.hpp"
#include "viz/draw/graphviz.hpp"
#include "viz/map/illustrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class DrawStepsCommand : public Command {
public:
    void declare(Flags& flags) override {
        file_.declare(flags, true, "The scenario");
        flags.text("-o,--out", "DIR", folder_, "The folder for step-000 (the start), step-001 and so on").required =
            true;
        flags.choice("--type", type_, "The format of the figures (default: svg)");
        declare_width(flags, pixels_);
        flags.toggle("--before", before_, "Draw each action on the position before it");
        crop_.declare(flags);
        declare_look(flags, look_);
        rules_.declare(flags);
        declare_format(flags, format_);
    }

    Exit run() override {
        Scenario scenario = file_.scenario(rules_.loader());
        const Crop crop = crop_.crop(*scenario.map);
        const Opened opened = play_for_figures(file_, std::move(scenario));
        const int last = opened.trace.steps;
        Illustrator illustrator(opened.scenario, opened.trace, look_, crop);
        illustrator.align_steps(before_);
        make_folder(folder_);
        const std::size_t digits = std::max<std::size_t>(3, std::to_string(opened.scenario.steps.size()).size());
        std::vector<std::filesystem::path> files;
        {
            ProgressBar bar("figures");
            const Progress progress = bar.callback();
            for (int step = 0; step <= last; ++step) {
                files.push_back(std::filesystem::path(folder_) /
                                fmt::format("step-{:0{}}.{}", step, digits, word(type_)));
                write_file(files.back(), render(to_dot(illustrator.step(step, before_)), type_, pixels_));
                if (progress) {
                    progress(step + 1, last + 1);
                }
            }
        }
        warn_of_stale_figures(folder_, "step-", files);
        if (format_ == Format::Json) {
            print_json(written_doc(files));
        } else {
            print_line(fmt::format("wrote {} to {}", counted(last + 1, "figure"), folder_));
        }
        return opened.trace.failure ? Exit::Failed : Exit::Held;
    }

private:
    FileFlags file_;
    std::string folder_;
    FigureType type_ = FigureType::Svg;
    int pixels_ = 0;
    bool before_ = false;
    CropFlags crop_;
    Look look_;
    RulesFlag rules_;
    Format format_ = Format::Text;
};

const Registered<DrawStepsCommand> kDrawSteps("draw steps",
                                              "Draw one figure for each step of a scenario, all in one layout",
                                              "draw steps scenarios/examples/ceasefire.yaml -o figures --type png");

}  // namespace
}  // namespace dust
