#include "viz/pages/report.hpp"

#include <fmt/format.h>

#include "app/cli/figure_flags.hpp"
#include "app/cli/output.hpp"
#include "app/cli/page_suite.hpp"
#include "app/cli/results.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class ReportCommand : public Command {
public:
    void declare(Flags& flags) override {
        suite_.declare(flags, true, "Files, folders to search for *.yaml and *.yml, or - for standard input");
        flags.text("-o,--out", "FILE", path_, "The HTML page to write").required = true;
        declare_look(flags, look_);
    }

    Exit run() override {
        if (const std::string extension = folded(std::filesystem::path(path_).extension().string());
            extension == ".yaml" || extension == ".yml") {
            throw InputError(path_, "the report is an HTML page, and will not be written over a YAML file");
        }
        const Suite suite = suite_.play();
        {
            ProgressBar bar("replays");
            write_file(path_, report_page(suite, *suite_.rules(), look_, bar.callback()));
        }
        if (suite_.prints_text()) {
            print_line("wrote " + path_);
        }
        suite_.print_summary(
            suite, {path_},
            fmt::format("{} passed, {} failed", suite.count(Status::Passed), suite.count(Status::Failed)));
        return exit_for(suite);
    }

private:
    PageSuite suite_;
    std::string path_;
    Look look_;
};

const Registered<ReportCommand> kReport("report",
                                        "Write one HTML page with results, rule coverage and a replay of each scenario",
                                        "report scenarios/examples -o report.html");

}  // namespace
}  // namespace dust
