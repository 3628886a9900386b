#pragma once

#include "checkers/replay/suite.hpp"
#include "cli/command.hpp"
#include "cli/inputs.hpp"

namespace dust {

// PATH, --filter, --tag, --rules and --jobs, for the commands that make pages out of scenarios.
class PageSuite {
public:
    void declare(Flags& flags, bool required, const std::string& help);

    const SharedRules& rules() { return rules_.rules(); }
    // With all the frames. Bad files are reported. Throws InputError if there are paths, and no scenario in them.
    Suite play();

private:
    std::vector<std::string> paths_;
    SuiteOptions options_;
    RulesFlag rules_;
};

}  // namespace dust
