#include "checkers/fuzz/style.hpp"

#include <rapidcheck/Gen.h>
#include <rapidcheck/gen/Container.h>
#include <rapidcheck/gen/Numeric.h>
#include <rapidcheck/gen/Select.h>
#include <rapidcheck/gen/Transform.h>
#include <rapidcheck/gen/Tuple.h>

namespace dust {
namespace {

rc::Gen<PlayStyle> style_generator() {
    const auto build = [](const std::vector<int>& factors, int favourite, bool all_in, bool storms, Luck luck) {
        PlayStyle style{PlayStyle::even_weights(), favourite, all_in, storms, luck};
        for (int kind = 0; kind < index_of(ActionKind::EndPhase); ++kind) {
            // Play cannot go on without these two.
            const bool needed = kind == index_of(ActionKind::Roll) || kind == index_of(ActionKind::Play);
            style.weights[kind] *= needed ? 1 : factors[kind];
        }
        return style;
    };
    const auto factor = rc::gen::weightedElement<int>({{3, 0}, {4, 1}, {3, 4}});
    const auto coin = rc::gen::element(0, 1);  // RapidCheck cannot choose from the vector<bool> of libc++
    return rc::gen::apply(build, rc::gen::container<std::vector<int>>(kActionKindCount, factor),
                          rc::gen::inRange(-kMaxUnitTypes, kMaxUnitTypes), coin, coin,
                          rc::gen::element(Luck::Fair, Luck::Poor, Luck::Wild));
}

}  // namespace

PlayStyle generate_style(std::uint64_t seed) {
    // rc::check is not safe in two threads at once, and a generator that is called directly is.
    static thread_local const rc::Gen<PlayStyle> generator = style_generator();
    return generator(rc::Random(seed), rc::kNominalSize).value();
}

}  // namespace dust
