#include "checkers/odds/scripts.hpp"

#include "dsl/lua/evaluator.hpp"
#include "dsl/lua/tokens.hpp"
#include "engine/engine.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool is_due_in_battles(const HouseRule& rule) {
    return !rule.action.due.code.empty() && rule.action.during[index_of(During::Battle)];
}

// By naming it, or by handing the whole `battle` on.
bool may_read_misses(const Expression* expression) {
    const std::vector<Token> tokens = tokenize(expression->code);
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::string_view next = i + 1 < tokens.size() ? tokens[i + 1].text : "";
        if (same_word(tokens[i].text, "misses") || (tokens[i].text == "battle" && next != "." && next != "and")) {
            return true;
        }
    }
    return false;
}

// The built-in rules about retreats that a permit waives.
RuleBits waived_for_retreats(const HouseRule& rule) {
    RuleBits waived;
    for (int index = 0; index < kRuleCount; ++index) {
        waived[index] = rule.waives[index] && verbs_if_waivable(static_cast<Rule>(index))[index_of(Verb::Retreat)];
    }
    return waived;
}

auto judgement_in(const Journal& journal) {
    const auto entries = journal.entries();
    return std::find_if(entries.begin(), entries.end(),
                        [](const Journal::Entry& entry) { return entry.stage == Stage::BattleJudged; });
}

}  // namespace

bool acts_between_rolls(const HouseRule& rule) {
    return rule.at[index_of(Moment::Losses)] || rule.at[index_of(Moment::Roll)] || is_due_in_battles(rule);
}

bool acts_in_battle(const HouseRule& rule) {
    return rule.at[index_of(Moment::Attack)] || acts_between_rolls(rule);
}

bool scripts_bear_on_rolls(const Game& game) {
    return std::any_of(game.rules().house.begin(), game.rules().house.end(), acts_between_rolls);
}

bool bears_on_open_battle(const Ruleset& rules, const HouseRule& rule) {
    const bool about_uses = rule.at[index_of(Moment::Use)] || rule.verbs[index_of(Verb::Use)];
    return bears_on_rolls(rule) || acts_between_rolls(rule) ||
           (about_uses && std::any_of(rules.house.begin(), rules.house.end(), is_due_in_battles));
}

bool bears_on_retreats(const HouseRule& rule) {
    return rule.verbs[index_of(Verb::Retreat)] || rule.at[index_of(Moment::Retreat)] || waived_for_retreats(rule).any();
}

std::vector<const Expression*> expressions_of_battle(const Ruleset& rules, bool with_retreats) {
    std::vector<const Expression*> found;
    for (const HouseRule& rule : rules.house) {
        if (bears_on_open_battle(rules, rule) || rule.at[index_of(Moment::Attack)] ||
            (rule.role == HouseRole::Adjust && rule.value == Adjusted::Initiative) ||
            (with_retreats && bears_on_retreats(rule))) {
            found.insert(found.end(), {&rule.expression, &rule.action.due, &rule.script});
        }
    }
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Definition& definition : rules.definitions) {
            if (contains_words(found[next]->code, definition.name) &&
                std::find(found.begin(), found.end(), &definition.body) == found.end()) {
                found.push_back(&definition.body);
            }
        }
    }
    std::erase_if(found, [](const Expression* one) { return one->code.empty(); });
    return found;
}

bool battle_may_read_misses(const Ruleset& rules, bool with_retreats) {
    const std::vector<const Expression*> expressions = expressions_of_battle(rules, with_retreats);
    return std::any_of(expressions.begin(), expressions.end(), may_read_misses);
}

std::optional<Game> ending_with_the_battle(const Game& game) {
    if (!game.has_triggers(Moment::Capture) && !game.has_triggers(Moment::BattleEnd) && !game.permits(Verb::Attack)) {
        return std::nullopt;
    }
    Ruleset rules = game.rules();
    for (HouseRule& rule : rules.house) {
        rule.at.reset(index_of(Moment::Capture)).reset(index_of(Moment::BattleEnd));
        rule.waives = waived_for_retreats(rule);
    }
    std::vector<std::string> players(game.player_count());
    for (PlayerId player = 0; player < game.player_count(); ++player) {
        players[player] = game.player_name(player);
    }
    std::vector<Card> cards(game.card_count());
    for (CardId card = 0; card < game.card_count(); ++card) {
        cards[card] = game.card(card);
    }
    return Game(std::make_shared<const Ruleset>(std::move(rules)), std::make_shared<const Map>(game.map()),
                std::move(players), lua_interpreter(), cards);
}

Action take_back_attack(State& opened) {
    const Battle battle = *opened.battle;
    opened.battle.reset();
    ++opened.attacks_left;
    return {battle.players.attacker, Attack{battle.kind, {battle.from, battle.attackers}, battle.to}};
}

State after_attack_triggers(const Game& game, State opened, Journal& journal) {
    if (game.has_triggers(Moment::Attack)) {
        const std::optional<Game> cut_short = ending_with_the_battle(game);
        const Action attack = take_back_attack(opened);
        Events events;
        apply(cut_short ? *cut_short : game, opened, attack, events, &journal);
    }
    return opened;
}

const State& last_state_of_battle(const Journal& journal) {
    return std::prev(judgement_in(journal))->after;
}

BattleState ending_in(const Game& game, const Journal& journal) {
    const State& last = last_state_of_battle(journal);
    BattleState ending{.units = battle_state_in(last).units, .outcome = judgement_in(journal)->after.outcome};
    if (ending.outcome == Outcome::Ceasefire && ceasefire_destroys_attackers(game.rules(), last.battle->kind)) {
        ending.units.attacker = {};
    }
    return ending;
}

}  // namespace dust
