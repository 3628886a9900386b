#pragma once

#include <filesystem>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "checkers/replay/suite.hpp"

namespace dust {

// PATH, --filter, --tag, --rules, --jobs and --format, for the commands that make pages out of scenarios.
class PageSuite {
public:
    void declare(Flags& flags, bool required, const std::string& help);

    const SharedRules& rules() { return rules_.rules(); }
    // With all the frames. Bad files are reported. Throws InputError if there are paths, and no scenario in them.
    Suite play();
    // As JSON, the files and the suite's counts. As text, how many documents were unreadable and then `last_line`.
    void print_summary(const Suite& suite, const std::vector<std::filesystem::path>& files,
                       const std::string& last_line) const;
    bool prints_text() const { return format_ == Format::Text; }

private:
    std::vector<std::string> paths_;
    SuiteOptions options_;
    RulesFlag rules_;
    Format format_ = Format::Text;
};

}  // namespace dust
