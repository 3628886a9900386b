#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <sstream>

#include "checkers/fuzz/random_setting.hpp"
#include "checkers/fuzz/style.hpp"
#include "checkers/sample/sampler.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/parameters.hpp"
#include "tests/support/battles.hpp"
#include "tests/support/scenarios.hpp"
#include "tests/viz/legibility.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/chances.hpp"
#include "viz/diagrams/chart.hpp"
#include "viz/diagrams/chart_boxes.hpp"
#include "viz/diagrams/chart_layout.hpp"
#include "viz/diagrams/phases.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

using Arrow = std::pair<std::string, std::string>;

// Its arrows, and the chains of them through states in which play need not stop.
std::set<Arrow> ways_in(const Diagram& diagram, bool skipping) {
    std::set<Arrow> ways;
    for (const DiagramTransition& transition : diagram.transitions) {
        ways.emplace(transition.from, transition.to);
    }
    for (const DiagramState& state : diagram.states) {
        if (state.role == StateRole::Passing || (skipping && state.role == StateRole::Skippable)) {
            for (const Arrow& in : std::set(ways)) {
                for (const DiagramTransition& out : diagram.transitions) {
                    if (in.second == state.id && out.from == state.id) {
                        ways.emplace(in.first, out.to);
                    }
                }
            }
        }
    }
    std::erase_if(ways, [&](const Arrow& way) {
        return diagram.find(way.first)->role == StateRole::Passing ||
               diagram.find(way.second)->role == StateRole::Passing;
    });
    return ways;
}

struct SeenInPlay {
    std::set<Arrow> phases;
    std::map<AttackKind, std::set<Arrow>> battles;

    void play(const Scenario& scenario, std::uint64_t seed, int steps) {
        const Game game = scenario.game();
        Events events;
        State state = scenario.start(game, events);
        Random random(seed);
        Sampler sampler(game, seed % 2 == 0 ? PlayStyle{} : generate_style(seed), random);
        for (auto action = sampler.next(state); action && steps-- > 0; action = sampler.next(state)) {
            const State before = state;
            apply(game, state, *action, events);
            phases.emplace(phase_state_of(before), phase_state_of(state));
            if (before.battle || state.battle) {
                battles[(before.battle ? before : state).battle->kind].emplace(
                    before.battle ? battle_state_of(before) : "declared", battle_state_of(state));
            }
        }
    }
};

SeenInPlay fuzz_transitions(const SharedRules& rules, int settings) {
    SeenInPlay seen;
    for (int players = kMinPlayers; players <= kMaxPlayers; ++players) {
        seen.play(from_the_deal(rules, world_map(), players), players, 1000);
    }
    const SettingGenerator generator({rules});
    for (int seed = 0; seed < settings; ++seed) {
        Random random(seed);
        seen.play(generator.generate(random), seed, 80);
    }
    return seen;
}

void expect_all_among(const std::set<Arrow>& some, const std::set<Arrow>& all, const std::string& context) {
    for (const Arrow& arrow : some) {
        EXPECT_TRUE(all.contains(arrow)) << context << ": " << arrow.first << " -> " << arrow.second;
    }
}

TEST(Diagrams, EveryTransitionSeenInFuzzingIsAnEdge) {
    for (const char* variant : {"{}", "{retreat: {who: roller}, ceasefire: {rolls: 0}}", "{retreat: {who: attacker}}",
                                "{retreat: {units: 0}, setup: {vk_claims: 0, centres: 0}, victory: {max_rounds: 2}}"}) {
        const SharedRules rules = rules_of(variant);
        const SeenInPlay seen = fuzz_transitions(rules, 300);
        expect_all_among(seen.phases, ways_in(phase_diagram(*rules, Language()), true), variant);
        EXPECT_EQ(seen.battles.size(), declared_attack_words().size());
        for (const auto& [kind, arrows] : seen.battles) {
            expect_all_among(arrows, ways_in(battle_diagram(*rules, kind, Language()), false),
                             fmt::format("{} {}", variant, word(kind)));
        }
    }
}

TEST(Diagrams, EveryEdgeIsSeenInFuzzing) {
    const SharedRules& rules = standard_rules();
    SeenInPlay seen = fuzz_transitions(rules, 5000);
    expect_all_among(ways_in(phase_diagram(*rules, Language()), false), seen.phases, "phases");
    for (auto& [kind, arrows] : seen.battles) {
        expect_all_among(ways_in(battle_diagram(*rules, kind, Language()), false), arrows, std::string(word(kind)));
    }
}

