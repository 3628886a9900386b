#include "viz/diagrams/phases.hpp"

#include "engine/catalogue.hpp"
#include "engine/queries.hpp"
#include "viz/diagrams/house_notes.hpp"
#include "viz/diagrams/ruleset_text.hpp"
#include "viz/house_words.hpp"
#include "viz/titles.hpp"
#include "words/terms.hpp"

namespace dust {
namespace {
class PhaseChart {
public:
    PhaseChart(const Ruleset& rules, Language language) : rules_(rules), say_(language), house_(rules, language) {}

    Diagram draw() {
        diagram_.is_chart = true;
        diagram_.title = say_(msg("chart.phases-title", {{"rules", title_of(rules_)}}));
        diagram_.notes = {say_(msg("chart.skipping")), say_(msg("chart.phases-key"))};
        diagram_.panels = {say_(msg("chart.setup")), say_(msg("chart.each-round"))};
        setup();
        place_ = {.panel = 1};
        next(cards(word(Phase::Cards), {Moment::Round}), msg("chart.next-player"));
        turn();
        scoring();
        house_.write(diagram_);
        return std::move(diagram_);
    }

private:
    bool in_force(Rule rule) const { return is_switched_on(rule, rules_); }
    Message units(const Units& units) const { return units_in_words(units, rules_, Naming::Labels); }

    DiagramState box(std::string_view id, StateRole role, const Message& title, const std::vector<Message>& lines,
                     const Happenings& here) {
        DiagramState state{std::string(id), role, say_(title)};
        house_.add(id, house_.bearing_on(here));
        for (const Message& line : lines) {
            state.lines.push_back(say_(line));
        }
        return state;
    }

    // Rules against `end` stand at the end of the turn, and not in each phase that it can end.
    DiagramState phase(Phase which, const std::vector<Message>& lines, Happenings here = {}, std::string_view id = {}) {
        here.verbs =
            verbs_where([&](const VerbInfo& verb) { return verb.phases.contains(which) && verb.verb != Verb::End; });
        const StateRole role = which == Phase::Deal      ? StateRole::Start
                               : which == Phase::Over    ? StateRole::End
                               : is_placing_phase(which) ? StateRole::Skippable
                                                         : StateRole::Waiting;
        return box(id.empty() ? word(which) : id, role, title_of(which), lines, here);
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

    DiagramState cards(std::string_view id, std::vector<Moment> moments) {
        return phase(Phase::Cards, {msg("chart.cards")}, {.moments = std::move(moments), .during = During::Cards}, id);
    }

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
        next(cards("first_cards", {}), msg("chart.next-player"));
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
        next(phase(Phase::Reinforce, lines,
                   {{},
                    {Adjusted::Reinforcement, Adjusted::Cost},
                    {Moment::Setup, Moment::Reinforce, Moment::End},
                    During::Reinforce}),
             msg("chart.reinforce-again"));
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
        next(phase(Phase::Production, income(),
                   {{}, {Adjusted::Income, Adjusted::Cost}, {Moment::Production, Moment::End}, During::Production}),
             msg("chart.production-again"), msg("chart.first-player"));
        next(phase(Phase::Movement, limits_on_moves(),
                   {{}, {Adjusted::Moves}, {Moment::Movement, Moment::End}, During::Movement}),
             msg("chart.movement-again"));
        next(phase(Phase::Combat, limits_on_attacks(),
                   {{},
                    {Adjusted::Attacks, Adjusted::Dice, Adjusted::HitFaces, Adjusted::Rerolls, Adjusted::Initiative},
                    {Moment::Combat, Moment::End},
                    During::Combat}));
        if (!house_.bearing_on({.during = During::Combat}).empty()) {
            diagram_.connect({"combat", "combat", {say_(msg("chart.house-action"))}, LoopSide::Left});
        }
        battle();
        next(box("turn_over", StateRole::Passing, msg("chart.turn-over"), {}, {Verbs().set(index_of(Verb::End))}));
        diagram_.connect({.from = "movement", .to = "turn_over", .dashed = true});
        diagram_.connect({.from = "production", .to = "turn_over", .dashed = true});
        diagram_.connect({"turn_over", "production", {say_(msg("chart.next-turn"))}});
    }

    void battle() {
        DiagramState state =
            box("battle", StateRole::Attacker, msg("chart.battle"),
                {msg("chart.in-battle", {{"retreats", rules_.retreat_units}})},
                {.moments = {Moment::Retreat, Moment::Losses, Moment::Roll, Moment::Capture, Moment::BattleEnd},
                 .during = During::Battle});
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
        next(box("scoring", StateRole::Passing, msg("chart.scoring"), lines, {{}, {Adjusted::Vp}, {Moment::Scoring}}),
             {}, msg("chart.last-player"));
        diagram_.connect({"scoring", "cards", {say_(msg("chart.next-round"))}});
        std::vector<Message> ending{
            !rules_.victory_text.empty() || (rules_.victory_when && !lacks_text(Rule::ScoreVictory, rules_))
                ? sentence(Rule::ScoreVictory, rules_, Naming::Labels)
            : rules_.victory_when
                ? msg("chart.victory-when", {{"condition", rules_.victory_when->code}})
                : msg("chart.victory", {{"vp", rules_.victory_vp}, {"capital", rules_.victory_needs_capital}})};
        if (in_force(Rule::ScoreLastRound)) {
            ending.push_back(msg("chart.last-round", {{"round", rules_.max_rounds}}));
        }
        const std::vector<Rule> winning = house_.with_effect("win");
        if (!winning.empty()) {
            ending.push_back(msg("chart.sudden-end"));
        }
        next(phase(Phase::Over, ending));
        house_.add(word(Phase::Over), winning);
    }

    const Ruleset& rules_;
    Language say_;
    HouseNotes house_;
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
