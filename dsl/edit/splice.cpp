#include "dsl/edit/splice.hpp"

#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "words/text.hpp"

namespace dust {
namespace {

constexpr const char* kCodePoints = std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

std::optional<std::string> recoded(std::string bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    std::string result(bytes.size() * 4, '\0');
    char* in = bytes.data();
    char* out = result.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = result.size();
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    result.resize(result.size() - out_left);
    return in_left == 0 ? std::optional(result) : std::nullopt;
}

std::optional<std::u32string> characters_of(const std::string& bytes, const char* encoding) {
    const std::optional<std::string> wide = recoded(bytes, encoding, kCodePoints);
    if (!wide) {
        return std::nullopt;
    }
    std::u32string characters(wide->size() / sizeof(char32_t), U'\0');
    std::memcpy(characters.data(), wide->data(), wide->size());
    return characters;
}

// Where each character of the decoded text, and its end, is in the file. Decoding drops byte order marks, and makes
// line ends and spaces plain, and a Markdown fence a comment.
// Empty if the text cannot have come from the file.
std::vector<std::size_t> places_in_file(const std::u32string& file, const std::u32string& text) {
    std::vector<std::size_t> places;
    std::size_t at = 0;
    for (const char32_t wanted : text) {
        while (at < file.size() && file[at] == U'\uFEFF' && wanted != U'\uFEFF') {
            ++at;
        }
        const bool respaced = at < file.size() && ((wanted == U' ' && (file[at] > 0x7F || file[at] == U'\t')) ||
                                                   (wanted == U'#' && file[at] == U'`'));
        if (at == file.size() || (file[at] != wanted && !respaced && (wanted != U'\n' || file[at] != U'\r'))) {
            return {};
        }
        places.push_back(at);
        const std::size_t past_returns = std::min(file.find_first_not_of(U'\r', at), file.size() - 1);
        at = file[past_returns] == U'\n' ? past_returns + 1 : at + 1;
    }
    places.push_back(at);
    return places;
}

std::u32string line_end_of(const std::u32string& file) {
    const std::size_t first = file.find_first_of(U"\r\n");
    return first == std::u32string::npos || file[first] == U'\n' ? U"\n"
           : file.compare(first, 2, U"\r\n") == 0                ? U"\r\n"
                                                                 : U"\r";
}

std::u32string with_splices(const std::u32string& file, const std::vector<std::size_t>& places, const Source& source,
                            const std::vector<Splice>& splices) {
    std::size_t counted_bytes = 0;
    std::size_t characters = 0;
    const auto place_of = [&](std::size_t offset) {
        for (; counted_bytes < offset; ++counted_bytes) {
            characters += starts_character(source.text[counted_bytes]) ? 1 : 0;
        }
        return places[characters];
    };
    const std::u32string line_end = line_end_of(file);
    std::u32string result;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        result.append(file, copied, place_of(splice.begin) - copied);
        for (const char32_t character : characters_of(splice.text, "UTF-8").value_or(U"")) {
            result += character == U'\n' ? line_end : std::u32string(1, character);
        }
        copied = place_of(splice.end);
    }
    return result.append(file, copied);
}

}  // namespace

std::optional<std::string> spliced(const std::string& bytes, const Source& source, std::vector<Splice> splices) {
    std::stable_sort(splices.begin(), splices.end(), [](const Splice& one, const Splice& other) {
        return std::pair(one.begin, one.end) < std::pair(other.begin, other.end);
    });
    const std::u32string text = characters_of(source.text, "UTF-8").value_or(U"");
    for (const char* encoding : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE", "WINDOWS-1252"}) {
        const std::optional<std::u32string> file = characters_of(bytes, encoding);
        const std::vector<std::size_t> places = file ? places_in_file(*file, text) : std::vector<std::size_t>{};
        if (!places.empty()) {
            const std::u32string edited = with_splices(*file, places, source, splices);
            return recoded({reinterpret_cast<const char*>(edited.data()), edited.size() * sizeof(char32_t)},
                           kCodePoints, encoding);
        }
    }
    return std::nullopt;
}

}  // namespace dust
