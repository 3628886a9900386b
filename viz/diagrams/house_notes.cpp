#include "viz/diagrams/house_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "viz/house_words.hpp"
#include "words/direction.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// In the order of a box's lines.
constexpr auto kHouseHeadings = word_list("chance", "due", "actions", "triggers", "permit", "forbid", "adjust");

std::size_t heading_of(const HouseRule& rule) {
    const std::string_view heading = rule.action.by == TakenBy::Chance ? "chance"
                                     : !rule.action.due.code.empty()   ? "due"
                                                                       : word(rule.role);
    return std::find(kHouseHeadings.begin(), kHouseHeadings.end(), heading) - kHouseHeadings.begin();
}

bool bears_on(const HouseRule& rule, const Happenings& here) {
    switch (rule.role) {
        case HouseRole::Forbid: return (rule.verbs & here.verbs).any();
        case HouseRole::Adjust: return std::count(here.values.begin(), here.values.end(), rule.value) > 0;
        case HouseRole::Action: return here.during && rule.action.during[index_of(*here.during)];
        case HouseRole::Trigger:
            return std::any_of(here.moments.begin(), here.moments.end(),
                               [&](Moment moment) { return rule.at[index_of(moment)]; });
        case HouseRole::Permit:
            return std::any_of(catalogue().begin(), catalogue().end(), [&](const RuleInfo& waived) {
                return rule.waives[index_of(waived.rule)] && (verbs_if_waivable(waived.rule) & here.verbs).any();
            });
        default: return false;
    }
}

// "1–3, 7, 8"
std::string in_runs(const std::set<int>& numbers) {
    std::vector<std::string> runs;
    for (auto first = numbers.begin(); first != numbers.end();) {
        int last = *first;
        while (numbers.contains(last + 1)) {
            ++last;
        }
        runs.push_back(last == *first ? std::to_string(last)
                                      : fmt::format("{}{}{}", *first, last == *first + 1 ? ", " : "–", last));
        first = numbers.upper_bound(last);
    }
    return joined(runs);
}

}  // namespace

std::vector<Rule> HouseNotes::bearing_on(Happenings here) const {
    here.verbs[index_of(Verb::Use)] = std::any_of(rules_.house.begin(), rules_.house.end(), [&](const HouseRule& rule) {
        return rule.role == HouseRole::Action && bears_on(rule, here);
    });
    // Verbs and their moments share their words.
    for (const VerbInfo& verb : kVerbs) {
        const auto* moment = std::find(kWords<Moment>.begin(), kWords<Moment>.end(), verb.keyword);
        if (here.verbs[index_of(verb.verb)] && moment != kWords<Moment>.end() && !verb.in_battle &&
            verb.verb != Verb::End) {
            here.moments.push_back(static_cast<Moment>(moment - kWords<Moment>.begin()));
        }
    }
    std::vector<Rule> found;
    for (int index = 0; index < std::ssize(rules_.house); ++index) {
        found.insert(found.end(), bears_on(rules_.house[index], here) ? 1 : 0, house_rule(index));
    }
    return found;
}

std::vector<Rule> HouseNotes::with_effect(std::string_view effect) const {
    std::vector<Rule> found;
    for (int index = 0; index < std::ssize(rules_.house); ++index) {
        found.insert(found.end(), has_effect(rules_.house[index], effect) ? 1 : 0, house_rule(index));
    }
    return found;
}

void HouseNotes::write(Diagram& chart) const {
    constexpr int kMostInABox = 300;  // characters
    constexpr int kMostInAll = 900;
    Diagram in_full = chart;
    int in_all = 0;
    for (const auto& [id, rules] : states_) {
        std::vector<std::string>& lines = in_full.states[in_full.find(id) - in_full.states.data()].house;
        for (const Rule rule : rules) {
            const HouseRule& house = rules_.house_rule_of(rule);
            lines.push_back(say_(msg("chart.house-rule", {{"id", isolated(house.id)},
                                                          {"occasion", occasion_of(house)},
                                                          {"sentence", sentence(rule, rules_, Naming::Labels)}})));
        }
        const int length = display_width(joined(lines));
        if (in_all += length; length > kMostInABox || in_all > kMostInAll) {
            write_footnotes(chart);
            return;
        }
    }
    chart = std::move(in_full);
}

void HouseNotes::write_footnotes(Diagram& chart) const {
    std::map<Rule, int> numbers;
    for (const auto& [id, rules] : states_) {
        for (std::size_t heading = 0; heading < kHouseHeadings.size(); ++heading) {
            std::set<int> listed;
            for (const Rule rule : rules) {
                const HouseRule& house = rules_.house_rule_of(rule);
                if (heading_of(house) != heading) {
                    continue;
                }
                const auto [known, is_new] = numbers.emplace(rule, static_cast<int>(numbers.size()) + 1);
                listed.insert(known->second);
                if (is_new) {
                    chart.footnotes.push_back({isolated(house.id), say_(capitalised(occasion_of(house))),
                                               say_(sentence(rule, rules_, Naming::Labels))});
                }
            }
            if (!listed.empty()) {
                chart.states[chart.find(id) - chart.states.data()].house.push_back(
                    say_(msg_for("chart.house", kHouseHeadings[heading], {{"numbers", in_runs(listed)}})));
            }
        }
    }
    chart.footnotes_title = say_(msg("chart.house-rules"));
}

}  // namespace dust
