#pragma once

#include <set>

#include "dsl/write/doc.hpp"
#include "engine/action.hpp"
#include "engine/game.hpp"

namespace dust {

// The values that each field of a new action has in its allowed fillings.
class Fillings {
public:
    // Each filling is added once.
    void add(const Use& use);

    // A part for each field, and one more if the values cannot be combined freely.
    std::vector<Message> in_words(const Game& game, const NewAction& action) const;
    // A list for each field.
    Doc to_doc(const Game& game, const NewAction& action) const;

private:
    std::array<std::set<std::pair<int, Card>>, kMaxTakes> values_;
    std::size_t count_ = 0;
};

}  // namespace dust
