#include "viz/map/counters.hpp"

#include <algorithm>

#include "viz/house_words.hpp"

namespace dust {
namespace {

// Which of a counter's indices says where it is shown. Past the last, for one that goes with the game.
std::size_t keeping_index(const Counter& counter) {
    const auto place = [&](CounterIndex kind) {
        return static_cast<std::size_t>(std::find(counter.per.begin(), counter.per.end(), kind) - counter.per.begin());
    };
    return place(place(CounterIndex::Area) < counter.per.size() ? CounterIndex::Area : CounterIndex::Player);
}

std::optional<CounterIndex> keeper_of(const Counter& counter) {
    const std::size_t index = keeping_index(counter);
    return index < counter.per.size() ? std::optional(counter.per[index]) : std::nullopt;
}

// The entries of a counter that go with one area or player, or all of those that go with the game.
std::vector<CounterEntry> entries_kept_by(const Game& game, int number, int which) {
    const Counter& counter = game.rules().counters[number];
    std::vector<CounterEntry> entries{{number}};
    for (std::size_t index = 0; index < counter.per.size(); ++index) {
        const bool kept = index == keeping_index(counter);
        for (CounterEntry entry : std::exchange(entries, {})) {
            for (int value = 0; value < (kept ? 1 : game.extent_of(counter.per[index])); ++value) {
                const bool neutral = counter.per[index] == CounterIndex::Player && value == game.player_count();
                entry.indices[index] = kept ? which : neutral ? kNeutral : value;
                entries.push_back(entry);
            }
        }
    }
    return entries;
}

}  // namespace

void CounterNotes::include(const State& state) {
    for (int counter = 0; counter < std::ssize(game_.rules().counters); ++counter) {
        const Game::CellRun& run = game_.house_cells()[counter];
        const auto cells = state.house_cells().subspan(run.first, run.end - run.first);
        if (!in_play_.contains(counter) &&
            std::any_of(cells.begin(), cells.end(), [&](int value) { return value != run.start; })) {
            in_play_.insert(counter);
        }
    }
}

Message CounterNotes::values_of(const State& state, int counter, int which) const {
    constexpr std::array kKinds{TakeKind::Player, TakeKind::Area, TakeKind::Unit};
    constexpr std::size_t kMostValues = 6;
    const Counter& declared = game_.rules().counters[counter];
    const bool always =
        declared.per.empty() || (declared.per == std::vector{CounterIndex::Player} && which != kNeutral);
    std::vector<Message> values;
    for (const CounterEntry& entry : entries_kept_by(game_, counter, which)) {
        const int value = state.house_cell(game_.cell_of(entry));
        if (value == declared.start && !always) {
            continue;
        }
        std::vector<Message> words;
        for (std::size_t index = 0; index < declared.per.size(); ++index) {
            if (index != keeping_index(declared)) {
                words.push_back(narrator_.value({kKinds[index_of(declared.per[index])], entry.indices[index]}));
            }
        }
        words.push_back({std::int64_t{value}});
        values.push_back(list_of(Message::Joiner::Space, std::move(words)));
    }
    return values.empty() ? Message{} : comma_list(at_most(kMostValues, std::move(values)));
}

std::vector<Message> CounterNotes::of(const State& state, std::optional<CounterIndex> keeper, int which) const {
    std::vector<Message> notes;
    for (const int counter : in_play_) {
        const Counter& declared = game_.rules().counters[counter];
        if (const Message values = keeper_of(declared) == keeper ? values_of(state, counter, which) : Message{};
            !values.empty()) {
            notes.push_back(
                msg("figure.player-count", {{"name", counter_name(declared, Naming::Labels)}, {"count", values}}));
        }
    }
    return notes;
}

AreaId area_of(const Game& game, const CounterEntry& entry) {
    const Counter& counter = game.rules().counters[entry.counter];
    return keeper_of(counter) == CounterIndex::Area ? entry.indices[keeping_index(counter)] : kNoArea;
}

}  // namespace dust
