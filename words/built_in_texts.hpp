#pragma once

#include "engine/map.hpp"
#include "words/message.hpp"

// The built-in map and rulesets never change, and their texts are English alone, so the catalogues translate them.
namespace dust {

Message name_of(const Map& map);
// Of an area that has one.
Message label_of(const Map& map, const Area& area);
Message label_of(const Map& map, const Group& group);
// A text or a label of a built-in ruleset, or a victory condition on one line. Empty for any other.
Message built_in_text(std::string_view text);

}  // namespace dust
