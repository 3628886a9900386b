#include "viz/diagrams/phases.hpp"

#include "engine/catalogue.hpp"
#include "engine/queries.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/titles.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {
class PhaseChart {
public:
    PhaseChart(const Ruleset& rules, Language language) : rules_(rules), say_(language) {}

    Diagram draw() {
        diagram_.is_chart = true;
        diagram_.title = say_(msg("chart.phases-title", {{"rules", title_of(rules_)}}));
        diagram_.notes = {say_(msg("chart.skipping")), say_(msg("chart.phases-key"))};
        diagram_.panels = {say_(msg("chart.setup")), say_(msg("chart.each-round"))};
        setup();
        place_ = {.panel = 1};
        next(cards(), msg("chart.next-player"));
        turn();
        scoring();
        return std::move(diagram_);
    }

private:
    bool in_force(Rule rule) const { return is_switched_on(rule, rules_); }
    Message units(const Units& units) const { return units_in_words(units, rules_, Naming::Labels); }

    DiagramState box(std::string_view id, StateRole role, const Message& title, const std::vector<Message>& lines,
                     Verbs verbs = {}, std::initializer_list<Adjusted> values = {}) const {
        DiagramState state{std::string(id), role, say_(title), {}, house_rules_on(rules_, say_, verbs, values)};
        for (const Message& line : lines) {
            state.lines.push_back(say_(line));
        }
        return state;
    }

    // Rules against `end` stand at the end of the turn, and not in each phase that it can end.
    DiagramState phase(Phase which, const std::vector<Message>& lines,
                       std::initializer_list<Adjusted> values = {}) const {
        const Verbs verbs =
            verbs_where([&](const VerbInfo& verb) { return verb.phases.contains(which) && verb.verb != Verb::End; });
        const StateRole role = which == Phase::Deal      ? StateRole::Start
                               : which == Phase::Over    ? StateRole::End
                               : is_placing_phase(which) ? StateRole::Skippable
                                                         : StateRole::Waiting;
        return box(word(which), role, title_of(which), lines, verbs, values);
    }

    // A state that follows the one before, and that `again` stays in.
    void next(DiagramState state, const Message& again = {}, const Message& entered_by = {}) {
        state.place = place_;
        ++place_.row;
        if (!previous_.empty()) {
            diagram_.connect({previous_, state.id, {say_(entered_by)}});
        }
        if (!again.empty()) {
            diagram_.connect({state.id, state.id, {say_(again)}, place_.panel == 0 ? LoopSide::Left : LoopSide::Right});
        }
        previous_ = state.id;
        diagram_.states.push_back(std::move(state));
    }

    DiagramState cards() const { return phase(Phase::Cards, {msg("chart.cards")}); }

    void placing(Phase which) {
        const int passes = passes_of(rules_, which);
        const Message line =
            which == Phase::PlaceCentres
                ? msg("chart.free-centres", {{"passes", passes}})
                : msg("chart.claims", {{"passes", passes}, {"units", units(claiming_units(rules_, which))}});
        next(phase(which, {line}), msg("chart.next-player"));
    }

    void setup() {
        next(phase(Phase::Deal, {msg("chart.deal", {{"cards", rules_.deal}})}));
        DiagramState first_cards = cards();
        first_cards.id = "first_cards";
        next(std::move(first_cards), msg("chart.next-player"));
        for (std::size_t index = 0; index < kWords<Phase>.size(); ++index) {
            if (const auto which = static_cast<Phase>(index);
                is_placing_phase(which) && !is_always_skipped(rules_, which)) {
                placing(which);
            }
        }
        std::vector<Message> lines;
        if (!rules_.neutral_units.empty()) {
            lines.push_back(msg("chart.neutrals", {{"units", units(rules_.neutral_units)}}));
        }
        lines.push_back(msg("chart.reinforcement", {{"points", rules_.reinforcement}}));
        next(phase(Phase::Reinforce, lines, {Adjusted::Reinforcement, Adjusted::Cost}), msg("chart.reinforce-again"));
    }

