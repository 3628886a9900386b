#include "viz/pages/rulebook.hpp"

#include <fmt/format.h>

#include "app/cli/figure_flags.hpp"
#include "app/cli/output.hpp"
#include "app/cli/page_suite.hpp"
#include "app/cli/results.hpp"
#include "dsl/workspace/workspace.hpp"
#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class RulebookCommand : public Command {
public:
    void declare(Flags& flags) override {
        suite_.declare(flags, false, "Scenarios, or folders of them, to use as worked examples");
        flags.text("-o,--out", "DIR", folder_, "The folder for rulebook.md, rulebook.html and figures/").required =
            true;
        flags.number("--examples", options_.examples_per_rule, 0, kMaxCount,
                     "The most worked examples under one rule (default: all)");
        flags.choice("--type", options_.figures, "The format of the figures (default: svg)", 2);
        declare_look(flags, options_.look);
    }

    Exit run() override {
        const Suite suite = suite_.play();
        const WorkedExamples examples = choose_examples(suite, *suite_.rules());
        const std::filesystem::path folder = folder_;
        make_folder(folder / "figures");
        const Rulebook rulebook = make_rulebook(suite_.rules(), examples, options_);
        std::vector<std::filesystem::path> files;
        for (const auto& [path, bytes] : rulebook.files) {
            files.push_back(folder / path);
            write_file(files.back(), bytes);
        }
        warn_of_stale_figures(folder / "figures", "example-", files);
        if (const auto& error = rulebook.odds_error) {
            const std::string place =
                error->line() > 0 ? fmt::format("{}:{}:{}: ", error->file(), error->line(), error->column()) : "";
            print_aside(
                printable(fmt::format("{}warning: the book lacks some odds, which are worked out for red against "
                                      "blue with no game round them: {}",
                                      place, error->what())) +
                '\n');
        }
        for (const Result& result : suite.results) {
            if (result.failure) {
                print_aside(printable(fmt::format("{}:{}: left out, since it fails: {} ({})", result.file,
                                                  result.failure->place.line, in_quotes(result.name),
                                                  result.failure->headline())) +
                            '\n');
            }
        }
        if (examples.under_other_rules > 0) {
            print_aside(fmt::format(
                "left out {} played under other rules than this book's; --rules chooses those of the book\n",
                counted(examples.under_other_rules, "scenario")));
        }
        suite_.print_summary(
            suite, files,
            fmt::format("wrote {} and {}, with {}", (folder / "rulebook.md").string(),
                        (folder / "rulebook.html").string(), counted(rulebook.examples, "worked example")));
        return exit_for(suite);
    }

private:
    PageSuite suite_;
    std::string folder_;
    RulebookOptions options_;
};

const Registered<RulebookCommand> kRulebook(
    "rulebook", "Write the rules in force as Markdown and HTML, with figures and worked examples",
    "rulebook -o book scenarios/examples");

}  // namespace
}  // namespace dust
