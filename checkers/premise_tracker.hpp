#pragma once

#include <atomic>
#include <deque>
#include <string>
#include <vector>

#include "engine/state.hpp"
#include "words/message.hpp"

namespace dust {

// Notes, from any thread, which premises of some claims have been true. Each is evaluated only until it has been.
class PremiseTracker {
public:
    explicit PremiseTracker(const std::vector<std::string>& claims);

    // For each player, as a claim is checked.
    void observe(const Game& game, const State& state);

    // One for each premise that never arose.
    std::vector<Message> warnings() const;

private:
    struct Premise {
        std::string code;
        Expression test;
        std::atomic<bool> arose = false;
    };
    std::deque<Premise> premises_;
};

}  // namespace dust
