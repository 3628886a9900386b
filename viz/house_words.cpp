#include "viz/house_words.hpp"

#include "dsl/lua/tokens.hpp"
#include "engine/catalogue.hpp"
#include "words/direction.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

template <class Enum, class Bits>
Message any_of_words(std::string_view group, const Bits& bits) {
    std::vector<Message> words;
    for (std::size_t index = 0; index < bits.size(); ++index) {
        if (bits[index]) {
            words.push_back(msg_for(group, kWords<Enum>[index]));
        }
    }
    return or_list(words);
}

Message terms_of(const NewAction& action) {
    const Message kind = action.by == TakenBy::Chance ? msg("occasion.chance", {{"name", isolated(action.name)}})
                                                      : msg("occasion.action", {{"name", isolated(action.name)}});
    return comma_list({kind, action.due.code.empty() ? Message{} : msg("occasion.due"),
                       action.by == TakenBy::Anyone ? msg("occasion.anyone") : Message{},
                       any_of_words<During>("occasion-during", action.during),
                       action.once ? msg("occasion.once", {{"span", *action.once}}) : Message{}});
}

}  // namespace

Message occasion_of(const HouseRule& rule) {
    std::vector<std::string_view> waived;
    for (const RuleInfo& built_in : catalogue()) {
        waived.insert(waived.end(), rule.waives[index_of(built_in.rule)] ? 1 : 0, built_in.id);
    }
    switch (rule.role) {
        case HouseRole::Trigger: return any_of_words<Moment>("occasion-at", rule.at);
        case HouseRole::Action: return terms_of(rule.action);
        case HouseRole::Permit: return msg("occasion.waives", {{"rules", and_list(waived)}});
        default: return {};
    }
}

bool lacks_text(Rule rule, const Ruleset& rules) {
    return is_house_rule(rule) ? rules.house_rule_of(rule).text.empty()
                               : sentence(rule, rules, Naming::Labels).id() == "house.victory";
}

Message sentence_for(Readers readers, Rule rule, const Ruleset& rules) {
    if (readers == Readers::Players && lacks_text(rule, rules)) {
        return msg("book.rule-without-text");
    }
    if (readers == Readers::Players && !is_house_rule(rule) &&
        !english_pattern(msg_for("players-rule", info(rule).id).id()).empty()) {
        return with_parameters("players-rule", info(rule).id, rules);
    }
    return sentence(rule, rules, Naming::Labels);
}

bool has_effect(const HouseRule& rule, std::string_view effect) {
    std::string_view previous;
    for (const Token& token : tokenize(rule.script.code)) {
        if (token.kind == Token::Kind::Name && token.text == effect && previous != ".") {
            return true;
        }
        previous = token.text;
    }
    return false;
}

std::vector<Message> at_most(std::size_t most, std::vector<Message> items) {
    if (const std::size_t all = items.size(); all > most + 1) {
        items.resize(most);
        items.push_back(msg("figure.more", {{"more", all - most}}));
    }
    return items;
}

}  // namespace dust
