#include "dsl/yaml/size_check.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "dsl/source/limits.hpp"
#include "dsl/yaml/syntax.hpp"
#include "engine/ids.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr std::size_t kQuicklyParsed = 1 << 16;

// On the items of what stands under `key`, which is at the top of a document or else under `parent`.
struct ItemLimit {
    std::string_view parent;
    std::string_view key;
    std::size_t most;
    Message (*message)();
};

constexpr std::array kItemLimits{
    ItemLimit{"", "steps", kMaxSteps, too_many_steps},
    ItemLimit{"map", "land", kMaxAreas, too_many_areas},
    ItemLimit{"map", "sea", kMaxAreas, too_many_areas},
    ItemLimit{"cards", "deck", kMaxCards, too_many_cards},
    ItemLimit{"rules", "units", kMaxUnitTypes + 1, too_many_unit_types},  // one may be `<<`
};

// Follows only the outline of the text: its dashes, keys and brackets.
class SizeCheck {
public:
    explicit SizeCheck(const Source& source) : source_(source), text_(source.text) {}

    std::vector<LongBracket> take() {
        while (at_ < text_.size()) {
            const char byte = text_[at_];
            if (byte == '\n') {
                line_ = ++at_;
                start_ = in_brackets() ? start_ : std::string::npos;
            } else if (byte == ' ' || byte == '\t' || byte == ':') {
                ++at_;
            } else if (byte == '#') {
                at_ = end_of_line(at_);
            } else if (at_ == line_ && (text_.substr(at_, 3) == "---" || text_.substr(at_, 3) == "...") &&
                       is_blank(at_ + 3)) {
                close_all();
                key_ = {};
                last_ = {Token::DocumentMark, line_};
                at_ += 3;
            } else if (byte == '&' || byte == '!') {
                start_ = std::min(start_, at_);
                at_ = std::min(text_.find_first_of(" \t\n,]}", at_), text_.size());
            } else {
                start_ = std::min(start_, at_);
                in_brackets() ? take_in_brackets(byte) : take_in_block(byte);
                start_ = std::string::npos;
            }
        }
        close_all();
        std::sort(long_brackets_.begin(), long_brackets_.end(),
                  [](const LongBracket& one, const LongBracket& other) { return one.start < other.start; });
        return std::move(long_brackets_);
    }

private:
    using Role = LongBracket::Role;
    enum class Token : std::uint8_t { DocumentMark, Dash, Key, Other };

    struct Level {
        char kind;  // the mark of its items, '-' or ':', or its bracket
        std::size_t column;
        std::size_t start;
        std::string_view key;
        const ItemLimit* limit = nullptr;
        std::size_t items = 0;
        bool item_open = false;
        std::optional<LongBracket> if_long{};
    };

    bool in_brackets() const { return !levels_.empty() && (levels_.back().kind == '[' || levels_.back().kind == '{'); }
    bool is_blank(std::size_t at) const {
        return at >= text_.size() || text_[at] == ' ' || text_[at] == '\t' || text_[at] == '\n';
    }
    std::size_t end_of_line(std::size_t at) const { return std::min(text_.find('\n', at), text_.size()); }

    [[noreturn]] void refuse(std::size_t at, const Message& message) const {
        throw InputError(source_, place_at(source_, at), message);
    }

    void take_in_brackets(char byte) {
        if (byte == ',') {
            levels_.back().item_open = false;
            key_ = {};
            ++at_;
        } else if (byte == ']' || byte == '}') {
            close();
            ++at_;
        } else {
            std::optional<LongBracket> if_long;
            if (!std::exchange(levels_.back().item_open, true)) {
                count_item(at_);
                if_long = LongBracket{start_, levels_.back().kind == '[' ? Role::Item : Role::Key};
            }
            if (byte == '[' || byte == '{') {
                open(byte, at_++).if_long = if_long;
            } else {
                key_ = take_scalar();
            }
        }
    }

    void take_in_block(char byte) {
        const std::size_t start = at_;
        Token token = Token::Other;
        if (byte == '[' || byte == '{') {
            const std::optional<LongBracket> if_long = bracket_in_block();
            open(byte, at_++).if_long = if_long;
        } else if (byte == '-' && is_blank(at_ + 1)) {
            add_to_block('-', at_++);
            key_ = {};
            token = Token::Dash;
        } else if (const std::string_view key = take_scalar(); !key.empty() && byte != '|' && byte != '>') {
            add_to_block(':', start);
            key_ = key;
            token = Token::Key;
        } else {
            skip_rest_of_text();
        }
        last_ = {token, line_};
    }

