#include "app/requests/pages.hpp"
#include "app/cli/shared_flags.hpp"

namespace dust {
namespace {

void print_unread(const Suite& suite) {
    if (const int errors = suite.count(Status::Error); errors > 0) {
        print_line(msg("pages.unread", {{"count", errors}}), Style::Bad);
    }
}

class ReportCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_suite(flags, request_.suite, true, msg("flag.paths"));
        flags.text("-o,--out", "FILE", request_.out, msg("flag.report-out")).required = true;
        declare_theme(flags, request_.theme);
        declare_rules(flags, request_.suite.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const WrittenPages& pages) {
            print_line(msg("output.wrote", {{"file", request_.out}}));
            print_unread(pages.suite);
            print_line(tally_of(pages.suite));
        });
    }

private:
    ReportRequest request_;
    Format format_ = Format::Text;
};

class RulebookCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_suite(flags, request_.suite, false, msg("flag.rulebook-paths"));
        flags.text("-o,--out", "DIR", request_.folder, msg("flag.rulebook-out")).required = true;
        flags.choice("--for", request_.readers, msg("flag.for"));
        flags.text("--map", "MAP", request_.map, msg("flag.rulebook-map"));
        flags.text("--cover", "FILE", request_.cover, msg("flag.cover"));
        flags.text("--intro", "FILE", request_.introduction, msg("flag.intro"));
        flags.texts("--chapter", "FILE", request_.chapters, msg("flag.chapter"));
        flags.toggle("--pdf", request_.with_pdf, msg("flag.pdf"));
        flags.choice("--paper", request_.paper, msg("flag.paper"));
        flags.number("--examples", request_.examples_per_rule, 0, kMaxCount, msg("flag.examples"));
        flags.choice("--type", request_.figures, msg("flag.type"), 2);
        declare_theme(flags, request_.theme);
        declare_rules(flags, request_.suite.rules);
        declare_format(flags, format_);
        declare_jobs(flags, request_.jobs);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const WrittenPages& pages) {
            const std::vector<std::string>& files = pages.written.files;
            print_unread(pages.suite);
            print_line(msg("pages.wrote-book", {{"files", and_list(std::span(files).last(request_.with_pdf ? 3 : 2))},
                                                {"examples", pages.examples}}));
        });
    }

private:
    RulebookRequest request_;
    Format format_ = Format::Text;
};

class AidCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.text("-o,--out", "FILE", request_.out, msg("flag.aid-out")).required = true;
        flags.choice("--paper", request_.paper, msg("flag.paper"));
        declare_theme(flags, request_.theme);
        declare_rules(flags, request_.rules);
        declare_format(flags, format_);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [&](const Written&) {
            print_line(msg("output.wrote", {{"file", request_.out}}));
        });
    }

private:
    AidRequest request_;
    Format format_ = Format::Text;
};

const Registered<AidCommand> kAid("aid", msg("command.aid"), "aid --rules quick -o aid.pdf");
const Registered<ReportCommand> kReport("report", msg("command.report"), "report scenarios/examples -o report.html");
const Registered<RulebookCommand> kRulebook("rulebook", msg("command.rulebook"), "rulebook -o book scenarios/examples");

}  // namespace

}  // namespace dust
