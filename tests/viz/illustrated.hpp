#pragma once

#include "tests/support/scenarios.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {

// A scenario that has been played, ready to draw.
struct Illustrated {
    explicit Illustrated(const std::string& yaml, const Look& look = {}, const Crop& crop = {})
        : scenario(scenario_of(yaml)),
          trace(replay(scenario, {.keep_frames = true})),
          illustrator(scenario, trace, look, crop) {}

    Scenario scenario;
    Trace trace;
    Illustrator illustrator;
};

}  // namespace dust
