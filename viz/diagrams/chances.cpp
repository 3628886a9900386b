#include "viz/diagrams/chances.hpp"

#include <map>

#include "checkers/odds/chain.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "engine/queries.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

constexpr int kMostRollsDrawnSingly = 10;
constexpr int kMostStatesDrawn = 100;
constexpr int kMostTransitionsDrawn = 400;
constexpr int kMostStatesSolved = 20'000;
constexpr int kNeverEnds = -1;  // in place of a state's number

[[noreturn]] void refuse_as_too_large() {
    throw InputError(
        "", fmt::format("this battle is too large to draw: a diagram has at most {} states and {} transitions; "
                        "'dustcheck odds' gives the chances of larger ones",
                        kMostStatesDrawn, kMostTransitionsDrawn));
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
            for (const auto& [to, edge] : merged) {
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
        return is_open(state) || fate_of(state) == Outcome::Strike ? fmt::format("s{}", state)
                                                                   : std::string(ending_word(fate_of(state)));
    }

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
    std::string losses_on(int from, const ChainEdge& edge) const {
        if (is_miss(edge)) {
            return say_("no hits\n", "nessun colpo\n");
        }
        std::string lines;
        for (const Side side : kSides) {
            const char letter = side == Side::Attacker ? 'A' : 'D';
            if (is_open(edge.to)) {
                const Units lost = chain_.states[from].battle.units[side] - chain_.states[edge.to].battle.units[side];
                lines += lost.empty()
                             ? ""
                             : say_("{} loses {}\n", "{} perde {}\n", letter, say_.units(lost, staged_.game.rules()));
            } else if (fate_of(edge.to) == Outcome::Mutual ||
                       fate_of(edge.to) == (side == Side::Attacker ? Outcome::Repelled : Outcome::Captured)) {
                lines += say_("{} loses all\n", "{} perde tutto\n", letter);
            }
        }
        return lines;
    }

    std::string label_of(int from, const ChainEdge& edge) const {
        const bool shows_hits = every_roll_ && chain_.states[from].battle.to_roll != Side::Both;
        const int hits = edge.hits.attacker + edge.hits.defender;
        const BattleState& standing = chain_.states[from].battle;
        const bool or_more = shows_hits && hits == standing.units[opposite(standing.to_roll)].total() &&
                             hits < dice_in(from, standing.to_roll);
        return (!shows_hits ? losses_on(from, edge)
                : hits == 0 ? say_("miss\n", "a vuoto\n")
                : or_more   ? say_("{}+ hits\n", "{}+ colpi\n", hits)
                            : say_.count(hits, "hit", "colpo/colpi") + '\n') +
               say_.percent(edge.p);
    }

    DiagramState state_of(int number) const {
        const Ruleset& rules = staged_.game.rules();
        if (!is_open(number) && fate_of(number) != Outcome::Strike) {
            return {id_of(number),
                    StateRole::End,
                    say_.name(fate_of(number)),
                    {say_.percent(chain_.odds[fate_of(number)], 2)}};
        }
        const BattleState& standing = chain_.states[number].battle;
        if (!is_open(number)) {
            return {id_of(number),
                    StateRole::End,
                    say_("Left: {}", "Restano: {}", say_.units(standing.units.defender, rules)),
                    {say_.percent(chain_.states[number].ends_here, 2)}};
        }
        std::vector<std::string> lines;
        lines.reserve(kSides.size());
        for (const Side side : kSides) {
            lines.push_back(
                fmt::format("{}: {}", side == Side::Attacker ? 'A' : 'D', say_.units(standing.units[side], rules)));
        }
        if (standing.misses != BySide<int>{}) {
            const bool apart = rules.ceasefire_count == CeasefireCount::EitherSide && standing.to_roll != Side::Both;
            lines.push_back(say_("ceasefire count {}", "verso il cessate il fuoco: {}",
                                 apart ? fmt::format("A {}, D {}", standing.misses.attacker, standing.misses.defender)
                                       : std::to_string(standing.misses.attacker)));
        }
        const auto dice = [&](Side side) { return dice_in(number, side); };
        const std::string title =
            standing.to_roll == Side::Both
                ? say_("A rolls {}, D rolls {}", "A lancia {}, D lancia {}", dice(Side::Attacker), dice(Side::Defender))
                : say_(every_roll_ ? "{} rolls {}" : "{} rolls first, with {}",
                       every_roll_ ? "{} lancia {}" : "Comincia {}, con {}",
                       standing.to_roll == Side::Attacker ? 'A' : 'D',
                       say_.count(dice(standing.to_roll), "die/dice", "dado/dadi"));
        return {id_of(number),
                number == 0                          ? StateRole::Start
                : standing.to_roll == Side::Defender ? StateRole::Defender
                                                     : StateRole::Attacker,
                title, lines};
    }

    const StagedBattle& staged_;
    const BattleChain& chain_;
    Tongue say_;
    bool every_roll_;
};

}  // namespace

