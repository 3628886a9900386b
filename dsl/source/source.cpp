#include "dsl/source/source.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dsl/source/warning_log.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr std::size_t kContextBytes = 100;

// The line that holds `place`, cut in two there.
std::pair<std::string_view, std::string_view> split_line(const Source& source, Place place) {
    const std::string_view text = source.text;
    const std::size_t at = std::min<std::size_t>(place.offset, text.size());
    const std::string_view before = text.substr(0, at);
    const std::string_view after = text.substr(at);
    return {before.substr(before.rfind('\n') + 1), after.substr(0, after.find('\n'))};
}

}  // namespace

Place place_at(const Source& source, std::size_t offset) {
    const std::string_view before = std::string_view(source.text).substr(0, offset);
    return {1 + static_cast<int>(std::count(before.begin(), before.end(), '\n')), static_cast<int>(before.size())};
}

Location locate(const Source& source, Place place) {
    const auto characters = [](std::string_view text) {
        return static_cast<int>(std::count_if(text.begin(), text.end(), starts_character));
    };
    const std::string_view marked =
        std::string_view(source.text).substr(std::min<std::size_t>(place.offset, source.text.size()), place.length);
    const auto lines = static_cast<int>(std::count(marked.begin(), marked.end(), '\n'));
    const int column = 1 + characters(split_line(source, place).first);
    const int end_column =
        lines > 0 ? 1 + characters(marked.substr(marked.rfind('\n') + 1)) : column + std::max(1, characters(marked));
    auto [before, after] = split_line(source, place);
    std::string lead;
    if (before.size() > kContextBytes) {
        before.remove_prefix(before.size() - kContextBytes);
        before.remove_prefix(std::find_if(before.begin(), before.end(), starts_character) - before.begin());
        lead = "...";
    }
    lead += printable(before);
    return {source.name,
            {place.line, column, place.line + lines, end_column},
            fmt::format("{:>5} | {}{}\n      | {}^\n", place.line, lead, printable(shortened(after, kContextBytes)),
                        std::string(display_width(lead), ' '))};
}

void warn(const Source& source, Place place, const Message& message) {
    if (source.warnings) {
        source.warnings->add(source, place, message);
    }
}

InputError::InputError(std::vector<Diagnostic> diagnostics, int tally)
    : std::runtime_error(Language()(diagnostics.front().message)),
      diagnostics_(std::make_shared<const std::vector<Diagnostic>>(std::move(diagnostics))),
      tally_(tally) {}

}  // namespace dust
