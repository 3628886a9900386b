#include "tests/dsl/reading.hpp"

namespace dust {
namespace {

const std::string kTable = "map: {land: [rome, Fort, paris], capitals: [paris], links: {rome: [fort, paris]}}\n";
const std::string kMoving = "given: {phase: movement, cards: {red: 2/2/3}, board: {rome: {owner: red, tank: 1}}}\n";

void expect_to_pass(const std::string& yaml) {
    const std::optional<Failure> failure = replay(scenario_of(kTable + yaml)).failure;
    EXPECT_FALSE(failure) << yaml << Language()(failure->message());
}

TEST(HouseNames, ThatDifferOnlyInLetterCaseAreToldApartByWhatTheyAreComparedWith) {
    expect_to_pass(kMoving + R"(rules:
  cards: {abilities: {Missiles: [2/2/3]}}
  counters: {fort: {per: area}}
  actions: [{id: house.a, name: missiles, during: movement, when: card(player).ability == "missiles", do: add_moves(1)}]
  forbid: [{id: house.f, action: move, when: action.to == "fort"}]
steps: [{use: missiles}, {move: {from: rome, to: fort}, illegal: house.f}]
)");
}

TEST(HouseNames, AnActionWithNoFieldsTakesNoValue) {
    const std::string rules =
        kMoving + "rules: {actions: [{id: house.a, name: a, during: movement, do: add_moves(1)}]}\n";
    expect_to_pass(rules + "steps: [{use: {a: }, expect: {moves_left: 3}}]\n");
    EXPECT_THROW(scenario_of(kTable + rules + "steps: [{use: {a: 3}}]\n"), InputError);
}

TEST(HouseNames, TheSideToRollIsNotKnownToAnInitiativeRule) {
    expect_to_pass(R"(rules:
  adjust: [{id: house.i, value: initiative, add: "player == 'red' and battle.to_roll == 'defender' and 5 or 0"}]
given: {phase: combat, capitals: {}, board: {rome: {owner: red, tank: 1}, paris: {owner: blue, tank: 1}}}
steps: [{attack: {from: rome, to: paris}, expect: {battle: {to_roll: defender}}}]
)");
}

}  // namespace

}  // namespace dust
