#include "app/requests/explain.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_explanation(const Explanation& explanation) {
    const RuleEntry& rule = explanation.rule;
    if (const auto& invariant = explanation.invariant) {
        print_line(msg("explain.invariant", {{"id", invariant->id}}), Style::Strong);
        print(wrapped(say(invariant->text), 0) + '\n' + say(msg("explain.guards")) + "\n\n");
    }
    print_line(msg("explain.rule", {{"id", rule.id}, {"source", rule.source_in_words}, {"refuses", rule.refuses}}),
               Style::Strong);
    print(wrapped(say(rule.text), 0));
    print(rule.source_notes.empty() ? "" : '\n' + say(msg("explain.sources")) + '\n');
    for (const Message& note : rule.source_notes) {
        print(wrapped("  " + say(note), 6));
    }
    print(rule.settings.empty() ? "" : '\n' + say(msg("explain.parameters")) + '\n');
    for (const RuleSetting& setting : rule.settings) {
        print(wrapped("  " + setting.key + ": " + say(setting.in_words), 6));
        if (!setting.guesses.empty()) {
            print(wrapped("    " + say(msg("explain.guess", {{"keys", and_list(setting.guesses)}})), 6));
        }
        for (const auto& [choice, text] : setting.other_readings) {
            print(wrapped("    " + say(msg("explain.reading", {{"choice", choice}, {"text", text}})), 6));
        }
    }
    const Message lead = rule.source == RuleSource::House ? msg("explain.as-stated") : msg("explain.example");
    print(explanation.example.empty() ? "" : '\n' + say(lead) + "\n\n" + explanation.example);
}

class ExplainCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("ID", request_.id, msg("flag.id")).required = true;
        declare_rules(flags, request_.rules);
        declare_format(flags, format_);
    }

    Exit run() override { return ask_and_print(request_, format_, print_explanation); }

private:
    ExplainRequest request_;
    Format format_ = Format::Text;
};

const Registered<ExplainCommand> kExplain("explain", msg("command.explain"), "explain attack.capital-lock");

}  // namespace

}  // namespace dust
