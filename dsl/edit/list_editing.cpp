#include <algorithm>
#include <utility>

#include "dsl/edit/value_editor.hpp"
#include "dsl/edit/value_text.hpp"

namespace dust {

bool ValueEditor::starts_line(std::size_t offset) const {
    const std::size_t before = text_.substr(0, offset).find_last_not_of(" \t-");
    return before == std::string::npos || text_[before] == '\n';
}

std::size_t ValueEditor::next_mark(std::size_t offset) const {
    while ((offset = text_.find_first_not_of(" \t\n", offset)) < text_.size() && text_[offset] == '#') {
        offset = text_.find('\n', offset);
    }
    return std::min(offset, text_.size());
}

std::optional<Splice> ValueEditor::comment_after(std::size_t end, std::string_view punctuation) const {
    const std::size_t next = std::min(text_.find_first_not_of(punctuation, end), text_.size());
    if (next < text_.size() && text_[next] != '#' && text_[next] != '\n') {
        return std::nullopt;
    }
    const std::size_t begin = text_.find_last_not_of(" \t", next - 1) + 1;
    const std::size_t line_end = std::min(text_.find('\n', next), text_.size());
    return Splice{begin, line_end, next < line_end ? std::string(text_.substr(begin, line_end - begin)) : ""};
}

Splice ValueEditor::comments_above(std::size_t offset) const {
    const std::size_t end = offset - column_at(offset);
    std::size_t begin = end;
    while (begin > 0) {
        const std::size_t above = begin - 1 - column_at(begin - 1);
        if (text_[text_.find_first_not_of(" \t", above)] != '#') {
            break;
        }
        begin = above;
    }
    return {begin, end, std::string(text_.substr(begin, end - begin))};
}

// The item keeps its spelling, the comment after it and those above it.
bool ValueEditor::move_item(const Node& item, const Node& place, bool with_lines_above) {
    const std::optional<std::size_t> item_end = end_of(item);
    const std::optional<std::size_t> place_end = end_of(place);
    if (!item_end || !place_end) {
        return false;
    }
    const std::size_t from = item.place.offset;
    const std::size_t to = place.place.offset;
    if (with_lines_above) {
        splices_.emplace_back(comments_above(to)).text = comments_above(from).text;
    }
    splices_.push_back({to, *place_end, std::string(text_.substr(from, *item_end - from))});
    // After the brackets that close a list of one line, a comment is about the whole list.
    const auto comment_of = [&](std::size_t begin, std::size_t end) {
        return comment_after(end, starts_line(begin) ? " \t,]}" : " \t,");
    };
    const std::string comment = comment_of(from, *item_end).value_or(Splice{}).text;
    if (const std::optional<Splice> old = comment_of(to, *place_end)) {
        splices_.push_back({old->begin, old->end, comment});
    } else if (!comment.empty()) {
        splices_.back().text += comment + '\n' + std::string(column_at(to), ' ');
    }
    return true;
}

// It takes its dash or a comma with it, and its line unless that has anything else.
bool ValueEditor::remove_item(const Node& list, std::size_t index, bool any_stays_after) {
    const std::optional<std::size_t> end = end_of(*list.items()[index]);
    const std::optional<std::size_t> before_comma =
        any_stays_after || !is_flow(list) ? end : end_of(*list.items()[index - 1]);
    if (!end || !before_comma) {
        return false;
    }
    Splice cut{static_cast<std::size_t>(list.items()[index]->place.offset), *end, ""};
    if (!is_flow(list)) {
        cut.begin = text_.rfind('-', cut.begin - 1);
    } else if (const std::size_t comma = next_mark(*before_comma); comma == cut.end) {
        ++cut.end;
    } else if (comma < cut.begin && text_.find_first_not_of(' ', comma + 1) == cut.begin) {
        splices_.push_back({comma, cut.end, ""});
        return true;
    } else {
        splices_.push_back({comma, comma + 1, ""});
    }
    cut.end = std::min(text_.find_first_not_of(' ', cut.end), text_.size());
    if (starts_line(cut.begin) && (cut.end == text_.size() || text_[cut.end] == '\n')) {
        cut.begin -= column_at(cut.begin) + 1;
    }
    splices_.push_back(cut);
    return true;
}

bool ValueEditor::set_items(const Node& list, const Doc& items, bool ordered) {
    if (list.items().empty() || items.items().empty() || frozen_.contains(&list)) {
        return replace(list, items);
    }
    // What each place of the list is to hold: an item that is there already, or else a new value.
    struct Filling {
        const Node* item = nullptr;
        const Doc* value = nullptr;
    };
    std::vector<Filling> places(std::max(list.items().size(), items.items().size()));
    std::vector<const Node*> unmatched(list.items().begin(), list.items().end());
    std::vector<const Doc*> fresh;
    for (std::size_t i = 0; i < items.items().size(); ++i) {
        const Doc& value = items.items()[i];
        const auto same = std::find_if(unmatched.begin(), unmatched.end(),
                                       [&](const Node* item) { return item != nullptr && says(*item, value); });
        if (same == unmatched.end()) {
            fresh.push_back(&value);
        } else {
            places[ordered ? i : same - unmatched.begin()] = {std::exchange(*same, nullptr), &value};
        }
    }
    auto vacant = places.begin();
    for (const Doc* value : fresh) {
        vacant = std::find_if(vacant, places.end(), [](const Filling& place) { return place.value == nullptr; });
        vacant->value = value;
    }

    const bool on_own_lines = std::all_of(list.items().begin(), list.items().end(),
                                          [&](const Node* item) { return starts_line(item->place.offset); });
    const std::size_t before = splices_.size();
    bool possible = true;
    std::vector<std::string> added;
    for (std::size_t i = 0; i < places.size() && possible; ++i) {
        const auto [item, value] = places[i];
        if (i >= list.items().size()) {
            added.push_back(value_text(*value, json_));
        } else if (value == nullptr) {
            possible = remove_item(list, i, std::any_of(places.begin() + i, places.end(), [](const Filling& later) {
                                       return later.value != nullptr;
                                   }));
        } else if (item != list.items()[i]) {
            possible =
                item != nullptr ? move_item(*item, *list.items()[i], on_own_lines) : replace(*list.items()[i], *value);
        }
    }
    possible = possible && append_after(list, *list.items().back(), *list.items().back(), added);
    splices_.resize(possible ? splices_.size() : before);
    return possible;
}

}  // namespace dust
