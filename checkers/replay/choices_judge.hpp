#pragma once

#include <unordered_map>

#include "engine/allowed.hpp"

namespace dust {

// Asks the `forbid` rules about the options of one state. A large map has a million pairs of areas, so where the rules
// do not read where a move or an attack is from, or where it goes, one answer serves for all those areas.
class ChoicesJudge {
public:
    ChoicesJudge(const Game& game, const State& state, Options options);

    // The house rules that forbid the action. It holds until the next call.
    const std::vector<Rule>& forbidding(const Action& action);

    // As `find_allowed`, for a strategic move.
    AllowedAction find_joined(std::size_t index);

private:
    struct EndsRead {
        bool from = false;
        bool to = false;
    };
    // All that the rules can know of a move or an attack from one area.
    struct Case {
        ActionKind kind;
        AreaId from;
        AreaId to;
        Units units;

        bool operator==(const Case&) const = default;
    };
    struct CaseHash {
        std::size_t operator()(const Case& one) const;
    };

    EndsRead ends_read(Verb verb) const;
    std::vector<Rule> ask_rules(const Action& action) const;
    template <class Body>
    const std::vector<Rule>& recall(const Action& action, const Body& body, EndsRead read);

    const Game& game_;
    const State& state_;
    Options options_;
    EndsRead of_moves_;
    EndsRead of_attacks_;
    std::unordered_map<Case, std::vector<Rule>, CaseHash> known_;
    std::vector<Rule> latest_;
    // Areas that can give the same units to a strategic move are of one sort, which is named by the first of them.
    std::vector<AreaId> sort_of_;  // kNoArea for one that can give none
    std::vector<AreaSet> closed_;  // by the sort of origin: where no strategic move may go
};

}  // namespace dust
