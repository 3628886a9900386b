#include "viz/pages/examples.hpp"

#include <filesystem>

#include "checkers/compare/changes.hpp"
#include "engine/catalogue.hpp"
#include "engine/engine.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr int kLetsPass = 1;
constexpr int kHasEffect = 2;
constexpr int kRefusesToo = 3;
constexpr int kRefusesAsStated = 4;
constexpr int kNamedAfterRule = 10;

// By Rule, for a scenario whose house rules are those of the book.
std::vector<RuleUse> rule_uses_in(const Result& result, Excerpt excerpt) {
    const Scenario& scenario = *result.scenario;
    const std::vector<Frame>& frames = result.trace->frames;
    std::vector<RuleUse> best(scenario.rules->rule_count());
    Verdict verdict;
    for (int step = excerpt.first == 1 ? 0 : excerpt.first; step <= excerpt.last; ++step) {
        // Of an effect that builds up, such as a ceasefire, the last step shows most.
        const auto show = [&](Rule rule, int strength) {
            RuleUse& known = best[index_of(rule)];
            known = strength > known.strength || (strength == known.strength && strength == kHasEffect)
                        ? RuleUse{&result, step, strength}
                        : known;
        };
        const Frame& frame = frames[step];
        for (const Remark& event : frame.events) {
            show(event.rule, kHasEffect);
        }
        for (const Remark& violation : frame.violations) {
            const std::vector<Rule>& stated = scenario.steps[step - 1].illegal;
            show(violation.rule,
                 std::count(stated.begin(), stated.end(), violation.rule) > 0 ? kRefusesAsStated : kRefusesToo);
        }
        if (frame.action && frame.violations.empty()) {
            validate(result.trace->game, frames[step - 1].after, *frame.action, verdict);
            for (const RuleInfo& rule : catalogue()) {
                show(rule.rule, verdict.consulted()[index_of(rule.rule)] ? kLetsPass : 0);
            }
            for (const Rule rule : verdict.house_rules()) {
                show(rule, kLetsPass);
            }
        }
    }
    const std::string file = std::filesystem::path(result.file).stem().string();
    const bool whole = excerpt.first == 1 && excerpt.last == result.steps;
    for (int index = 0; index < std::ssize(best); ++index) {
        const auto rule = static_cast<Rule>(index);
        if (whole && best[index].strength == 0 && result.trace->coverage[rule].reached()) {
            best[index] = {&result, result.steps, kLetsPass};
        }
        const auto names_it = [&](const std::string& name) { return same_word(name, id_of(rule, *scenario.rules)); };
        if (best[index].strength > 0 &&
            (names_it(file) || std::any_of(scenario.tags.begin(), scenario.tags.end(), names_it))) {
            best[index].strength += kNamedAfterRule;
        }
    }
    return best;
}

bool plays_by(const Ruleset& played, const Ruleset& rules) {
    const auto same_id = [](const HouseRule& one, const HouseRule& other) { return same_word(one.id, other.id); };
    const std::vector<Change> changes = &played == &rules ? std::vector<Change>() : changes_between(rules, played);
    return std::all_of(changes.begin(), changes.end(), [](const Change& change) { return change.wording_only; }) &&
           std::equal(played.house.begin(), played.house.end(), rules.house.begin(), rules.house.end(), same_id);
}

}  // namespace

Excerpt excerpt_of(const RuleUse& use) {
    constexpr int kMostStepsTold = 15;
    const int last = std::min(use.result->steps, std::max(kMostStepsTold, use.step + 2));
    return {std::max(1, last - kMostStepsTold + 1), last};
}

WorkedExamples choose_examples(const Suite& suite, const Ruleset& rules) {
    WorkedExamples examples;
    examples.told.resize(rules.rule_count());
    examples.exercising.resize(rules.rule_count());
    std::vector<std::vector<RuleUse>> by_scenario;
    std::vector<int> reached_by(rules.rule_count());
    for (const Result& result : suite.results) {
        if (result.status != Status::Passed) {
            continue;
        }
        if (!plays_by(*result.scenario->rules, rules)) {
            ++examples.under_other_rules;
            continue;
        }
        const std::vector<RuleUse>& uses = by_scenario.emplace_back(rule_uses_in(result, {1, result.steps}));
        for (int rule = 0; rule < rules.rule_count(); ++rule) {
            reached_by[rule] += uses[rule].strength > 0 ? 1 : 0;
        }
    }
    for (const std::vector<RuleUse>& uses : by_scenario) {
        // Among equals, the rule that has the fewest other examples, and then the one that comes last in the story.
        const auto merit = [&](int rule) {
            return std::tuple(uses[rule].strength, -reached_by[rule], uses[rule].step);
        };
        int home = 0;
        for (int rule = 1; rule < rules.rule_count(); ++rule) {
            home = merit(rule) > merit(home) ? rule : home;
        }
        if (uses[home].strength == 0) {
            continue;
        }
        examples.told[home].push_back(uses[home]);
        const std::vector<RuleUse> printed = rule_uses_in(*uses[home].result, excerpt_of(uses[home]));
        for (int rule = 0; rule < rules.rule_count(); ++rule) {
            if (printed[rule].strength > 0) {
                examples.exercising[rule].push_back(printed[rule]);
            }
        }
    }
    for (std::vector<RuleUse>& uses : examples.exercising) {
        std::stable_sort(uses.begin(), uses.end(),
                         [](const RuleUse& one, const RuleUse& other) { return one.strength > other.strength; });
    }
    return examples;
}

}  // namespace dust
