#include "dsl/workspace/references.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/files.hpp"
#include "dsl/yaml/typing.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

namespace fs = std::filesystem;

std::string explain_missing_name(const fs::path& path, std::string_view written, std::string_view built_in) {
    if (path.has_extension()) {
        return explain_missing(path);
    }
    const std::vector<std::string_view> names = built_in == kStandard ? built_in_rulesets() : std::vector{built_in};
    return "no file has this name, and it is an " + unknown_word("built-in", written, names);
}

}  // namespace

std::string locate_file(const Node& reference, std::string_view built_in) {
    std::string written(trimmed(read_text(reference, fmt::format("'{}' or the path of a file", built_in))));
    const fs::path folder = fs::path(reference.source->name).parent_path();
    std::error_code error;
    if (!fs::exists(folder / written, error)) {
        std::replace(written.begin(), written.end(), '\\', '/');  // as a path is typed on Windows
    }
    const fs::path path = (folder.empty() && written == "-" ? "." : folder) / written;
    if (!fs::is_regular_file(path, error)) {
        if (in_curly_quotes(written)) {
            fail_wanting(reference, "a built-in name or the path of a file");
        }
        reference.fail(fs::exists(path, error) ? in_quotes(written) + " is not a file"
                                               : explain_missing_name(path, written, built_in));
    }
    return path.string();
}

void require_file(const std::string& path, std::string_view built_in) {
    if (std::error_code error; path != "-" && !fs::exists(path, error)) {
        throw InputError("", explain_missing_name(path, path, built_in));
    }
}

}  // namespace dust
