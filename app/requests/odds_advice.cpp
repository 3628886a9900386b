#include "app/requests/odds_advice.hpp"

#include "checkers/odds/retreat_rules.hpp"
#include "dsl/write/writers.hpp"
#include "engine/queries.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {

Message why_no_retreat(const Game& game, const State& state, Side side) {
    const Rule rule = rule_against_retreat(game, state, side).value_or(Rule::TurnDue);
    switch (rule) {
        case Rule::TurnDue: return msg("advice.no-decision");
        case Rule::RetreatDestination: return msg("advice.nowhere-to-go");
        default: return msg("advice.may-not", {{"rule", id_of(rule, game.rules())}});
    }
}

Message retreats_summary(const Game& game, const RetreatAdvice& advice) {
    constexpr double kShown = 0.05;
    if (advice.later.empty() && advice.complete) {
        return msg("advice.never", {{"later", advice.now && !advice.now->units.empty()}});
    }
    std::vector<UnitId> types = game.casualty_order();
    std::erase_if(types, [&](UnitId unit) { return advice.retreated[unit] < kShown; });
    std::stable_sort(types.begin(), types.end(),
                     [&](UnitId one, UnitId other) { return advice.retreated[one] > advice.retreated[other]; });
    std::vector<Message> counts(types.size());
    std::transform(types.begin(), types.end(), counts.begin(),
                   [&](UnitId unit) { return unit_count(game.unit(unit), Message{Decimal{advice.retreated[unit]}}); });
    return counts.empty() ? msg("advice.seldom") : msg("advice.on-average", {{"units", and_list(counts)}});
}

Message withdrawal_in_words(const Game& game, const Withdrawal& withdrawal) {
    const Message units = units_in_words(withdrawal.units, game.rules());
    return withdrawal.units.empty() ? msg("advice.stay")
           : withdrawal.to == kNoArea
               ? msg("advice.retreat", {{"units", units}})
               : msg("advice.retreat-to", {{"units", units}, {"area", game.area_name(withdrawal.to)}});
}

// Counts in a row, such as 3, 4, 5 and 6, are given by the first and the last.
Message counts_in_words(const std::vector<BySide<int>>& misses, bool by_side) {
    std::vector<Message> counts;
    for (std::size_t first = 0; first < misses.size();) {
        std::size_t end = first + 1;
        while (!by_side && end < misses.size() && misses[end].attacker == misses[end - 1].attacker + 1) {
            ++end;
        }
        const BySide<int>& one = misses[first];
        const bool run = end - first > 2;
        counts.push_back(by_side ? msg("advice.two-counts", {{"attacker", one.attacker}, {"defender", one.defender}})
                         : run
                             ? msg("advice.count-range", {{"least", one.attacker}, {"most", misses[end - 1].attacker}})
                             : Message{std::int64_t{one.attacker}});
        first = run ? end : first + 1;
    }
    return counts.empty() ? Message() : msg("advice.at-count", {{"counts", or_list(counts)}, {"by_side", by_side}});
}

Message case_in_words(const Game& game, Side side, const RetreatCase& one, bool by_side) {
    const Message when =
        comma_list({one.to_roll == Side::Both ? Message() : msg("advice.before-roll", {{"own", one.to_roll == side}}),
                    counts_in_words(one.misses, by_side)});
    return msg("advice.case", {{"own", units_in_words(one.armies[side], game.rules())},
                               {"enemy", units_in_words(one.armies[opposite(side)], game.rules())},
                               {"limited", one.to_roll != Side::Both || !one.misses.empty()},
                               {"when", when},
                               {"what", withdrawal_in_words(game, one.withdrawal)},
                               {"sometimes", one.sometimes}});
}

Doc withdrawal_doc(const Game& game, const Withdrawal& withdrawal) {
    Doc doc = Doc::mapping({{"retreat", write_units(game.rules(), withdrawal.units)}});
    if (withdrawal.to != kNoArea) {
        doc["to"] = game.area_name(withdrawal.to);
    }
    return doc;
}

Doc case_doc(const Game& game, const RetreatCase& one, bool by_side) {
    Doc doc = withdrawal_doc(game, one.withdrawal);
    doc["attackers"] = write_units(game.rules(), one.armies.attacker);
    doc["defenders"] = write_units(game.rules(), one.armies.defender);
    if (one.to_roll != Side::Both) {
        doc["to_roll"] = word(one.to_roll);
    }
    Doc counts = Doc::list();
    for (const BySide<int>& misses : one.misses) {
        counts.add(by_side ? Doc::mapping({{"attacker", misses.attacker}, {"defender", misses.defender}})
                           : Doc(misses.attacker));
    }
    doc.set_unless_empty("misses", std::move(counts));
    doc["sometimes"] = one.sometimes;
    return doc;
}

}  // namespace

SideAdvice advice_for(const Game& game, const State& state, Side side, const RetreatAdvice& advice) {
    SideAdvice told{.summary = advice.has_choice ? retreats_summary(game, advice) : why_no_retreat(game, state, side),
                    .complete = advice.complete};
    Doc& doc = told.details = Doc::mapping({{"summary", told.summary},
                                            {"retreated", Doc::mapping()},
                                            {"now", Doc()},
                                            {"later", Doc::list()},
                                            {"complete", advice.complete}});
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        if (advice.retreated[unit] > 0) {
            doc["retreated"][game.unit(unit).name] = advice.retreated[unit];
        }
    }
    if (advice.now) {
        told.now = msg("advice.now", {{"what", withdrawal_in_words(game, *advice.now)}});
        doc["now"] = withdrawal_doc(game, *advice.now);
    }
    if (const std::optional<RuleOfThumb>& rule = advice.rule_of_thumb) {
        told.rule_of_thumb = msg("advice.rule-of-thumb", {{"always", !rule->ratio},
                                                          {"ratio", Decimal{rule->ratio.value_or(0)}},
                                                          {"share", Percent{rule->agreement, 0}}});
        doc["rule_of_thumb"] = told.rule_of_thumb;
    }
    const bool by_side = counts_misses_by_side(game.rules(), state.battle->kind);
    for (const RetreatCase& one : advice.later) {
        told.later.push_back(case_in_words(game, side, one, by_side));
        doc["later"].add(case_doc(game, one, by_side));
    }
    return told;
}

}  // namespace dust
