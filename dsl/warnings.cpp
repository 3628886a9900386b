#include "dsl/warnings.hpp"

#include <fmt/core.h>

#include "dsl/text.hpp"

namespace dust {
namespace {

std::function<void(Warning)>& warning_listener() {
    static std::function<void(Warning)> listener;
    return listener;
}

}  // namespace

void listen_for_warnings(std::function<void(Warning)> listener) {
    warning_listener() = std::move(listener);
}

void warn(const Source& source, Place place, const std::string& message) {
    if (warning_listener()) {
        warning_listener()({source.name, place.offset,
                            fmt::format("{}:{}:{}: warning: {}\n{}", printable(source.name), place.line,
                                        column_of(source, place), printable(message), excerpt(source, place))});
    }
}

}  // namespace dust
