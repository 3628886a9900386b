#pragma once

// For front ends: `add_ruleset_name` lets the `rules` of any request name several rulesets, as `extends` may.
#include "dsl/workspace/ruleset_names.hpp"
