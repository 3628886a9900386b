#include <algorithm>

#include "dsl/lua/call.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// Sets the fields that a verb has, with the defaults filled in.
class ActionRecord {
public:
    explicit ActionRecord(const Call& call) : call_(call), context_(call.lua_context().context) {}

    void operator()(const AnyAreaField& field, AreaId area) const {
        if (area != kNoArea) {
            call_.set(field.key, call_.game().area_name(area));
        }
    }
    void operator()(UnitField field, UnitId unit) const {
        call_.set(field.key, std::string_view(call_.game().unit(unit).name));
    }
    void operator()(UnitsField field, const Units& units) const {
        call_.set(field.key, units);
        call_.set("count", units.total());
    }
    void operator()(NumberField field, int number) const { call_.set(field.key, number); }
    void operator()(DrawnCardField field, const Card& card) const { call_.set(field.key, card); }
    template <class Enum>
    void operator()(const KeywordField& field, Enum value) const {
        // The end of a turn is judged once for each phase that it ends.
        call_.set(field.key, std::is_same_v<Enum, Ending> ? word(context_.ended) : word(value));
    }
    void operator()(HandsField /*field*/, const PerPlayer<std::vector<Card>>& /*hands*/) const {}
    void operator()(PlayedCardsField field, const PerPlayer<std::optional<Card>>& cards) const {
        call_.set(field.key, *cards[context_.player]);
    }

    void operator()(ForceField field, const Force& force) const {
        call_.set(field.key, call_.game().area_name(force.from));
        (*this)(UnitsField{{"units"}}, force.units);
    }

    void operator()(ForceField field, const JoinedForce& force) const {
        Force whole = force[0];
        for (const Force& other : force.more) {
            whole.units += other.units;
        }
        (*this)(field, whole);
        call_.open_record();
        for (int i = 0; i < force.size(); ++i) {
            call_.set_item(i + 1, call_.game().area_name(force[i].from));
        }
        call_.close_list();
        call_.keep_as("origins");
    }

    void operator()(UseField field, const Use& use) const {
        call_.set(field.key, std::string_view(call_.game().new_action(use.rule).name));
    }

    void operator()(ShotsField /*field*/, const Roll& roll) const {
        if (!roll.reply) {
            set_shot(roll.shot, call_.state().battle->roller());
            return;
        }
        for (const Side side : kSides) {
            call_.open_record();
            set_shot(roll.of(side), side);
            call_.close_record();
            call_.keep_as(word(side));
        }
    }

private:
    void set_shot(const Shot& shot, Side side) const {
        const State& state = call_.state();
        call_.set("hits", shot.hits);
        call_.set("kill", shot.kill ? *shot.kill
                                    : default_losses(call_.game(), state.battle->kind,
                                                     state.units_in_battle(opposite(side)), shot.hits));
    }

    const Call& call_;
    const ExpressionContext& context_;
};

// What ActionRecord sets for each kind of field.
struct ActionShapes {
    FieldShapes& fields;

    void add(std::string_view name, const LuaShape& shape) const { fields.push_back({name, shape}); }

    void operator()(const AnyAreaField& field, AreaId /*area*/) const { add(field.key, LuaKind::Area); }
    void operator()(OptionalAreaField field, AreaId /*area*/) const {
        add(field.key, LuaShape(LuaKind::Area) | LuaKind::Nil);
    }
    void operator()(UnitField field, UnitId /*unit*/) const { add(field.key, LuaKind::Unit); }
    void operator()(UnitsField field, const Units& /*units*/) const {
        add(field.key, LuaKind::Units);
        add("count", LuaKind::Number);
    }
    void operator()(NumberField field, int /*number*/) const { add(field.key, LuaKind::Number); }
    void operator()(DrawnCardField field, const Card& /*card*/) const { add(field.key, LuaKind::Card); }
    template <class Enum>
    void operator()(const KeywordField& field, Enum /*value*/) const {
        const auto ended = std::span(kWords<Ending>).first(index_of(Ending::Turn));
        add(field.key, std::is_same_v<Enum, Ending> ? keyword_shape(kWordGroup<Phase>, ended) : keyword_shape<Enum>());
    }
    void operator()(HandsField /*field*/, const PerPlayer<std::vector<Card>>& /*hands*/) const {}
    void operator()(PlayedCardsField field, const PerPlayer<std::optional<Card>>& /*cards*/) const {
        add(field.key, LuaKind::Card);
    }
    void operator()(ForceField field, const Force& force) const {
        add(field.key, LuaKind::Area);
        (*this)(UnitsField{{"units"}}, force.units);
    }
    void operator()(ForceField field, const JoinedForce& force) const {
        (*this)(field, force[0]);
        add("origins", LuaKind::Areas);
    }
    void operator()(UseField /*field*/, const Use& /*use*/) const {}
    void operator()(ShotsField /*field*/, const Roll& /*roll*/) const {
        for (const FieldShape& field : record_fields(LuaKind::Shot)) {
            add(field.name, field.shape | LuaKind::Nil);
        }
        for (const Side side : kSides) {
            add(word(side), LuaShape(LuaKind::Shot) | LuaKind::Nil);
        }
    }
};

}  // namespace

FieldShapes action_fields(const Verbs& verbs) {
    FieldShapes each;
    for (const VerbInfo& verb : kVerbs) {
        if (verbs[index_of(verb.verb)]) {
            each.push_back({"verb", {LuaKind::Verb, {verb.keyword}}});
            for_each_field(blank_body(verb.verb), ActionShapes{each});
        }
    }
    FieldShapes merged;
    for (const FieldShape& field : each) {
        const auto same = [&](const FieldShape& other) { return other.name == field.name; };
        if (const auto known = std::find_if(merged.begin(), merged.end(), same); known != merged.end()) {
            known->shape = known->shape | field.shape;
        } else {
            const std::size_t having = std::count_if(each.begin(), each.end(), same);
            merged.push_back({field.name, having == verbs.count() ? field.shape : field.shape | LuaKind::Nil});
        }
    }
    return merged;
}

const std::vector<std::string_view>& action_field_names() {
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all;
        for (const FieldShape& field : action_fields(Verbs().set())) {
            all.push_back(field.name);
        }
        return all;
    }();
    return names;
}

void give_action(const Call& call) {
    const Action* action = call.lua_context().context.action;
    if (action == nullptr) {
        throw ScriptError(msg("lua.no-action"));
    }
    call.open_record();
    for (const std::string_view field : action_field_names()) {
        call.set_absent(field);
    }
    call.set("verb", word(action->verb()));
    for_each_field(action->body, ActionRecord(call));
    if (const auto* retreat = action->as<Retreat>()) {
        ActionRecord(call).operator()(AreaField{{{"to"}}}, destination_of(call.state(), action->by, *retreat));
    }
    call.close_record();
}

}  // namespace dust
