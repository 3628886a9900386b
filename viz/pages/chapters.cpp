#include "viz/pages/chapters.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "engine/catalogue.hpp"

namespace dust {
namespace {
// A subject is the first word of a rule's ID, the keyword of a verb, a value that house rules adjust, a moment or a
// time for actions.
std::optional<Chapter> chapter_about(std::string_view subject) {
    using enum Chapter;
    constexpr std::pair<std::string_view, Chapter> kSubjects[]{
        {"turn", Sequence},       {"end", Sequence},      {"cards", Cards},        {"setup", Setup},
        {"reinforcement", Setup}, {"income", Production}, {"supply", Production},  {"cost", Production},
        {"moves", Movement},      {"attacks", Attacks},   {"battle", Battles},     {"ceasefire", Battles},
        {"dice", Battles},        {"hit_faces", Battles}, {"initiative", Battles}, {"retreat", Retreats},
        {"score", Scoring},       {"rerolls", Battles},   {"reinforce", Setup},    {"production", Production},
        {"movement", Movement},   {"combat", Attacks},    {"losses", Battles},     {"capture", Battles},
        {"battle_end", Battles},  {"scoring", Scoring}};
    for (const auto& [known, chapter] : kSubjects) {
        if (subject == known) {
            return chapter;
        }
    }
    return std::nullopt;
}

Chapter chapter_of(Phase phase) {
    using enum Chapter;
    return phase == Phase::Deal || phase == Phase::Cards ? Cards
           : phase == Phase::Production                  ? Production
           : phase == Phase::Movement                    ? Movement
           : phase == Phase::Combat                      ? Attacks
                                                         : Setup;
}

// A verb that is not listed goes with the last of its phases.
Chapter chapter_of(const VerbInfo& verb) {
    Chapter chapter = Chapter::Sequence;
    for (std::size_t index = 0; index < kWords<Phase>.size(); ++index) {
        const auto phase = static_cast<Phase>(index);
        chapter = verb.phases.contains(phase) ? chapter_of(phase) : chapter;
    }
    return chapter_about(verb.keyword).value_or(verb.in_battle ? Chapter::Battles : chapter);
}

// The chapter of the subjects that are set, if they share one. Otherwise it is the sequence of play.
template <class Bits, class Subject>
Chapter common_chapter(const Bits& bits, Subject subject) {
    std::set<Chapter> chapters;
    for (std::size_t index = 0; index < bits.size(); ++index) {
        if (bits[index]) {
            chapters.insert(chapter_of_id(subject(index)));
        }
    }
    return chapters.size() == 1 ? *chapters.begin() : Chapter::Sequence;
}

Chapter chapter_of(const HouseRule& rule) {
    if (rule.role == HouseRole::Trigger) {
        return common_chapter(rule.at, [](std::size_t moment) { return kWords<Moment>[moment]; });
    }
    if (rule.role == HouseRole::Action) {
        return common_chapter(rule.action.during, [](std::size_t time) { return kWords<During>[time]; });
    }
    if (rule.role == HouseRole::Permit) {
        return common_chapter(rule.waives, [](std::size_t waived) { return info(static_cast<Rule>(waived)).id; });
    }
    if (rule.role == HouseRole::Invariant) {
        return Chapter::Guarantees;
    }
    if (rule.role == HouseRole::Adjust) {
        return chapter_of_id(word(rule.value));
    }
    const auto* verb =
        std::find_if(kVerbs.begin(), kVerbs.end(), [&](const VerbInfo& one) { return rule.verbs[index_of(one.verb)]; });
    return verb == kVerbs.end() ? Chapter::Sequence : chapter_of(*verb);
}

}  // namespace

Chapter chapter_of_id(std::string_view id) {
    const std::string_view subject = id.substr(0, id.find('.'));
    const auto* verb =
        std::find_if(kVerbs.begin(), kVerbs.end(), [&](const VerbInfo& one) { return one.keyword == subject; });
    return verb != kVerbs.end() ? chapter_of(*verb) : chapter_about(subject).value_or(Chapter::Sequence);
}

std::vector<Rule> rules_in(Chapter chapter, const Ruleset& rules) {
    std::vector<Rule> found;
    for (int index = 0; index < rules.rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        if (chapter == (is_house_rule(rule) ? chapter_of(rules.house_rule_of(rule)) : chapter_of_id(info(rule).id))) {
            found.push_back(rule);
        }
    }
    return found;
}

}  // namespace dust
