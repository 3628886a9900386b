#include "viz/diagrams/phases.hpp"

namespace dust {
namespace {

constexpr double kSetupColumn = 0;
constexpr double kRoundColumn = 330;
constexpr double kBattleColumn = 522;

// Arrows that leave the column of a round run in lanes on its left, the longest outermost.
constexpr Wiring lane_on_the_left(double from, double to, double lane) {
    return {{BoxSide::Left, from}, {BoxSide::Left, to}, lane};
}

class PhaseChart {
public:
    PhaseChart(const Ruleset& rules, Language language) : rules_(rules), say_(language) {
        diagram_.title = say_("{}: the sequence of play", "{}: la sequenza di gioco", title_of(rules));
        diagram_.notes = {
            say_("In setup, a player with no legal choice is skipped, and so is a phase in which nobody has one.",
                 "Nella preparazione si salta chi non ha scelte lecite, e così una fase in cui nessuno ne ha."),
            say_("A dashed arrow ends the turn early. In a square box nobody acts, and play goes straight on.",
                 "Una freccia tratteggiata chiude il turno in anticipo. Nei riquadri squadrati nessuno agisce, e si "
                 "prosegue.")};
        diagram_.bands = {{say_("Setup", "Preparazione"), -172, 107},
                          {say_("Each round", "Ogni round"), 131, say_.is_italian() ? 608.0 : 580.0}};
        diagram_.row_gap = 26;
    }

    Diagram draw() {
        setup();
        turn();
        scoring();
        return std::move(diagram_);
    }

private:
    std::vector<std::string> house(std::initializer_list<Verb> verbs,
                                   std::initializer_list<Adjusted> values = {}) const {
        return house_rules_on(rules_, say_, verbs, values);
    }

    // A state that follows the one before, and that `again` stays in.
    void next(DiagramState state, const std::string& entered_by, const std::string& again) {
        state.berth = {row_++, column_};
        if (!diagram_.states.empty()) {
            const Wiring across{{BoxSide::Right}, {BoxSide::Left, -9}, 116};
            diagram_.connect(
                {diagram_.states.back().id, state.id, entered_by, state.berth.row > 0 ? Wiring{} : across});
        }
        if (!again.empty()) {
            diagram_.connect(
                {state.id, state.id, again, loop_on(column_ == kSetupColumn ? BoxSide::Left : BoxSide::Right)});
        }
        diagram_.states.push_back(std::move(state));
    }

    DiagramState phase(Phase which, std::vector<std::string> lines, std::vector<std::string> house_rules) const {
        return {std::string(word(which)), is_placing_phase(which) ? StateRole::Skippable : StateRole::Waiting,
                say_.name(which), std::move(lines), std::move(house_rules)};
    }

    DiagramState cards() const {
        return phase(Phase::Cards,
                     {say_("Everyone plays a card, and the cards set the turn order.",
                           "Tutti giocano una carta, e le carte fissano l'ordine di gioco.")},
                     house({Verb::Play}));
    }

    void setup() {
        const std::string again = say_("next\nplayer", "giocatore\nseguente");
        const auto placing = [&](Phase which, int passes, const std::string& how) {
            if (passes > 0) {
                next(phase(which, {say_("{} each, {}", "{} a testa, {}", passes, how)},
                           house({which == Phase::PlaceCentres ? Verb::Build : Verb::Claim})),
                     "", again);
            }
        };
        const auto with = [&](const Units& units) { return say_("with {}", "con {}", say_.units(units, rules_)); };
        DiagramState deal =
            phase(Phase::Deal, {say_("{} each", "{} a testa", say_.count(rules_.deal, "card", "carta/carte"))},
                  house({Verb::Deal}));
        deal.role = StateRole::Start;
        next(std::move(deal), "", "");
        DiagramState first_cards = cards();
        first_cards.id = "first_cards";
        next(std::move(first_cards), "", again);
        placing(Phase::ClaimCapital, 1, with(rules_.capital_units));
        placing(Phase::ClaimVk, rules_.vk_claims, with(rules_.claim_units));
        placing(Phase::ClaimLand, rules_.land_claims, with(rules_.claim_units));
        placing(Phase::PlaceCentres, rules_.centre_supply > 0 ? rules_.setup_centres : 0, say_("at no cost", "gratis"));
        std::vector<std::string> lines{say_("{} plus the card's value", "{} più il valore della carta",
                                            say_.count(rules_.reinforcement, "point", "PP/PP"))};
        if (!rules_.neutral_units.empty()) {
            lines.insert(lines.begin(), say_("Neutrals fill all free land, {}.",
                                             "I neutrali occupano le terre libere, {}.", with(rules_.neutral_units)));
        }
        next(phase(Phase::Reinforce, lines, house({Verb::Produce}, {Adjusted::Reinforcement, Adjusted::Cost})), "",
             say_("produce;\nnext player", "produce;\nseguente"));
    }

    std::vector<std::string> limits_on_attacks() const {
        std::vector<std::string> lines{
            say_("As many attacks as the card says.", "Tanti attacchi quanti ne dà la carta.")};
        if (rules_.truce_rounds > 0) {
            lines.push_back(say_("Centres and VK open in round {}.", "Centri e VK attaccabili dal round {}.",
                                 rules_.truce_rounds + 1));
        }
        if (rules_.capital_lock > 0) {
            lines.push_back(rules_.lock_opens_for == LockOpensFor::Everyone
                                ? say_("Capitals open once anyone has {} VP.",
                                       "Capitali attaccabili se qualcuno ha {} PV.", rules_.capital_lock)
                                : say_("Capitals open to a player with {} VP.", "Capitali attaccabili da chi ha {} PV.",
                                       rules_.capital_lock));
        }
        return lines;
    }

