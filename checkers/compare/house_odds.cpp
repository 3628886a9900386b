#include "checkers/compare/house_odds.hpp"

#include <algorithm>

#include "checkers/compare/alignment.hpp"
#include "checkers/compare/battle_stager.hpp"
#include "checkers/compare/changes.hpp"
#include "checkers/odds/scripts.hpp"
#include "checkers/sample/sampler.hpp"
#include "engine/catalogue.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool bears_on_odds(const HouseRule* rule) {
    return rule != nullptr && (bears_on_rolls(*rule) || acts_in_battle(*rule) ||
                               (rule->role == HouseRole::Adjust && rule->value == Adjusted::Initiative));
}

// What a rule adds to each value of each side, and whether it forbids the roll. All 0 where it does not apply.
struct RuleEffect {
    std::array<std::array<std::int64_t, kSides.size()>, kWords<Adjusted>.size()> adds{};
    bool forbids = false;

    bool operator==(const RuleEffect&) const = default;
};

RuleEffect effect_on_roll(const HouseRule* rule, const Game& game, const State& state, const Action& roll) {
    RuleEffect effect;
    if (bears_on_odds(rule) && rule->role == HouseRole::Forbid) {
        effect.forbids = game.holds(rule->expression, {&state, roll.by, &roll, state.phase});
    } else if (bears_on_odds(rule) && rule->role == HouseRole::Adjust) {
        for (const Side side : kSides) {
            effect.adds[index_of(rule->value)][index_of(side)] =
                game.number(rule->expression, {&state, state.battle->players[side]});
        }
    }
    return effect;
}

// Whether a trigger or an action has an effect in the first few steps of a battle.
bool acts_early(const HouseRule* rule, const Game& game, State state, Random random) {
    constexpr int kSteps = 6;
    if (rule == nullptr || !acts_in_battle(*rule)) {
        return false;
    }
    std::optional<Action> action = take_back_attack(state);
    Sampler sampler(game, {}, random);
    Events events;
    for (int step = 0; step < kSteps && action; ++step) {
        apply(game, state, *action, events);
        if (std::any_of(events.begin(), events.end(),
                        [&](const Remark& event) { return id_of(event.rule, game.rules()) == rule->id; })) {
            return true;
        }
        action = state.battle
                     ? sampler.of_kind(state, anything_is_due(game, state) ? ActionKind::Use : ActionKind::Roll)
                     : std::nullopt;
    }
    return false;
}

class HouseOddsSearch {
public:
    HouseOddsSearch(const SharedRules& a, const SharedRules& b, const std::string& id, const Progress& progress)
        : rulesets_{a, b},
          rules_{house_rule_called(*a, id), house_rule_called(*b, id)},
          progress_(progress),
          found_{id} {}

    HouseOdds run(const std::vector<std::shared_ptr<const Map>>& maps) {
        for (const auto& map : maps) {
            try {
                search_on(map);
            } catch (const InputError& error) {
                obstacle_ = error.first().message;
            }
        }
        if (found_.battles == 0) {
            found_.why_not_tried = obstacle_.empty() ? msg("diff.applies-nowhere") : obstacle_;
        }
        return found_;
    }

private:
    void search_on(const std::shared_ptr<const Map>& map) {
        constexpr int kTrials = 3'000;
        constexpr int kMostSolved = 8;
        constexpr int kMostErrors = 50;
        std::string code;
        for (const HouseRule* rule : rules_) {
            code += rule == nullptr
                        ? ""
                        : rule->expression.code + '\n' + rule->action.due.code + '\n' + rule->script.code + '\n';
        }
        BattleStager stager(rulesets_, map, code);
        std::vector<Message> solved;
        for (int trial = 0, errors = 0;
             trial < kTrials && errors < kMostErrors && !found_.shift && std::ssize(solved) < kMostSolved; ++trial) {
            if (progress_) {
                progress_(trial, kTrials);
            }
            Random random = Random::for_index(0, trial);
            const auto fits = [&](const Staging& staging) { return applies(stager, staging, random); };
            try {
                if (const std::optional<Staging> drawn = stager.draw(random); drawn && fits(*drawn)) {
                    // The plainest is the easiest to read, but it may be too plain to shift.
                    for (const Staging& staging : {plainest(*drawn, fits), *drawn}) {
                        const Message battle = stager.in_words(staging);
                        if (!found_.shift && std::find(solved.begin(), solved.end(), battle) == solved.end()) {
                            solve(stager, staging, solved.emplace_back(battle));
                        }
                    }
                }
            } catch (const InputError& error) {
                obstacle_ = error.first().message;
                ++errors;
            }
        }
    }

    // It plays a few rolls, since a rule may wait for misses or for losses.
    bool applies(BattleStager& stager, const Staging& staging, Random random) const {
        constexpr int kRolls = 4;
        const std::array<Game, 2>& games = stager.games(staging);
        const bool unchanged = rules_[0] != nullptr && rules_[1] != nullptr && have_same_effect(*rules_[0], *rules_[1]);
        State state = open_staged(games[0], staging, *rulesets_[0]);
        State twin = open_staged(games[1], staging, *rulesets_[0]);
        if (acts_early(rules_[0], games[0], state, random) || acts_early(rules_[1], games[1], twin, random)) {
            return true;
        }
        Verdict verdict;
        const PlayStyle style;
        Sampler sampler(games[0], style, random);
        Events events;
        for (int rolls = 0; rolls < kRolls && state.battle; ++rolls) {
            const std::optional<Action> roll = sampler.of_kind(state, ActionKind::Roll);
            if (!roll) {
                break;
            }
            if (effect_on_roll(rules_[0], games[0], state, *roll) !=
                effect_on_roll(unchanged ? nullptr : rules_[1], games[1], twin, *roll)) {
                return true;
            }
            apply(games[0], state, *roll, events);
            if (!attempt(games[1], twin, {default_actor(twin), roll->body}, verdict, events) || !twin.battle) {
                break;
            }
        }
        return false;
    }

    void solve(BattleStager& stager, const Staging& staging, const Message& battle) {
        const auto odds_in = [&](const Game& game) {
            return attack_odds(game, open_staged(game, staging, *rulesets_[0]));
        };
        OddsShift shift{battle, odds_in(stager.games(staging)[0]), odds_in(stager.games(staging)[1])};
        ++found_.battles;
        if (shift.is_visible()) {
            found_.shift = std::move(shift);
        }
    }

    std::array<SharedRules, 2> rulesets_;
    std::array<const HouseRule*, 2> rules_;  // null in a ruleset that lacks it
    const Progress& progress_;
    HouseOdds found_;
    Message obstacle_;  // the latest
};

}  // namespace

std::vector<HouseOdds> house_odds(const SharedRules& a, const SharedRules& b,
                                  const std::vector<std::shared_ptr<const Map>>& maps, const Progress& progress) {
    const SharedRules aligned = aligned_with(*a, *b);
    std::vector<HouseOdds> all;
    for (const SharedRules& rules : {a, b}) {
        for (const HouseRule& rule : rules->house) {
            const auto is_this = [&](const HouseOdds& done) { return same_word(done.id, rule.id); };
            if (bears_on_odds(&rule) && std::none_of(all.begin(), all.end(), is_this)) {
                all.push_back(HouseOddsSearch(a, aligned, rule.id, progress).run(maps));
            }
        }
    }
    return all;
}

}  // namespace dust
