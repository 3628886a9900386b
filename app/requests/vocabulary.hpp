#pragma once

#include "app/requests/answer.hpp"

namespace dust {

// The built-in names that a form offers: `rulesets`, `phases` to start in, and the kinds of `moves` and `attacks`.
struct VocabularyRequest {};

Answer<Doc> ask(const VocabularyRequest& request, const Context& context);

}  // namespace dust
