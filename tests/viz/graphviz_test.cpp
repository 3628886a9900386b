#include "viz/draw/graphviz.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <future>
#include <iostream>

#include "dsl/built_in/built_ins.hpp"
#include "tests/support/scratch_folder.hpp"
#include "viz/diagrams/phases.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {
namespace {

TEST(Graphviz, TwoThreadsGetWhatOneDoes) {
    const auto draw = [](const std::string& dot) {
        std::string all;
        for (int i = 0; i < 3; ++i) {
            all += render(dot, FigureType::Svg);
        }
        return all;
    };
    const std::string map = to_dot(draw_bare_map(world_map(), *standard_rules(), {}));
    const std::string phases = to_dot(phase_diagram(*standard_rules(), Language()), Theme::Colour);
    auto one = std::async(std::launch::async, draw, map);
    auto other = std::async(std::launch::async, draw, phases);
    EXPECT_TRUE(one.get() == draw(map));
    EXPECT_TRUE(other.get() == draw(phases));
}

TEST(Graphviz, DotThatItCannotReadIsOurFault) {
    EXPECT_THROW(render("graph {", FigureType::Svg), std::logic_error);
    EXPECT_NE(render("graph {a}", FigureType::Svg).find("<svg"), std::string::npos);
}

// Graphviz looks for its plugins once in a process, in GVBINDIR if that is set.
[[noreturn]] void draw_without_plugins() {
    try {
        const ScratchFolder empty;
        setenv("GVBINDIR", empty.path("").c_str(), 1);
        render(to_dot(draw_bare_map(world_map(), *standard_rules(), {})), FigureType::Svg);
    } catch (const InputError& error) {
        std::cerr << error.what();
    }
    std::_Exit(0);
}

TEST(Graphviz, AMissingPluginIsNamedWithItsPackage) {
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    EXPECT_EXIT(draw_without_plugins(), testing::ExitedWithCode(0), "libgvplugin-neato-layout8");
}

}  // namespace
}  // namespace dust
