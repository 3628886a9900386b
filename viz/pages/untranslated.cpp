#include "viz/pages/untranslated.hpp"

#include <algorithm>
#include <utility>

#include "viz/house_words.hpp"
#include "words/built_in_texts.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// A text that is not given by language counts as English.
bool lacks_language(const std::string& text, const Translations& translations, const Language& language) {
    if (translations.empty()) {
        return !text.empty() && language != Language() && built_in_text(text).empty();
    }
    return std::none_of(translations.begin(), translations.end(), [&](const auto& one) {
        return one.first.substr(0, one.first.find_first_of("-_")) == language.code() && !one.second.empty();
    });
}

Diagnostic lack_of(const std::string& what, const Language& language, Location where = {}) {
    return {msg("book.lacks-language", {{"what", in_quotes(what)}, {"code", language.code()}}), std::move(where),
            Severity::Warning};
}

}  // namespace

std::vector<Diagnostic> missing_texts(const Ruleset& rules, const Look& look) {
    std::vector<Diagnostic> warnings;
    const auto check = [&](const std::string& what, const std::string& text, const Translations& translations) {
        if (lacks_language(text, translations, look.language)) {
            warnings.push_back(lack_of(what, look.language));
        }
    };
    for (int index = 0; index < rules.rule_count() && look.readers == Readers::Players; ++index) {
        if (const auto rule = static_cast<Rule>(index);
            lacks_text(rule, rules) &&
            (!is_house_rule(rule) || rules.house_rule_of(rule).role != HouseRole::Invariant)) {
            const std::string what = in_quotes(is_house_rule(rule) ? rules.house_rule_of(rule).id : "victory");
            warnings.push_back({msg("book.lacks-text", {{"what", what}}), {}, Severity::Warning});
        }
    }
    for (const HouseRule& rule : rules.house) {
        if (rule.role != HouseRole::Invariant || look.readers == Readers::Editors) {
            check(rule.id, rule.text, rule.texts);
        }
    }
    check("victory.text", rules.victory_text, rules.victory_texts);
    for (const UnitType& unit : rules.units) {
        check("units." + unit.name + ".label", unit.label, unit.labels);
    }
    for (const Counter& counter : rules.counters) {
        check("counters." + counter.name + ".label", counter.label, counter.labels);
    }
    return warnings;
}

std::vector<Diagnostic> missing_texts(const Map& map, const Look& look) {
    std::vector<Diagnostic> warnings;
    for (const Area& area : map.areas) {
        // A plain label is taken for a proper name.
        if (!area.labels.empty() && lacks_language(area.label, area.labels, look.language)) {
            warnings.push_back(lack_of("labels." + area.name, look.language));
        }
    }
    return warnings;
}

std::vector<Diagnostic> missing_texts(const Scenario& scenario, const Look& look) {
    std::vector<Diagnostic> warnings;
    bool is_note_told = false;
    const auto check = [&](const std::string& key, const std::string& text, const Translations& translations,
                           Place place) {
        // One warning for all of a scenario's notes is enough.
        if (lacks_language(text, translations, look.language) &&
            !(key == "note" && std::exchange(is_note_told, true))) {
            warnings.push_back(
                lack_of(key, look.language, scenario.source ? locate(*scenario.source, place) : Location{}));
        }
    };
    check("title", scenario.title.empty() ? scenario.name : scenario.title, scenario.titles, scenario.place);
    check("note", scenario.note, scenario.notes, scenario.place);
    for (const Step& step : scenario.steps) {
        check("note", step.note, step.notes, step.place);
    }
    return warnings;
}

}  // namespace dust
