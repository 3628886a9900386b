#include "viz/words/words.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>

#include "engine/parameters.hpp"
#include "words/direction.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

using Phrase = std::array<std::string_view, 2>;  // by Language

// As `counted` takes it. Empty for a unit with a label or a name of the user's, whose plural is not known.
std::string_view noun_of(const UnitType& type, Language language) {
    constexpr std::array<Phrase, 5> kNouns{{{"tank", "carro/carri"},
                                            {"fighter", "caccia/caccia"},
                                            {"mech", "robot/robot"},
                                            {"bomber", "bombardiere/bombardieri"},
                                            {"sub", "sottomarino/sottomarini"}}};
    for (const Phrase& noun : kNouns) {
        if (type.label.empty() && type.name == noun[0]) {
            return noun[language.code() == "it" ? 1 : 0];
        }
    }
    return {};
}

template <class Enum>
std::string phrase_for(Enum value, Language language, const std::array<Phrase, kWords<Enum>.size()>& phrases) {
    return std::string(phrases[index_of(value)][language.code() == "it" ? 1 : 0]);
}

}  // namespace

std::string Tongue::all_of(std::vector<std::string> items) const {
    return listed(std::move(items), is_italian() ? "e" : "and");
}

std::string Tongue::percent(double chance, int decimals) const {
    constexpr double kRoundingError = 1e-12;
    const double least = std::pow(10.0, -decimals);
    const double share = chance * 100;
    const bool tiny = chance > 0 && share < least / 2;
    const bool huge = chance < 1 - kRoundingError && share > 100 - least / 2;
    std::string text = fmt::format("{}{:.{}f}%",
                                   tiny   ? "<"
                                   : huge ? ">"
                                          : "",
                                   tiny   ? least
                                   : huge ? 100 - least
                                          : share,
                                   decimals);
    std::replace(text.begin(), text.end(), '.', is_italian() ? ',' : '.');
    return text;
}

std::string Tongue::name(Phase phase) const {
    return phrase_for(phase, language_,
                      {{{"Deal", "Distribuzione"},
                        {"Cards", "Carte"},
                        {"Claim a capital", "Scelta della capitale"},
                        {"Claim VK deposits", "Scelta dei giacimenti VK"},
                        {"Claim land", "Scelta delle aree di terra"},
                        {"Place centres", "Piazzamento dei centri"},
                        {"Reinforce", "Rinforzi iniziali"},
                        {"Production", "Produzione"},
                        {"Movement", "Movimento"},
                        {"Combat", "Combattimenti"},
                        {"Game over", "Fine della partita"}}});
}

std::string Tongue::name(Outcome outcome) const {
    return phrase_for(outcome, language_,
                      {{{"No end", "Senza fine"},
                        {"Captured", "Conquista"},
                        {"Repelled", "Attacco respinto"},
                        {"Mutual destruction", "Distruzione reciproca"},
                        {"Ceasefire", "Cessate il fuoco"},
                        {"Strike over", "Attacco concluso"}}});
}

std::string Tongue::name(Side side) const {
    return phrase_for(side, language_,
                      {{{"Attacker", "Attaccante"}, {"Defender", "Difensore"}, {"Both sides", "Entrambi"}}});
}

std::string Tongue::name(RuleSource basis) const {
    return phrase_for(basis, language_,
                      {{{"core", "base"},
                        {"interpreted", "interpretata"},
                        {"published", "pubblicata"},
                        {"assumed", "ipotizzata"},
                        {"house", "della casa"}}});
}

std::string Tongue::name(Supremacy supremacy) const {
    return phrase_for(supremacy, language_, {{{"land", "terra"}, {"sea", "mare"}, {"centres", "centri"}}});
}

std::string Tongue::name(AttackKind kind) const {
    return phrase_for(kind, language_,
                      {{{"Land battle", "Attacco aereo-terrestre"},
                        {"Amphibious battle", "Attacco anfibio"},
                        {"Naval battle", "Attacco navale"},
                        {"Shore strike", "Attacco via mare"},
                        {"Anti-submarine strike", "Lotta ai sottomarini"}}});
}

std::string Tongue::unit(const UnitType& type, std::int64_t number) const {
    const std::string_view noun = noun_of(type, language_);
    if (noun.empty()) {
        return isolated(type.label.empty() ? type.name : type.label);
    }
    const std::string phrase = counted(number, noun);
    return phrase.substr(phrase.find(' ') + 1);
}

std::string Tongue::units(const Units& units, const Ruleset& rules) const {
    std::vector<std::string> parts;
    for (UnitId id = 0; id < rules.unit_count(); ++id) {
        if (const int number = units[id]; number > 0) {
            const std::string_view noun = noun_of(rules.units[id], language_);
            parts.push_back(noun.empty() ? fmt::format("{} {}{}", number, number > 1 ? "× " : "", unit(rules.units[id]))
                                         : counted(number, noun));
        }
    }
    return parts.empty() ? (*this)("no units", "nessuna unità") : all_of(std::move(parts));
}

std::string Tongue::sentence(Rule rule, const Ruleset& rules) const {
    return language_(dust::sentence(rule, rules, Naming::Labels));
}

std::string capitalised(std::string text) {
    if (!text.empty()) {
        text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    }
    return text;
}

}  // namespace dust
