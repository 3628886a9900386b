#include "dsl/lua/call.hpp"
#include "engine/action.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr std::array kActionFields{"area", "at",    "from", "to",   "origins", "units",    "count",   "kind",
                                   "card", "phase", "unit", "hits", "kill",    "attacker", "defender"};

// Sets the fields that a verb has, with the defaults filled in.
class ActionFields {
public:
    explicit ActionFields(const Call& call) : call_(call), context_(call.lua_context().context) {}

    void operator()(const Deal& /*deal*/) const {}
    void operator()(const Play& play) const { call_.set("card", *play.cards[context_.player]); }
    void operator()(const Claim& claim) const { set_area("area", claim.area); }
    void operator()(const Build& build) const { set_area("area", build.area); }
    void operator()(const Produce& produce) const {
        set_area("at", produce.at);
        set_area("to", produce.to);
        set_units(produce.units);
    }
    void operator()(const Buy& buy) const { call_.set("card", buy.card); }
    void operator()(const Move& move) const {
        std::vector<AreaId> origins;
        Units units;
        for (int i = 0; i < move.force.size(); ++i) {
            origins.push_back(move.force[i].from);
            units += move.force[i].units;
        }
        set_journey(word(move.kind), {move.force.from, units}, move.to);
        call_.give_list(origins, &Game::area_name);
        call_.keep_as("origins");
    }
    void operator()(const Attack& attack) const { set_journey(word(attack.kind), attack.force, attack.to); }
    void operator()(const Roll& roll) const {
        const Battle& battle = *call_.state().battle;
        if (!roll.reply) {
            set_shot(roll.shot, battle.roller());
            return;
        }
        for (const Side side : kSides) {
            call_.open_record();
            set_shot(roll.of(side), side);
            call_.close_record();
            call_.keep_as(word(side).data());
        }
    }
    void operator()(const Retreat& retreat) const {
        const Battle& battle = *call_.state().battle;
        call_.set("unit", std::string_view(call_.game().unit(retreat.unit).name));
        set_area("to", retreat.to == kNoArea && context_.player == battle.players.attacker ? battle.from : retreat.to);
    }
    void operator()(const End& /*end*/) const { call_.set("phase", word(context_.ended)); }

private:
    void set_area(const char* key, AreaId area) const {
        if (area != kNoArea) {
            call_.set(key, call_.game().area_name(area));
        }
    }
    void set_units(const Units& units) const {
        call_.set("units", units);
        call_.set("count", units.total());
    }
    void set_journey(std::string_view kind, const Force& force, AreaId to) const {
        call_.set("kind", kind);
        set_area("from", force.from);
        set_area("to", to);
        set_units(force.units);
    }
    void set_shot(const Shot& shot, Side side) const {
        const State& state = call_.state();
        call_.set("hits", shot.hits);
        call_.set("kill", shot.kill ? *shot.kill
                                    : costliest_first(call_.game(), state.battle->kind,
                                                      state.units_in_battle(opposite(side)), shot.hits));
    }

    const Call& call_;
    const ExpressionContext& context_;
};

}  // namespace

void give_action(const Call& call) {
    const Action* action = call.lua_context().context.action;
    if (action == nullptr) {
        call.refuse("'action' is known only in a 'forbid' rule");
    }
    call.open_record();
    for (const char* field : kActionFields) {
        call.set_absent(field);
    }
    call.set("verb", word(action->verb()));
    std::visit(ActionFields(call), action->body);
    call.close_record();
}

}  // namespace dust
