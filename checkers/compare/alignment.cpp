#include "checkers/compare/alignment.hpp"

#include "checkers/compare/changes.hpp"
#include "dsl/model/carry_over.hpp"
#include "dsl/values/vocabulary.hpp"
#include "engine/parameters.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void align_units(Ruleset& aligned, const Ruleset& a, const Ruleset& b) {
    aligned.units = a.units;
    for (UnitType& type : aligned.units) {
        type.supply = 0;
    }
    const Vocabulary in_a = unit_vocabulary(a);
    std::vector<UnitId> new_ids;
    for (const UnitType& type : b.units) {
        const std::optional<UnitId> twin = in_a.find(type.name);
        new_ids.push_back(twin ? *twin : aligned.unit_count() < kMaxUnitTypes ? aligned.unit_count() : kNoUnit);
        aligned.units.resize(std::max(aligned.unit_count(), new_ids.back() + 1));
    }
    for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
        if (new_ids[unit] != kNoUnit) {
            UnitType& type = aligned.units[new_ids[unit]] = b.units[unit];
            type.shielded_by = type.shielded_by == kNoUnit ? kNoUnit : new_ids[type.shielded_by];
        }
    }
    for (const Parameter& parameter : parameters()) {
        if (parameter.kind == ValueKind::Units) {
            aligned.*parameter.units = {};
            for (UnitId unit = 0; unit < b.unit_count(); ++unit) {
                if (new_ids[unit] != kNoUnit) {
                    (aligned.*parameter.units)[new_ids[unit]] = (b.*parameter.units)[unit];
                }
            }
        }
    }
}

// The fields of `action` in the order of `model`, if one step can stand for either.
std::optional<std::vector<Take>> takes_as_in(const NewAction& model, const NewAction& action) {
    std::vector<Take> takes;
    for (const Take& wanted : model.takes) {
        const Take* take = entry_called(action.takes, wanted.name);
        if (take == nullptr || take->kind != wanted.kind) {
            return std::nullopt;
        }
        takes.push_back(*take);
    }
    return same_word(model.name, action.name) && takes.size() == action.takes.size() ? std::optional(takes)
                                                                                     : std::nullopt;
}

// Only actions take the places of their twins. The other rules follow, and so triggers keep their order.
void align_actions(Ruleset& aligned, const Ruleset& a, const Ruleset& b) {
    aligned.house.clear();
    std::vector<HouseRule> rest = b.house;
    for (const HouseRule& model : a.house) {
        if (model.role != HouseRole::Action) {
            aligned.house.emplace_back();  // it forbids no verb
            continue;
        }
        const auto twin = std::find_if(rest.begin(), rest.end(), [&](const HouseRule& rule) {
            return rule.role == HouseRole::Action && takes_as_in(model.action, rule.action);
        });
        if (twin == rest.end()) {
            HouseRule& idle = aligned.house.emplace_back();
            idle.role = HouseRole::Action;
            idle.action.takes = model.action.takes;
        } else {
            aligned.house.emplace_back(*twin).action.takes = *takes_as_in(model.action, twin->action);
            rest.erase(twin);
        }
    }
    // Those after the last action hold no place for anything.
    while (!aligned.house.empty() && aligned.house.back().role != HouseRole::Action) {
        aligned.house.pop_back();
    }
    aligned.house.insert(aligned.house.end(), rest.begin(), rest.end());
}

}  // namespace

SharedRules aligned_with(const Ruleset& a, const Ruleset& b) {
    Ruleset aligned = b;
    align_units(aligned, a, b);
    align_actions(aligned, a, b);
    return std::make_shared<const Ruleset>(std::move(aligned));
}

void keep_what_both_have(Position& position, const Ruleset& a, const Ruleset& b) {
    position = carried_over(carried_over(position, a, b), b, a);
}

bool can_be_stated_under(const Ruleset& a, const Action& action) {
    if (const auto* use = action.as<Use>()) {
        return index_of(use->rule) < a.rule_count() && a.house_rule_of(use->rule).role == HouseRole::Action &&
               std::none_of(use->values.begin(), use->values.end(), [&](const FieldValue& value) {
                   return value.kind == TakeKind::Unit && value.number >= a.unit_count();
               });
    }
    const auto* produce = action.as<Produce>();
    for (UnitId unit = a.unit_count(); produce != nullptr && unit < kMaxUnitTypes; ++unit) {
        if (produce->units[unit] > 0) {
            return false;
        }
    }
    return true;
}

}  // namespace dust
