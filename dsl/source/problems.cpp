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
    const std::vector<InputError> parts = error.each();
    errors_.insert(errors_.end(), parts.begin(), parts.end());
    if ((tally_ += error.tally()) >= kMaxErrors) {
        errors_.emplace_back(errors_.front().file(),
                             fmt::format("reading stopped after {} errors, so there may be more", kMaxErrors));
        raise();
    }
}

void Problems::raise() const {
    if (errors_.empty()) {
        return;
    }
    // In the order of the text, and once each: what an alias repeats is one mistake.
    const auto rank = [](const InputError& error) {
        return std::tuple(error.line() == 0, std::string_view(error.file()), error.place().offset,
                          std::string_view(error.what()));
    };
    std::vector<InputError> errors = errors_;
    std::sort(errors.begin(), errors.end(),
              [&](const auto& one, const auto& other) { return rank(one) < rank(other); });
    errors.erase(std::unique(errors.begin(), errors.end(),
                             [&](const auto& one, const auto& other) { return rank(one) == rank(other); }),
                 errors.end());
    if (all_undeclared_) {
        Undeclared undeclared = *first_undeclared_;
        undeclared.stand_for(std::move(errors), tally_);
        throw Undeclared(undeclared);
    }
    InputError first = errors.front();
    first.stand_for(std::move(errors), tally_);
    throw InputError(first);
}

}  // namespace dust
