#include "checkers/explore/explore.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "checkers/explore/store.hpp"
#include "checkers/explore/successors.hpp"
#include "checkers/explore/witness.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/write/writers.hpp"
#include "tests/support/scenarios.hpp"

namespace dust {
namespace {

constexpr const char* kSearchedSkirmish = R"(
map: {land: [a, b, c], links: {b: [a, c]}}
given:
  phase: combat
  board: {a: {owner: red, tank: 2, mech: 1}, b: {owner: blue, tank: 1, fighter: 1}}
)";

struct Searched {
    explicit Searched(const std::string& yaml) : scenario(scenario_of(yaml)), start(replay(scenario)) {}

    SearchResult operator()(const SearchOptions& options) const { return explore(start.game, start.state, options); }
    // Written out and read again, as a user gets it.
    Trace witness(const SearchOptions& options, const SearchResult& result) const {
        return replay(
            scenario_of(to_yaml_file(write_scenario(witness_scenario(scenario, start.steps, options, result)))));
    }

    Scenario scenario;
    Trace start;
};

SearchOptions search_for(const std::string& code) {
    return {.find = expression_from("--find", code)};
}

SearchOptions proof_of(const std::string& code) {
    return {.holds = expression_from("--holds", code)};
}

TEST(Explore, PackingLosesNothingOfAWholeGame) {
    const Game game = from_the_deal(standard_rules(), world_map(), 3).game();
    Random random(3);
    Sampler sampler(game, PlayStyle{}, random);
    std::vector<State> states{start(game)};
    for (Events events; states.size() < 1'500 && states.back().phase != Phase::Over;) {
        State next = states.back();
        apply(game, next, sampler.next(next).value_or(Action{}), events);
        states.push_back(std::move(next));
    }
    const auto in_battle = std::find_if(states.begin(), states.end(), [](const State& state) { return state.battle; });
    ASSERT_NE(in_battle, states.end());
    for (const State& root : {states[2], *in_battle, states.back()}) {
        const Packer packer(game, root);
        State unpacked = root;
        for (const State& state : states) {
            std::vector<char> buffer(packer.most_bytes_after(state));
            packer.unpack({buffer.data(), packer.pack(state, false, buffer.data())}, unpacked);
            ASSERT_TRUE(unpacked == state) << &state - states.data();
        }
    }
}

TEST(Explore, TheStoreTellsApartStatesWithTheSameHash) {
    StateStore store;
    EXPECT_TRUE(store.add("ab", 7, 0));
    EXPECT_TRUE(store.add("abc", 7, 1'000'000'000'000));
    EXPECT_FALSE(store.add("ab", 7, 5));
    EXPECT_FALSE(store.contains("a", 7));
    EXPECT_EQ(store.at(store.at(0).next).parent, 1'000'000'000'000U);
}

TEST(Explore, CountsWhatAPlainSearchOfWholeStatesCounts) {
    const Searched search(kSearchedSkirmish);
    const Game& game = search.start.game;
    std::vector<State> states{search.start.state};
    std::int64_t transitions = 0;
    Options options;
    for (std::size_t next = 0; next < states.size(); ++next) {
        const State before = states[next];
        legal(game, before, {}, options);
        for_each_action(game, before, before.turn() == 0 ? options : Options{}, [&](const Action& action) {
            State after = before;
            Events events;
            apply(game, after, action, events);
            ++transitions;
            if (std::find(states.rbegin(), states.rend(), after) == states.rend()) {
                states.push_back(after);
            }
            return true;
        });
    }
    const SearchResult result = search({});
    EXPECT_TRUE(result.complete());
    EXPECT_EQ(result.states, std::ssize(states));
    EXPECT_EQ(result.transitions, transitions);
}

TEST(Explore, EachPartOfTheScopeNarrowsIt) {
    const Searched duel(R"(
map: {land: [a, b], links: {a: [b]}}
given: {phase: combat, board: {a: {owner: red, tank: 1}, b: {owner: neutral, tank: 1}}}
steps: [attack: {from: a, to: b}]
)");
    SearchOptions options{.scope = {.until = Until::Battle}};
    EXPECT_EQ(duel(options).states, 7);  // three rolls, three ends, and the end after a retreat
    options.scope.verbs = Verbs().set(index_of(Verb::Roll));
    EXPECT_EQ(duel(options).states, 6);
    options.scope.until = Until::Turn;
    EXPECT_EQ(duel(options).states, 9);  // blue's turn begins after each end
    options.scope.until = Until::Round;
    EXPECT_EQ(duel(options).states, 18);  // and has three phases, before the next round
    options.scope.depth = 1;
    EXPECT_EQ(duel(options).states, 3);
    EXPECT_TRUE(duel(options).complete());
}

TEST(Explore, NothingDependsOnTheThreadsWhereverItStops) {
    const Searched search(kSearchedSkirmish);
    const SearchResult whole = search({});
    const std::vector<std::pair<SearchOptions, SearchEnd>> cases{
        {{}, SearchEnd::Covered},
        {{.limits = {.states = whole.states, .transitions = whole.transitions}}, SearchEnd::Covered},
        {{.limits = {.states = whole.states - 1}}, SearchEnd::StateLimit},
        {{.limits = {.states = 100}}, SearchEnd::StateLimit},
        {{.limits = {.transitions = whole.transitions - 1}}, SearchEnd::TransitionLimit},
        {{.limits = {.transitions = 333}}, SearchEnd::TransitionLimit},
        {search_for("owner('c') == 'red'"), SearchEnd::Found},
        {proof_of("outcome ~= 'ceasefire' or units('c') == 0"), SearchEnd::Refuted}};
    for (auto [options, end] : cases) {
        const SearchResult alone = search(options);
        options.jobs = 4;
        const SearchResult together = search(options);
        EXPECT_EQ(word(alone.end), word(end));
        EXPECT_EQ(std::tie(alone.end, alone.states, alone.transitions, alone.depth, alone.witness),
                  std::tie(together.end, together.states, together.transitions, together.depth, together.witness));
        EXPECT_LE(alone.states, options.limits.states);
        EXPECT_LE(alone.transitions, options.limits.transitions);
    }
}

TEST(Explore, AWitnessIsShortestAndPasses) {
    const Searched search(kSearchedSkirmish);
    SearchOptions options = search_for("outcome == 'captured'");
    const SearchResult result = search(options);
    ASSERT_EQ(result.witness.size(), 3U);  // the attack, the defender's first roll, and two hits
    EXPECT_FALSE(search.witness(options, result).failure);
    options.scope.depth = 2;
    EXPECT_TRUE(search(options).complete());
}

TEST(Explore, ACounterexampleFailsAtItsLastStep) {
    const Searched search(kSearchedSkirmish);
    const SearchOptions options = proof_of("army(player) > 0");
    const SearchResult result = search(options);
    const std::optional<Failure> failure = search.witness(options, result).failure;
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->rules(), std::vector<std::string>{"house.holds"});
    EXPECT_EQ(failure->step, std::ssize(result.witness));
}

