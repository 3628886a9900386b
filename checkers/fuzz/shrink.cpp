#include "checkers/fuzz/shrink.hpp"

#include <rapidcheck/Shrinkable.h>
#include <rapidcheck/seq/Create.h>
#include <rapidcheck/seq/Transform.h>
#include <rapidcheck/shrinkable/Create.h>
#include <rapidcheck/shrinkable/Operations.h>

#include "checkers/fuzz/simplify.hpp"
#include "dsl/lua/literals.hpp"

namespace dust {
namespace {

// An area or group that a house rule names stays on the map, even if this case does not depend on it.
std::size_t names_lacking(const Scenario& scenario) {
    const std::vector<const Expression*> expressions = scenario.rules->expressions();
    std::size_t lacking = 0;
    if (!expressions.empty()) {
        const Game game = scenario.game();
        for (const Expression* expression : expressions) {
            lacking += resolve_strings(game, *expression).undeclared.size();
        }
    }
    return lacking;
}

class Shrinker {
public:
    Shrinker(const GameCase& found, const Shows& shows) : shows_(shows), lacking_(names_lacking(found.setting)) {}

    // Returns whether it made the case any simpler.
    bool run(GameCase& best, Edits (*simplify)(const GameCase&)) {
        const auto simpler = [&](const GameCase& whole) {
            return rc::seq::mapMaybe(rc::seq::fromContainer(effort_ < kMostEffort ? simplify(whole) : Edits{}),
                                     [this, whole](const Edit& edit) { return try_edit(whole, edit); });
        };
        auto [least, shrinks] = rc::shrinkable::findLocalMin(rc::shrinkable::shrinkRecur(best, simpler),
                                                             [](const GameCase&) { return true; });
        best = std::move(least);
        return shrinks > 0;
    }

private:
    // In actions replayed and areas laid out: a few seconds' worth.
    static constexpr std::int64_t kMostEffort = 5'000'000;

    rc::Maybe<GameCase> try_edit(const GameCase& whole, const Edit& edit) {
        if (effort_ >= kMostEffort) {
            return rc::Nothing;
        }
        GameCase edited = whole;
        edit(edited);
        effort_ += 20 + std::ssize(edited.actions) + edited.setting.map->size() / 4;
        try {
            if (shows_(edited) && names_lacking(edited.setting) == lacking_) {
                return edited;
            }
        } catch (const InputError&) {
            // an expression names what the edit took away
        }
        return rc::Nothing;
    }

    const Shows& shows_;
    std::size_t lacking_;
    std::int64_t effort_ = 0;
};

}  // namespace

GameCase shrink(GameCase found, const Shows& shows) {
    Shrinker shrinker(found, shows);
    for (bool simpler = true; simpler;) {
        simpler = false;
        for (const auto simplify :
             {restarts, fewer_actions, fewer_players, smaller_map, plainer_position, plainer_actions}) {
            simpler = shrinker.run(found, simplify) || simpler;
        }
    }
    return found;
}

}  // namespace dust
