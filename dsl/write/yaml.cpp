#include <yaml-cpp/emitter.h>

#include <algorithm>

#include "dsl/write/doc.hpp"
#include "dsl/yaml/typing.hpp"
#include "engine/keywords.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr auto kNotText = word_list("true", "false", "yes", "no", "on", "off", "y", "n", "null");

// Whether every YAML reader takes this as the same text without quotes, inside brackets or not.
bool is_plain(std::string_view text) {
    const auto is_letter = [](char byte) {
        return std::isalpha(static_cast<unsigned char>(byte)) != 0 || (byte & 0x80) != 0;
    };
    const bool fraction =
        text.find('/') != std::string::npos && text.find_first_not_of("0123456789/*") == std::string::npos;
    return !text.empty() && (is_letter(text.front()) || (fraction && text.front() != '*')) && text.back() != ' ' &&
           text.find_first_of(":#?") == std::string::npos && !in_curly_quotes(text) &&
           std::none_of(kNotText.begin(), kNotText.end(), [&](auto word) { return same_word(text, word); });
}

void emit_text(YAML::Emitter& out, const std::string& text) {
    // Reading turns no-break spaces into plain ones, so they are written as escapes, like control characters.
    if (printable(text) != text || text.find("\u00A0") != std::string::npos ||
        text.find("\u2007") != std::string::npos || text.find("\u202F") != std::string::npos ||
        text.find("\uFEFF") != std::string::npos) {
        out << YAML::DoubleQuoted;
    } else if (!is_plain(text)) {
        out << (text.find('"') == std::string::npos ? YAML::DoubleQuoted : YAML::SingleQuoted);
    }
    out << text;
}

// Whether it has several lines, and reads back the same if they are written as they are.
bool is_block_of_code(const std::string& text) {
    return text.find('\n') != std::string::npos && text == trimmed(text) &&
           std::all_of(text.begin(), text.end(), [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); });
}

void emit(YAML::Emitter& out, const Doc& doc, const Language& language) {
    switch (doc.kind()) {
        case Doc::Kind::Null: out << YAML::Null; return;
        case Doc::Kind::Text: emit_text(out, doc.text_in(language)); return;
        case Doc::Kind::Literal: out << doc.text(); return;
        default: break;
    }
    const bool list = doc.kind() == Doc::Kind::List;
    if (doc.is_one_line() || doc.items().empty()) {
        out << YAML::Flow;
    }
    out << (list ? YAML::BeginSeq : YAML::BeginMap);
    for (std::size_t i = 0; i < doc.items().size(); ++i) {
        if (!list) {
            emit_text(out, doc.keys()[i]);
        }
        if (!list && doc.keys()[i] == "do" && is_block_of_code(doc.items()[i].text())) {
            out << YAML::Literal << doc.items()[i].text();
        } else {
            emit(out, doc.items()[i], language);
        }
    }
    out << (list ? YAML::EndSeq : YAML::EndMap);
}

}  // namespace

std::string to_yaml(const Doc& doc, const Language& language) {
    YAML::Emitter out;
    emit(out, doc, language);
    return {out.c_str(), out.size()};
}

}  // namespace dust
