#include "dsl/yaml/parser_text.hpp"

#include <algorithm>

#include "dsl/yaml/masking.hpp"

namespace dust {
namespace {

std::string_view lead_for(LongBracket::Role role) {
    switch (role) {
        case LongBracket::Role::Root: return "--- ";
        case LongBracket::Role::Item: return "k: ";
        case LongBracket::Role::UnindentedItem: return " k: ";
        default: return "? ";
    }
}

}  // namespace

ParserText::ParserText(const Source& source) {
    const std::vector<LongBracket> brackets = refuse_oversized(source);
    std::string text = masked(source.text);
    if (!brackets.empty()) {
        std::string longer;
        std::size_t copied = 0;
        for (const LongBracket& bracket : brackets) {
            longer.append(text, copied, bracket.start - copied);
            copied = bracket.start;
            const auto start = static_cast<int>(longer.size());
            longer += lead_for(bracket.role);
            additions_.push_back({start, static_cast<int>(longer.size()), static_cast<int>(copied)});
        }
        text = std::move(longer.append(text, copied));
    }
    stream_.str(std::move(text));
}

const ParserText::Addition& ParserText::addition_at(int offset) const {
    return *(std::partition_point(additions_.begin() + 1, additions_.end(),
                                  [&](const Addition& addition) { return addition.start <= offset; }) -
             1);
}

int ParserText::source_offset(int offset) const {
    const Addition& addition = addition_at(offset);
    return addition.source_offset + std::max(0, offset - addition.end);
}

bool ParserText::is_added(int offset) const {
    return offset < addition_at(offset).end;
}

}  // namespace dust