Diagram chance_diagram(const SharedRules& rules, const Matchup& matchup, Language language, bool every_roll) {
    const Tongue say(language);
    const StagedBattle staged = stage(rules, matchup);
    BattleChain chain;
    try {
        chain = battle_chain(staged.game, staged.state, Policy::Costliest, kMostStatesSolved);
    } catch (const BattleTooLarge&) {
        refuse_as_too_large();
    }
    every_roll = every_roll || std::count_if(chain.states.begin(), chain.states.end(), [](const ChainState& state) {
                                   return !state.edges.empty();
                               }) <= kMostRollsDrawnSingly;
    Diagram diagram{say("{}: {} against {}", "{}: {} contro {}", say.name(matchup.kind),
                        say.units(matchup.units.attacker, *rules), say.units(matchup.units.defender, *rules))};
    if (matchup.capital || matchup.centre) {
        diagram.title += matchup.capital && matchup.centre
                             ? say(" in a capital with a centre", " in una capitale con un centro")
                         : matchup.capital ? say(" in a capital", " in una capitale")
                                           : say(" at a centre", " in un centro");
    }
    std::vector<std::string> endings;
    if (is_strike(matchup.kind)) {
        const Survivors& fewest = chain.odds.survivors.defender.back();
        endings.push_back(
            say("Target emptied {}", "Bersaglio svuotato {}", say.percent(fewest.units.empty() ? fewest.p : 0, 2)));
    }
    for (const Outcome ending : kBattleEndings) {
        if (chain.odds[ending] > 0 && ending != Outcome::Strike) {
            endings.push_back(say.name(ending) + ' ' + say.percent(chain.odds[ending], 2));
        }
    }
    diagram.notes = {
        say("The whole battle: ", "L'intero combattimento: ") + joined(endings, "  ·  "),
        say("A is the attacker and D the defender. Nobody retreats, and each hit takes the costliest unit not "
            "shielded.",
            "A è l'attaccante e D il difensore. Nessuno si ritira, e ogni colpo elimina l'unità più costosa senza "
            "scudo.") +
            (title_of(*rules) == title_of(*standard_rules()) ? "" : say(" Rules: {}.", " Regole: {}.", rules->name)),
        (every_roll
             ? say("Each arrow is one roll.", "Ogni freccia è un lancio.")
             : say("The sides roll until one of them hits. Each arrow is that next loss, which either side may suffer.",
                   "Si lancia finché qualcuno va a segno. Ogni freccia è la perdita che segue, di una parte o "
                   "dell'altra.")),
        say("A percentage is the chance of going that way from that box, so those of a box add up to 100%.",
            "Ogni percentuale è la probabilità di quel seguito a partire dal suo riquadro: in ciascuno sommano a "
            "100%.")};
    diagram.endings_title = say("Ends here:", "Finisce qui:");
    ChanceChart(staged, chain, language, every_roll).draw(diagram);
    return diagram;
}

}  // namespace dust
