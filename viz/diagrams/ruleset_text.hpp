#pragma once

#include <initializer_list>
#include <string>
#include <vector>

#include "engine/ruleset.hpp"
#include "words/language.hpp"

namespace dust {

// "Dust", or the name of a ruleset that is not the standard one.
std::string title_of(const Ruleset& rules);

// The sentences of the house rules that forbid one of `verbs` or adjust one of `values`.
std::vector<std::string> house_rules_on(const Ruleset& rules, Language say, Verbs verbs,
                                        std::initializer_list<Adjusted> values);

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
