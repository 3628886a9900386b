#include "dsl/model/table_limits.hpp"

#include <set>

#include "dsl/model/ruleset_origin.hpp"
#include "dsl/source/limits.hpp"
#include "words/text.hpp"

namespace dust {

void check_table_limits(const Ruleset& rules, const Map& map, int players) {
    std::int64_t entries = 0;
    for (const Counter& counter : rules.counters) {
        std::int64_t own = 1;
        for (const CounterIndex index : counter.per) {
            own *= index == CounterIndex::Player ? players + 1
                   : index == CounterIndex::Area ? map.size()
                                                 : rules.unit_count();
        }
        entries += own;
        if (entries > kMaxCounterEntries) {
            throw error_where_stated(origin_of(rules).counters, counter.name,
                                     msg("limit.counter-entries", {{"name", in_quotes(counter.name)},
                                                                   {"count", Grouped{entries}},
                                                                   {"limit", Grouped{kMaxCounterEntries}}}));
        }
    }
    for (const HouseRule& rule : rules.house) {
        std::int64_t fillings = 1;
        for (const Take& take : rule.action.takes) {
            switch (take.kind) {
                case TakeKind::Area: fillings *= map.size(); break;
                case TakeKind::Player: fillings *= players; break;
                case TakeKind::Unit: fillings *= rules.unit_count(); break;
                case TakeKind::Number: fillings *= take.most - take.least + 1; break;
                default: fillings *= std::ssize(std::set(rules.deck.begin(), rules.deck.end()));
            }
        }
        if (fillings > kMaxFillings) {
            throw error_where_stated(origin_of(rules).action_names, rule.id,
                                     msg("limit.fillings", {{"name", in_quotes(rule.action.name)},
                                                            {"count", Grouped{fillings}},
                                                            {"limit", Grouped{kMaxFillings}}}));
        }
    }
}

}  // namespace dust
