#include <rapidcheck/state.h>

#include "dsl/built_in/built_ins.hpp"
#include "engine/holdings.hpp"
#include "engine/parameters.hpp"
#include "tests/properties/check.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/ledger_actions.hpp"
#include "tests/properties/referee.hpp"

namespace dust {

void showValue(const Card& card, std::ostream& out) {
    out << to_string(card);
}

void showValue(const Units& units, std::ostream& out) {
    out << show(units, *standard_rules());
}

namespace {

void compare_cards(const Ledger::Cards& cards, const Referee& engine, Zone zone) {
    RC_ASSERT(std::vector<Card>(cards.begin(), cards.end()) == cards_in(engine.game, engine.state, zone));
}

void compare(const Ledger& ledger, const Referee& engine) {
    const State& state = engine.state;
    RC_ASSERT(word(ledger.phase) == word(state.phase));
    RC_ASSERT(ledger.round == state.round);
    RC_ASSERT((is_turn_phase(ledger.phase) ? ledger.turn() : kNobody) == state.turn());
    RC_ASSERT(ledger.allowance == state.points + state.moves_left + state.attacks_left);
    RC_ASSERT(ledger.supremacy == state.supremacy);
    RC_ASSERT(ledger.fight.has_value() == state.battle.has_value());
    if (ledger.fight) {
        RC_ASSERT(ledger.roller() == default_actor(state));
    }
    for (AreaId area = 0; area < engine.game.area_count(); ++area) {
        RC_ASSERT(ledger.board[area].owner == state.owner(area));
        RC_ASSERT(ledger.board[area].centre == state.has_centre(area));
        RC_ASSERT(ledger.board[area].units == state.units(area));
    }
    for (const PlayerId player : ledger.order) {
        RC_ASSERT(ledger.players[player].vp == state.vp[player]);
        RC_ASSERT(ledger.players[player].played.value_or(kBlankCard) == state.card_of(player));
        compare_cards(ledger.players[player].hand, engine, hand_of(player));
    }
    compare_cards(ledger.pile, engine, Zone::Pile);
    compare_cards(ledger.discards, engine, Zone::Discards);
}

// An action, allowed or not. The ledger and the engine must agree on which, and on what it leaves.
struct Attempt : rc::state::Command<Ledger, Referee> {
    explicit Attempt(Action tried) : action(std::move(tried)) {}

    void checkPreconditions(const Ledger& ledger) const override { RC_PRE(ledger.knows(action)); }
    void apply(Ledger& ledger) const override { ledger.enter(action); }
    void run(const Ledger& before, Referee& engine) const override {
        Ledger ledger = before;
        const bool ledger_allows = ledger.enter(action);
        const bool engine_allows = engine.play(action);
        RC_ASSERT(ledger_allows == engine_allows);
        compare(ledger, engine);
    }

    Action action;
};

rc::Gen<std::shared_ptr<const Attempt::CommandType>> attempts(const Ledger& ledger) {
    return [ledger](rc::Random bits, int /*size*/) {
        Random random(bits.next());
        std::shared_ptr<const Attempt::CommandType> command = std::make_shared<Attempt>(likely_action(ledger, random));
        return rc::shrinkable::just(std::move(command));
    };
}

// rc::state draws the commands. They then shrink together with their start, which rc::state alone would keep.
rc::Gen<GameCase> modelled_games() {
    const auto is_in_a_round = [](const GameCase& start) {
        return start.setting.given && start.setting.given->round > 0;
    };
    const auto games_from = [](const GameCase& start) {
        return rc::gen::map(rc::state::gen::commands(Ledger(start.setting), &attempts), [start](const auto& commands) {
            GameCase played = start;
            for (const auto& command : commands) {
                played.actions.push_back(static_cast<const Attempt&>(*command).action);
            }
            return played;
        });
    };
    const auto starts = rc::gen::suchThat(positions(rulesets_with_other_numbers()), is_in_a_round);
    return rc::gen::shrink(rc::gen::noShrink(rc::gen::mapcat(starts, games_from)),
                           [](const GameCase& whole) { return simpler_games(whole, Refusals::Kept); });
}

TEST(Model, TheEngineAgreesWithALedgerOfPiecesPointsAndCards) {
    std::set<std::pair<Verb, bool>> verbs;  // and whether it was allowed
    check_property(600, modelled_games(), [&](const GameCase& played) {
        Referee engine(played.setting);
        const Ledger ledger(played.setting);
        compare(ledger, engine);
        rc::state::Commands<Attempt::CommandType> commands;
        for (const Action& action : played.actions) {
            commands.push_back(std::make_shared<const Attempt>(action));
        }
        rc::state::runAll(commands, ledger, engine);
        for (const Step& step : judged_scenario(played).steps) {
            verbs.emplace(static_cast<Verb>(step.body->index()), step.illegal.empty());
        }
    });
    ASSERT_FALSE(HasFailure());
    for (const Verb verb : {Verb::Play, Verb::Build, Verb::Produce, Verb::Buy, Verb::Move, Verb::Attack, Verb::Roll,
                            Verb::Retreat, Verb::End}) {
        EXPECT_TRUE(verbs.contains({verb, true}) && verbs.contains({verb, false})) << word(verb);
    }
}

}  // namespace
}  // namespace dust
