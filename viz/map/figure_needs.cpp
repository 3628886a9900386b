#include "viz/map/figure_needs.hpp"
#include "viz/map/plain_map.hpp"

namespace dust {

FigureNeeds::FigureNeeds(const Scenario& scenario, const Game& game, const Look& look, const Crop& its_crop,
                         const Ruleset* naming)
    : crop(its_crop),
      shown(crop.areas(game.map())),
      symbols(scenario, game, naming != nullptr ? *naming : *scenario.rules, look, !is_roomy(shown)),
      largest_cards(game.area_count()) {}

void FigureNeeds::add(const Frame& frame) {
    const Game& game = symbols.game;
    const State& state = frame.after;
    // A card shows only counters that are away from their start, so later frames do not change its size.
    symbols.counters.include(state);
    for (const AreaId area : areas_redrawn(game, previous_ ? &*previous_ : nullptr, state)) {
        largest_cards[area] = larger(largest_cards[area], symbols.form.plain ? plain_node_size(symbols, state, area)
                                                                             : symbols.card(state, area).size);
        if (shown.contains(area)) {
            legend.include(game, state, area);
        }
    }
    legend.include_counts(state);
    legend.include(game, {state, previous_ ? *previous_ : state, &frame}, shown);
    previous_ = state;
}

}  // namespace dust
