#include "dsl/lua/script_error.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "words/text.hpp"

namespace dust {
namespace {

// What the stars of `form` stand for, if the text has that form.
std::optional<std::vector<std::string_view>> match(std::string_view text, std::string_view form) {
    std::vector<std::string_view> parts;
    for (bool first = true;; first = false) {
        const std::string_view piece = form.substr(0, form.find('*'));
        const std::size_t at = piece.empty() && !first ? text.size() : text.find(piece);
        if (at == std::string_view::npos || (first && at != 0)) {
            return std::nullopt;
        }
        if (!first) {
            parts.push_back(text.substr(0, at));
        }
        if (piece.size() == form.size()) {
            return parts;
        }
        text.remove_prefix(at + piece.size());
        form.remove_prefix(piece.size() + 1);
    }
}

Message token_in_words(std::string_view token) {
    return token == "<eof>"    ? msg("lua.end")
           : token == "<name>" ? msg("lua.a-name")
                               : verbatim(token.substr(0, token.find(" (to close")));
}

// "a nil value (field 'x')" has the type and, if Lua knows it, the name.
Message misuse_in_words(std::string_view use, std::string_view type, std::string_view rest) {
    const auto name = match(rest, "*'*')");
    const Message value = name ? msg("lua.named-value", {{"name", name->at(1)}, {"type", lua_type_in_words(type)}})
                               : lua_type_in_words(type);
    return use == "index"           ? msg("lua.cannot-index", {{"value", value}})
           : use == "call"          ? msg("lua.cannot-call", {{"value", value}})
           : use == "concatenate"   ? msg("lua.cannot-join", {{"value", value}})
           : use == "get length of" ? msg("lua.cannot-count", {{"value", value}})
                                    : msg("lua.cannot-compute", {{"value", value}});
}

}  // namespace

Message lua_type_in_words(std::string_view type) {
    return type == "nil" || type == "no value" ? msg("lua-type.nil")
           : type == "number"                  ? msg("lua-type.number")
           : type == "string"                  ? msg("lua-type.string")
           : type == "boolean"                 ? msg("lua-type.boolean")
           : type == "function"                ? msg("lua-type.function")
                                               : msg("lua-type.table");
}

Message lua_complaint_in_words(std::string_view complaint) {
    if (complaint.ends_with("nil value (global 'battle')")) {
        return msg("lua.no-battle");
    }
    if (const auto types = match(complaint, "attempt to compare * with *")) {
        return msg("lua.cannot-compare",
                   {{"one", lua_type_in_words(types->at(0))}, {"other", lua_type_in_words(types->at(1))}});
    }
    if (const auto type = match(complaint, "attempt to compare two * values")) {
        return msg("lua.cannot-order", {{"type", lua_type_in_words(type->at(0))}});
    }
    if (const auto parts = match(complaint, "attempt to * a * value*")) {
        return misuse_in_words(parts->at(0), parts->at(1), parts->at(2));
    }
    if (complaint.starts_with("attempt to perform 'n")) {
        return msg("lua.division");
    }
    if (const auto parts = match(complaint, "bad argument #* to '*' (*")) {
        return msg("lua.bad-argument", {{"position", parts->at(0)}, {"function", parts->at(1)}});
    }
    if (const auto parts = match(complaint, "* expected near *")) {
        return msg("lua.expected", {{"wanted", token_in_words(parts->at(0))}, {"token", token_in_words(parts->at(1))}});
    }
    if (const auto parts = match(complaint, "* expected (to close *) near *")) {
        return msg("lua.expected", {{"wanted", token_in_words(parts->at(0))}, {"token", token_in_words(parts->at(2))}});
    }
    if (complaint.starts_with("unfinished")) {
        return msg("lua.unfinished");
    }
    if (const auto parts = match(complaint, "* near *");
        parts && (complaint.starts_with("unexpected") || complaint.starts_with("malformed") ||
                  complaint.starts_with("syntax"))) {
        return msg("lua.unexpected", {{"token", token_in_words(parts->at(1))}});
    }
    return msg("lua.other", {{"english", shortened(complaint, 400)}});
}

}  // namespace dust
