#pragma once

#include <string>
#include <string_view>
#include <vector>

// Wherever a request names a ruleset it may name several, to be put together as by `extends`. They stand in one string,
// with a zero byte between them, since no path holds one.
namespace dust {

inline void add_ruleset_name(std::string& names, std::string_view name) {
    names.append(names.empty() || name.empty() ? 0 : 1, '\0').append(name);
}

inline std::vector<std::string> ruleset_names(std::string_view names) {
    std::vector<std::string> list;
    for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
        end = names.find('\0', start);
        list.emplace_back(names.substr(start, end - start));
    }
    return list;
}

}  // namespace dust
