#include "viz/map/layout.hpp"

#include "viz/map/board.hpp"
#include "viz/map/links.hpp"
#include "viz/map/positions.hpp"
#include "viz/map/spread.hpp"

namespace dust {
namespace {

constexpr double kTagInset = 15;
constexpr double kTagPitch = 21;

// The links that span most of a map whose other links are short. `period` gets the width of one turn of the globe.
std::vector<MapLayout::Wrap> find_wraps(const Map& map, const std::vector<Vec>& positions, double& period) {
    constexpr std::size_t kMostWraps = 40;
    const auto links = links_of(map);
    std::vector<double> lengths(links.size());
    std::transform(links.begin(), links.end(), lengths.begin(),
                   [&](const auto& link) { return (positions[link.first] - positions[link.second]).length(); });
    const double usual = lengths.empty() ? 0 : percentile(lengths, 0.5);
    const double width = bounds_of(positions).size().x;
    period = width + usual;
    const bool cut = !has_own_board(map) && may_be_cut_open(map);
    const auto is_placed = [&](AreaId area) { return map.areas[area].position || !map.areas[area].outlines.empty(); };
    std::vector<MapLayout::Wrap> wraps;
    for (const auto& [one, other] : links) {
        const double span = positions[other].x - positions[one].x;
        const bool stated = is_placed(one) && is_placed(other);
        if ((stated || cut) && std::abs(span) > std::max((stated ? 0.7 : 0.5) * width, 3.5 * usual)) {
            wraps.push_back({span > 0 ? one : other, span > 0 ? other : one});
        }
    }
    return wraps.size() <= kMostWraps ? wraps : std::vector<MapLayout::Wrap>();
}

Polyline bowed(Vec from, Vec to, double bow) {
    if (bow == 0) {
        return {from, to};
    }
    constexpr int kPieces = 20;
    Polyline points;
    for (int i = 0; i <= kPieces; ++i) {
        const double share = static_cast<double>(i) / kPieces;
        points.push_back(from + (to - from) * share + (to - from).unit().normal() * (4 * bow * share * (1 - share)));
    }
    return points;
}

// Roughly the length of the path that is inside the box.
double length_within(const Polyline& path, const Box& box) {
    constexpr double kStride = 5;
    double inside = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Vec along = path[i] - path[i - 1];
        if (distance_to_segment(box.centre(), path[i - 1], path[i]) < box.size().length() / 2) {
            const int strides = static_cast<int>(std::min(along.length() / kStride, 400.0)) + 1;
            for (int stride = 0; stride < strides; ++stride) {
                inside += box.contains(path[i - 1] + along * (1.0 * stride / strides)) ? along.length() / strides : 0;
            }
        }
    }
    return inside;
}

}  // namespace

MapLayout::MapLayout(const Map& map, const std::vector<Vec>& rooms, const Crop& crop, double least_width, bool tight)
    : shown_(crop.areas(map)), too_many_links_(links_of(map).size() > 4 * std::size_t{kMaxAreas}) {
    positions_ = has_own_board(map) ? board_positions(map) : area_positions(map);
    const std::optional<Box> board = has_own_board(map) ? std::optional(board_bounds(map, positions_)) : std::nullopt;
    links_to_draw_ = board ? bordering_areas(map, *board) : std::vector<AreaSet>(map.size());
    for (AreaId area = 0; area < map.size(); ++area) {
        links_to_draw_[area] = map.links(area) - links_to_draw_[area];
    }
    double period = 0;
    wraps_ = find_wraps(map, positions_, period);
    std::erase_if(wraps_, [&](const Wrap& wrap) { return !links_to_draw_[wrap.west].contains(wrap.east); });
    const bool cropped = shown_.size() < map.size();
    if (cropped && !wraps_.empty()) {
        bring_wraps_near(map, crop.focus, period);
    }
    // The more areas a map has, the less room each can be given. Even a small card needs some, to be seen as a place.
    const Vec gap = !is_roomy(shown_)          ? Vec{15, 15}
                    : map.size() > 20 || tight ? Vec{34, 28}
                    : map.size() > 7           ? Vec{60, 44}
                                               : Vec{80, 54};
    std::vector<Vec> sizes(rooms.size());
    std::transform(rooms.begin(), rooms.end(), sizes.begin(), [](Vec room) { return larger(room, {52, 34}); });
    ScaleRange range;
    if (board) {
        const double length = std::max({board->size().x, board->size().y, 1e-9});
        range = {least_width / length,
                 (cropped ? 2 : 1) * std::max(900.0, 250 * std::sqrt(map.size())) * (tight ? 0.6 : 1) / length};
    }
    Spread spaced = spread(positions_, sizes, shown_, gap, range);
    rooms_ = std::move(spaced.boxes);
    scale_ = spaced.scale;
    frame(map, board, least_width);
    place_tags();
}

// The globe is turned to bring the focus to the middle, so the links that wrap are others, or none. A board cannot be
// turned, so there only the areas that are cropped away go round.
void MapLayout::bring_wraps_near(const Map& map, AreaId focus, double period) {
    const double middle = positions_[focus].x;
    const bool fixed = has_own_board(map);
    for (AreaId area = 0; area < map.size(); ++area) {
        if (!fixed || !shown_.contains(area)) {
            positions_[area].x = middle + std::remainder(positions_[area].x - middle, period);
        }
    }
    if (!fixed) {
        wraps_ = find_wraps(map, positions_, period);
    }
    std::erase_if(wraps_, [&](const Wrap& wrap) { return !shown_.contains(wrap.west) || !shown_.contains(wrap.east); });
}

