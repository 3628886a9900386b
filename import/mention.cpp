#include "import/mention.hpp"

#include <algorithm>
#include <cmath>

#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Place place_of(const Mention& mention) {
    const std::size_t found = mention.source->text.find(mention.text, mention.offset);
    const bool near = found != std::string::npos && (mention.offset == 0 || found - mention.offset < 10'000);
    Place place = place_at(*mention.source, near ? found : mention.offset);
    place.length = near ? static_cast<int>(mention.text.size()) : 0;
    return place;
}

}  // namespace

Mention Mention::of(std::string_view text, const Source& source, std::size_t offset) {
    Mention mention{"", &source, offset};
    for (const char byte : trimmed(text)) {
        const bool blank = byte == ' ' || byte == '\t';
        if (!blank || !mention.text.ends_with(' ')) {
            mention.text += blank ? ' ' : byte;
        }
    }
    return mention;
}

void Mention::fail(const Message& message) const {
    throw InputError(*source, place_of(*this), message);
}

void Mention::warn(const Message& message) const {
    dust::warn(*source, place_of(*this), message);
}

std::vector<Mention> Mention::parts() const {
    std::vector<Mention> parts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find_first_of(",;|\n", start), text.size());
        if (Mention part = of(std::string_view(text).substr(start, end - start), *source, offset); !part.text.empty()) {
            parts.push_back(std::move(part));
        }
    }
    return parts;
}

std::optional<bool> Mention::truth() const {
    constexpr auto kYes = word_list("x", "1", "1.0", "1,0", "1.00", "1,00", "y", "yes", "true", "t", "s", "si", "sì",
                                    "vero", "ja", "wahr", "oui", "vrai", "✓", "✔", "×", "•", "*");
    constexpr auto kNo = word_list("", "0", "0.0", "0,0", "0.00", "0,00", "n", "no", "false", "f", "falso", "nein",
                                   "falsch", "non", "faux", "-", "–", "—", ".", "n/a", "#n/a", "na", "null");
    const auto is = [&](std::string_view word) { return same_word(text, word); };
    return text.empty() || std::any_of(kNo.begin(), kNo.end(), is) ? std::optional(false)
           : std::any_of(kYes.begin(), kYes.end(), is)             ? std::optional(true)
                                                                   : std::nullopt;
}

double Mention::number(bool decimal_comma) const {
    std::string digits = folded(text);
    for (const std::string_view minus : {"−", "–", "("}) {
        if (digits.starts_with(minus)) {
            digits.replace(0, minus.size(), "-");
        }
    }
    std::erase_if(digits, [](char byte) { return byte == ' ' || byte == '\'' || byte == ')'; });
    if (const std::size_t mark = digits.find_last_of(".,"); mark != std::string::npos) {
        const char last = digits[mark];
        const bool alone = digits.find_first_of(".,") == mark;
        if (alone && digits.size() - mark == 4 && (last == ',') != decimal_comma) {
            fail(msg("import.unclear-number", {{"text", in_quotes(text)}}));
        }
        std::erase(digits, last == ',' ? '.' : ',');
        std::replace(digits.begin(), digits.end(), ',', '.');
    }
    double number = 0;
    if (parse_number(std::string_view(digits).substr(digits.starts_with('+') ? 1 : 0), number) != std::errc{} ||
        !(std::abs(number) <= 1e12)) {
        fail(msg("read.expected", {{"wanted", msg("wanted.decimal")}, {"found", in_quotes(text)}}));
    }
    return number;
}

}  // namespace dust
