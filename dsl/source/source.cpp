#include "dsl/source/source.hpp"

#include <fmt/format.h>

#include <algorithm>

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

int column_of(const Source& source, Place place) {
    const std::string_view before = split_line(source, place).first;
    return 1 + static_cast<int>(std::count_if(before.begin(), before.end(), starts_character));
}

std::string excerpt(const Source& source, Place place) {
    auto [before, after] = split_line(source, place);
    std::string lead;
    if (before.size() > kContextBytes) {
        before.remove_prefix(before.size() - kContextBytes);
        before.remove_prefix(std::find_if(before.begin(), before.end(), starts_character) - before.begin());
        lead = "...";
    }
    lead += printable(before);
    return fmt::format("{:>5} | {}{}\n      | {}^\n", place.line, lead, printable(shortened(after, kContextBytes)),
                       std::string(display_width(lead), ' '));
}

InputError::InputError(const Source& source, Place place, const std::string& message)
    : std::runtime_error(message),
      file_(source.name),
      place_(place),
      column_(column_of(source, place)),
      excerpt_(excerpt(source, place)) {}

InputError::InputError(std::string file, const std::string& message)
    : std::runtime_error(message), file_(std::move(file)) {}

void InputError::stand_for(std::vector<InputError> errors, int tally) {
    all_ = std::make_shared<const std::vector<InputError>>(std::move(errors));
    tally_ = tally;
}

std::string InputError::report() const {
    std::string text;
    for (const InputError& error : each()) {
        const std::string where = error.line() > 0 ? fmt::format("{}:{}:{}", error.file_, error.line(), error.column_)
                                  : error.file_.empty() ? "dustcheck"
                                                        : error.file_;
        text += fmt::format("{}: error: {}\n{}", printable(where), printable(error.what()), error.excerpt_);
    }
    return text;
}

}  // namespace dust