    std::vector<Message> income() const {
        return {msg("chart.capital-income", {{"points", rules_.capital_income}}),
                msg("chart.centre-income", {{"points", rules_.centre_income}}),
                msg("chart.minimum-income",
                    {{"with_card", rules_.minimum_includes_card}, {"points", rules_.minimum_income}})};
    }

    std::vector<Message> limits_on_moves() const {
        std::vector<Message> lines{msg("chart.moves")};
        if (in_force(Rule::MoveGarrison)) {
            lines.push_back(msg("chart.garrison"));
        }
        if (in_force(Rule::MoveLockedCapital)) {
            lines.push_back(msg("chart.locked-capitals"));
        }
        return lines;
    }

    std::vector<Message> limits_on_attacks() const {
        std::vector<Message> lines{msg("chart.attacks")};
        if (in_force(Rule::AttackTruce)) {
            lines.push_back(msg("chart.truce", {{"round", rules_.truce_rounds + 1}}));
        }
        if (rules_.capital_lock > 0) {
            lines.push_back(msg("chart.capital-lock", {{"for", msg_for("option", word(rules_.lock_opens_for))},
                                                       {"vp", rules_.capital_lock}}));
        }
        return lines;
    }

    void turn() {
        next(phase(Phase::Production, income(), {Adjusted::Income, Adjusted::Cost}), msg("chart.production-again"),
             msg("chart.first-player"));
        next(phase(Phase::Movement, limits_on_moves(), {Adjusted::Moves}), msg("chart.movement-again"));
        next(phase(Phase::Combat, limits_on_attacks(),
                   {Adjusted::Attacks, Adjusted::Dice, Adjusted::HitFaces, Adjusted::Initiative}));
        battle();
        next(box("turn_over", StateRole::Passing, msg("chart.turn-over"), {}, Verbs().set(index_of(Verb::End))));
        diagram_.connect({.from = "movement", .to = "turn_over", .dashed = true});
        diagram_.connect({.from = "production", .to = "turn_over", .dashed = true});
        diagram_.connect({"turn_over", "production", {say_(msg("chart.next-turn"))}});
    }

    void battle() {
        DiagramState state = box("battle", StateRole::Attacker, msg("chart.battle"),
                                 {msg("chart.in-battle", {{"retreats", rules_.retreat_units}})});
        state.place = diagram_.states.back().place;
        state.place.aside = true;
        diagram_.states.push_back(std::move(state));
        diagram_.connect({"combat", "battle", {say_(msg("chart.attack"))}});
        diagram_.connect({"battle", "combat", {say_(msg("chart.outcome"))}});
        diagram_.connect({"battle", "battle", {}, LoopSide::Below});
    }

    void scoring() {
        std::vector<Message> lines{
            msg("chart.vp", {{"capital", rules_.capital_vp}, {"supremacy", rules_.supremacy_vp}})};
        if (in_force(Rule::ScoreVk)) {
            lines.push_back(msg("chart.vk-vp", {{"deposits", rules_.vk_per_point}}));
        }
        next(box("scoring", StateRole::Passing, msg("chart.scoring"), lines, {}, {Adjusted::Vp}), {},
             msg("chart.last-player"));
        diagram_.connect({"scoring", "cards", {say_(msg("chart.next-round"))}});
        std::vector<Message> ending{
            rules_.victory_when
                ? msg("chart.victory-when", {{"condition", rules_.victory_when->code}})
                : msg("chart.victory", {{"vp", rules_.victory_vp}, {"capital", rules_.victory_needs_capital}})};
        if (in_force(Rule::ScoreLastRound)) {
            ending.push_back(msg("chart.last-round", {{"round", rules_.max_rounds}}));
        }
        next(phase(Phase::Over, ending));
    }

    const Ruleset& rules_;
    Language say_;
    Diagram diagram_;
    ChartPlace place_;  // of the next state
    std::string previous_;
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
