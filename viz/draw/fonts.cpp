#include "viz/draw/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <utf8proc.h>

#include <algorithm>

#include "words/text.hpp"

namespace dust {
namespace {

const FcCharSet* installed_characters() {
    static const FcCharSet* const all = [] {
        FcCharSet* characters = FcCharSetCreate();
        const FcFontSet* fonts = FcConfigGetFonts(nullptr, FcSetSystem);
        for (int i = 0; fonts != nullptr && i < fonts->nfont; ++i) {
            if (FcCharSet* own = nullptr; FcPatternGetCharSet(fonts->fonts[i], FC_CHARSET, 0, &own) == FcResultMatch) {
                FcCharSetMerge(characters, own, nullptr);
            }
        }
        return characters;
    }();
    return all;
}

bool can_be_set(std::string_view word) {
    utf8proc_int32_t point = 0;
    for (utf8proc_ssize_t length = 0; (length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(word.data()),
                                                                 std::ssize(word), &point)) > 0;
         word.remove_prefix(length)) {
        if (utf8proc_get_property(point)->ignorable == 0 && FcCharSetHasChar(installed_characters(), point) == 0) {
            return false;
        }
    }
    return true;
}

}  // namespace

std::set<std::string> words_without_font(std::string_view markup) {
    std::set<std::string> words;
    for (std::size_t start = 0, end = 0; start < markup.size(); start = end + 1) {
        end = std::min(markup.find_first_of(" \n\"<>\\,.", start), markup.size());
        if (const std::string_view word = markup.substr(start, end - start); !is_ascii(word) && !can_be_set(word)) {
            words.emplace(word);
        }
    }
    return words;
}

}  // namespace dust