void MapLayout::frame(const Map& map, const std::optional<Box>& board, double least_width) {
    Box cards = rooms_[shown_.nth(0)];
    for (const AreaId area : shown_) {
        cards = cards.joined(rooms_[area]);
    }
    const Vec margin = is_roomy(shown_) ? Vec{50, 52} : Vec{wraps_.empty() ? 40.0 : 46.0, 36};
    Box all = Box::around(cards.centre(), larger(cards.size() + margin * 2, {least_width, 0}));
    if (board) {
        const bool has_edge = map.image || (!map.sea.empty() && !map.areas.back().outlines.empty());
        const Vec for_tags{wraps_.empty() ? 0 : 2 * kTagInset, 0};
        Box whole = Box{board->low * scale_, board->high * scale_}.grown(has_edge ? 0 : 10).joined(cards.grown(8));
        whole = {whole.low - for_tags, whole.high + for_tags};
        all = shown_.size() == map.size() ? whole : Box{whole.nearest(all.low), whole.nearest(all.high)};
    }
    size_ = {std::ceil(std::max(all.size().x, board ? 0 : least_width)), std::ceil(all.size().y)};
    offset_ = size_ * 0.5 - all.centre();
    for (Box& room : rooms_) {
        room = Box::around(room.centre() + offset_, room.size());
    }
}

void MapLayout::place_tags() {
    for (Wrap& wrap : wraps_) {
        wrap.height = (rooms_[wrap.west].centre().y + rooms_[wrap.east].centre().y) / 2;
    }
    std::stable_sort(wraps_.begin(), wraps_.end(),
                     [](const Wrap& one, const Wrap& other) { return one.height < other.height; });
    for (std::size_t i = 1; i < wraps_.size(); ++i) {
        wraps_[i].height = std::max(wraps_[i].height, wraps_[i - 1].height + kTagPitch);
        size_.y = std::max(size_.y, wraps_[i].height + kTagPitch);
    }
}

const MapLayout::Wrap* MapLayout::wrap_between(AreaId one, AreaId other) const {
    const auto found = std::find_if(wraps_.begin(), wraps_.end(), [&](const Wrap& wrap) {
        return std::minmax(wrap.west, wrap.east) == std::minmax(one, other);
    });
    return found == wraps_.end() ? nullptr : &*found;
}

Vec MapLayout::tag(const Wrap& wrap, AreaId end) const {
    return {end == wrap.west ? kTagInset : size_.x - kTagInset, wrap.height};
}

Polyline MapLayout::bend(Vec from, Vec to, AreaId one, AreaId other, bool flight) const {
    const double length = (to - from).length();
    const double stride = std::clamp(length / 14, 12.0, 30.0);
    const Box frame = Box{{}, size_}.grown(-6);
    Polyline best = {from, to};
    double least = 1e300;
    for (int tried = flight ? 3 : 0; tried < 13 && least > 0 && !too_many_links_; ++tried) {
        const int strides = (tried + 1) / 2;
        const Polyline path = bowed(from, to, stride * strides * (tried % 2 == 1 ? 1 : -1) * (to.x < from.x ? -1 : 1));
        const Box reach = bounds_of(path).grown(6);
        double hidden = frame.contains(path[path.size() / 2]) ? 0 : 1e6;
        for (const AreaId area : shown_) {
            if (area != one && area != other && rooms_[area].overlap(reach) > 0) {
                hidden += length_within(path, rooms_[area].grown(tried == 0 ? 2 : 5));
            }
        }
        if (const double cost = hidden > 0 ? hidden + 4 * strides : 0; cost < least) {
            least = cost;
            best = path;
        }
    }
    return best;
}

std::vector<Polyline> MapLayout::route(AreaId from, AreaId to, bool flight) const {
    if (from == to || (!shown_.contains(from) && !shown_.contains(to))) {
        return {};
    }
    // Both directions take the same way.
    if (shown_.contains(to) && (!shown_.contains(from) || to < from)) {
        std::vector<Polyline> pieces = route(to, from, flight);
        std::reverse(pieces.begin(), pieces.end());
        for (Polyline& piece : pieces) {
            std::reverse(piece.begin(), piece.end());
        }
        return pieces;
    }
    const Vec start = rooms_[from].centre();
    const Vec end = rooms_[to].centre();
    if (!shown_.contains(to)) {
        const Vec heading = (end - start).unit();
        const Vec half = rooms_[from].grown(is_roomy(shown_) ? 30 : 12).size() * 0.5;
        return {{start, start + heading * (1 / std::max(std::abs(heading.x) / half.x, std::abs(heading.y) / half.y))}};
    }
    if (const Wrap* wrap = wrap_between(from, to)) {
        return {bend(start, tag(*wrap, from), from, to, false), bend(tag(*wrap, to), end, from, to, false)};
    }
    return {bend(start, end, from, to, flight)};
}

}  // namespace dust
