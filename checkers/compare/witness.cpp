#include "checkers/compare/witness.hpp"

#include <fmt/format.h>

#include <utility>

#include "checkers/compare/lockstep.hpp"
#include "checkers/fuzz/random_setting.hpp"
#include "checkers/fuzz/shrink.hpp"
#include "checkers/fuzz/style.hpp"
#include "checkers/replay/suite.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/write/writers.hpp"

namespace dust {
namespace {

using Outcomes = Lockstep::Result;

// Plays the actions that both allow, up to the first difference, and leaves only those in the case.
std::optional<Divergence> first_divergence(GameCase& played, const SharedRules& b) {
    Lockstep both(played.setting, b);
    Outcomes result = both.begin();
    for (Action& action : std::exchange(played.actions, {})) {
        if (result == Outcomes::Diverged || result == Outcomes::Unusable) {
            break;
        }
        if ((result = both.play(action)) == Outcomes::Refused) {
            action = refitted(both.game(0), both.state(0), std::move(action));
            result = both.play(action);
        }
        if (result != Outcomes::Refused) {
            played.actions.push_back(std::move(action));
        }
    }
    return result == Outcomes::Diverged ? std::optional(both.divergence()) : std::nullopt;
}

Result result_under(const SharedRules& rules, const std::string& yaml) {
    DocumentLoader loader({}, rules);
    loader.trust_names();
    return run_suite({std::make_shared<const Source>(Source{"witness", yaml})}, loader, {}).results.at(0);
}

class WitnessFinder {
public:
    WitnessFinder(const SharedRules& a, const SharedRules& b, const WitnessOptions& options)
        : a_(a), b_(b), aligned_(aligned_with(*a, *b)), options_(options), settings_({a, aligned_}, options.map) {}

    WitnessSearch run() {
        std::int64_t end = options_.trials;
        for (; search_.trials < end; ++search_.trials) {
            if (options_.progress) {
                options_.progress(search_.trials, end);
            }
            try {
                const bool had_one = search_.witness.has_value();
                attempt_one(Random::for_index(options_.seed, search_.trials));
                end = !had_one && search_.witness ? search_.trials + options_.trials : end;
            } catch (const InputError& error) {
                // An expression may need what this random map or table lacks.
                search_.error = search_.error.value_or(error);
                ++search_.abandoned;
            }
            if (search_.witness && std::ssize(search_.witness->steps) <= options_.short_enough) {
                end = 0;
            }
        }
        return std::move(search_);
    }

private:
    void attempt_one(Random random) {
        constexpr int kMostShrunk = 12;
        const int longest = random.one_in(64) ? 400 : 24;
        // Once a few have been shrunk, only a game that is already shorter than the best is worth it.
        const int most =
            shrunk_ < kMostShrunk || !search_.witness ? longest : static_cast<int>(search_.witness->steps.size()) - 1;
        GameCase played{settings_.generate(random), {}};
        if (played.setting.given) {
            keep_what_both_have(*played.setting.given, *a_, *aligned_);
        }
        Lockstep both(played.setting, aligned_);
        const PlayStyle style = random.one_in(2) ? PlayStyle{} : generate_style(random.next());
        std::array samplers{Sampler(both.game(0), style, random), Sampler(both.game(1), style, random)};
        Outcomes result = both.begin();
        for (int step = 0; step < most && (result == Outcomes::Agreed || result == Outcomes::Refused); ++step) {
            const int side = random.below(2);
            const std::optional<Action> action = samplers[side].next(both.state(side));
            if (!action) {
                break;
            }
            if (!can_be_stated_under(*a_, *action)) {
                continue;
            }
            result = both.play(*action);
            played.actions.push_back(*action);
            ++search_.steps;
        }
        if (result == Outcomes::Diverged) {
            ++shrunk_;
            consider(shrink(std::move(played),
                            [&](GameCase& smaller) { return first_divergence(smaller, aligned_).has_value(); }));
        }
    }

    void consider(GameCase least) {
        const std::optional<Divergence> divergence = first_divergence(least, aligned_);
        if (!divergence || (search_.witness && least.actions.size() >= search_.witness->steps.size())) {
            return;
        }
        Scenario witness = scenario_of(least);
        witness.name = options_.language(options_.name.empty() ? msg("saved.difference") : options_.name);
        witness.note = options_.language(msg("saved.difference-note", {{"a", a_->name}, {"b", b_->name}}));
        witness.tags = {"witness"};
        if (witness.steps.empty()) {
            witness.expect = divergence->expect;
        } else {
            witness.steps.back().illegal = divergence->illegal;
            witness.steps.back().expect = divergence->expect;
        }
        const std::string yaml = to_yaml_file(write_scenario(witness, WithRules::No));
        if (const Result under_b = result_under(b_, yaml); under_b.failure &&
                                                           under_b.failure->kind != FailureKind::Undecided &&
                                                           result_under(a_, yaml).status == Status::Passed) {
            search_.under_b = *under_b.failure;
            search_.witness = std::move(witness);
            search_.yaml = yaml;
        }
    }

    const SharedRules& a_;
    const SharedRules& b_;
    SharedRules aligned_;
    const WitnessOptions& options_;
    SettingGenerator settings_;
    WitnessSearch search_;
    int shrunk_ = 0;
};

}  // namespace

WitnessSearch find_witness(const SharedRules& a, const SharedRules& b, const WitnessOptions& options) {
    return WitnessFinder(a, b, options).run();
}

}  // namespace dust
