#include "checkers/replay/update.hpp"

#include "dsl/edit/value_editor.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/workspace.hpp"
#include "dsl/write/writers.hpp"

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
        case FieldType::Actions:
        case FieldType::PlayerSet: return editor.set_items(*node, value, statement.field->type == FieldType::Order);
        case FieldType::Presence:
            return editor.replace(*node, !state.battle ? value
                                                       : Doc::mapping({{"from", game.area_name(state.battle->from)},
                                                                       {"to", game.area_name(state.battle->to)}}));
        default: return editor.replace(*node, value);
    }
}

struct Restatement {
    std::vector<Splice> splices;
    int values = 0;            // that the splices change
    std::vector<Place> stuck;  // values that differ, and cannot be changed
    int unreadable = 0;        // documents
};

void restate_scenario(const Document& document, const Scenario& scenario, Restatement& all) {
    ValueEditor editor(document);
    int values = 0;
    const auto repair = [&](const Game& game, const State& state, const Statement& statement, const Value& actual) {
        const std::size_t before = editor.splices().size();
        if (!restate(editor, game, state, statement, actual)) {
            all.stuck.push_back(statement.place);
            return false;
        }
        values += editor.splices().size() > before ? 1 : 0;
        return true;
    };
    try {
        replay(scenario, {.repair = repair});
        all.splices.insert(all.splices.end(), editor.splices().begin(), editor.splices().end());
        all.values += values;
    } catch (const InputError&) {
        // a bad expression, which the run reports
    }
}

// It gives no warnings, which would be of text that is about to change.
Restatement restate_file(const Source& source, DocumentLoader& loader, const SuiteOptions& options) {
    Restatement all;
    parse_yaml(std::make_shared<const Source>(Source{source.name, source.text}), [&](const Document& document) {
        const LoadedDocument loaded = loader.read(document);
        all.unreadable += std::holds_alternative<BadDocument>(loaded) ? 1 : 0;
        if (const auto* scenario = std::get_if<Scenario>(&loaded);
            scenario != nullptr && options.selects(scenario->name, scenario->tags)) {
            restate_scenario(document, *scenario, all);
        }
    });
    return all;
}

}  // namespace

int update_file(const std::string& path, DocumentLoader& loader, const SuiteOptions& options) {
    const Workspace& workspace = loader.workspace();
    if (workspace.files().kind_of(path) != Files::Kind::File) {
        return 0;  // to read a pipe would leave nothing for the run
    }
    std::string bytes;
    std::shared_ptr<const Source> source;
    try {
        bytes = workspace.files().read(path);
        source = workspace.source_of(path, bytes);
    } catch (const InputError&) {
        return 0;
    }
    const Restatement needed = restate_file(*source, loader, options);
    Restatement left = needed;
    if (!needed.splices.empty()) {
        const std::optional<std::string> edited = spliced(bytes, *source, needed.splices);
        if (edited) {
            source = workspace.source_of(path, *edited);
            left = restate_file(*source, loader, options);
        }
        // An edit that is not read back as it was meant is not saved.
        if (!edited || !left.splices.empty() || left.unreadable != needed.unreadable) {
            throw InputError(path, msg("file.cannot-update"));
        }
        workspace.rewrite(path, *edited);
    }
    for (const Place& place : left.stuck) {
        warn(*source, place, msg("slip.not-updated"));
    }
    return needed.values;
}

}  // namespace dust
