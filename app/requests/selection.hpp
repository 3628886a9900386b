#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "dsl/source/limits.hpp"
#include "dsl/workspace/files.hpp"

// How requests name what they work on.
namespace dust {

// The scenarios of some files and folders.
struct SuiteSelection {
    std::vector<std::string> paths{};
    std::string filter{};             // part of the name
    std::vector<std::string> tags{};  // any of them
    std::string rules{};              // a built-in name or a path, in place of `standard`

    bool reads_standard_input() const { return std::find(paths.begin(), paths.end(), kStandardInput) != paths.end(); }
};

// One moment of one scenario.
struct MomentSelection {
    static constexpr int kLastStep = kMaxSteps;

    std::string path{};
    std::string name{};         // or part of it, where the file has several scenarios
    std::optional<int> step{};  // the state after it; by default the end
    std::string rules{};
    std::string step_id{};  // in place of `step`

    bool names_step() const { return step || !step_id.empty(); }
};

// One document of a file, of any kind.
struct DocumentSelection {
    std::string path{};
    std::size_t index = 0;
};

// Part of a map.
struct FocusSelection {
    std::string area{};           // by its name or label; with none, the whole map
    std::optional<int> radius{};  // in links; by default 1
};

// For games that start at the deal.
struct TableSelection {
    static constexpr int kUsualPlayers = 4;

    std::string map{};  // by default `world`
    std::optional<int> players{};
    std::vector<std::string> names{};  // of the players, in place of their number

    bool is_stated() const { return !map.empty() || players || !names.empty(); }
};

}  // namespace dust
