#include <algorithm>

#include "dsl/lua/call.hpp"
#include "engine/queries.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Gives one field of an action, with its default filled in, if the verb has it.
class ActionRecord {
public:
    ActionRecord(const Call& call, std::string_view wanted) : call_(call), wanted_(wanted) {}

    void operator()(const AnyAreaField& field, AreaId area) const {
        const Action& action = *call_.context().action;
        if (const auto* retreat = action.as<Retreat>(); retreat != nullptr && wanted_ == field.key) {
            area = destination_of(call_.state(), action.by, *retreat);
        }
        if (area != kNoArea) {
            offer(field.key, call_.game().area_name(area));
        }
    }
    void operator()(UnitField field, UnitId unit) const { offer(field.key, call_.game().unit(unit).name); }
    void operator()(UnitsField field, const Units& units) const {
        offer(field.key, units);
        offer("count", units.total());
    }
    void operator()(NumberField field, int number) const { offer(field.key, number); }
    void operator()(DrawnCardField field, const Card& card) const { offer(field.key, card); }
    template <class Enum>
    void operator()(const KeywordField& field, Enum value) const {
        // The end of a turn is judged once for each phase that it ends.
        offer(field.key, std::is_same_v<Enum, Ending> ? word(call_.context().ended) : word(value));
    }
    void operator()(HandsField /*field*/, const PerPlayer<std::vector<Card>>& /*hands*/) const {}
    void operator()(PlayedCardsField field, const PerPlayer<std::optional<Card>>& cards) const {
        offer(field.key, *cards[call_.context().player]);
    }

    void operator()(ForceField field, const Force& force) const {
        offer(field.key, call_.game().area_name(force.from));
        (*this)(UnitsField{{"units"}}, force.units);
        offer("sent", Kept::Sent);
    }

    void operator()(ForceField field, const JoinedForce& force) const {
        Force whole = force[0];
        for (const Force& other : force.more) {
            whole.units += other.units;
        }
        (*this)(field, whole);
        if (wanted_ == "origins") {
            call_.open_record();
            for (int i = 0; i < force.size(); ++i) {
                call_.set_item(i + 1, call_.game().area_name(force[i].from));
            }
            call_.close_list();
        }
    }

    void operator()(UseField field, const Use& use) const {
        const Game& game = call_.game();
        const NewAction& action = game.new_action(use.rule);
        offer(field.key, action.name);
        for (std::size_t i = 0; i < action.takes.size(); ++i) {
            const FieldValue& value = use.values[i];
            if (wanted_ != action.takes[i].name) {
                continue;
            }
            switch (action.takes[i].kind) {
                case TakeKind::Area: call_.give(game.area_name(value.number)); break;
                case TakeKind::Player: call_.give(game.player_name(value.number)); break;
                case TakeKind::Unit: call_.give(game.unit(value.number).name); break;
                case TakeKind::HandCard:
                case TakeKind::PileCard: call_.give(value.card); break;
                default: call_.give(value.number);
            }
        }
    }

    void operator()(ShotsField /*field*/, const Roll& roll) const {
        if (!roll.reply) {
            offer("hits", roll.shot.hits);
            if (wanted_ == "kill") {
                call_.give(killed_by(roll.shot, call_.state().battle->roller()));
            }
            return;
        }
        for (const Side side : kSides) {
            if (wanted_ == word(side)) {
                call_.open_record();
                call_.set("hits", roll.of(side).hits);
                call_.set("kill", killed_by(roll.of(side), side));
                call_.close_record();
            }
        }
    }

private:
    template <class T>
    void offer(std::string_view key, const T& value) const {
        if (key == wanted_) {
            call_.give(value);
        }
    }

    Units killed_by(const Shot& shot, Side side) const {
        const State& state = call_.state();
        return shot.kill
                   ? *shot.kill
                   : default_losses(call_.game(), state.battle->kind, state.units_in_battle(opposite(side)), shot.hits);
    }

    const Call& call_;
    std::string_view wanted_;
};

bool gives_action_field(const Call& call, std::string_view name) {
    const Action& action = *call.context().action;
    const int top = lua_gettop(call.lua());
    name == "verb" ? call.give(word(action.verb())) : for_each_field(action.body, ActionRecord(call, name));
    return lua_gettop(call.lua()) > top;
}

