#pragma once

#include <vector>

#include "checkers/replay/trial_game.hpp"

namespace dust {

// The readings of a ruleset, numbered from 0, which is the one in force: every combination of the open options, with
// no assumed number moved or with one.
class ReadingSpace {
public:
    // A reading takes at most one alternative of each axis. The Nth, from 1, adds N strides to its number.
    struct Axis {
        std::vector<Alternative> alternatives;
        int stride = 0;

        int size() const { return static_cast<int>(alternatives.size()) + 1; }
        int place_of(int reading) const { return reading / stride % size(); }
    };

    // The few readings that a step can tell apart, and which of them stands for each reading of the space.
    struct Cases {
        std::vector<Reading> readings;
        std::vector<int> case_of;
    };

    // The guesses must outlive it.
    explicit ReadingSpace(const std::vector<Guess>& guesses);

    int size() const { return size_; }
    const std::vector<Axis>& axes() const { return axes_; }
    Reading reading(int number) const;
    Cases cases_for(Verb verb, const Ruleset& rules) const;

private:
    std::vector<Axis> axes_;
    int size_ = 1;
};

}  // namespace dust
