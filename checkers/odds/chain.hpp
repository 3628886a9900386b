#pragma once

#include "checkers/odds/battle_state.hpp"

// A battle as a Markov chain in which the engine plays every transition. It suits small battles, under any ruleset
// whose scripts do not bear on rolls.
namespace dust {

struct ChainEdge {
    int to = 0;
    BySide<int> hits{};  // 0 for a side that does not roll; hits that destroy the last unit include any surplus
    double p = 0;        // those of one state add up to 1
};

struct ChainState {
    BattleState battle;
    std::vector<ChainEdge> edges{};
    double ends_here = 0;  // the chance that the battle is over in this state, or is caught in it for ever
};

struct BattleChain {
    std::vector<ChainState> states;  // those that the policy can reach; the first is the start
    Odds odds;
};

inline constexpr int kMostChainStates = 300'000;

// Throws BattleTooLarge if it has to look at more than `most_states`. With no ceasefire, `misses` stay at 0 unless a
// house rule reads them, so the chain has loops.
BattleChain battle_chain(const Game& game, const State& state, Policy policy = Policy::Costliest,
                         int most_states = kMostChainStates, const Progress& progress = {});

}  // namespace dust
