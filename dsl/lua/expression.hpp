#pragma once

#include <memory>
#include <string>

#include "dsl/source/source.hpp"
#include "engine/house.hpp"

namespace dust {

struct ExpressionOrigin {
    std::shared_ptr<const Source> source;
    Place place;
    bool shared = false;  // a ruleset file, which may name areas and groups that the map in use lacks
};

[[noreturn]] inline void fail_at(const Expression& expression, const Message& message) {
    throw InputError(*expression.origin->source, expression.origin->place, message);
}

inline Message in_the_expression(const Message& cause) {
    return msg("lua.in-expression", {{"cause", cause}});
}

// An expression that stands in no file. Errors are placed under `name`, such as "--holds". Throws for bad syntax.
Expression expression_from(const std::string& name, const std::string& code);
// The same, but any error waits until it is evaluated.
Expression unchecked_expression(const std::string& name, const std::string& code);

}  // namespace dust
