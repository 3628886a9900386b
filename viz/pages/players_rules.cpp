#include "viz/pages/players_rules.hpp"

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "viz/house_words.hpp"
#include "viz/pages/tables.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

struct BookSection {
    enum class Form : std::uint8_t { Prose, Bullets, Steps };

    Chapter chapter;
    std::string_view heading;
    Form form;
    std::vector<std::vector<Rule>> passages;  // each a paragraph or an item
};

const std::vector<BookSection>& book_sections() {
    using enum Rule;
    using enum BookSection::Form;
    using C = Chapter;
    static const std::vector<BookSection> sections{
        {C::Cards, "playing", Prose, {{CardsDeal, CardsPlay}, {CardsOrder}}},
        {C::Cards, "drawing", Prose, {{CardsHandLimit, CardsDraw}}},
        {C::Setup,
         "claims",
         Steps,
         {{SetupCapital, SetupCapitalSpacing},
          {SetupVk},
          {SetupLand},
          {SetupCentres},
          {SetupNeutrals},
          {SetupReinforce, SetupNoSubs}}},
        {C::Setup, "tokens", Prose, {{SetupTokens}}},
        {C::Production, "income", Bullets, {{IncomeCapital}, {IncomeCentres}, {IncomeCard}, {IncomeMinimum}}},
        {C::Production, "spending", Prose, {{ProduceCost, SupplyUnits}, {ProduceCentre, ProduceSea, ProduceCapacity}}},
        {C::Production, "centres", Prose, {{BuildSite, BuildOnePerArea, ProduceNewCentre, SupplyCentres}}},
        {C::Movement,
         "moving",
         Prose,
         {{MoveLimit, MoveUnits, MoveDestination, MoveGarrison, MoveLockedCapital}, {MoveTerrain}}},
        {C::Movement, "move-kinds", Bullets, {{MoveLandPath}, {MoveSeaPath}, {MoveAmphibiousRoute}, {MoveStrategic}}},
        {C::Attacks, "attacking", Prose, {{AttackLimit, AttackTarget, AttackUnits}}},
        {C::Attacks,
         "attack-kinds",
         Bullets,
         {{AttackTerrain}, {AttackAdjacent}, {AttackAmphibiousRoute}, {AttackNavalPath}}},
        {C::Attacks, "attack-limits", Bullets, {{AttackTruce}, {AttackCapitalLock}, {AttackRepeat}}},
        {C::Battles, "first-roll", Prose, {{BattleInitiative, BattleCapitalInitiative}, {BattleSimultaneous}}},
        {C::Battles, "rolling", Prose, {{BattleDice, BattleCentreDice}, {BattleCasualties, BattleShield}}},
        {C::Battles, "battle-end", Prose, {{BattleCapture}, {BattleStrike}}},
        {C::Battles, "ceasefire", Prose, {{CeasefireLand, CeasefireAmphibious}, {CeasefireNaval}}},
        {C::Retreats, "who-retreats", Prose, {{RetreatTiming, RetreatAmphibious, RetreatStrike, RetreatNeutral}}},
        {C::Retreats, "retreat-where", Prose, {{RetreatDestination, RetreatSeaRoute}}},
        {C::Scoring, "points", Bullets, {{ScoreCapitals}, {ScoreSupremacy, ScoreSupremacyTie}, {ScoreVk}}},
        {C::Scoring, "winning", Prose, {{ScoreVictory, ScoreLastRound}}}};
    return sections;
}

// Only a program needs to be told these.
bool goes_without_saying(Rule rule) {
    using enum Rule;
    return rule == TurnGameOver || rule == TurnDue || rule == TurnBattle || rule == TurnPhase || rule == TurnPlayer ||
           rule == RetreatUnit;
}

Message for_players(Rule rule, const Ruleset& rules) {
    return sentence_for(Readers::Players, rule, rules);
}

void add_section(Book& book, const BookSection& section, const Ruleset& rules, Language say) {
    std::vector<RichText> passages;
    for (const std::vector<Rule>& passage : section.passages) {
        std::vector<Message> sentences;
        for (const Rule rule : passage) {
            sentences.insert(sentences.end(), is_switched_on(rule, rules) ? 1 : 0, for_players(rule, rules));
        }
        passages.insert(passages.end(), sentences.empty() ? 0 : 1, say(list_of(Message::Joiner::Space, sentences)));
    }
    if (passages.empty()) {
        return;
    }
    book.heading(3, say(msg_for("book-section", section.heading)));
    if (section.form != BookSection::Form::Prose) {
        book.list(passages, section.form == BookSection::Form::Steps ? 1 : 0);
        return;
    }
    for (const RichText& passage : passages) {
        book.paragraph(passage);
    }
}

}  // namespace

void add_rules_for_players(Book& book, Chapter chapter, const Ruleset& rules, Language say) {
    std::vector<Rule> untold = rules_in(chapter, rules);
    std::erase_if(untold, goes_without_saying);
    for (const BookSection& section : book_sections()) {
        for (const std::vector<Rule>& passage : section.passages) {
            std::erase_if(untold, [&](Rule rule) { return std::count(passage.begin(), passage.end(), rule) > 0; });
        }
        if (section.chapter == chapter) {
            add_section(book, section, rules, say);
        }
    }
    const bool all_house = std::all_of(untold.begin(), untold.end(), is_house_rule);
    BookSection rest{chapter, all_house ? "house" : "more", BookSection::Form::Bullets, {}};
    for (const Rule rule : untold) {
        rest.passages.push_back({rule});
    }
    add_section(book, rest, rules, say);
}

void add_changes_for_players(Book& book, const Ruleset& rules, Language say) {
    const Ruleset& standard = *standard_rules();
    std::vector<RichText> changes;
    for (UnitId unit = 0; unit < rules.unit_count(); ++unit) {
        const UnitType& type = rules.units[unit];
        if (unit >= standard.unit_count() || type != standard.units[unit]) {
            changes.push_back(RichText::strong(say(capitalised(unit_name(type, Naming::Labels))) + ':') + " " +
                              say(unit_in_words(type, rules)));
        }
    }
    if (rules.deck != standard.deck) {
        changes.emplace_back(say(msg("book.own-deck", {{"cards", rules.deck.size()}})));
    }
    for (const Chapter chapter : kChapters) {
        for (const Rule rule : chapter == Chapter::Guarantees ? std::vector<Rule>() : rules_in(chapter, rules)) {
            if (const std::string text = say(for_players(rule, rules));
                !goes_without_saying(rule) && (is_house_rule(rule) || text != say(for_players(rule, standard)))) {
                changes.emplace_back(text);
            }
        }
    }
    book.paragraph(say(msg("book.changes-for-players")));
    book.list(changes);
}

void add_glossary(Book& book, Language say) {
    std::vector<std::string> entries;
    for (const Message& entry : entries_in("glossary")) {
        entries.push_back(say(entry));
    }
    std::sort(entries.begin(), entries.end(), [](auto& one, auto& other) { return folded(one) < folded(other); });
    Book glossary;
    for (const std::string& entry : entries) {
        glossary.paragraph(RichText::with_term(entry));
    }
    book.part(glossary.text(), "glossary");
}

}  // namespace dust
