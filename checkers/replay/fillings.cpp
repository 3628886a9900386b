#include "checkers/replay/fillings.hpp"

#include "dsl/write/writers.hpp"

namespace dust {

void Fillings::add(const Use& use) {
    ++count_;
    for (std::size_t field = 0; field < kMaxTakes; ++field) {
        values_[field].emplace(use.values[field].number, use.values[field].card);
    }
}

std::vector<Message> Fillings::in_words(const Game& game, const NewAction& action) const {
    constexpr int kShortestRun = 3;
    std::vector<Message> parts;
    std::size_t combinations = 1;
    for (std::size_t field = 0; field < action.takes.size(); ++field) {
        const Take& take = action.takes[field];
        const std::vector<std::pair<int, Card>> values(values_[field].begin(), values_[field].end());
        std::vector<Message> items;
        for (int first = 0, size = static_cast<int>(values.size()); first < size; ++first) {
            const auto& [number, card] = values[first];
            int run = 1;
            while (take.kind == TakeKind::Number && first + run < size && values[first + run].first == number + run) {
                ++run;
            }
            if (run >= kShortestRun) {
                items.push_back(msg("legal.run", {{"least", number}, {"most", number + run - 1}}));
                first += run - 1;
            } else {
                items.push_back(verbatim(write_field_value(game, {take.kind, number, card}).text()));
            }
        }
        parts.push_back(msg("legal.field", {{"field", take.name}, {"values", or_list(items)}}));
        combinations *= values.size();
    }
    if (count_ < combinations) {
        parts.push_back(msg("legal.combinations", {{"count", count_}, {"all", combinations}}));
    }
    return parts;
}

Doc Fillings::to_doc(const Game& game, const NewAction& action) const {
    Doc fields = Doc::mapping();
    for (std::size_t field = 0; field < action.takes.size(); ++field) {
        Doc& list = fields[action.takes[field].name] = Doc::list();
        for (const auto& [number, card] : values_[field]) {
            list.add(write_field_value(game, {action.takes[field].kind, number, card}));
        }
    }
    return fields;
}

}  // namespace dust
