#include "checkers/replay/update.hpp"

#include "dsl/edit/value_editor.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/workspace.hpp"
#include "dsl/write/writers.hpp"
#include "dsl/yaml/encoding.hpp"

namespace dust {
namespace {

// A unit that is stated and gone stays in the text, with a count of 0.
bool restate_units(ValueEditor& editor, const Game& game, const Node& node, const Doc& actual) {
    const bool now_free = actual.kind() == Doc::Kind::Text;
    if (now_free && find_key(node, "centre") == nullptr) {
        return editor.replace(node, actual);
    }
    Doc entries = now_free ? Doc::mapping() : actual;
    if (now_free && find_key(node, "owner") != nullptr) {
        entries["owner"] = "none";
    }
    for (const UnitType& unit : game.rules().units) {
        if (find_key(node, unit.name) != nullptr && entries[unit.name].kind() == Doc::Kind::Null) {
            entries[unit.name] = 0;
        }
    }
    return editor.set_entries(node, entries);
}

bool restate(ValueEditor& editor, const Game& game, const State& state, const Statement& statement,
             const Value& actual) {
    const Node* node = editor.value_at(statement.place);
    if (node == nullptr) {
        return false;
    }
    if (std::holds_alternative<NoBattle>(actual)) {
        const Node* battle = editor.parent_of(*node);
        return editor.replace(statement.subject == kNoSubject ? *battle : *editor.parent_of(*battle), "none");
    }
    const Doc value = write_value(game, *statement.field, actual);
    switch (statement.field->type) {
        case FieldType::Occupants:
        case FieldType::Units: return restate_units(editor, game, *node, value);
        case FieldType::Order:
        case FieldType::Cards:
        case FieldType::PlayerSet: return editor.set_items(*node, value, statement.field->type == FieldType::Order);
        case FieldType::Presence:
            return editor.replace(*node, !state.battle ? value
                                                       : Doc::mapping({{"from", game.area_name(state.battle->from)},
                                                                       {"to", game.area_name(state.battle->to)}}));
        default: return editor.replace(*node, value);
    }
}

int unreadable_documents(const std::shared_ptr<const Source>& source, DocumentLoader& loader) {
    int count = 0;
    loader.load(source,
                [&](const LoadedDocument& loaded) { count += std::holds_alternative<BadDocument>(loaded) ? 1 : 0; });
    return count;
}

}  // namespace

int update_file(const std::string& path, DocumentLoader& loader, const SuiteOptions& options) {
    const Workspace& workspace = loader.workspace();
    std::string bytes;
    std::shared_ptr<const Source> source;
    std::vector<Splice> splices;
    int updated = 0;
    const auto update_document = [&](const Document& document) {
        const LoadedDocument loaded = loader.read(document);
        const auto* scenario = std::get_if<Scenario>(&loaded);
        if (scenario == nullptr || !options.selects(scenario->name, scenario->tags)) {
            return;
        }
        ValueEditor editor(document);
        int restated = 0;
        const auto repair = [&](const Game& game, const State& state, const Statement& statement, const Value& actual) {
            if (!restate(editor, game, state, statement, actual)) {
                warn(*source, statement.place, msg("slip.not-updated"));
                return false;
            }
            ++restated;
            return true;
        };
        try {
            replay(*scenario, {.repair = repair});
            splices.insert(splices.end(), editor.splices().begin(), editor.splices().end());
            updated += restated;
        } catch (const InputError&) {
            // a bad expression, which the run reports
        }
    };
    try {
        bytes = workspace.files().read(path);
        source = workspace.source_of(path, bytes);
    } catch (const InputError&) {
        return 0;
    }
    parse_yaml(source, update_document);
    if (splices.empty()) {
        return 0;
    }

    const std::optional<std::string> edited = spliced(bytes, *source, splices);
    if (!edited || unreadable_documents(decode({path, *edited}), loader) != unreadable_documents(source, loader)) {
        throw InputError(path, msg("file.cannot-update"));
    }
    workspace.write(path, *edited);
    return updated;
}

}  // namespace dust
