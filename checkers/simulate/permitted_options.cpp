#include "checkers/simulate/permitted_options.hpp"

#include "engine/queries.hpp"

namespace dust {
namespace {

struct Order {
    const Option* option;
    AreaId to;
};

// The areas in which a wide option offers more than the plain ones do.
AreaSet areas_gained(const Option& wide, const Options& plain) {
    const auto twin = std::find_if(plain.begin(), plain.end(), [&](const Option& option) {
        return option.kind == wide.kind && option.from == wide.from && option.most == wide.most &&
               option.units == wide.units;
    });
    return twin == plain.end() ? wide.areas : wide.areas - twin->areas;
}

AreaSet within_two_links(const Map& map, AreaId from) {
    AreaSet near = map.links(from);
    for (const AreaId next : map.links(from)) {
        near |= map.links(next);
    }
    return near;
}

// With the whole force, or else with the units of one type.
void add_if_permitted(const Game& game, const State& state, const Order& order, Options& options) {
    Option narrow = *order.option;
    narrow.areas = {};
    narrow.areas.insert(order.to);
    for (UnitId unit = kNoUnit; unit < game.unit_count(); ++unit) {
        narrow.units = unit == kNoUnit ? order.option->units : Units::of(unit, order.option->units[unit]);
        narrow.most = std::min(order.option->most, narrow.units.total());
        if (narrow.most == 0 || (unit != kNoUnit && narrow.units == order.option->units)) {
            continue;
        }
        const Action action{narrow.by,
                            is_move(narrow.kind)
                                ? ActionBody(Move{move_kind(narrow.kind), {narrow.from, narrow.units}, order.to})
                                : ActionBody(Attack{attack_kind(narrow.kind), {narrow.from, narrow.units}, order.to})};
        if (!is_forbidden(game, state, action)) {
            options.push_back(narrow);
            return;
        }
    }
}

}  // namespace

void add_permitted_options(const Game& game, const State& state, Options& options, Random& random) {
    constexpr int kNearJudged = 16;
    constexpr int kFarJudged = 8;
    Options wide;
    legal(game, state, {}, wide);
    const Options plain = options;
    std::vector<Order> near;
    std::vector<Order> far;
    for (const Option& option : wide) {
        if (!game.permits(verb_of(option.kind))) {
            continue;
        }
        const AreaSet gained = areas_gained(option, plain);
        if (is_move(option.kind) || is_attack(option.kind)) {
            const AreaSet close = within_two_links(game.map(), option.from);
            for (const AreaId to : gained) {
                (close.contains(to) ? near : far).push_back({&option, to});
            }
        } else if (option.kind == ActionKind::Produce || !gained.empty()) {
            options.push_back(option);
            options.back().areas = option.kind == ActionKind::Produce ? option.areas : gained;
        }
    }
    for (auto [orders, left] : {std::pair(&near, kNearJudged), std::pair(&far, kFarJudged)}) {
        for (; left > 0 && !orders->empty(); --left, orders->pop_back()) {
            std::swap((*orders)[random.below(static_cast<int>(orders->size()))], orders->back());
            add_if_permitted(game, state, orders->back(), options);
        }
    }
}

}  // namespace dust
