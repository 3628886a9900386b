#include "viz/diagrams/chances.hpp"

#include <map>

#include "checkers/odds/chain.hpp"
#include "checkers/odds/scripts.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/queries.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/titles.hpp"
#include "words/terms.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr int kMostRollsDrawnSingly = 10;
constexpr int kMostStatesDrawn = 100;
constexpr int kMostTransitionsDrawn = 400;
constexpr int kMostStatesSolved = 20'000;
constexpr int kNeverEnds = -1;  // in place of a state's number

[[noreturn]] void refuse_as_too_large() {
    throw InputError("",
                     msg("chart.too-large", {{"states", kMostStatesDrawn}, {"transitions", kMostTransitionsDrawn}}));
}

// The diagram has only rolls, and only armies in its states.
StagedBattle ready_to_roll(StagedBattle staged) {
    Journal journal;
    staged.state = after_attack_triggers(staged.game, staged.state, journal);
    if (!staged.state.battle || scripts_bear_on_rolls(staged.game)) {
        std::vector<std::string> ids;
        for (const HouseRule& rule : staged.game.rules().house) {
            ids.insert(ids.end(), acts_in_battle(rule) ? 1 : 0, rule.id);
        }
        throw InputError("", msg("chart.scripted", {{"rules", and_list(ids)}}));
    }
    staged.game = ending_with_the_battle(staged.game).value_or(staged.game);
    return staged;
}

bool is_miss(const ChainEdge& edge) {
    return edge.hits == BySide<int>{};
}

// Where a state leads once its run of misses is over.
std::vector<ChainEdge> edges_past_misses(const BattleChain& chain, int start) {
    std::vector<std::pair<int, double>> run;  // each state of the run, and how often it is expected to be met
    std::map<int, std::size_t> place_in_run;
    std::vector<ChainEdge> edges;
    for (ChainEdge miss{start, {}, 1}; miss.p > 0;) {
        const ChainState& state = chain.states[miss.to];
        if (state.edges.empty()) {
            edges.push_back(miss);
            break;
        }
        if (const auto [known, is_new] = place_in_run.emplace(miss.to, run.size()); !is_new) {
            const double lap = miss.p / run[known->second].second;
            if (lap >= 1) {
                edges.push_back({kNeverEnds, {}, miss.p});
            }
            for (std::size_t i = known->second; i < run.size() && lap < 1; ++i) {
                run[i].second /= 1 - lap;
            }
            break;
        }
        run.emplace_back(miss.to, miss.p);
        const auto next = std::find_if(state.edges.begin(), state.edges.end(), is_miss);
        miss = next == state.edges.end() ? ChainEdge{} : ChainEdge{next->to, {}, miss.p * next->p};
    }
    for (const auto& [state, visits] : run) {
        for (const ChainEdge& edge : chain.states[state].edges) {
            if (!is_miss(edge)) {
                edges.push_back({edge.to, edge.hits, edge.p * visits});
            }
        }
    }
    return edges;
}

Message letter_of(Side side) {
    return msg("chart.side-letter", {{"side", side}});
}

class ChanceChart {
public:
    ChanceChart(const StagedBattle& staged, const BattleChain& chain, Language language, bool every_roll)
        : staged_(staged), chain_(chain), say_(language), every_roll_(every_roll) {}

    void draw(Diagram& diagram) const {
        std::vector<int> queue{0};
        diagram.states.push_back(state_of(0));
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int from = queue[next];
            std::map<std::string, ChainEdge> merged;
            for (const ChainEdge& edge : every_roll_ ? chain_.states[from].edges : edges_past_misses(chain_, from)) {
                if (diagram.find(id_of(edge.to)) == nullptr) {
                    diagram.states.push_back(state_of(edge.to));
                    queue.insert(queue.end(), is_open(edge.to) ? 1 : 0, edge.to);
                }
                ChainEdge& arrow = merged.try_emplace(id_of(edge.to), ChainEdge{edge.to, edge.hits, 0}).first->second;
                arrow.p += edge.p;
                arrow.hits = is_miss(arrow) ? edge.hits : arrow.hits;
            }
            for (auto& [to, edge] : merged) {
                edge.p = settled_chance(edge.p, merged.size() == 1);
                diagram.connect({id_of(from), to, label_of(from, edge), {}, false, edge.p});
            }
            if (std::ssize(queue) > kMostStatesDrawn || std::ssize(diagram.transitions) > kMostTransitionsDrawn) {
                refuse_as_too_large();
            }
        }
    }

