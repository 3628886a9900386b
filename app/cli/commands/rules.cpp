#include <algorithm>

#include "app/cli/shared_flags.hpp"
#include "app/requests/rules.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void print_entry(const RuleEntry& entry) {
    constexpr int kIndent = 39;
    const Message source = entry.source ? keyword(*entry.source) : msg("source.invariant");
    print(wrapped(left_aligned(entry.id, 25) + ' ' + left_aligned(say(source), 12) + ' ' + say(entry.text), kIndent));
    if (!entry.source_notes.empty()) {
        const Message notes = list_of(Message::Joiner::Semicolon, entry.source_notes);
        print(wrapped(std::string(kIndent, ' ') + '(' + say(notes) + ')', kIndent));
    }
}

void print_listing(const RuleList& list) {
    std::for_each(list.rules.begin(), list.rules.end(), print_entry);
    print_line();
    std::for_each(list.invariants.begin(), list.invariants.end(), print_entry);
}

class RulesCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_rules(flags, request_.rules);
        static constexpr auto kForms = word_list("text", "json", "markdown");
        flags.one_of("--format", kForms, msg("flag.format"), [this](int index) { form_ = kForms[index]; });
    }

    Exit run() override {
        return ask_and_print(request_, form_ == "json" ? Format::Json : Format::Text, [&](const RuleList& list) {
            form_ == "markdown" ? print(to_markdown(list, reader_language())) : print_listing(list);
        });
    }

private:
    RulesRequest request_;
    std::string_view form_ = "text";
};

const Registered<RulesCommand> kRules("rules", msg("command.rules"), "rules --rules conquest");

}  // namespace

}  // namespace dust
