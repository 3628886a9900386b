#include "checkers/replay/coverage.hpp"

#include <bit>
#include <utility>

#include "engine/catalogue.hpp"

namespace dust {
namespace {

template <class Visit>
void for_each_rule_in(const RuleBits& rules, Visit visit) {
    constexpr int kWord = 64;
    const RuleBits mask(~0ULL);
    for (int first = 0; first < kRuleCount; first += kWord) {
        for (auto bits = (rules >> first & mask).to_ullong(); bits != 0; bits &= bits - 1) {
            visit(first + std::countr_zero(bits));
        }
    }
}

}  // namespace

Coverage::Coverage(const Ruleset& rules) : counts_(rules.rule_count()) {
    for (int i = 0; i < std::ssize(rules.house); ++i) {
        if (rules.house[i].role == HouseRole::Invariant) {
            invariants_.push_back(house_rule(i));
        }
    }
}

void Coverage::count(const Verdict& verdict, const Events& events) {
    const bool allowed = verdict.allowed();
    const auto counter = allowed ? &RuleCounts::applied : &RuleCounts::refused;
    const std::vector<Remark>& remarks = allowed ? events : verdict.violations();
    RuleBits built_in = allowed ? verdict.consulted() : RuleBits{};
    for (auto remark = remarks.begin(); remark != remarks.end(); ++remark) {
        if (!is_house_rule(remark->rule)) {
            built_in[index_of(remark->rule)] = true;
        } else if (std::none_of(remarks.begin(), remark, [&](const Remark& one) { return one.rule == remark->rule; })) {
            ++(counts_[index_of(remark->rule)].*counter);
        }
    }
    for_each_rule_in(built_in, [&](int rule) { ++(counts_[rule].*counter); });
    for (const auto* rules : {&verdict.house_rules(), &std::as_const(invariants_)}) {
        for (const Rule rule : *rules) {
            const bool counted =
                std::any_of(remarks.begin(), remarks.end(), [&](const Remark& one) { return one.rule == rule; });
            counts_[index_of(rule)].applied += allowed && !counted ? 1 : 0;
        }
    }
}

Coverage& Coverage::operator+=(const Coverage& other) {
    for (std::size_t rule = 0; rule < counts_.size(); ++rule) {
        counts_[rule] += other.counts_[rule];
    }
    return *this;
}

CoverageTable::CoverageTable() {
    for (const RuleInfo& rule : catalogue()) {
        rows_.push_back({std::string(rule.id), rule.refuses});
    }
}

CoverageTable::Row& CoverageTable::house_row(const std::string& id) {
    const auto [known, is_new] = house_rows_.emplace(id, rows_.size());
    return is_new ? rows_.emplace_back(Row{id}) : rows_[known->second];
}

void CoverageTable::add(const Ruleset& rules, const Coverage& coverage) {
    for (int index = 0; index < rules.rule_count(); ++index) {
        const auto rule = static_cast<Rule>(index);
        Row& row = is_house_rule(rule) ? house_row(rules.house_rule_of(rule).id) : rows_[index];
        row.refuses = row.refuses || can_refuse(rule, rules);
        row.adjusts = row.adjusts || (is_house_rule(rule) && rules.house_rule_of(rule).role == HouseRole::Adjust);
        row.acts = row.acts || (is_house_rule(rule) && rules.house_rule_of(rule).role >= HouseRole::Trigger);
        row.switched_on = row.switched_on || is_switched_on(rule, rules);
        row.counts += coverage[rule];
    }
}

void CoverageTable::add(const CoverageTable& other) {
    for (int index = 0; index < std::ssize(other.rows_); ++index) {
        const Row& theirs = other.rows_[index];
        Row& row = index < kRuleCount ? rows_[index] : house_row(theirs.id);
        row.refuses = row.refuses || theirs.refuses;
        row.adjusts = row.adjusts || theirs.adjusts;
        row.acts = row.acts || theirs.acts;
        row.switched_on = row.switched_on || theirs.switched_on;
        row.counts += theirs.counts;
    }
}

void CoverageTable::sort_house_rules() {
    std::sort(rows_.begin() + kRuleCount, rows_.end(),
              [](const Row& one, const Row& other) { return one.id < other.id; });
    for (std::size_t index = kRuleCount; index < rows_.size(); ++index) {
        house_rows_[rows_[index].id] = index;
    }
}

std::vector<std::string> CoverageTable::ids_where(bool (*test)(const Row&)) const {
    std::vector<std::string> ids;
    for (const Row& row : rows_) {
        if (row.switched_on && test(row)) {
            ids.push_back(row.id);
        }
    }
    return ids;
}

std::vector<std::string> CoverageTable::never_reached() const {
    return ids_where([](const Row& row) { return !row.counts.reached(); });
}

std::vector<std::string> CoverageTable::never_refused() const {
    return ids_where([](const Row& row) { return row.refuses && row.counts.refused == 0; });
}

std::vector<std::string> CoverageTable::always_zero() const {
    return ids_where([](const Row& row) { return row.adjusts && row.counts.applied == 0; });
}

std::vector<std::string> CoverageTable::never_took_effect() const {
    return ids_where([](const Row& row) { return row.acts && row.counts.applied == 0; });
}

void CoverageTable::add_to(Doc& doc) const {
    Doc counts = Doc::mapping();
    for (const Row& row : rows_) {
        counts[row.id] = Doc::mapping({{"applied", row.counts.applied}, {"refused", row.counts.refused}});
    }
    doc["coverage"] = std::move(counts);
    doc["never_reached"] = Doc::list_of(never_reached());
    doc["never_refused"] = Doc::list_of(never_refused());
    doc["always_zero"] = Doc::list_of(always_zero());
    doc["never_took_effect"] = Doc::list_of(never_took_effect());
}

}  // namespace dust
