#include "viz/pages/rich_writer.hpp"

#include <charconv>

namespace dust {
namespace {
// On each side of a part's number. UTF-8 has no such byte.
constexpr char kPartMark = '\xFF';

}  // namespace

Message RichWriter::part(RichText text) {
    parts_.push_back(std::move(text));
    return verbatim(kPartMark + std::to_string(parts_.size() - 1) + kPartMark);
}

RichText RichWriter::operator()(const Message& message) const {
    const std::string said = language_(message);
    RichText text;
    bool is_part = false;
    for (std::size_t start = 0; start <= said.size(); is_part = !is_part) {
        const std::string_view piece = std::string_view(said).substr(start, said.find(kPartMark, start) - start);
        std::size_t number = parts_.size();
        std::from_chars(piece.data(), piece.data() + piece.size(), number);
        text += is_part && number < parts_.size() ? parts_[number] : RichText(piece);
        start += piece.size() + 1;
    }
    return text;
}

}  // namespace dust
