#include "dsl/yaml/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "words/text.hpp"

namespace dust {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
constexpr std::array<std::string_view, 3> kNoBreakSpaces{"\u00A0", "\u2007", "\u202F"};

// 0 if `text` does not start with a UTF-8 character.
std::size_t character_length(std::string_view text) {
    utf8proc_int32_t point = 0;
    const auto length =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &point);
    return length > 0 ? length : 0;
}

// A YAML file starts with a byte order mark or an ASCII character, so its first zero bytes tell its encoding.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.size() >= 4 && bytes.starts_with("\0\0"sv)) {
        return "UTF-32BE";
    }
    if (bytes.size() >= 4 && bytes.substr(2, 2) == "\0\0"sv) {
        return "UTF-32LE";
    }
    if (bytes.size() >= 2 && (bytes.starts_with("\xFE\xFF") || bytes[0] == 0)) {
        return "UTF-16BE";
    }
    return bytes.size() >= 2 && (bytes.starts_with("\xFF\xFE") || bytes[1] == 0) ? "UTF-16LE" : nullptr;
}

void convert_to_utf8(Source& source, const char* encoding) {
    std::string bytes = std::exchange(source.text, std::string(source.text.size() * 3, '\0'));
    char* in = bytes.data();
    char* out = source.text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = source.text.size();
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) != -1) {
        iconv(converter, &in, &in_left, &out, &out_left);
        iconv_close(converter);
    }
    source.text.resize(source.text.size() - out_left);
    if (in_left > 0) {
        throw InputError(source, place_at(source, source.text.size()),
                         msg("file.bad-encoding", {{"encoding", encoding}}));
    }
}

void require_utf8(Source& source) {
    const std::string_view text = source.text;
    std::size_t first_invalid = std::string::npos;
    bool some_valid = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t length = character_length(text.substr(at));
        first_invalid = length == 0 ? std::min(first_invalid, at) : first_invalid;
        some_valid = some_valid || length > 1;
        at += std::max<std::size_t>(length, 1);
    }
    if (first_invalid == std::string::npos) {
        return;
    }
    const Place place = place_at(source, first_invalid);
    if (some_valid) {
        throw InputError(source, place, msg("file.mixed-encodings"));
    }
    convert_to_utf8(source, "WINDOWS-1252");
    warn(source, place, msg("slip.windows-1252"));
}

void unify_line_ends(std::string& text) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            text[kept++] = text[at];
        } else if (const std::size_t next = text.find_first_not_of('\r', at);
                   next < text.size() && text[next] == '\n') {
            at = next - 1;
        } else {
            const std::size_t run = std::min(next, text.size()) - at;
            text.replace(kept, run, run, '\n');
            kept += run;
            at += run - 1;
        }
    }
    text.resize(kept);
}

// Text pasted from a web page has no-break spaces for plain ones, and files that have been joined have byte order
// marks at the start of a line.
std::string with_plain_spacing(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto* space =
            std::find_if(kNoBreakSpaces.begin(), kNoBreakSpaces.end(), [&](auto one) { return text.starts_with(one); });
        if (text.starts_with(kByteOrderMark) && (plain.empty() || plain.back() == '\n')) {
            text.remove_prefix(kByteOrderMark.size());
        } else if (space != kNoBreakSpaces.end()) {
            plain += ' ';
            text.remove_prefix(space->size());
        } else {
            plain += text.front();
            text.remove_prefix(1);
        }
    }
    return plain;
}

// YAML allows tabs on a blank line and before a comment, but yaml-cpp does not.
void untab_idle_lines(std::string& text) {
    for (std::size_t tab = text.find('\t'); tab != std::string::npos;) {
        const std::size_t end = std::min(text.find_first_not_of(" \t", tab), text.size());
        const std::size_t before = text.find_last_not_of(" \t", tab);
        if ((before == std::string::npos || text[before] == '\n') &&
            (end == text.size() || text[end] == '\n' || text[end] == '#')) {
            text.replace(tab, end - tab, end - tab, ' ');
        }
        tab = text.find('\t', end);
    }
}

// A file pasted from a chat or a web page may keep its Markdown fence, whose two lines are made comments.
void disarm_fence(std::string& text) {
    const std::size_t first = text.find_first_not_of('\n');
    if (first == std::string::npos || text.compare(first, 3, "```") != 0) {
        return;
    }
    text[first] = '#';
    if (const std::size_t last = text.rfind("\n```"); last != std::string::npos) {
        text[last + 1] = '#';
    }
}

void refuse_control_characters(Source& source) {
    // Old Windows tools end a file with Ctrl-Z.
    if (source.text.ends_with('\x1A')) {
        source.text.pop_back();
    }
    const auto found = std::find_if(source.text.begin(), source.text.end(), [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
    });
    if (found != source.text.end()) {
        throw InputError(source, place_at(source, found - source.text.begin()),
                         msg("file.control-character", {{"code", fmt::format("{:04X}", static_cast<int>(*found))}}));
    }
}

}  // namespace

std::shared_ptr<const Source> decode(Source source) {
    if (source.text.starts_with("PK\x03\x04") || source.text.starts_with("{\\rtf") ||
        source.text.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(source.name, msg("file.not-text"));
    }
    if (const char* encoding = wide_encoding(source.text)) {
        convert_to_utf8(source, encoding);
    }
    if (source.text.find('\r') != std::string::npos) {
        unify_line_ends(source.text);
    }
    if (!is_ascii(source.text)) {
        require_utf8(source);
        source.text = with_plain_spacing(source.text);
    }
    refuse_control_characters(source);
    untab_idle_lines(source.text);
    disarm_fence(source.text);
    return std::make_shared<const Source>(std::move(source));
}

std::string repaired_utf8(std::string_view text) {
    std::string repaired;
    while (!text.empty()) {
        const std::size_t length = character_length(text);
        if (length == 0) {
            const auto byte = static_cast<unsigned char>(text.front());
            repaired += {static_cast<char>(0xC0 | byte >> 6), static_cast<char>(0x80 | (byte & 0x3F))};
        }
        repaired += text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return repaired;
}

}  // namespace dust
