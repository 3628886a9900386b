#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "app/cli/rule_listing.hpp"
#include "engine/catalogue.hpp"
#include "engine/invariant_catalogue.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

class RulesCommand : public Command {
public:
    void declare(Flags& flags) override {
        rules_.declare(flags);
        static constexpr auto kForms = word_list("text", "json", "markdown");
        flags.one_of("--format", kForms, "The form of the output (default: text)",
                     [this](int index) { form_ = kForms[index]; });
    }

    Exit run() override {
        const Ruleset& rules = *rules_.rules();
        if (form_ == "json") {
            print_json(listing_doc(rules));
        } else if (form_ == "markdown") {
            print(rules_markdown(rules));
        } else {
            print_listing(rules);
        }
        return Exit::Held;
    }

private:
    static void print_entry(std::string_view id, std::string_view source, std::string_view text) {
        constexpr int kIndent = 39;
        print(wrapped(fmt::format("{:<25} {:<12} {}", id, source, text), kIndent));
    }

    static void print_listing(const Ruleset& rules) {
        for (int index = 0; index < rules.rule_count(); ++index) {
            const auto rule = static_cast<Rule>(index);
            print_entry(id_of(rule, rules), word(source_of_rule(rule, rules)), english_sentence(rule, rules));
        }
        print_line();
        for (const InvariantInfo& invariant : invariant_catalogue()) {
            print_entry(invariant.id, "invariant", Language()(sentence(invariant)));
        }
    }

    static Doc listing_doc(const Ruleset& rules) {
        Doc doc = Doc::mapping({{"ruleset", rules.name}, {"rules", Doc::list()}, {"invariants", Doc::list()}});
        for (int index = 0; index < rules.rule_count(); ++index) {
            doc["rules"].add(rule_doc(static_cast<Rule>(index), rules));
        }
        for (const InvariantInfo& invariant : invariant_catalogue()) {
            doc["invariants"].add(Doc::mapping({{"id", invariant.id}, {"text", Language()(sentence(invariant))}}));
        }
        return doc;
    }

    RulesFlag rules_;
    std::string_view form_ = "text";
};

const Registered<RulesCommand> kRules("rules", "List every rule, with its ID, source and sentence",
                                      "rules --rules conquest");

}  // namespace
}  // namespace dust
