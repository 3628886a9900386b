#include "dsl/source/warnings.hpp"

#include <fmt/format.h>

#include <utility>

#include "dsl/source/limits.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

thread_local WarningQuota* quota_in_force = nullptr;

std::function<void(Warning)>& warning_listener() {
    static std::function<void(Warning)> listener;
    return listener;
}

}  // namespace

void listen_for_warnings(std::function<void(Warning)> listener) {
    warning_listener() = std::move(listener);
}

void warn(const Source& source, Place place, const std::string& message) {
    if (warning_listener() && (quota_in_force == nullptr || quota_in_force->allows_another(source))) {
        warning_listener()({source.name, place.offset,
                            fmt::format("{}:{}:{}: warning: {}\n{}", printable(source.name), place.line,
                                        column_of(source, place), printable(message), excerpt(source, place))});
    }
}

WarningQuota::WarningQuota(const Source& source) : source_(source), outer_(std::exchange(quota_in_force, this)) {}

WarningQuota::~WarningQuota() {
    quota_in_force = outer_;
}

bool WarningQuota::allows_another(const Source& source) {
    return &source != &source_ || ++given_ <= kMaxWarnings;
}

}  // namespace dust