TEST(Diagrams, AVariantChangesThePicture) {
    const SharedRules rules = rules_of(R"(
setup: {vk_claims: 0}
victory: {vp: 33}
ceasefire: {rolls: 5}
retreat: {units: 0}
forbid: [{id: house.calm, text: Nobody moves., action: move, when: 'true'}])");
    const Diagram phases = phase_diagram(*rules, Language());
    EXPECT_EQ(phases.find("claim_vk"), nullptr);
    EXPECT_EQ(phases.find("over")->lines.front(), "When a player has 33 VP and a capital.");
    EXPECT_EQ(phases.find("movement")->house, std::vector<std::string>{"house.calm: Nobody moves."});
    const Diagram battle = battle_diagram(*rules, AttackKind::Land, Language());
    EXPECT_EQ(battle.find("ceasefire")->lines.front(), "After 5 misses in a row.");
    EXPECT_FALSE(ways_in(battle, false).contains({"attacker", "repelled"}));
}

// The chance of ending in each state, by following the arrows from the first until next to nothing still moves.
std::map<std::string, double> chances_by_following(const Diagram& diagram) {
    std::map<std::string, double> ended;
    std::map<std::string, double> moving{{diagram.states.front().id, 1}};
    while (!moving.empty()) {
        std::map<std::string, double> next;
        for (const DiagramTransition& transition : diagram.transitions) {
            if (const auto here = moving.find(transition.from); here != moving.end() && here->second > 1e-15) {
                (diagram.find(transition.to)->role == StateRole::End ? ended : next)[transition.to] +=
                    here->second * transition.chance;
            }
        }
        moving = std::move(next);
    }
    return ended;
}

TEST(Diagrams, TheChancesOnTheArrowsAddUpToTheExactOdds) {
    Random random(7);
    for (const char* variant : {"{}", "{ceasefire: {rolls: 0}}", "{ceasefire: {count: total}}"}) {
        const SharedRules rules = rules_of(variant);
        for (int battle = 0; battle < 12; ++battle) {
            const Matchup matchup = random_matchup(*rules, random, 3);
            const Odds odds = battle_odds(rules, matchup);
            auto ended = chances_by_following(chance_diagram(rules, matchup, Language(), battle % 3 == 0));
            for (const Outcome ending : kBattleEndings) {
                EXPECT_NEAR(ended[std::string(ending_word(ending))], odds[ending], 1e-9)
                    << variant << ' ' << ending_word(ending);
            }
        }
    }
}

TEST(Diagrams, OneTankAgainstOneIsToldRollByRoll) {
    const Diagram diagram =
        chance_diagram(standard_rules(), {{Units::of(0, 1), Units::of(0, 1)}}, *Language::called("it"));
    EXPECT_EQ(diagram.states.front().title, "D lancia 1 dado");
    EXPECT_EQ(diagram.transitions.front().label, (Lines{"1 colpo", "33,3%"}));
    EXPECT_EQ(diagram.find("ceasefire")->lines.front(), "29,63%");  // three misses: 8 in 27
}

TEST(Diagrams, AnArrowOfManyRollsNamesTheLoss) {
    const Diagram diagram =
        chance_diagram(standard_rules(), {{Units::of(0, 2) + Units::of(2, 1), Units::of(0, 2)}}, Language());
    std::set<std::string> labels;
    for (const DiagramTransition& transition : diagram.transitions) {
        if (transition.from == diagram.states.front().id) {
            labels.insert(joined(transition.label, "\n"));
        }
    }
    EXPECT_EQ(labels, (std::set<std::string>{"D loses all\n44.3%", "D loses 1 tank\n43.0%", "A loses 1 tank\n8.8%",
                                             "A loses 2 tanks\n2.2%", "no hits\n1.7%"}));
    EXPECT_NE(to_dot(diagram, Theme::Colour).find("Ends here:"), std::string::npos);
}

TEST(Diagrams, AHouseRuleStandsInEachPhaseOfItsVerb) {
    for (const VerbInfo& verb : kVerbs) {
        const SharedRules rules =
            rules_of(fmt::format("forbid: [{{id: house.no, text: Never., action: {}, when: 'false'}}]", verb.keyword));
        const Diagram chart = phase_diagram(*rules, Language());
        for (std::size_t index = 0; index < kWords<Phase>.size(); ++index) {
            const bool applies = verb.phases.contains(static_cast<Phase>(index)) && verb.verb != Verb::End;
            EXPECT_EQ(chart.find(kWords<Phase>[index])->house.size(), applies ? 1U : 0U)
                << verb.keyword << ' ' << index;
        }
    }
}

