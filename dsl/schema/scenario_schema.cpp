#include "dsl/built_in/built_ins.hpp"
#include "dsl/read/position_reader.hpp"
#include "dsl/schema/parts.hpp"
#include "dsl/source/limits.hpp"
#include "engine/catalogue.hpp"

namespace dust::schema {
namespace {

void define_position(Doc& definitions) {
    Doc contents = by_name(ref("count"));
    contents["properties"] = Doc::mapping({{"owner", word_or("neutral", ref("name"))}, {"centre", typed("boolean")}});
    definitions["board"] =
        described("By area: {owner: red, tank: 2, centre: true}, or free.", by_name(word_or("free", contents)));
    Doc holders = record({});
    for (const std::string_view supremacy : kWords<Supremacy>) {
        holders["properties"][supremacy] = word_or("none", ref("name"));
    }
    definitions["supremacy"] = described("Who holds each supremacy.", holders);
    std::vector<std::string_view> phases;
    phases.reserve(kStartingPhases.size());
    for (const Phase phase : kStartingPhases) {
        phases.push_back(word(phase));
    }
    definitions["given"] =
        record({{"phase", described("Play begins at the start of this phase.", words(phases))},
                {"round", described("2 unless it is given.", whole_number(1, kMaxCount))},
                {"order", described("The players in turn order.", ref("names"))},
                {"turn", described("Whose turn it is.", ref("name"))},
                {"cards", described("The card that each player has played.", by_name(ref("card")))},
                {"hands", described("Each player's cards.", by_name(ref("cards")))},
                {"vp", described("Each player's VP.", by_name(ref("count")))},
                {"capitals", described("Each player's home capital.", by_name(ref("name")))},
                {"supremacy", ref("supremacy")},
                {"board", ref("board")},
                {"points", described("In place of the income, in production and reinforce.", ref("count"))},
                {"moves_left", described("In place of the card's moves, in movement.", ref("count"))},
                {"attacks_left", described("In place of the card's attacks, in combat.", ref("count"))}},
               word_list("phase"));
}

void define_expectation(Doc& definitions) {
    definitions["total"] = Doc::mapping({{"type", "integer"}, {"minimum", 0}});
    const auto of_each_side = [](const Doc& value) {
        return any_of({value, record({{"attacker", value}, {"defender", value}})});
    };
    const Doc chance =
        any_of({Doc::mapping({{"type", "string"}, {"pattern", R"(^\d+ */ *\d+$)"}}), whole_number(0, 1)});
    const Doc battle = record({{"kind", words(kWords<AttackKind>)},
                               {"from", ref("name")},
                               {"to", ref("name")},
                               {"to_roll", words(kWords<Side>)},
                               {"dice", of_each_side(ref("total"))},
                               {"hit_chance", of_each_side(chance)},
                               {"misses", described("The ceasefire count so far.", ref("total"))},
                               {"attackers", ref("units")},
                               {"defenders", ref("units")}});
    definitions["expect"] = described(
        "What must be so. Only what is stated is compared.",
        record({{"phase", words(kWords<Phase>)},
                {"round", ref("total")},
                {"order", ref("names")},
                {"turn", word_or("none", ref("name"))},
                {"points", ref("total")},
                {"moves_left", ref("total")},
                {"attacks_left", ref("total")},
                {"cards", by_name(word_or("none", ref("card")))},
                {"hands",
                 described("Each player's cards, or their number.", by_name(any_of({ref("cards"), ref("total")})))},
                {"capitals", by_name(word_or("none", ref("name")))},
                {"tokens", by_name(record({{"capital", ref("total")}, {"vk", ref("total")}}))},
                {"vp", by_name(ref("total"))},
                {"supremacy", ref("supremacy")},
                {"board", ref("board")},
                {"battle", word_or("none", battle)},
                {"outcome", described("Of the latest battle.", words(kWords<Outcome>))},
                {"winners", ref("names")},
                {"that", described("Conditions that must be true.", one_or_more(ref("expression")))}}));
}

Doc journey(Doc from, std::span<const std::string_view> kinds) {
    return record({{"from", std::move(from)},
                   {"to", ref("name")},
                   {"units", word_or("all", ref("units"))},
                   {"kind", words(kinds)}},
                  word_list("from", "to"));
}

void define_step(Doc& definitions) {
    std::vector<std::string_view> refusals;
    for (const RuleInfo& rule : catalogue()) {
        if (rule.refuses) {
            refusals.push_back(rule.id);
        }
    }
    definitions["rule"] = any_of({words(refusals), typed("string")});
    definitions["shot"] = word_or(
        "random", any_of({ref("count"), record({{"hits", ref("count")}, {"kill", ref("units")}}, word_list("hits"))}));
    const Doc at_sea =
        record({{"attacker", ref("shot")}, {"defender", ref("shot")}}, word_list("attacker", "defender"));
    Doc step = record(
        {{"deal", described("Each player's cards.", word_or("random", by_name(word_or("random", ref("cards")))))},
         {"play",
          described("A card for one or more players.", word_or("random", by_name(word_or("random", ref("card")))))},
         {"claim", described("The area claimed during setup.", ref("name"))},
         {"build", described("The area of a new centre.", ref("name"))},
         {"produce", described("Units at a centre. Sea units appear in 'to'.",
                               record({{"at", ref("name")}, {"units", ref("units")}, {"to", ref("name")}},
                                      word_list("at", "units")))},
         {"buy", described("The card drawn.", word_or("random", ref("card")))},
         {"move", journey(any_of({ref("name"), by_name(ref("units"))}), kWords<MoveKind>)},
         {"attack", journey(ref("name"), kWords<AttackKind>)},
         {"roll", described("The hits, and in 'kill' the enemy's losses.", any_of({ref("shot"), at_sea}))},
         {"retreat", record({{"unit", ref("name")}, {"to", ref("name")}}, word_list("unit"))},
         {"end", words(kWords<Ending>)},
         {"by", described("The actor, if it is not the usual one.", word_or("neutral", ref("name")))},
         {"illegal", described("The rules under which the action must be refused.", one_or_more(ref("rule")))},
         {"expect", ref("expect")},
         {"note", described("A caption for traces and diagrams.", ref("name"))}});
    // At most one action: each rules out those after it.
    for (std::size_t verb = 0; verb + 1 < kWords<Verb>.size(); ++verb) {
        step["dependencies"][kWords<Verb>[verb]]["propertyNames"]["not"] =
            words(std::span(kWords<Verb>).subspan(verb + 1));
    }
    definitions["step"] = std::move(step);
}

}  // namespace

void define_scenario(Doc& definitions) {
    Doc players = list_of(ref("name"));
    players["minItems"] = kMinPlayers;
    players["maxItems"] = kMaxPlayers;
    Doc steps = list_of(ref("step"));
    steps["maxItems"] = kMaxSteps;
    definitions["scenario"] = as_document(record(
        {{"scenario", described("The scenario's name.", ref("name"))},
         {"note", described("Free text.", ref("name"))},
         {"tags", described("Words to select it by.", ref("names"))},
         {"rules", described("A built-in name, a path, or a ruleset.", any_of({ref("rules_name"), ref("rules")}))},
         {"map",
          described("A built-in name, a path, or a map.", word_or(kWorld, any_of({typed("string"), ref("map")})))},
         {"players", described("In seat order.", players)},
         {"colours",
          described("For diagrams: each player's colour, by name or as \"#d55e00\".", by_name(typed("string")))},
         {"seed", described("Decides every 'random'.", ref("total"))},
         {"given", described("The starting position. Without it the game starts at the deal.", ref("given"))},
         {"steps", described("What happens, in order.", steps)},
         {"expect", ref("expect")}},
        word_list("scenario")));
    define_position(definitions);
    define_expectation(definitions);
    define_step(definitions);
}

}  // namespace dust::schema
