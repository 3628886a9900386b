#pragma once

#include "checkers/replay/replay.hpp"
#include "words/narrator.hpp"

// What house rules did in a step. The caption numbers the rules, and their marks on the map bear those numbers.
namespace dust {

// In the order in which they first acted.
std::vector<Rule> house_rules_at_work(const Frame& step);

// What one rule did. It leaves out what is told elsewhere: that an action is used, and who takes a supremacy.
Message effects_in_words(Rule rule, const Frame& step, const Narrator& narrator, std::size_t most);

struct EffectMark {
    enum class Kind : std::uint8_t { Placed, Removed, Shifted, CentreAdded, CentreRazed, CounterChanged, Waived };

    Kind kind{};
    Rule rule{};
    AreaId area = kNoArea;
    PlayerId player = kNobody;
    AreaId to = kNoArea;  // of a shift
    Rule waived{};
    Units units{};

    bool operator==(const EffectMark&) const = default;
};

// A waived rule is marked at `scene`, where the step's own action happens.
std::vector<EffectMark> effect_marks(const Game& game, const Frame& step, AreaId scene);

}  // namespace dust