// With each word drawn out, as in a wordier language.
Diagram lengthened(Diagram chart, double factor) {
    const auto lengthen = [&](std::string& text) {
        std::istringstream words(std::exchange(text, {}));
        for (std::string word; words >> word;) {
            text +=
                word + std::string(static_cast<std::size_t>(std::ceil((factor - 1) * display_width(word))), 'n') + ' ';
        }
    };
    const auto lengthen_all = [&](Lines& lines) { std::for_each(lines.begin(), lines.end(), lengthen); };
    for (DiagramState& state : chart.states) {
        lengthen(state.title);
        lengthen_all(state.lines);
    }
    for (DiagramTransition& transition : chart.transitions) {
        lengthen_all(transition.label);
    }
    lengthen_all(chart.panels);
    return chart;
}

void expect_room_for_all_text(const Diagram& chart) {
    const Figure figure = draw_chart(chart, Theme::Colour);
    expect_legible(figure);
    const ChartLayout layout = lay_out_chart(chart);
    for (std::size_t i = 0; i < chart.states.size(); ++i) {
        const Box& box = layout.boxes[i];
        const DiagramState& state = chart.states[i];
        const Vec text = text_of(state, box.size().x, {}, {}).size;
        EXPECT_TRUE(text.x < box.size().x && text.y < box.size().y) << state.id;
        for (const Box& other : layout.boxes) {
            EXPECT_TRUE(&other == &box || other.overlap(box) == 0) << state.id;
        }
        for (const ChartArrow& arrow : layout.arrows) {
            EXPECT_EQ(arrow.label.overlap(box), 0) << chart.title << ": " << state.id;
        }
    }
    // No word is broken or left out.
    const std::string shown = words_in(figure.canvas);
    for (const DiagramState& state : chart.states) {
        EXPECT_NE(shown.find(trimmed(state.title)), std::string::npos) << state.title;
    }
    for (const DiagramTransition& transition : chart.transitions) {
        EXPECT_NE(shown.find(trimmed(joined(transition.label))), std::string::npos) << joined(transition.label);
    }
    EXPECT_EQ(shown.find("…"), std::string::npos);
}

TEST(Diagrams, ChartsMakeRoomForTheirLabelsInAnyLanguage) {
    for (const char* variant :
         {"{}", "{retreat: {who: roller}, combat: {capital_initiative: always}, setup: {vk_claims: 0}}"}) {
        const SharedRules rules = rules_of(variant);
        for (const std::string_view code : Language::codes()) {
            const Language language = *Language::called(code);
            for (const double factor : {1.0, 1.5}) {
                expect_room_for_all_text(lengthened(phase_diagram(*rules, language), factor));
                for (std::size_t kind = 0; kind < declared_attack_words().size(); ++kind) {
                    expect_room_for_all_text(
                        lengthened(battle_diagram(*rules, static_cast<AttackKind>(kind), language), factor));
                }
            }
        }
    }
}

TEST(Italian, EveryRuleHasASentenceOfItsOwnWithTheSameParameters) {
    for (const RuleInfo& rule : catalogue()) {
        EXPECT_NE((*Language::called("it"))(sentence(rule.rule, *standard_rules())),
                  Language()(sentence(rule.rule, *standard_rules())));
    }
}

TEST(Italian, ASentenceChangesWithAnOptionExactlyWhenTheEnglishDoes) {
    const Ruleset& standard = *standard_rules();
    for (const Parameter& parameter : parameters()) {
        for (int value = 0; value < std::ssize(parameter.choices); ++value) {
            Ruleset variant = standard;
            parameter.set(variant, value);
            const auto changes = [&](Language language) {
                return language(sentence(parameter.rule, variant)) != language(sentence(parameter.rule, standard));
            };
            EXPECT_EQ(changes(*Language::called("it")), changes(Language())) << parameter.key << ' ' << value;
        }
    }
    EXPECT_EQ((*Language::called("it"))(sentence(Rule::SetupCapital, standard)),
              "Nell'ordine di gioco ciascuno sceglie una capitale libera e vi pone 1 carro e 1 robot.");
}

}  // namespace
}  // namespace dust
