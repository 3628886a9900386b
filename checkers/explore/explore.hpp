#pragma once

#include <optional>

#include "checkers/invariants/checker.hpp"
#include "checkers/parallel.hpp"
#include "checkers/premise_tracker.hpp"
#include "words/language.hpp"

// Breadth-first search of all that can happen from a state.
namespace dust {

enum class Until : std::uint8_t { Battle, Turn, Round };

template <>
inline constexpr auto kWords<Until> = word_list("battle", "turn", "round");

struct SearchScope {
    Until until = Until::Turn;
    std::optional<int> depth{};
    Verbs verbs = Verbs().set();
    std::optional<AreaSet> areas{};  // an action that names any other is left out
};

struct SearchLimits {
    std::int64_t states = 5'000'000;
    std::int64_t transitions = 500'000'000;
    double seconds = 60;
};

struct SearchOptions {
    SearchScope scope{};
    SearchLimits limits{};
    std::optional<Expression> holds{};  // for each player, as a house invariant does
    std::optional<Expression> find{};   // for the player whose turn it is, as a `that` is
    int jobs = 1;
    Progress progress{};
    Language language{};                 // of the witness, as a scenario
    PremiseTracker* premises = nullptr;  // is shown each state
};

// Why a search stopped.
enum class SearchEnd : std::uint8_t {
    Covered,
    Found,
    Refuted,
    Breached,
    Undecided,
    StateLimit,
    TransitionLimit,
    TimeLimit
};

template <>
inline constexpr auto kWords<SearchEnd> = word_list("covered", "found", "counterexample", "invariant", "undecided",
                                                    "max-states", "max-transitions", "time");

struct SearchResult {
    SearchEnd end = SearchEnd::Covered;
    std::int64_t states = 0;
    std::int64_t transitions = 0;
    int depth = 0;  // every state this many actions away, or fewer, has been checked
    std::size_t bytes = 0;
    std::vector<Action> witness{};  // a shortest one
    std::optional<Breach> breach{};

    bool complete() const { return end == SearchEnd::Covered; }
    bool has_witness() const { return end >= SearchEnd::Found && end <= SearchEnd::Undecided; }
};

// `root` is past the deal, and has passed the invariants. Unless time runs out, the result is that of one thread.
// Throws InputError for an expression that cannot be evaluated.
SearchResult explore(const Game& game, const State& root, const SearchOptions& options);

}  // namespace dust
