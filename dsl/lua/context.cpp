#include "dsl/lua/context.hpp"

#include <algorithm>

#include "dsl/lua/literals.hpp"

namespace dust {
namespace {

template <class Items, class NameOf = std::identity>
void add_in_order(LuaNames& names, const Items& items, NameOf name_of = {}) {
    int id = 0;
    for (const auto& item : items) {
        names.add(std::invoke(name_of, item), id++);
    }
}

}  // namespace

LuaContext::LuaContext(const Game& played) : game(&played) {
    add_in_order(areas, played.map().areas, &Area::name);
    add_in_order(units, played.rules().units, &UnitType::name);
    add_in_order(groups, played.map().groups, &Group::name);
    add_in_order(counters, played.rules().counters, &Counter::name);
    add_in_order(holdings, kHeldWords);
    add_in_order(supremacies, kWords<Supremacy>);
    for (PlayerId id = 0; id < played.player_count(); ++id) {
        players.add(played.player_name(id), id);
    }
    for (const PlayerId id : {kNeutral, kNobody}) {
        players.add(played.player_name(id), id);
    }
}

bool LuaContext::may_be_a_lacking_group(std::string_view name) {
    if (std::find(lacking_groups_.begin(), lacking_groups_.end(), name) != lacking_groups_.end()) {
        return true;
    }
    for (const Expression* expression : game->rules().expressions()) {
        if (expression->origin->shared && has_string(expression->code, name)) {
            lacking_groups_.emplace_back(name);
            return true;
        }
    }
    return false;
}

int LuaContext::distance(AreaId from, AreaId to) {
    distances_.resize(game->area_count());
    std::vector<int>& row = distances_[from];
    if (row.empty()) {
        row.assign(game->area_count(), -1);
        AreaSet reached;
        reached.insert(from);
        AreaSet edge = reached;
        for (int links = 0; !edge.empty(); ++links) {
            AreaSet next;
            for (const AreaId area : edge) {
                row[area] = links;
                next |= game->map().links(area);
            }
            edge = next - reached;
            reached |= next;
        }
    }
    return row[to];
}

}  // namespace dust
