#include "checkers/readings/readings.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "checkers/readings/courses.hpp"
#include "checkers/replay/recent_play.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

// The reading with the fewest alternatives whose course changes when it takes this one of the axis too.
std::optional<int> simplest_context(const ReadingSpace& space, const std::vector<int>& courses,
                                    const std::vector<int>& sizes, const ReadingSpace::Axis& axis, int place) {
    std::optional<int> simplest;
    for (int block = 0; block < space.size(); block += axis.stride * axis.size()) {
        for (int reading = block; reading < block + axis.stride; ++reading) {
            if (courses[reading] != courses[reading + place * axis.stride] &&
                (!simplest || sizes[reading] < sizes[*simplest])) {
                simplest = reading;
            }
        }
    }
    return simplest;
}

// How many alternatives each reading takes.
std::vector<int> sizes_of(const ReadingSpace& space) {
    std::vector<int> sizes(space.size());
    for (const ReadingSpace::Axis& axis : space.axes()) {
        for (int reading = axis.stride; reading < axis.stride * axis.size(); ++reading) {
            sizes[reading] = sizes[reading % axis.stride] + 1;
        }
    }
    return sizes;
}

std::optional<int> first_missing_card(const Script& script) {
    for (int step = 1; step <= script.last_step(); ++step) {
        if (misses_a_card(script.violations(step))) {
            return step;
        }
    }
    return std::nullopt;
}

Message failure_under(Scenario scenario, const SharedRules& rules) {
    scenario.rules = rules;
    try {
        std::optional<Failure> failure = replay(scenario).failure;
        if (!failure) {
            return {};
        }
        failure->action = {};
        return failure->mismatches.empty() ? failure->headline() : failure->message();
    } catch (const InputError& error) {
        return error.first().message;
    }
}

Difference difference_of(const Script& script, const Reading& context, const Alternative& change) {
    Reading whole = context;
    whole.push_back(change);
    const Ruleset& in_force = *script.scenario().rules;
    const auto rules = std::make_shared<const Ruleset>(read_as(in_force, whole));
    const auto value_of = [&](const Alternative& one) {
        return GuessedValue{one.guess->key, one.guess->show(*rules), one.guess->show(in_force)};
    };
    std::vector<GuessedValue> only_with(context.size());
    std::transform(context.begin(), context.end(), only_with.begin(), value_of);
    return {value_of(change), only_with,
            change.guess->parameter == nullptr ? Message{} : sentence(change.guess->rule, *rules),
            contrasts_of(script, context, whole), failure_under(script.scenario(), rules)};
}

}  // namespace

Readings compare_readings(const Scenario& scenario, int jobs, const Progress& progress) {
    const std::vector<Guess> guesses = guesses_in(*scenario.rules);
    const ReadingSpace space(guesses);
    const Script script(scenario);
    const std::vector<int> courses = courses_of(script, space, jobs, progress);
    const std::vector<int> sizes = sizes_of(space);

    Readings readings{space.size(), script.last_step()};
    std::set<const Guess*> that_matter;
    std::set<std::pair<int, int>> told;  // two that only matter together are told once
    for (const ReadingSpace::Axis& axis : space.axes()) {
        for (int place = 1; place < axis.size(); ++place) {
            if (const std::optional<int> context = simplest_context(space, courses, sizes, axis, place)) {
                const Alternative& change = axis.alternatives[place - 1];
                that_matter.insert(change.guess);
                if (told.emplace(courses[*context], *context + place * axis.stride).second) {
                    readings.differences.push_back(difference_of(script, space.reading(*context), change));
                }
            }
        }
    }
    for (const Guess& guess : guesses) {
        const std::optional<int> missing = guess.is_deck() ? first_missing_card(script) : std::nullopt;
        if (missing) {
            readings.missing_card = missing;
        }
        if (missing || that_matter.contains(&guess)) {
            readings.depends_on.push_back(guess.key);
        }
    }
    std::stable_sort(readings.differences.begin(), readings.differences.end(),
                     [](const Difference& one, const Difference& other) {
                         return std::pair(!one.only_with.empty(), one.contrasts.front().step) <
                                std::pair(!other.only_with.empty(), other.contrasts.front().step);
                     });
    return readings;
}

}  // namespace dust