private:
    bool is_open(int state) const { return state != kNeverEnds && !chain_.states[state].edges.empty(); }
    Outcome fate_of(int state) const { return state == kNeverEnds ? kEndless : chain_.states[state].battle.outcome; }

    // Battles that end alike share a state, except for strikes, which differ only in who is left.
    std::string id_of(int state) const {
        return is_open(state) || fate_of(state) == Outcome::Strike ? 's' + std::to_string(state)
                                                                   : std::string(ending_word(fate_of(state)));
    }

    Message units(const Units& units) const { return units_in_words(units, staged_.game.rules(), Naming::Labels); }
    std::string percent(double chance, int places) const { return say_(Message{Percent{chance, places}}); }

    int dice_in(int number, Side roller) const {
        const BattleState& standing = chain_.states[number].battle;
        State state = staged_.state;
        for (const Side side : kSides) {
            set_army(state, side, standing.units[side]);
        }
        state.battle->to_roll = standing.to_roll;
        state.battle->misses = standing.misses;
        return dice_of(staged_.game, state, roller);
    }

    // A line for each side that loses units. An ending stands for many rolls, so it has only what they share.
    std::vector<std::string> losses_on(int from, const ChainEdge& edge) const {
        if (is_miss(edge)) {
            return {say_(msg("chart.no-hits"))};
        }
        std::vector<std::string> lines;
        for (const Side side : kSides) {
            if (is_open(edge.to)) {
                const Units lost = chain_.states[from].battle.units[side] - chain_.states[edge.to].battle.units[side];
                if (!lost.empty()) {
                    lines.push_back(say_(msg("chart.loses", {{"side", letter_of(side)}, {"units", units(lost)}})));
                }
            } else if (fate_of(edge.to) == Outcome::Mutual ||
                       fate_of(edge.to) == (side == Side::Attacker ? Outcome::Repelled : Outcome::Captured)) {
                lines.push_back(say_(msg("chart.loses-all", {{"side", letter_of(side)}})));
            }
        }
        return lines;
    }

    // Its last line is the chance.
    std::vector<std::string> label_of(int from, const ChainEdge& edge) const {
        const BattleState& standing = chain_.states[from].battle;
        std::vector<std::string> lines;
        if (every_roll_ && standing.to_roll != Side::Both) {
            const int hits = edge.hits.attacker + edge.hits.defender;
            const bool or_more =
                hits == standing.units[opposite(standing.to_roll)].total() && hits < dice_in(from, standing.to_roll);
            lines = {say_(msg("chart.hits", {{"hits", hits}, {"or_more", or_more}}))};
        } else {
            lines = losses_on(from, edge);
        }
        lines.push_back(percent(edge.p, 1));
        return lines;
    }

    Message next_roll(int number) const {
        const Side side = chain_.states[number].battle.to_roll;
        if (side == Side::Both) {
            return msg("chart.both-roll", {{"a", letter_of(Side::Attacker)},
                                           {"attacker", dice_in(number, Side::Attacker)},
                                           {"d", letter_of(Side::Defender)},
                                           {"defender", dice_in(number, Side::Defender)}});
        }
        return every_roll_ ? msg("chart.rolls", {{"side", letter_of(side)}, {"dice", dice_in(number, side)}})
                           : msg("chart.rolls-first", {{"side", letter_of(side)}, {"dice", dice_in(number, side)}});
    }

    Message ceasefire_count(const BySide<int>& misses) const {
        if (counts_misses_by_side(staged_.game.rules(), staged_.state.battle->kind)) {
            return msg("chart.ceasefire-counts", {{"a", letter_of(Side::Attacker)},
                                                  {"attacker", misses.attacker},
                                                  {"d", letter_of(Side::Defender)},
                                                  {"defender", misses.defender}});
        }
        return msg("chart.ceasefire-count", {{"misses", misses.attacker}});
    }

    DiagramState state_of(int number) const {
        if (!is_open(number) && fate_of(number) != Outcome::Strike) {
            return {id_of(number),
                    StateRole::End,
                    say_(title_of(fate_of(number))),
                    {percent(chain_.odds[fate_of(number)], 2)}};
        }
        const BattleState& standing = chain_.states[number].battle;
        if (!is_open(number)) {
            return {id_of(number),
                    StateRole::End,
                    say_(msg("chart.left", {{"units", units(standing.units.defender)}})),
                    {percent(chain_.states[number].ends_here, 2)}};
        }
        const StateRole role = number == 0                          ? StateRole::Start
                               : standing.to_roll == Side::Defender ? StateRole::Defender
                                                                    : StateRole::Attacker;
        DiagramState state{id_of(number), role, say_(next_roll(number))};
        for (const Side side : kSides) {
            state.lines.push_back(
                say_(msg("chart.army", {{"side", letter_of(side)}, {"units", units(standing.units[side])}})));
        }
        if (standing.misses != BySide<int>{}) {
            state.lines.push_back(say_(ceasefire_count(standing.misses)));
        }
        return state;
    }

    const StagedBattle& staged_;
    const BattleChain& chain_;
    Language say_;
    bool every_roll_;
};

