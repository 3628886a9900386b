#include "dsl/read/declaration_reader.hpp"

#include <algorithm>

#include "dsl/lua/bindings.hpp"
#include "dsl/lua/evaluator.hpp"
#include "dsl/read/house_reader.hpp"
#include "dsl/source/limits.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

// The item of that name, which is added if it is new.
template <class Item>
Item& merged_by_name(std::vector<Item>& items, const std::string& name) {
    const auto found =
        std::find_if(items.begin(), items.end(), [&](const Item& item) { return same_word(item.name, name); });
    return found != items.end() ? *found : items.emplace_back(Item{name});
}

std::vector<CounterIndex> read_counter_indices(const Node& node) {
    std::vector<CounterIndex> per;
    read_each(read_list(node, msg("wanted.counter-indices")), [&](const Node* item) {
        per.push_back(
            static_cast<CounterIndex>(read_choice(*item, kWords<CounterIndex>, msg("noun.option", {{"key", "per"}}))));
    });
    if (per.size() > CounterEntry().indices.size()) {
        node.fail(msg("read.counter-indices"));
    }
    return per;
}

// Unlike a counter or a field, it stands alone in an expression.
std::string read_variable_name(const Node& node, std::string_view text) {
    std::string name = read_identifier(node, text);
    if (!lua_syntax_error("function(" + name + ") end").empty()) {
        node.fail(msg("read.lua-keyword", {{"name", in_quotes(name)}}));
    }
    return name;
}

// From what follows the bracket in "allied(a, b)".
std::vector<std::string> read_parameter_names(const Node& key, std::string_view list) {
    if (!list.ends_with(')')) {
        key.fail(msg("read.unclosed-parameters", {{"name", in_quotes(key.text())}}));
    }
    list.remove_suffix(1);
    std::vector<std::string> names;
    for (bool more = !trimmed(list).empty(); more;) {
        const std::size_t comma = list.find(',');
        std::string name = read_variable_name(key, list.substr(0, comma));
        if (std::find(names.begin(), names.end(), name) != names.end()) {
            key.fail(msg("read.parameter-twice", {{"name", in_quotes(name)}}));
        }
        names.push_back(std::move(name));
        more = comma != std::string_view::npos;
        list.remove_prefix(more ? comma + 1 : 0);
    }
    return names;
}

}  // namespace

std::string read_identifier(const Node& node, std::string_view text) {
    text = trimmed(text);
    const auto is_letter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    if (text.empty() || !is_letter(text.front()) || !std::all_of(text.begin(), text.end(), [&](char c) {
            return is_letter(c) || c == '_' || (c >= '0' && c <= '9');
        })) {
        node.fail(msg("read.bad-identifier", {{"name", in_quotes(text)}}));
    }
    return std::string(text);
}

void read_counters(const RulesetLayer& layer, const Fields& ruleset, Ruleset& rules, RulesetOrigin& origin,
                   Problems& problems) {
    ruleset.each_entry("counters", msg("wanted.counter-declarations"), [&](const Node& key, const Node& body) {
        Counter& counter = merged_by_name(rules.counters, read_identifier(key, key.text()));
        origin.counters[counter.name] = origin_at(layer, key);
        if (std::ssize(rules.counters) > kMaxCounters) {
            rules.counters.pop_back();
            key.fail(too_many_of("counters", kMaxCounters));
        }
        if (body.is_empty()) {
            return;
        }
        const Fields fields(problems, body, msg("wanted.counter-declaration"), {"start", "per", "reset", "label"});
        fields.optional("per", [&](const Node& per) { counter.per = read_counter_indices(per); });
        fields.optional("start", [&](const Node& start) { counter.start = read_count(start, -kMaxCount); });
        fields.optional("reset", [&](const Node& reset) {
            counter.reset = static_cast<Span>(read_choice(reset, kWords<Span>, msg("noun.option", {{"key", "reset"}})));
        });
        fields.optional("label", [&](const Node& label) { read_translated(label, counter.label, counter.labels); });
    });
}

void read_definitions(const RulesetLayer& layer, const Fields& ruleset, Ruleset& rules) {
    Vocabulary stated(msg("noun.definition"));
    ruleset.each_entry("define", msg("wanted.definitions"), [&](const Node& key, const Node& value) {
        const std::string_view heading = trimmed(key.text());
        const std::size_t bracket = heading.find('(');
        const std::string name = read_variable_name(key, heading.substr(0, bracket));
        if (find_global(name) != nullptr) {
            key.fail(msg("read.name-taken", {{"name", in_quotes(name)}}));
        }
        if (stated.find(name)) {
            key.fail(msg("read.declared-twice", {{"noun", msg("noun.definition")}, {"name", in_quotes(name)}}));
        }
        stated.add(name, 0);
        Definition& definition = merged_by_name(rules.definitions, name);
        // A number has no code, but it has a place.
        definition = {definition.name, 0, {}, {"", std::make_shared<const ExpressionOrigin>(origin_at(layer, key))}};
        if (bracket != std::string_view::npos) {
            definition.parameters = read_parameter_names(key, heading.substr(bracket + 1));
            definition.body = read_rule_code(layer, value);
        } else if (value.is_scalar() &&
                   value.text().find_first_of("()*/<>=abcdefghijklmnopqrstuvwxyz") != std::string::npos) {
            value.fail(msg("read.define-not-number", {{"name", in_quotes(name)}, {"cure", in_quotes(name + "()")}}));
        } else {
            definition.number = read_count(value, -kMaxCount);
        }
    });
}

void read_abilities(const RulesetLayer& layer, const Node& node, Ruleset& rules, RulesetOrigin& origin) {
    if (node.is_empty()) {
        return;
    }
    Vocabulary stated(msg("noun.ability"));
    read_each(read_mapping(node, msg("wanted.abilities")), [&](const Node::Entry& entry) {
        Ability& ability = merged_by_name(rules.abilities, stated.declare(*entry.key));
        origin.abilities[ability.name] = origin_at(layer, *entry.key);
        ability.cards = read_cards(*entry.value);
    });
}

}  // namespace dust
