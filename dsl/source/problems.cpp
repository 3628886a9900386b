#include "dsl/source/problems.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "dsl/source/limits.hpp"

namespace dust {

void Problems::add(const InputError& error) {
    const auto* undeclared = dynamic_cast<const Undeclared*>(&error);
    all_undeclared_ = all_undeclared_ && undeclared != nullptr;
    if (undeclared != nullptr) {
        first_undeclared_ = first_undeclared_.value_or(*undeclared);
        first_undeclared_->slip = first_undeclared_->slip || undeclared->slip;
    }
    const std::vector<Diagnostic>& parts = error.diagnostics();
    errors_.insert(errors_.end(), parts.begin(), parts.end());
    if ((tally_ += error.tally()) >= kMaxErrors) {
        errors_.push_back({msg("limit.errors", {{"limit", kMaxErrors}}), {errors_.front().location.file}});
        raise();
    }
}

void Problems::raise() const {
    if (errors_.empty()) {
        return;
    }
    // In the order of the text, and once each: what an alias repeats is one mistake.
    const auto rank = [](const Diagnostic& error) {
        return std::pair<bool, const Location&>(error.location.range.line == 0, error.location);
    };
    std::vector<Diagnostic> errors;
    for (const Diagnostic& error : errors_) {
        if (std::find(errors.begin(), errors.end(), error) == errors.end()) {
            errors.push_back(error);
        }
    }
    std::stable_sort(errors.begin(), errors.end(),
                     [&](const Diagnostic& one, const Diagnostic& other) { return rank(one) < rank(other); });
    if (all_undeclared_) {
        throw Undeclared(*first_undeclared_, InputError(std::move(errors), tally_));
    }
    throw InputError(std::move(errors), tally_);
}

}  // namespace dust
