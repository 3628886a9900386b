#include "checkers/fuzz/style.hpp"

#include "checkers/random.hpp"

// In a browser, this takes the place of style.cpp, since only RapidCheck's headers are built there. The chances are the
// same, but a seed gives other games.
namespace dust {

PlayStyle generate_style(std::uint64_t seed) {
    constexpr std::array kFactors{0, 0, 0, 1, 1, 1, 1, 4, 4, 4};
    Random random(seed);
    PlayStyle style{PlayStyle::even_weights(), random.between(-kMaxUnitTypes, kMaxUnitTypes - 1), random.one_in(2),
                    random.one_in(2), static_cast<Luck>(random.below(3))};
    for (int kind = 0; kind < index_of(ActionKind::EndPhase); ++kind) {
        const bool needed = kind == index_of(ActionKind::Roll) || kind == index_of(ActionKind::Play);
        style.weights[kind] *= needed ? 1 : kFactors[random.below(kFactors.size())];
    }
    return style;
}

}  // namespace dust
