#include <dustcheck/rapidcheck.hpp>

namespace {

const char* const kBorder = R"(
scenario: Red and blue share a border
rules:
  forbid:
    - {id: house.neutral-alps, action: [move, attack, retreat], when: action.to == "alps"}
map: {land: [rome, gaul, alps], links: {alps: [rome, gaul], rome: [gaul]}}
given:
  phase: production
  board:
    rome: {owner: red, tank: 2, centre: true}
    gaul: {owner: blue, tank: 1}
)";

}  // namespace

int main() {
    const auto games = dustcheck::legal_games(dustcheck::Game::from_text(kBorder));

    const bool held = rc::check("Nobody ever holds the Alps", [&] {
        const dustcheck::PlayedGame played = *games;
        dustcheck::Game game = played.start;
        for (const std::string& step : played.steps) {
            RC_ASSERT(game.play(step).allowed());
            RC_ASSERT(game.holds("owner('alps') ~= 'red' and owner('alps') ~= 'blue'"));
        }
    });
    return held ? 0 : 1;
}
