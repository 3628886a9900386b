#include "checkers/replay/choices_judge.hpp"

#include "dsl/lua/names.hpp"
#include "engine/house_values.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// Whether the code may take one of these fields of `action`. In doubt, it does.
bool may_read_field(const Ruleset& rules, const Expression& code, std::initializer_list<std::string_view> fields) {
    const std::optional<Tree> tree = tree_of(rules, code);
    return !tree || std::any_of(tree->terms.begin(), tree->terms.end(), [&](const Term& term) {
        if (!term.is_global("action")) {
            return false;
        }
        const std::string_view field = term.parent == kNoTerm ? "" : tree->field_of((*tree)[term.parent], "action");
        return field.empty() ||
               std::any_of(fields.begin(), fields.end(), [&](auto name) { return same_word(field, name); });
    });
}

}  // namespace

ChoicesJudge::ChoicesJudge(const Game& game, const State& state, Options options)
    : game_(game),
      state_(state),
      options_(std::move(options)),
      of_moves_(ends_read(Verb::Move)),
      of_attacks_(ends_read(Verb::Attack)),
      sort_of_(game.area_count(), kNoArea),
      closed_(game.area_count()) {
    for (const Option& option : options_) {
        if (option.kind == ActionKind::StrategicMove) {
            sort_of_[option.from] =
                std::find_if(options_.begin(), options_.end(), [&](const Option& other) {
                    return other.kind == option.kind && other.most == option.most && other.units == option.units;
                })->from;
        }
    }
}

ChoicesJudge::EndsRead ChoicesJudge::ends_read(Verb verb) const {
    const Ruleset& rules = game_.rules();
    EndsRead read;
    const auto add = [&](const Expression& code) {
        read.from = read.from || may_read_field(rules, code, {"from", "origins", "sent"});
        read.to = read.to || may_read_field(rules, code, {"to"});
    };
    for (const HouseRule& rule : rules.house) {
        if (rule.verbs[index_of(verb)]) {
            add(rule.expression);
            for (const Definition* function : functions_reached(rules, rule.expression)) {
                add(function->body);
            }
        }
    }
    return read;
}

std::size_t ChoicesJudge::CaseHash::operator()(const Case& one) const {
    constexpr std::size_t kOdd = 1'000'003;
    std::size_t hash = (static_cast<std::size_t>(one.kind) * kOdd + one.from) * kOdd + one.to;
    for (UnitId unit = 0; unit < kMaxUnitTypes; ++unit) {
        hash = hash * kOdd + one.units[unit];
    }
    return hash;
}

std::vector<Rule> ChoicesJudge::ask_rules(const Action& action) const {
    Verdict verdict;
    check_house_rules(game_, state_, action, verdict);
    std::vector<Rule> rules;
    for (const Remark& violation : verdict.violations()) {
        rules.push_back(violation.rule);
    }
    return rules;
}

template <class Body>
const std::vector<Rule>& ChoicesJudge::recall(const Action& action, const Body& body, EndsRead read) {
    constexpr std::size_t kMostKnown = 100'000;
    if (read.from && read.to) {
        return latest_ = ask_rules(action);
    }
    const Case asked{kind_of(action), read.from ? body.force.from : kNoArea, read.to ? body.to : kNoArea,
                     body.force.units};
    if (const auto found = known_.find(asked); found != known_.end()) {
        return found->second;
    }
    if (known_.size() == kMostKnown) {
        known_.clear();
    }
    return known_.emplace(asked, ask_rules(action)).first->second;
}

const std::vector<Rule>& ChoicesJudge::forbidding(const Action& action) {
    if (const auto* move = action.as<Move>(); move != nullptr && move->force.more.empty()) {
        return recall(action, *move, of_moves_);
    }
    if (const auto* attack = action.as<Attack>()) {
        return recall(action, *attack, of_attacks_);
    }
    return latest_ = ask_rules(action);
}

AllowedAction ChoicesJudge::find_joined(std::size_t index) {
    if (game_.permits(Verb::Move) || reads_of_forbids(game_, Verb::Move).origins) {
        return find_allowed(game_, state_, options_, index);
    }
    Option& option = options_[index];
    const AreaSet all = option.areas;
    AreaSet& closed = closed_[of_moves_.from ? option.from : sort_of_[option.from]];
    // A destination that is not read matters only in that its own units cannot join.
    std::vector<bool> seen(game_.area_count() + 1);
    option.areas = {};
    for (const AreaId area : all - closed) {
        const AreaId sort = sort_of_[area] == kNoArea ? game_.area_count() : sort_of_[area];
        if (of_moves_.to || !seen[sort]) {
            seen[sort] = true;
            option.areas.insert(area);
        }
    }
    AllowedAction found = find_allowed(game_, state_, options_, index);
    option.areas = all;
    if (!found.action && found.decided) {
        closed |= all;
    }
    return found;
}

}  // namespace dust
