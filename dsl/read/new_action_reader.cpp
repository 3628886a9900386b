#include "dsl/read/new_action_reader.hpp"

#include "dsl/read/declaration_reader.hpp"
#include "dsl/read/house_reader.hpp"
#include "dsl/values/values.hpp"
#include "dsl/values/vocabulary.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

void read_take_range(const Node& node, std::size_t dots, Take& take) {
    const auto bound = [&](std::string_view text) {
        Node part = node;
        part.set_text(text);
        return read_count(part, -kMaxCount);
    };
    take.kind = TakeKind::Number;
    take.least = bound(node.text().substr(0, dots));
    take.most = bound(node.text().substr(dots + 2));
    if (take.least > take.most) {
        node.fail(msg("read.empty-range", {{"range", in_quotes(node.text())}}));
    }
}

void read_take(const Node& key, const Node& kind, NewAction& action) {
    if (action.takes.size() == kMaxTakes) {
        key.fail(msg("limit.takes", {{"limit", kMaxTakes}}));
    }
    if (is_word(key, "name") || is_word(key, "verb") || is_word(key, "by")) {
        key.fail(msg("read.field-name-taken", {{"name", in_quotes(key.text())}}));
    }
    Take& take = action.takes.emplace_back(Take{read_identifier(key, key.text()), TakeKind::Number});
    if (const std::size_t dots = kind.text().find(".."); dots != std::string::npos) {
        read_take_range(kind, dots, take);
        return;
    }
    take.kind = static_cast<TakeKind>(1 + read_choice(kind, kTakeWords, msg("noun.option", {{"key", "takes"}})));
    if (take.kind == TakeKind::HandCard && action.by == TakenBy::Chance) {
        kind.fail(msg("read.chance-has-no-hand"));
    }
}

}  // namespace

NewAction read_new_action(const RulesetLayer& layer, const Fields& fields) {
    NewAction action;
    fields.required("name", [&](const Node& name) { action.name = Vocabulary(msg("noun.action")).declare(name); });
    bool knows_actor = true;
    fields.optional("by", [&](const Node& by) {
        knows_actor = false;
        action.by = static_cast<TakenBy>(read_choice(by, kWords<TakenBy>, msg("noun.option", {{"key", "by"}})));
        knows_actor = true;
    });
    fields.required("during", [&](const Node& during) {
        action.during = read_keyword_set<During>(during, "during");
        if (action.during[index_of(During::Cards)] && action.by == TakenBy::Turn && knows_actor) {
            during.fail(msg("read.cards-by-turn"));
        }
    });
    fields.each_entry("takes", msg("wanted.takes"),
                      [&](const Node& key, const Node& kind) { read_take(key, kind, action); });
    fields.optional("once", [&](const Node& once) {
        action.once = static_cast<Span>(read_choice(once, kOnceWords, msg("noun.option", {{"key", "once"}})));
    });
    fields.optional("due", [&](const Node& due) { action.due = read_rule_code(layer, due); });
    return action;
}

}  // namespace dust