    void turn() {
        column_ = kRoundColumn;
        row_ = 0;
        next(cards(), "", say_("next\nplayer", "giocatore\nseguente"));
        next(phase(Phase::Production,
                   {say_("{} for the home capital", "{} per la propria capitale",
                         say_.count(rules_.capital_income, "point", "PP/PP")),
                    say_("{} for each centre with a VK", "{} per ogni centro con un VK", rules_.centre_income),
                    rules_.minimum_includes_card ? say_("plus the card; at least {} in all",
                                                        "più la carta; almeno {} in tutto", rules_.minimum_income)
                                                 : say_("at least {}, then plus the card",
                                                        "almeno {}, poi più la carta", rules_.minimum_income)},
                   house({Verb::Produce, Verb::Build, Verb::Buy}, {Adjusted::Income, Adjusted::Cost})),
             say_("first player", "primo giocatore"), say_("produce,\nbuild, buy", "produce,\ncostruisce,\ncompra"));
        std::vector<std::string> moves{
            say_("As many moves as the card says.", "Tanti movimenti quanti ne dà la carta.")};
        if (rules_.garrison) {
            moves.push_back(say_("One unit stays behind on land.", "A terra un'unità resta di presidio."));
        }
        if (rules_.locked_capitals) {
            moves.push_back(say_("Not into a locked capital.", "Non in una capitale inattaccabile."));
        }
        next(phase(Phase::Movement, moves, house({Verb::Move}, {Adjusted::Moves})), "", say_("move", "muove"));
        next(phase(Phase::Combat, limits_on_attacks(),
                   house({Verb::Attack, Verb::Roll, Verb::Retreat},
                         {Adjusted::Attacks, Adjusted::Dice, Adjusted::HitFaces, Adjusted::Initiative})),
             "", "");
        battle();
        next({"turn_over", StateRole::Passing, say_("End of the turn", "Fine del turno"), {}, house({Verb::End})}, "",
             "");
        diagram_.connect({"production", "turn_over", "", lane_on_the_left(9, -1, 28), true});
        diagram_.connect({"movement", "turn_over", "", lane_on_the_left(0, -13, 17), true});
        diagram_.connect(
            {"turn_over", "production", say_("next\nplayer", "altro\nturno"), lane_on_the_left(12, -9, 50)});
    }

    // Beside the combat phase, which stays the last state, for the next to follow.
    void battle() {
        const Berth berth{row_ - 1, kBattleColumn + (say_.is_italian() ? 14 : 0), say_.is_italian() ? 120.0 : 92.0};
        const std::string acts =
            rules_.retreat_units > 0 ? say_("rolls and retreats", "lanci e ritirate") : say_("rolls", "lanci");
        diagram_.states.insert(diagram_.states.end() - 1,
                               {"battle", StateRole::Attacker, say_("Battle", "Combattimento"), {acts}, {}, berth});
        diagram_.connect({"combat", "battle", say_("attack", "attacca"), {{BoxSide::Right, -7}, {BoxSide::Left, -7}}});
        diagram_.connect({"battle", "combat", say_("outcome", "esito"), {{BoxSide::Left, 7}, {BoxSide::Right, 7}}});
        diagram_.connect({"battle", "battle", "", {{BoxSide::Bottom, 10}, {BoxSide::Bottom, -10}, 16}});
    }

    void scoring() {
        std::vector<std::string> lines{say_("{} VP a capital, {} a supremacy", "{} PV per capitale, {} per supremazia",
                                            rules_.capital_vp, rules_.supremacy_vp)};
        if (rules_.vk_per_point > 0) {
            lines.push_back(say_("1 VP for every {}", "1 PV ogni {}",
                                 say_.count(rules_.vk_per_point, "VK deposit", "giacimento VK/giacimenti VK")));
        }
        next({"scoring", StateRole::Passing, say_("Scoring", "Conteggio dei PV"), lines, house({}, {Adjusted::Vp})},
             say_("last player", "ultimo giocatore"), "");
        diagram_.connect({"scoring", "cards", say_("next\nround", "altro\nround"), lane_on_the_left(0, 9, 84)});
        std::vector<std::string> ending{
            rules_.victory_when
                ? say_("When this holds for a player: {}", "Quando per qualcuno vale: {}", rules_.victory_when->code)
                : say_("When a player has {} VP{}.", "Quando qualcuno ha {} PV{}.", rules_.victory_vp,
                       rules_.victory_needs_capital ? say_(" and a capital", " e una capitale") : "")};
        if (rules_.max_rounds > 0) {
            ending.push_back(
                say_("After round {} at the latest.", "Al più tardi dopo il round {}.", rules_.max_rounds));
        }
        next({"over", StateRole::End, say_.name(Phase::Over), ending}, "", "");
    }

    const Ruleset& rules_;
    Tongue say_;
    Diagram diagram_;
    double column_ = kSetupColumn;
    int row_ = 0;
};

}  // namespace

Diagram phase_diagram(const Ruleset& rules, Language language) {
    return PhaseChart(rules, language).draw();
}

std::string phase_state_of(const State& state) {
    return state.battle                                      ? "battle"
           : state.phase == Phase::Cards && state.round == 0 ? "first_cards"
                                                             : std::string(word(state.phase));
}

}  // namespace dust
