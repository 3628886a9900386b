#pragma once

#include "dsl/workspace/workspace.hpp"
#include "viz/pages/prose.hpp"

namespace dust {

// The parts of a rulebook that its author wrote.
struct OwnChapters {
    Prose cover{};
    std::vector<Prose> before{};  // the rules
    std::vector<Prose> after{};
    // The pictures that they show, by their paths in the rulebook's folder.
    std::vector<std::pair<std::string, std::string>> pictures{};
};

// Each is a Markdown file, but the cover may be just a picture. An empty path is no part. Throws InputError.
OwnChapters read_own_chapters(const Workspace& workspace, const std::string& cover, const std::string& introduction,
                              const std::vector<std::string>& chapters);

}  // namespace dust
