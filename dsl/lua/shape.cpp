#include "dsl/lua/shape.hpp"

#include <algorithm>

#include "engine/game.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool has_declared_names(const LuaShape& shape) {
    return shape.may_be(LuaKind::Player) || shape.may_be(LuaKind::Area) || shape.may_be(LuaKind::Unit) ||
           shape.may_be(LuaKind::Ability);
}

// The strings that it may be.
std::vector<std::string_view> spellings_of(const LuaShape& shape, const Game& game) {
    std::vector<std::string_view> all = shape.words;
    for (PlayerId player = 0; shape.may_be(LuaKind::Player) && player < game.player_count(); ++player) {
        all.push_back(game.player_name(player));
    }
    for (AreaId area = 0; shape.may_be(LuaKind::Area) && area < game.area_count(); ++area) {
        all.push_back(game.area_name(area));
    }
    for (UnitId unit = 0; shape.may_be(LuaKind::Unit) && unit < game.unit_count(); ++unit) {
        all.emplace_back(game.unit(unit).name);
    }
    if (shape.may_be(LuaKind::Ability)) {
        for (const Ability& ability : game.rules().abilities) {
            all.emplace_back(ability.name);
        }
    }
    return all;
}

bool share_a_word(const std::vector<std::string_view>& some, const std::vector<std::string_view>& others) {
    return std::find_first_of(some.begin(), some.end(), others.begin(), others.end(), same_word) != some.end();
}

}  // namespace

bool LuaShape::may_say(std::string_view word) const {
    return share_a_word(words, {word});
}

LuaShape LuaShape::without(LuaKind kind) const {
    LuaShape rest = *this;
    rest.kinds &= ~LuaShape(kind).kinds;
    return rest;
}

LuaShape operator|(LuaShape one, const LuaShape& other) {
    constexpr std::size_t kMostWords = 64;
    one.kinds |= other.kinds;
    for (const std::string_view word : other.words) {
        if (std::find(one.words.begin(), one.words.end(), word) == one.words.end()) {
            one.words.push_back(word);
        }
    }
    return one.words.size() > kMostWords ? LuaShape() : one;
}

LuaShape keyword_shape(std::string_view group, std::span<const std::string_view> words) {
    const auto& kinds = kWords<LuaKind>;
    const auto* found = std::find(kinds.begin() + index_of(LuaKind::Phase), kinds.end() - 1, group);
    return {static_cast<LuaKind>(found - kinds.begin()), {words.begin(), words.end()}};
}

LuaShape item_of(const LuaShape& list) {
    const LuaShape there = list.without(LuaKind::Nil);
    return there.is(LuaKind::Players)     ? LuaKind::Player
           : there.is(LuaKind::Areas)     ? LuaKind::Area
           : there.is(LuaKind::UnitTypes) ? LuaKind::Unit
           : there.is(LuaKind::Cards)     ? LuaKind::Card
                                          : LuaKind::Unknown;
}

bool may_be_equal(const LuaShape& one, const LuaShape& other, const Game* game) {
    const unsigned wordless = LuaShape(LuaKind::Phase).kinds - 1;
    if (one.may_be(LuaKind::Unknown) || other.may_be(LuaKind::Unknown) || (one.kinds & other.kinds & wordless) != 0) {
        return true;
    }
    if (game != nullptr) {
        return share_a_word(spellings_of(one, *game), spellings_of(other, *game));
    }
    const auto is_text = [](const LuaShape& shape) { return has_declared_names(shape) || !shape.words.empty(); };
    return has_declared_names(one) || has_declared_names(other) ? is_text(one) && is_text(other)
                                                                : share_a_word(one.words, other.words);
}

Message in_words(const LuaShape& shape) {
    std::vector<Message> kinds;
    for (int kind = index_of(LuaKind::Word); kind >= 0; --kind) {
        const Message name = keyword(static_cast<LuaKind>(kind));
        if (shape.may_be(static_cast<LuaKind>(kind)) && (kinds.empty() || kinds.back() != name)) {
            kinds.push_back(name);
        }
    }
    return or_list(kinds);
}

const LuaShape* find_field(const FieldShapes& fields, std::string_view name) {
    const auto found = std::find_if(fields.begin(), fields.end(),
                                    [&](const FieldShape& field) { return same_word(field.name, name); });
    return found == fields.end() ? nullptr : &found->shape;
}

}  // namespace dust
