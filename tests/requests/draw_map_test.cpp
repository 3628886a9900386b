#include <gmock/gmock.h>

#include "app/requests/draw_map.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "tests/viz/illustrated.hpp"

namespace dust {
namespace {

// The card of `b` grows, and a counter leaves its start, only in step 3.
const std::string kGrowingCard = R"(scenario: s
rules:
  counters: {visits: {per: area}, moves: {}}
  triggers:
    - {id: house.visit, text: v, at: move, when: action.to == "b", do: "counter.visits.b = 1 counter.moves = 1"}
map: {land: [a, b, c], links: {a: [b, c]}}
given: {phase: movement, moves_left: 5, board: {a: {owner: red, tank: 4, mech: 1, fighter: 1}}}
steps:
- move: {from: a, to: c, units: {tank: 1}}
- expect: {phase: movement}
- move: {from: a, to: b, units: {tank: 1, mech: 1, fighter: 1}}
)";

Answer<Written> map_drawn(const std::string& yaml, std::optional<int> step, bool before = false) {
    DrawMapRequest request;
    request.moment = {.path = "s.yaml", .step = step};
    request.before = before;
    return ask(request, {std::make_shared<MemoryFiles>(std::map<std::string, std::string>{{"s.yaml", yaml}})});
}

TEST(DrawMap, AStepIsDrawnAsIfEveryFrameWereKept) {
    const Illustrated whole(kGrowingCard);
    ASSERT_FALSE(whole.trace.failure);
    for (int step = 0; step <= 3; ++step) {
        for (const bool before : {false, true}) {
            EXPECT_EQ(map_drawn(kGrowingCard, step, before).report.value().dot,
                      to_dot(whole.illustrator.step(step, before)));
        }
    }
    EXPECT_EQ(map_drawn(kGrowingCard, std::nullopt).report.value().dot, to_dot(whole.illustrator.position(3)));
}

TEST(DrawMap, WhatGoesWrongAfterTheStepDoesNotCount) {
    for (const auto& [last, conclusion] : {std::pair("- expect: {round: 9}", Conclusion::Failed),
                                           std::pair("- expect: {that: round}", Conclusion::BadInput)}) {
        const Answer<Written> earlier = map_drawn(kGrowingCard + last, 1);
        EXPECT_EQ(earlier.conclusion, Conclusion::Held);
        EXPECT_EQ(earlier.report.value().dot, map_drawn(kGrowingCard, 1).report.value().dot);
        EXPECT_EQ(map_drawn(kGrowingCard + last, 4).conclusion, conclusion);
    }
}

}  // namespace
}  // namespace dust
