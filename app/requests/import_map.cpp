#include "app/requests/import_map.hpp"

#include <algorithm>
#include <filesystem>

#include "app/requests/support/session.hpp"
#include "import/graph.hpp"
#include "import/table.hpp"
#include "import/tidy.hpp"
#include "import/triplea.hpp"
#include "viz/map/links.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

bool has_extension(const std::string& path, std::initializer_list<std::string_view> extensions) {
    const std::string own = folded(std::filesystem::path(path).extension().string());
    return std::find(extensions.begin(), extensions.end(), own) != extensions.end();
}

class MapImporter {
public:
    explicit MapImporter(const Session& session) : session_(session) {}

    void open(const std::string& path) {
        if (has_extension(path, {".xlsx", ".xls", ".ods", ".numbers", ".zip"}) || is_yaml_name(path)) {
            throw InputError(path, is_yaml_name(path) ? msg("import.is-yaml") : msg("import.packed"));
        }
        if (session_.files().kind_of(path) == Files::Kind::Folder) {
            add_triplea(read(game_in(path)));
            return;
        }
        const Source& source = read(path);
        const std::string_view text = trimmed(source.text);
        const bool like_a_graph = text.ends_with('}') && contains_words(text.substr(0, text.find('{')), "graph");
        if (has_extension(path, {".xml"}) || text.starts_with("<?xml")) {
            add_triplea(source);
        } else if (has_extension(path, {".dot", ".gv"}) || like_a_graph) {
            graphs_.push_back(&source);
        } else {
            tables_.emplace_back(source).add_areas(draft_);
        }
    }

    Map finish() {
        for (const Table& table : tables_) {
            table.add_links(draft_);
        }
        for (const Source* source : graphs_) {
            add_graph(draft_, read_graph(source->text), *source);
        }
        return draft_.finish();
    }

private:
    const Source& read(const std::filesystem::path& path) {
        return *sources_.emplace_back(session_.workspace().read(path.string()));
    }

    std::string game_in(const std::filesystem::path& folder) const {
        for (const std::filesystem::path& games : {folder / "map" / "games", folder / "games", folder}) {
            std::vector<std::string> names = session_.files().names_in(games.string());
            std::erase_if(
                names, [](const std::string& name) { return !has_extension(name, {".xml"}) || name.starts_with('.'); });
            std::sort(names.begin(), names.end());
            if (names.size() > 1) {
                session_.warn(games.string(),
                              msg("import.several-games", {{"count", names.size()}, {"name", in_quotes(names[0])}}));
            }
            if (!names.empty()) {
                return (games / names[0]).string();
            }
        }
        throw InputError(folder.string(), msg("import.no-game"));
    }

    void add_triplea(const Source& game) {
        add_triplea_game(draft_, game);
        const std::filesystem::path folder = std::filesystem::path(game.name).parent_path();
        for (const auto& [name, add] :
             {std::pair("centers.txt", &add_triplea_centres), std::pair("polygons.txt", &add_triplea_polygons)}) {
            const std::filesystem::path above = (folder / ".." / name).lexically_normal();
            const std::filesystem::path path = session_.files().exists(above.string()) ? above : folder / name;
            if (session_.files().kind_of(path.string()) == Files::Kind::File) {
                add(draft_, read(path));
            } else {
                session_.warn(game.name, msg("import.lacks-file", {{"name", in_quotes(name)}}));
            }
        }
        session_.reply().notes.push_back(msg("import.triplea-left-out"));
    }

    const Session& session_;
    std::vector<std::shared_ptr<const Source>> sources_;
    std::vector<Table> tables_;
    std::vector<const Source*> graphs_;
    MapDraft draft_;
};

}  // namespace

Answer<ImportedMap> ask(const ImportRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        if (has_extension(request.out, {".csv", ".tsv", ".dot", ".gv", ".xml", ".xlsx", ".ods"})) {
            throw InputError(request.out, msg("import.out-is-input"));
        }
        session.check_output(request.out);
        MapImporter importer(session);
        for (const std::string& path : request.paths) {
            importer.open(path);
        }
        const Map map = importer.finish();
        const std::string yaml = tidy_yaml(map);
        // Reading it back gives the warnings that any map gets.
        DocumentLoader(session.workspace())
            .load_all(session.workspace().source_of(request.out.empty() ? "map.yaml" : request.out, yaml));
        for (const Area& area : map.areas) {
            if (area.links.empty() && map.size() > 1) {
                session.warn("", msg("import.no-links", {{"area", in_quotes(area.name)}}));
            }
        }
        if (map.sea.empty() && map.capitals.empty()) {
            session.reply().notes.push_back(msg("import.all-plain-land"));
        }
        const int links = static_cast<int>(links_of(map).size());
        session.log().info(msg("log.text", {{"lines", Grouped{std::count(yaml.begin(), yaml.end(), '\n')}}}));
        if (!request.out.empty()) {
            session.workspace().write(request.out, yaml);
        }
        return ImportedMap{request.out,         yaml,         map.land.size(), map.sea.size(), links,
                           map.capitals.size(), map.vk.size()};
    });
}

Doc to_doc(const ImportedMap& imported) {
    return Doc::mapping({{"file", imported.file.empty() ? Doc() : Doc(imported.file)},
                         {"land", imported.land},
                         {"sea", imported.sea},
                         {"links", imported.links},
                         {"capitals", imported.capitals},
                         {"vk", imported.vk},
                         {"yaml", imported.yaml}});
}

}  // namespace dust