// Any verb's field and any new action's may be named. Those of this one come first.
std::string_view action_field_spelt(const Call& call, std::string_view key) {
    const std::vector<std::string_view>& built_in = action_field_names();
    const Use* use = call.context().action->as<Use>();
    if (use == nullptr && std::find(built_in.begin(), built_in.end(), key) != built_in.end()) {
        return key;
    }
    if (use != nullptr) {
        for (const Take& take : call.game().new_action(use->rule).takes) {
            if (same_word(take.name, key)) {
                return take.name;
            }
        }
    }
    std::vector<std::string_view> names = built_in;
    for (const HouseRule& rule : call.game().rules().house) {
        for (const Take& take : rule.action.takes) {
            names.emplace_back(take.name);
        }
    }
    return spelling_among(names, key, msg("noun.field"));
}

LuaShape shape_taken(TakeKind kind) {
    switch (kind) {
        case TakeKind::Area: return LuaKind::Area;
        case TakeKind::Player: return LuaKind::Player;
        case TakeKind::Unit: return LuaKind::Unit;
        case TakeKind::HandCard:
        case TakeKind::PileCard: return LuaKind::Card;
        default: return LuaKind::Number;
    }
}

// What ActionRecord gives for each kind of field.
struct ActionShapes {
    FieldShapes& fields;
    const NewAction* action;  // of a `use`, if it is known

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
        add("sent", LuaKind::Sent);
    }
    void operator()(ForceField field, const JoinedForce& force) const {
        (*this)(field, force[0]);
        add("origins", LuaKind::Areas);
    }
    void operator()(UseField field, const Use& /*use*/) const {
        add(field.key, action != nullptr ? LuaShape(LuaKind::Word, {action->name}) : LuaShape());
        for (std::size_t i = 0; action != nullptr && i < action->takes.size(); ++i) {
            add(action->takes[i].name, shape_taken(action->takes[i].kind));
        }
    }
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

FieldShapes action_fields(const Verbs& verbs, const std::vector<const NewAction*>& actions) {
    FieldShapes each;
    std::size_t kinds = 0;
    for (const VerbInfo& verb : kVerbs) {
        const bool several = verb.verb == Verb::Use && !actions.empty();
        for (std::size_t i = 0; verbs[index_of(verb.verb)] && i < (several ? actions.size() : 1); ++i, ++kinds) {
            each.push_back({"verb", {LuaKind::Verb, {verb.keyword}}});
            for_each_field(blank_body(verb.verb), ActionShapes{each, several ? actions[i] : nullptr});
        }
    }
    FieldShapes merged;
    for (const FieldShape& field : each) {
        const auto same = [&](const FieldShape& other) { return other.name == field.name; };
        if (const auto known = std::find_if(merged.begin(), merged.end(), same); known != merged.end()) {
            known->shape = known->shape | field.shape;
        } else {
            const std::size_t having = std::count_if(each.begin(), each.end(), same);
            merged.push_back({field.name, having == kinds ? field.shape : field.shape | LuaKind::Nil});
        }
    }
    return merged;
}

FieldShapes every_action_field(const Ruleset* rules) {
    std::vector<const NewAction*> actions;
    for (std::size_t i = 0; rules != nullptr && i < rules->house.size(); ++i) {
        actions.insert(actions.end(), rules->house[i].role == HouseRole::Action ? 1 : 0, &rules->house[i].action);
    }
    return action_fields(Verbs().set(), actions);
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

void give_action_field(const Call& call) {
    const std::string_view key = key_at(call.lua(), 2);
    if (!gives_action_field(call, key) && !gives_action_field(call, action_field_spelt(call, key))) {
        call.give_nil();
    }
}

void give_sent(const Call& call) {
    const Action& action = *call.context().action;
    const AreaId area = Call(call.lua(), "action.sent").area(2);
    Units sent;
    const auto add = [&](const Force& force) { sent += force.from == area ? force.units : Units(); };
    if (const auto* move = action.as<Move>()) {
        for_each_force(move->force, add);
    } else {
        add(action.as<Attack>()->force);
    }
    call.give(sent);
}

}  // namespace dust
