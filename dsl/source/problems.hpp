#pragma once

#include <optional>
#include <vector>

#include "dsl/source/source.hpp"

namespace dust {

// Gathers the errors of parts that do not depend on each other, so that a user sees them all at once.
class Problems {
public:
    // Whether `read` went through without an InputError.
    template <class Read>
    bool attempt(const Read& read) {
        try {
            read();
            return true;
        } catch (const InputError& error) {
            add(error);
        }
        return false;
    }

    template <class... Reads>
    void attempt_all(const Reads&... reads) {
        (attempt(reads), ...);
    }

    template <class Items, class Read>
    void attempt_each(const Items& items, const Read& read) {
        for (const auto& item : items) {
            attempt([&] { read(item); });
        }
    }

    // Raises at once when there are so many that reading on would help nobody.
    void add(const InputError& error);

    bool empty() const { return errors_.empty(); }

    // Throws one InputError that holds them all, if there are any. It is an Undeclared if each of them is.
    void raise() const;

private:
    std::vector<Diagnostic> errors_;
    std::optional<Undeclared> first_undeclared_;
    bool all_undeclared_ = true;
    int tally_ = 0;
};

// These two throw the errors of all the parts together.
template <class... Reads>
void read_all(const Reads&... reads) {
    Problems problems;
    problems.attempt_all(reads...);
    problems.raise();
}

template <class Items, class Read>
void read_each(const Items& items, const Read& read) {
    Problems problems;
    problems.attempt_each(items, read);
    problems.raise();
}

// The result of a reader that goes on past its errors, unless it had any.
template <class Read>
auto read_strictly(const Read& read) {
    Problems problems;
    std::optional<decltype(read(problems))> result;
    problems.attempt([&] { result = read(problems); });
    problems.raise();
    return std::move(*result);
}

}  // namespace dust
