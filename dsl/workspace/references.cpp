#include "dsl/workspace/references.hpp"

#include <algorithm>
#include <filesystem>

#include "dsl/built_in/built_ins.hpp"
#include "dsl/values/values.hpp"
#include "dsl/yaml/typing.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Message explain_missing_name(const Workspace& workspace, const std::string& path, std::string_view written,
                             std::string_view built_in) {
    if (std::filesystem::path(path).has_extension()) {
        return workspace.explain_missing(path);
    }
    return unknown_built_in(written, built_in == kStandard ? ruleset_names_to_suggest(written) : std::vector{built_in});
}

bool is_built_in_beside(const Workspace& workspace, const std::filesystem::path& folder, std::string_view name) {
    if (recipe_text(name).empty()) {
        return !built_in_ruleset_text(name).empty();
    }
    const std::string path = (folder / trimmed(name)).string();
    return !workspace.files().exists(path) || workspace.files().kind_of(path) == Files::Kind::Folder;
}

}  // namespace

bool means_built_in_ruleset(const Workspace& workspace, const std::string& name) {
    return is_built_in_beside(workspace, {}, name);
}

bool means_built_in_ruleset(const Workspace& workspace, const Node& reference) {
    return is_built_in_beside(workspace, std::filesystem::path(reference.source->name).parent_path(), reference.text());
}

std::vector<std::string_view> ruleset_names_to_suggest(std::string_view written) {
    std::vector<std::string_view> all = built_in_rulesets_and_recipes();
    return nearest_word(written, all).close ? all : built_in_rulesets();
}

Message unknown_built_in(std::string_view written, std::span<const std::string_view> built_ins) {
    return with_hint(msg("file.unknown-built-in", {{"name", in_quotes(written)}}), suggestion_for(written, built_ins));
}

std::string locate_file(const Workspace& workspace, const Node& reference, std::string_view built_in) {
    const Files& files = workspace.files();
    std::string written(trimmed(read_text(reference, msg("wanted.built-in-or-path", {{"name", built_in}}))));
    const std::filesystem::path folder = std::filesystem::path(reference.source->name).parent_path();
    if (!files.exists((folder / written).string())) {
        std::replace(written.begin(), written.end(), '\\', '/');  // as a path is typed on Windows
    }
    std::string path = ((folder.empty() && written == kStandardInput ? "." : folder) / written).string();
    if (files.kind_of(path) != Files::Kind::File) {
        if (in_curly_quotes(written)) {
            fail_wanting(reference, msg("wanted.name-or-path"));
        }
        reference.fail(files.exists(path) ? msg("file.not-a-file", {{"path", in_quotes(written)}})
                                          : explain_missing_name(workspace, path, written, built_in));
    }
    return path;
}

void require_file(const Workspace& workspace, const std::string& path, std::string_view built_in) {
    if (path != kStandardInput && !workspace.files().exists(path)) {
        throw InputError("", explain_missing_name(workspace, path, path, built_in));
    }
}

}  // namespace dust
