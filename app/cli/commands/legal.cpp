#include "app/requests/legal.hpp"
#include "app/cli/results.hpp"
#include "app/cli/shared_flags.hpp"
#include "app/requests/judge.hpp"

namespace dust {
namespace {

// The whole output is YAML, so any of it can be pasted under `steps`.
void print_options(const LegalReport& report) {
    print_line("# " + say(report.situation), Style::Strong);
    for (const LegalOption& option : report.options) {
        print(styled(Style::Plain, "- " + option.step));
        print_line(option.summary.empty() ? "" : "  # " + say(option.summary), Style::Faint);
    }
    for (const Ruling& rule : report.closed_by) {
        print_line("# " + say(msg("legal.forbids-more", {{"id", rule.id}, {"sentence", rule.sentence}})));
    }
    for (const Message& undecided : report.undecided) {
        print_line("# " + say(undecided), Style::Bad);
    }
    if (report.options.empty() && report.undecided.empty()) {
        print_line("# " + say(msg("legal.nothing")));
    }
}

void print_judgement(const Judgement& judgement) {
    print(judgement.allowed() ? styled(Style::Good, say(msg("legal.allowed")))
                              : styled(Style::Bad, say(msg("legal.refused"))));
    print_line(' ' + say(judgement.action));
    print_rulings(judgement.refusals);
}

class LegalCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_moment(flags, moment_, true, msg("flag.scenario"));
        flags.text("--why", "STEP", why_, msg("flag.why"));
        declare_rules(flags, moment_.rules);
        declare_format(flags, format_);
    }

    Exit run() override {
        return why_.empty() ? ask_and_print(LegalRequest{moment_}, format_, print_options)
                            : ask_and_print(JudgeRequest{moment_, why_}, format_, print_judgement);
    }

private:
    MomentSelection moment_;
    std::string why_;
    Format format_ = Format::Text;
};

const Registered<LegalCommand> kLegal(
    "legal", msg("command.legal"), "legal scenarios/examples/ceasefire.yaml --why 'attack: {from: paris, to: turin}'");

}  // namespace

}  // namespace dust
