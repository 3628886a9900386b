#include "dsl/read/house_state_reader.hpp"

#include <set>

#include "dsl/read/use_reader.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/values/values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

int read_counter_name(const Node& node, const Ruleset& rules) {
    Vocabulary counters(msg("noun.counter"), Vocabulary::Scope::Ruleset);
    for (int i = 0; i < std::ssize(rules.counters); ++i) {
        if (rules.counters[i].name == node.text()) {
            return i;  // expressions tell names apart by their letter case
        }
        counters.add(rules.counters[i].name, i);
    }
    return counters.read(node);
}

int read_counter_index(const Node& node, CounterIndex index, const Names& names) {
    return index == CounterIndex::Player ? names.read_player_or_neutral(node)
                                         : (index == CounterIndex::Area ? names.areas : names.units).read(node);
}

}  // namespace

void read_counters(const Node& node, const Names& names,
                   const std::function<void(const CounterEntry&, const Node&)>& read, std::string_view own_key,
                   const std::function<void(int, const Node&)>& read_own) {
    const auto descend = [&](const auto& self, CounterEntry entry, std::size_t depth, const Node& value) -> void {
        const Counter& counter = names.rules.counters[entry.counter];
        if (depth == counter.per.size()) {
            read(entry, value);
            return;
        }
        const Message what = msg("wanted.counter-entries", {{"counter", in_quotes(counter.name)},
                                                            {"index", in_quotes(word(counter.per[depth]))}});
        read_each(read_mapping(value, what), [&](const Node::Entry& below) {
            if (depth == 0 && read_own && is_word(*below.key, own_key)) {
                read_own(entry.counter, *below.value);
            } else {
                entry.indices[depth] = read_counter_index(*below.key, counter.per[depth], names);
                self(self, entry, depth + 1, *below.value);
            }
        });
    };
    read_each(read_mapping(node, msg("wanted.counter-values")), [&](const Node::Entry& entry) {
        descend(descend, {read_counter_name(*entry.key, names.rules)}, 0, *entry.value);
    });
}

int read_counter_value(const Node& node) {
    return static_cast<int>(read_number(node, -kMaxCount, kMaxCount));
}

void read_action_list(const Node& node, const Names& names, const std::function<void(Rule, const Node&)>& read) {
    std::set<Rule> seen;
    read_each(read_list(node, msg("wanted.action-names")), [&](const Node* item) {
        const Rule rule = read_action_name(*item, names.rules);
        if (!seen.insert(rule).second) {
            item->fail(msg("read.action-twice", {{"action", in_quotes(item->text())}}));
        }
        read(rule, *item);
    });
}

}  // namespace dust