    // Nothing, where no key could start or the bracket is out of place.
    std::optional<LongBracket> bracket_in_block() const {
        const auto [token, line] = last_;
        if (token == Token::Other || (token != Token::Dash && line == line_)) {
            return std::nullopt;
        }
        if (token == Token::DocumentMark) {
            return LongBracket{line_, Role::Root};
        }
        const std::size_t column = start_ - line_;
        if (column > levels_.back().column) {
            return LongBracket{start_, Role::Item};
        }
        return column == levels_.back().column && token == Token::Key
                   ? std::optional(LongBracket{start_, Role::UnindentedItem})
                   : std::nullopt;
    }

    // Its text, if it is a key.
    std::string_view take_scalar() {
        const std::size_t start = at_;
        if (text_[at_] == '"' || text_[at_] == '\'') {
            at_ = std::min(closing_quote(text_, start), text_.size() - 1) + 1;
            const std::size_t next = text_.find_first_not_of(" \t", at_);
            return next != std::string::npos && text_[next] == ':' ? text_.substr(start + 1, at_ - start - 2) : "";
        }
        const bool bracketed = in_brackets();
        while (++at_ < text_.size()) {
            const char byte = text_[at_];
            if (byte == ':' && is_blank(at_ + 1)) {
                return text_.substr(start, at_ - start);
            }
            if (byte == '\n' || (byte == '#' && text_[at_ - 1] == ' ') ||
                (bracketed && (byte == ',' || byte == ']' || byte == '}' || byte == '[' || byte == '{'))) {
                break;
            }
        }
        return {};
    }

    // Text goes on over the lines that are indented more than its key or dash.
    void skip_rest_of_text() {
        for (at_ = end_of_line(at_); at_ < text_.size() && !levels_.empty();) {
            const std::size_t first = std::min(text_.find_first_not_of(' ', at_ + 1), text_.size());
            if (!is_blank(first) && first - at_ - 1 <= levels_.back().column) {
                return;
            }
            at_ = end_of_line(first);
        }
    }

    void add_to_block(char kind, std::size_t start) {
        const std::size_t column = start - line_;
        // A list may stand in the column of its key.
        while (!levels_.empty() && (levels_.back().column > column ||
                                    (levels_.back().column == column && levels_.back().kind == '-' && kind == ':'))) {
            levels_.pop_back();
        }
        if (levels_.empty() || levels_.back().column != column || levels_.back().kind != kind) {
            open(kind, start);
        }
        count_item(start);
    }

    Level& open(char kind, std::size_t start) {
        Level level{kind, start - line_, start, std::exchange(key_, {})};
        for (const ItemLimit& limit : kItemLimits) {
            if (level.key.size() == limit.key.size() && same_word(level.key, limit.key) &&
                (levels_.size() == 1 || (levels_.size() <= 3 && !limit.parent.empty() && !levels_.empty() &&
                                         same_word(levels_.back().key, limit.parent)))) {
                level.limit = &limit;
            }
        }
        levels_.push_back(level);
        if (std::ssize(levels_) > 2 * kMaxNesting) {
            refuse(levels_[kMaxNesting].start, too_deep());
        }
        return levels_.back();
    }

    void close() {
        if (const Level& level = levels_.back(); level.if_long && at_ - level.start > kQuicklyParsed) {
            long_brackets_.push_back(*level.if_long);
        }
        levels_.pop_back();
    }

    void close_all() {
        while (!levels_.empty()) {
            close();
        }
    }

    void count_item(std::size_t start) {
        Level& level = levels_.back();
        if ((nodes_ += level.kind == ':' || level.kind == '{' ? 2 : 1) > kMaxNodes) {
            refuse(start, too_many_nodes());
        }
        if (level.limit != nullptr && ++level.items > level.limit->most) {
            refuse(start, level.limit->message());
        }
    }

    const Source& source_;
    std::string_view text_;
    std::size_t at_ = 0;
    std::size_t line_ = 0;
    std::size_t nodes_ = 0;
    std::string_view key_;                   // whose value comes next
    std::size_t start_ = std::string::npos;  // of the node that is being taken, with its anchor and tag
    std::pair<Token, std::size_t> last_{Token::DocumentMark, std::string::npos};  // outside brackets, and its line
    std::vector<Level> levels_;
    std::vector<LongBracket> long_brackets_;
};

}  // namespace

std::vector<LongBracket> refuse_oversized(const Source& source) {
    return source.text.size() > kQuicklyParsed ? SizeCheck(source).take() : std::vector<LongBracket>();
}

}  // namespace dust