TEST(Explore, ACounterexampleIsNotSpoiltByTheStepsBeforeTheSearch) {
    const Searched search(std::string(kSearchedSkirmish) + "steps: [attack: {from: a, to: b}]");
    const SearchOptions options = proof_of("battle.misses < 2 -- only in a battle");
    const SearchOptions rolls{.scope = {.depth = 2, .verbs = Verbs().set(index_of(Verb::Roll))},
                              .holds = options.holds};
    const std::optional<Failure> failure = search.witness(rolls, search(rolls)).failure;
    ASSERT_TRUE(failure);
    EXPECT_EQ(failure->step, 3);
    EXPECT_THROW(search(proof_of("battle.misses < 3")), InputError);
}

TEST(Explore, HouseRulesForbidAndTheirInvariantsAreWatched) {
    const std::string no_dead_end = R"(
rules:
  forbid: [{id: house.fight-on, text: X., action: end, when: outcome == "repelled"}]
)";
    const Searched stuck(kSearchedSkirmish + no_dead_end);
    const SearchResult result = stuck({});
    ASSERT_TRUE(result.breach);
    EXPECT_EQ(result.breach->id, "inv.progress");
    EXPECT_EQ(stuck.witness({}, result).failure.value_or(Failure{}).step, std::ssize(result.witness));

    const Searched peace(std::string(kSearchedSkirmish) +
                         "rules: {forbid: [{id: house.x, text: X., action: attack, when: 'true'}]}");
    EXPECT_EQ(peace({}).states, 2);
}

TEST(Explore, AStateWithBillionsOfActionsIsCutShort) {
    const Searched search(R"(
rules: {units: {tank: {supply: 999}, mech: {supply: 999}, fighter: {supply: 999}, bomber: {supply: 999}}}
map: {land: [a, b], links: {a: [b]}}
given: {phase: movement, board: {a: {owner: red, tank: 999, mech: 999, fighter: 999, bomber: 999}}}
)");
    EXPECT_EQ(search({.limits = {.states = 1'000}, .jobs = 2}).states, 1'000);
    EXPECT_EQ(search({.limits = {.seconds = 0.01}, .jobs = 2}).end, SearchEnd::TimeLimit);
}

TEST(Explore, AFocusSearchesWhatAMapOfThoseAreasAloneWould) {
    const std::string start = R"(
given:
  phase: production
  points: 4
  board: {a: {owner: red, tank: 1, bomber: 1, centre: true}, b: {owner: blue, tank: 1})";
    const std::string part = "map: {land: [a, b, c], links: {b: [a, c]}}";
    const std::string whole = "map: {land: [a, b, c, d, e], sea: [s], links: {b: [a, c, d], a: [s, e]}}";
    SearchOptions options;
    options.scope.verbs.reset(index_of(Verb::Buy));
    const SearchResult alone = Searched(part + start + "}")(options);
    const Searched board(whole + start + ", e: {owner: red, bomber: 1}}");
    options.scope.areas = AreaSet::where(3, [](AreaId) { return true; });
    const SearchResult focused = board(options);
    ASSERT_TRUE(focused.complete());
    EXPECT_EQ(focused.states, alone.states);
    EXPECT_EQ(focused.transitions, alone.transitions);
    options.scope.areas->insert(3);
    EXPECT_GT(board(options).states, focused.states);
}

}  // namespace
}  // namespace dust