// The chance of each ending.
std::string whole_battle(const Odds& odds, AttackKind kind, Language say) {
    std::vector<std::string> endings;
    const auto add = [&](const Message& ending, double chance) {
        endings.push_back(say(msg("chart.ending-chance", {{"ending", ending}, {"chance", Percent{chance, 2}}})));
    };
    if (is_strike(kind)) {
        const Survivors& fewest = odds.survivors.defender.back();
        add(msg("chart.target-emptied"), fewest.units.empty() ? fewest.p : 0);
    }
    for (const Outcome ending : kBattleEndings) {
        if (odds[ending] > 0 && ending != Outcome::Strike) {
            add(title_of(ending), odds[ending]);
        }
    }
    return say(msg("chart.whole-battle", {{"endings", joined(endings, "  ·  ")}}));
}

}  // namespace

Diagram chance_diagram(const SharedRules& rules, const Matchup& matchup, Language language, bool every_roll) {
    const StagedBattle staged = ready_to_roll(stage(rules, matchup));
    BattleChain chain;
    try {
        chain = battle_chain(staged.game, staged.state, default_policy(*rules), kMostStatesSolved);
    } catch (const BattleTooLarge&) {
        refuse_as_too_large();
    }
    every_roll = every_roll || std::count_if(chain.states.begin(), chain.states.end(), [](const ChainState& state) {
                                   return !state.edges.empty();
                               }) <= kMostRollsDrawnSingly;
    const auto army = [&](Side side) { return units_in_words(matchup.units[side], *rules, Naming::Labels); };
    const std::string variant = title_of(*rules) == title_of(*standard_rules()) ? "" : rules->name;
    Diagram diagram{language(msg("chart.chances-title", {{"kind", title_of(matchup.kind)},
                                                         {"attackers", army(Side::Attacker)},
                                                         {"defenders", army(Side::Defender)},
                                                         {"capital", matchup.capital},
                                                         {"centre", matchup.centre}}))};
    diagram.notes = {whole_battle(chain.odds, matchup.kind, language),
                     language(msg("chart.chances-key", {{"a", letter_of(Side::Attacker)},
                                                        {"d", letter_of(Side::Defender)},
                                                        {"rules", variant},
                                                        {"cheapest", default_policy(*rules) == Policy::Cheapest}})),
                     language(every_roll ? msg("chart.arrow-is-roll") : msg("chart.arrow-is-loss")),
                     language(msg("chart.percentages"))};
    diagram.endings_title = language(msg("chart.ends-here"));
    ChanceChart(staged, chain, language, every_roll).draw(diagram);
    return diagram;
}

}  // namespace dust
