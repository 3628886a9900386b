#include "engine/guesses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace dust {
namespace {

template <class Owner>
std::vector<int> other_values(const Setting<Owner>& setting, const Owner& owner) {
    if (setting.get == nullptr) {
        return {};
    }
    const int value = setting.get(owner);
    std::vector<int> others(setting.choices.size());
    std::iota(others.begin(), others.end(), 0);
    if (setting.kind == ValueKind::Number) {
        others = setting.doubt == Doubt::Open ? std::vector{setting.rival} : std::vector{value - 1, value + 1};
    }
    std::erase_if(others, [value](int other) { return other == value || other < 0; });
    return others;
}

}  // namespace

int Guess::get(const Ruleset& rules) const {
    return parameter != nullptr ? parameter->get(rules) : field->get(rules.units[unit]);
}

void Guess::set(Ruleset& rules, int value) const {
    parameter != nullptr ? parameter->set(rules, value) : field->set(rules.units[unit], value);
}

std::string Guess::show(const Ruleset& rules) const {
    return parameter != nullptr ? dust::show(*parameter, rules) : dust::show(*field, rules.units[unit], rules);
}

std::vector<Guess> guesses_in(const Ruleset& rules) {
    std::vector<Guess> guesses;
    for (const Parameter& parameter : parameters()) {
        if (parameter.doubt != Doubt::None) {
            guesses.push_back({std::string(parameter.key), parameter.rule, parameter.doubt,
                               other_values(parameter, rules), &parameter});
        }
    }
    for (const UnitSetting& field : unit_fields()) {
        for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
            const UnitType& type = rules.units[unit];
            if (std::count(field.doubted_units.begin(), field.doubted_units.end(), type.name) > 0) {
                guesses.push_back({fmt::format("units.{}.{}", type.name, field.key), field.rule, field.doubt,
                                   other_values(field, type), nullptr, &field, unit});
            }
        }
    }
    std::erase_if(guesses, [&](const Guess& guess) { return is_settled(guess.key, rules); });
    return guesses;
}

bool is_settled(std::string_view key, const Ruleset& rules) {
    return std::count(rules.settled.keys.begin(), rules.settled.keys.end(), key) > 0;
}

}  // namespace dust
