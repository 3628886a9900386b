#include <cstdint>
#include <cstdlib>

#include "dsl/source/image_header.hpp"
#include "dsl/workspace/loader.hpp"
#include "dsl/workspace/memory_files.hpp"
#include "import/table.hpp"
#include "import/tidy.hpp"
#include "import/triplea.hpp"

namespace dust {
namespace {

std::optional<Map> import_text(const Workspace& workspace, const std::string& bytes) {
    try {
        if (bytes.starts_with('\xFF') || bytes.starts_with('\x89')) {
            checked_image_header("image", bytes);
        }
        const auto source = workspace.source_of("input", bytes);
        const auto game = workspace.source_of("game", "<game><map><territory name='a'/></map></game>");
        MapDraft draft;
        if (bytes.starts_with('<')) {
            add_triplea_game(draft, *source);
        } else if (bytes.starts_with("a ")) {
            add_triplea_game(draft, *game);
            (bytes.find('<') == std::string::npos ? add_triplea_centres : add_triplea_polygons)(draft, *source);
        } else {
            const Table table(*source);
            table.add_areas(draft);
            table.add_links(draft);
        }
        return draft.finish();
    } catch (const InputError&) {
        return std::nullopt;
    }
}

}  // namespace
}  // namespace dust

// Whatever is imported opens again, with as many areas.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto files = std::make_shared<dust::MemoryFiles>();
    const dust::Workspace workspace(files);
    if (const auto map = dust::import_text(workspace, {reinterpret_cast<const char*>(data), size})) {
        files->write("map.yaml", dust::tidy_yaml(*map));
        if (dust::DocumentLoader(workspace).map_named("map.yaml")->size() != map->size()) {
            std::abort();
        }
    }
    return 0;
}
