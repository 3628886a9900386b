#pragma once

#include <string>

#include "engine/ruleset.hpp"

namespace dust {

// "Dust", or the name of a ruleset that is not the standard one.
std::string title_of(const Ruleset& rules);

// The verbs whose descriptions pass `test`.
template <class Test>
Verbs verbs_where(Test test) {
    Verbs verbs;
    for (const VerbInfo& verb : kVerbs) {
        verbs[index_of(verb.verb)] = test(verb);
    }
    return verbs;
}

}  // namespace dust
