#include "app/requests/draw_diagrams.hpp"

#include "app/requests/support/figures.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/chances.hpp"
#include "viz/diagrams/phases.hpp"

namespace dust {

Answer<Written> ask(const DrawPhasesRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        return deliver_figure(session, request.target,
                              draw_diagram(phase_diagram(*session.ruleset(request.rules), session.language()),
                                           {request.theme, session.language(), request.form}));
    });
}

Answer<Written> ask(const DrawBattleRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        const SharedRules rules = session.ruleset(request.rules);
        const BattleSelection& battle = request.battle;
        const bool one_battle = battle.has_units() || battle.capital || battle.centre || request.every_roll;
        if (one_battle && battle.kind == AttackKind::Bombard) {
            refuse_request(msg("draw.bombard-has-no-army"));
        }
        const Diagram diagram =
            one_battle ? chance_diagram(rules, whole_matchup(battle, *rules), session.language(), request.every_roll)
                       : battle_diagram(*rules, battle.kind.value_or(AttackKind::Land), session.language());
        return deliver_figure(session, request.target,
                              draw_diagram(diagram, {request.theme, session.language(), request.form}));
    });
}

}  // namespace dust
