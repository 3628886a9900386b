#include "tests/properties/scripted_rules.hpp"

#include <fmt/format.h>

#include <vector>

#include "engine/catalogue.hpp"
#include "engine/ruleset.hpp"

namespace dust {
namespace {

using Snippets = std::vector<std::string_view>;

// In a script, `p` is a player, and `a` and `b` are areas.
const Snippets kEffectsOfAnyMoment{
    "counter.total = counter.total + step",
    "counter.mine[p] = counter.mine[p] - 1",
    "counter.grid[a][b] = counter.grid[b][a] + 1",
    "counter.stock[p][unit_types[1]] = sum(unit_types, function(u) return unit_info(u).cost end)",
    "place(a, p, unit_types[1 + counter.total % #unit_types], 2)",
    "place(a, 'neutral', 'tank')",
    "remove(a, 'tank', 1)",
    "remove(b)",
    "shift(a, b)",
    "if not add_centre(a) then remove_centre(a) end",
    "add_vp(p, counter.total % 5 - 2)",
    "if #hand(p) > 0 then discard(p, hand(p)[1]) end",
    "draw(p, card(p))",
    "if phase == 'production' then add_points(3) end",
    "if phase == 'movement' then add_moves(-1) end",
    "if round > 0 and counter.total % 3 == 0 then eliminate(p) end"};
const Snippets kEffectsInBattle{"join(battle.defender, 'tank')", "destroy(battle.attacker, 'tank')",
                                "destroy(battle.defender, 'mech', 2)", "call_off()"};
const Snippets kConditions{"counter.total % 2 == 0", "counter.mine[player] > -3", "odd(round)",
                           "not is_out(player)",     "holder('land') ~= player",  "card(player).ability == 'none'"};

class ScriptWriter {
public:
    explicit ScriptWriter(Random& random) : random_(random) {}

    std::string write() {
        text_ = fmt::format(R"y(  extends: [standard, quick]
  define: {{step: {}, "odd(n)": n % 2 == 1}}
  combat: {{casualties: {}}}
  cards: {{abilities: {{bold: [5/1/1]}}}}
  counters:
    total: {{start: {}}}
    mine: {{per: player, reset: {}}}
    grid: {{per: [area, area], reset: {}}}
    stock: {{per: [player, unit], start: 1, reset: {}}}
  adjust:
    - {{id: house.luck, value: rerolls, add: counter.total % 2}}
  forbid:
    - {{id: house.picky, action: use, when: "action.name == 'pick' and counter.total % 3 == 1"}}
)y",
                            random_.between(1, 2), any(kWords<CasualtiesChosenBy>), random_.below(3), any(kWords<Span>),
                            any(kWords<Span>), any(kWords<Span>));
        add_triggers();
        add_actions();
        add_permits();
        return text_;
    }

private:
    template <class Items>
    std::string any(const Items& items) {
        return std::string(items[random_.below(static_cast<int>(items.size()))]);
    }

    void add(std::string_view keys, std::string_view effect = "") {
        text_ += fmt::format("    - {{id: house.r{}, {}", ++rules_, keys);
        if (!effect.empty()) {
            const int offset = random_.below(7);
            text_ += fmt::format(
                R"(, do: "local p = players[1 + (counter.total + {0}) % #players]; )"
                R"(local a, b = areas[1 + (round + {0}) % #areas], areas[1 + counter.total % #areas]; {1}")",
                offset, effect);
        }
        text_ += "}\n";
    }

    void add_triggers() {
        text_ += "  triggers:\n";
        add("at: [end, use]", kEffectsOfAnyMoment.front());
        for (int left = random_.between(2, 6); left > 0; --left) {
            const std::string keys = fmt::format(R"(at: {}, when: "{}")", any(kWords<Moment>), any(kConditions));
            add(keys, any(kEffectsOfAnyMoment));
        }
        if (random_.one_in(2)) {
            const std::string keys = "at: " + any(Snippets{"attack", "losses", "roll", "retreat"});
            add(keys, any(kEffectsInBattle));
        }
        if (random_.one_in(4)) {
            add("at: [capture, scoring, build]", "win(p)");
        }
    }

    void add_actions() {
        text_ += "  actions:\n";
        add("name: pick, during: [cards, production], by: anyone, once: round, takes: {old: hand_card, new: pile_card}",
            "discard(player, action.old); draw(player, action.new)");
        add("name: fire, during: combat, once: turn, takes: {from: area, to: area}, when: \"distance(action.from, "
            "action.to) <= 2 and not under_truce(action.to)\"",
            "strike(action.from, action.to, step)");
        for (int left = random_.between(1, 3); left > 0; --left) {
            const std::string during = any(kWords<During>);
            const std::string by = during == "cards" ? any(Snippets{"anyone", "chance"}) : any(kWords<TakenBy>);
            std::string keys = fmt::format("name: act{}, during: {}, by: {}, ", left, during, by);
            keys += any(Snippets{R"(when: "counter.total % 4 > 0")", R"y(takes: {n: 1..6}, when: "odd(action.n)")y",
                                 R"(takes: {who: player, what: unit}, when: "army(action.who, action.what) > 0")",
                                 R"(takes: {at: area}, when: "owner(action.at) == player")"});
            const bool due = random_.one_in(2);
            if (due || random_.one_in(2)) {
                keys += ", once: " + any(Snippets{"battle", "turn", "round", "game"});
            }
            if (due) {
                keys += ", due: \"" + any(kConditions) + '"';
            }
            add(keys, any(during == "battle" && random_.one_in(2) ? kEffectsInBattle : kEffectsOfAnyMoment));
        }
    }

    void add_permits() {
        text_ += "  permit:\n";
        add("rule: attack.adjacent, when: \"action.sent[action.from].tank == 0\"");
        for (int index = 0; index < kRuleCount; ++index) {
            if (verbs_if_waivable(static_cast<Rule>(index)).any() && random_.one_in(4)) {
                add(fmt::format(R"(rule: {}, when: "{}")", catalogue()[index].id, any(kConditions)));
            }
        }
    }

    Random& random_;
    std::string text_;
    int rules_ = 0;
};

}  // namespace

std::string scripted_rules(Random& random) {
    return ScriptWriter(random).write();
}

}  // namespace dust
