#include "dsl/lua/call.hpp"
#include "dsl/lua/names.hpp"
#include "engine/effects.hpp"

// The variable `counter`.
namespace dust {
namespace {

// A counter with some of its indices.
struct CounterRow {
    CounterEntry entry;
    int filled = 0;
};

const Counter& counter_of(const Call& call, const CounterRow& row) {
    return call.game().rules().counters[row.entry.counter];
}

CounterRow row_named(const Call& call) {
    const std::string_view name = key_at(call.lua(), 2);
    const std::optional<int> counter = call.lua_context().counters.find(name);
    if (!counter) {
        throw ScriptError(unknown_counter(call.game().rules(), name));
    }
    return {{*counter}};
}

CounterRow row_indexed(const Call& call) {
    CounterRow row = call.viewed<CounterRow>();
    const Counter& counter = counter_of(call, row);
    const LuaContext& known = call.lua_context();
    const CounterIndex kind = counter.per[row.filled];
    const LuaNames& names = kind == CounterIndex::Player ? known.players
                            : kind == CounterIndex::Area ? known.areas
                                                         : known.units;
    if (lua_type(call.lua(), 2) != LUA_TSTRING) {
        throw ScriptError(wrong_indices(counter));
    }
    row.entry.indices[row.filled++] = Call(call.lua(), counter.name).argument(2, names);
    return row;
}

void give_row(const Call& call, const CounterRow& row) {
    const Counter& counter = counter_of(call, row);
    if (row.filled < std::ssize(counter.per)) {
        call.give_view(row, Kept::CounterRow);
    } else if (row.entry.indices[0] == kNobody || row.entry.indices[1] == kNobody) {
        call.give(counter.start);
    } else {
        call.give(call.state().house_cell(call.game().cell_of(row.entry)));
    }
}

void assign_row(const Call& call, const CounterRow& row) {
    const Counter& counter = counter_of(call, row);
    Effects& effects = Call(call.lua(), "counter").effects();
    if (row.filled < std::ssize(counter.per)) {
        throw ScriptError(wrong_indices(counter));
    }
    const Call named(call.lua(), counter.name);
    try {
        effects.set_counter(row.entry, named.amount(3));
    } catch (const EffectMistake& mistake) {
        named.fail(mistake);
    }
}

}  // namespace

void give_counter(const Call& call) {
    give_row(call, row_named(call));
}

void give_counter_entry(const Call& call) {
    give_row(call, row_indexed(call));
}

void assign_counter(const Call& call) {
    assign_row(call, row_named(call));
}

void assign_counter_entry(const Call& call) {
    assign_row(call, row_indexed(call));
}

}  // namespace dust
