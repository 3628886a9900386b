#include "viz/pages/chapters.hpp"

namespace dust {
namespace {

Chapter chapter_of(const HouseRule& rule) {
    using enum Chapter;
    constexpr std::array<Chapter, kWords<Verb>.size()> kByVerb{
        Cards, Cards, Setup, Production, Production, Production, Movement, Attacks, Battles, Retreats, Sequence};
    constexpr std::array<Chapter, kWords<Adjusted>.size()> kByValue{Production, Setup,   Movement, Attacks,   Scoring,
                                                                    Battles,    Battles, Battles,  Production};
    if (rule.role == HouseRole::Adjust) {
        return kByValue[index_of(rule.value)];
    }
    for (std::size_t verb = 0; verb < kByVerb.size() && rule.role == HouseRole::Forbid; ++verb) {
        if (rule.verbs[verb]) {
            return kByVerb[verb];
        }
    }
    return Guarantees;
}

Chapter chapter_of(Rule rule, const Ruleset& rules) {
    using enum Chapter;
    constexpr std::pair<Rule, Chapter> kFirstRules[]{
        {Rule::ScoreCapitals, Scoring}, {Rule::RetreatTiming, Retreats}, {Rule::BattleInitiative, Battles},
        {Rule::AttackLimit, Attacks},   {Rule::MoveLimit, Movement},     {Rule::IncomeCapital, Production},
        {Rule::SetupCapital, Setup},    {Rule::CardsDeal, Cards}};
    if (is_house_rule(rule)) {
        return chapter_of(rules.house_rule_of(rule));
    }
    for (const auto& [first, chapter] : kFirstRules) {
        if (rule >= first) {
            return chapter;
        }
    }
    return Sequence;
}

}  // namespace

std::string title_of(Chapter chapter, const Tongue& say) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, kChapters.size()> kTitles{
        {{"What this variant changes", "Che cosa cambia in questa variante"},
         {"The board and the units", "Il tabellone e le unità"},
         {"The sequence of play", "La sequenza di gioco"},
         {"Cards", "Le carte"},
         {"Setup", "La preparazione"},
         {"Production", "La produzione"},
         {"Movement", "Il movimento"},
         {"Declaring an attack", "Dichiarare un attacco"},
         {"Fighting a battle", "Il combattimento"},
         {"Retreating", "La ritirata"},
         {"Scoring and victory", "Punti vittoria e fine della partita"},
         {"What must always hold", "Che cosa deve sempre valere"},
         {"The odds of battle", "Le probabilità in combattimento"}}};
    return say(kTitles[index_of(chapter)].first, kTitles[index_of(chapter)].second);
}

std::vector<Rule> rules_in(Chapter chapter, const Ruleset& rules) {
    std::vector<Rule> found;
    for (int index = 0; index < rules.rule_count(); ++index) {
        if (const auto rule = static_cast<Rule>(index); chapter_of(rule, rules) == chapter) {
            found.push_back(rule);
        }
    }
    return found;
}

std::string terms_of_the_board(const Tongue& say) {
    return say(
        "An area is land or sea, and links join areas that are adjacent. An area is held by the player, or the "
        "neutrals, "
        "whose units stand in it, and with no units it is free. A production centre stays in its area, and belongs to "
        "whoever holds it. A capital claimed in setup is live, and is its claimer's home; any other capital is plain "
        "land. "
        "A sea route joins two land areas through a chain of linked sea areas, each holding a transport of the player.",
        "Un'area è di terra o di mare, e le linee collegano le aree adiacenti. Controlla un'area il giocatore, o "
        "l'armata "
        "neutrale, che vi ha delle unità; un'area senza unità è libera. Un centro di produzione resta nella sua area e "
        "appartiene a chi la controlla. Una capitale scelta nella preparazione è attiva, ed è la capitale propria di "
        "chi "
        "l'ha scelta; le altre sono neutrali e contano come terra qualsiasi. Una rotta navale unisce due aree di terra "
        "con una "
        "catena di aree di mare collegate, ciascuna con un trasporto del giocatore.");
}

}  // namespace dust
