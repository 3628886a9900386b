#include "checkers/explore/packer.hpp"

#include "tests/properties/check.hpp"
#include "tests/properties/generators.hpp"
#include "tests/properties/referee.hpp"

namespace dust {
namespace {

// The start and the state after each action.
std::vector<State> states_of(Referee& referee, const GameCase& played) {
    std::vector<State> states{referee.state};
    for (const Action& action : played.actions) {
        referee.play(action);
        states.push_back(referee.state);
    }
    return states;
}

std::string packed(const Packer& packer, const State& state, bool last) {
    std::string bytes(packer.most_bytes_after(state), '\0');
    bytes.resize(packer.pack(state, last, bytes.data()) - bytes.data());
    return bytes;
}

TEST(Packing, EveryStateUnpacksAsItWas) {
    check_property(200, legal_games(40), [](const GameCase& played) {
        Referee referee(played.setting);
        const std::vector<State> states = states_of(referee, played);
        // A search may start in a battle, or with attacks made that later states lack.
        for (const State& root : {states.front(), states.back()}) {
            const Packer packer(referee.game, root);
            State unpacked = states.back();
            bool last = false;
            for (const State& state : states) {
                last = !last;
                const std::string bytes = packed(packer, state, last);
                packer.unpack(bytes, unpacked);
                RC_ASSERT(unpacked == state);
                RC_ASSERT(Packer::is_last(bytes) == last);
            }
        }
    });
}

TEST(Packing, StatesPackAlikeExactlyWhenTheyAreEqual) {
    check_property(100, legal_games(30), [](const GameCase& played) {
        Referee referee(played.setting);
        const std::vector<State> states = states_of(referee, played);
        const Packer packer(referee.game, states.front());
        std::vector<std::string> bytes;
        bytes.reserve(states.size());
        for (const State& state : states) {
            bytes.push_back(packed(packer, state, false));
        }
        // A second game comes to equal states by itself.
        Referee again(played.setting);
        for (const State& state : states_of(again, played)) {
            const std::string own = packed(packer, state, false);
            for (std::size_t other = 0; other < states.size(); ++other) {
                RC_ASSERT((own == bytes[other]) == (state == states[other]));
            }
        }
    });
}

}  // namespace
}  // namespace dust
