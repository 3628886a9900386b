#include "dsl/workspace/map_image.hpp"

#include <filesystem>

#include "dsl/source/image_header.hpp"
#include "dsl/values/values.hpp"
#include "dsl/workspace/references.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

MapImage read_image(const Workspace& workspace, const Node& reference) {
    if (!std::filesystem::path(read_text(reference, msg("wanted.image"))).has_extension()) {
        fail_wanting(reference, msg("wanted.image"));
    }
    MapImage image{locate_file(workspace, reference, ""), ""};
    image.bytes = workspace.read_bytes(image.path);
    try {
        const ImageHeader header = checked_image_header(image.path, image.bytes);
        image.width = static_cast<int>(header.is_turned() ? header.height : header.width);
        image.height = static_cast<int>(header.is_turned() ? header.width : header.height);
    } catch (const InputError& error) {
        reference.fail(error.first().message);
    }
    return image;
}

}  // namespace

std::shared_ptr<const Map> with_image(const Workspace& workspace, const Node& node, Map map) {
    if (const Node* reference = find_key(node, "image")) {
        const MapImage& image = map.image.emplace(read_image(workspace, *reference));
        const auto is_outside = [&](Point point) {
            return point.x < 0 || point.y < 0 || point.x > image.width || point.y > image.height;
        };
        for (const Area& area : map.areas) {
            if (area.position ? is_outside(*area.position) : area.outlines.empty()) {
                reference->fail(
                    msg("image.off-the-image",
                        {{"area", in_quotes(area.name)}, {"width", image.width}, {"height", image.height}}));
            }
        }
    }
    return std::make_shared<const Map>(std::move(map));
}

}  // namespace dust
