#include "viz/map/illustrator.hpp"

#include "dsl/built_in/built_ins.hpp"
#include "viz/map/caption.hpp"
#include "viz/map/links.hpp"
#include "viz/map/overlay.hpp"
#include "viz/map/plain_map.hpp"
#include "words/built_in_texts.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

constexpr double kNarrowestMap = 440;
constexpr double kPairGap = 14;

Rgb tinted(Rgb ground, Rgb tint) {
    const auto mixed = [](int under, int over) { return static_cast<std::uint8_t>((5 * under + 2 * over) / 7); };
    return {mixed(ground.red, tint.red), mixed(ground.green, tint.green), mixed(ground.blue, tint.blue)};
}

FigureNeeds needs_of(const Scenario& scenario, const Trace& trace, const Look& look, const Crop& crop,
                     const Ruleset* naming) {
    FigureNeeds needs(scenario, trace.game, look, crop, naming);
    for (const Frame& frame : trace.frames) {
        needs.add(frame);
    }
    return needs;
}

}  // namespace

Illustrator::Illustrator(const Scenario& scenario, const Trace& trace, const Look& look, const Crop& crop,
                         const Ruleset* naming)
    : Illustrator(scenario, needs_of(scenario, trace, look, crop, naming), trace.frames,
                  static_cast<int>(trace.frames.size()) - 1) {}

Illustrator::Illustrator(const Scenario& scenario, FigureNeeds needs, std::span<const Frame> frames, int last_step)
    : scenario_(scenario),
      frames_(frames),
      last_step_(last_step),
      shown_(needs.shown),
      symbols_(std::move(needs.symbols)),
      legend_(std::move(needs.legend)),
      layout_(*scenario.map, needs.largest_cards, needs.crop, kNarrowestMap * (symbols_.form.tight ? 0.85 : 1),
              symbols_.form.tight),
      backdrop_(symbols_.form.plain ? Backdrop{} : draw_backdrop(*scenario.map, layout_, symbols_.theme)),
      width_(has_pair_abreast() ? 2 * layout_.size().x + kPairGap : layout_.size().x),
      type_scale_(std::max(1.0, std::sqrt(layout_.size().x / 700))),
      text_width_(std::max(width_, kNarrowestMap * 0.7) / type_scale_) {
    legend_.terrain = backdrop_.has_terrain;
}

bool Illustrator::has_pair_abreast() const {
    return symbols_.form.pair && layout_.size().x < std::max(600.0, 1.3 * layout_.size().y);
}

FigureSubject Illustrator::subject_of(int step, bool before) const {
    const State& earlier = frame_of(std::max(0, step - 1)).after;
    return {before ? earlier : frame_of(step).after, earlier, step == 0 ? nullptr : &frame_of(step)};
}

// A figure that stands alone explains only what is in it. The whole map comes with all the players, for their VP.
LegendContents Illustrator::legend_of(const FigureSubject& subject) const {
    const Game& game = symbols_.game;
    LegendContents contents = aligned_key_ ? legend_ : LegendContents{};
    if (!aligned_key_) {
        contents.widest_counts = legend_.widest_counts;
        contents.terrain = legend_.terrain;
        for (const AreaId area : shown_) {
            contents.include(game, subject.shown, area);
            contents.include(game, symbols_.form.pair ? subject.before : subject.shown, area);
        }
        contents.include(game, subject, shown_);
    }
    for (PlayerId player = 0; player < game.player_count() && shown_.size() == game.area_count(); ++player) {
        contents.owners[player] = true;
    }
    return contents;
}

Message Illustrator::headline(int step) const {
    if (step == 0) {
        return msg("figure.start");
    }
    const FigureSubject subject = subject_of(step, false);
    return subject.action() != nullptr             ? symbols_.narrator.action(*subject.action(), subject.before)
           : scenario_.steps[step - 1].set.empty() ? msg("figure.check")
                                                   : msg("trace.set");
}

std::string Illustrator::title_of(int step) const {
    return step == 0 ? symbols_.say(dust::title_of(scenario_))
                     : symbols_.say(msg("figure.step", {{"step", step}, {"headline", headline(step)}}));
}

Canvas Illustrator::header(const std::string& title, const FigureSubject& subject, bool with_status) const {
    constexpr double kCross = 15;
    const Palette& palette = symbols_.palette;
    std::vector<std::string> status;
    if (with_status) {
        status.push_back(symbols_.say(status_of(symbols_.narrator, subject.shown)));
        for (const Message& note : symbols_.counters.of_game(subject.shown)) {
            status.push_back(symbols_.say(note));
        }
    }
    const Canvas cross = subject.refused() ? cross_mark(palette.alarm, kCross) : Canvas{};
    Canvas text =
        paragraph(title, {15, Face::Bold}, palette.ink, text_width_ - (subject.refused() ? kCross + 6 : 0), 5);
    return column(
        {paragraph(joined(status, "  ·  "), {11}, palette.faint, text_width_, 2 * static_cast<int>(status.size())),
         row({cross, std::move(text)}, 6)},
        1);
}

Canvas Illustrator::board(const FigureSubject& subject) const {
    Canvas cards;
    std::vector<Box> boxes(symbols_.game.area_count());
    for (const AreaId area : shown_) {
        Canvas card = symbols_.card(subject.shown, area);
        boxes[area] = Box::around(layout_.room(area).centre(), card.size);
        cards.place(std::move(card), boxes[area].low);
    }
    for (int number = 0; number < std::ssize(layout_.wraps()); ++number) {
        const MapLayout::Wrap& wrap = layout_.wraps()[number];
        for (const AreaId end : {wrap.west, wrap.east}) {
            cards.place_centred(wrap_tag(symbols_.palette, number), layout_.tag(wrap, end));
        }
    }
    Overlay overlay = draw_overlay(symbols_, layout_, boxes, subject);
    Canvas canvas = backdrop_.canvas;
    for (const auto& [shape, area] : backdrop_.outlines) {
        if (!subject.shown.is_free(area) && symbols_.theme == Theme::Colour) {
            canvas.shapes[shape].paint.fill =
                tinted(symbols_.palette.land, symbols_.styles[subject.shown.owner(area)].fill);
        }
    }
    for (Canvas* layer : {&overlay.below, &cards, &overlay.above}) {
        canvas.place(std::move(*layer), {});
    }
    return canvas;
}

// The action is drawn on the first, and the second has what came of it.
Canvas Illustrator::before_and_after(const FigureSubject& subject) const {
    const auto half = [&](const Message& name, const FigureSubject& moment) {
        return column(
            {label(symbols_.say(name), {12 * type_scale_, Face::Bold}, symbols_.palette.faint), board(moment)}, 3);
    };
    std::vector<Canvas> halves;
    halves.push_back(half(msg("figure.before"), {subject.before, subject.before, subject.step}));
    for (TextLine& text : halves.front().texts) {
        text.node.clear();  // an area is one node
    }
    halves.push_back(half(msg("figure.after"), {subject.shown, subject.shown}));
    return has_pair_abreast() ? row(std::move(halves), kPairGap) : column(std::move(halves), kPairGap);
}

Figure Illustrator::compose(const std::string& title, const FigureSubject& subject, const std::string& note,
                            bool with_players) const {
    const FigureForm& form = symbols_.form;
    std::string graph = form.plain || scenario_.map->image ? plain_map(symbols_, layout_, subject, title, note) : "";
    if (form.plain) {
        return {.title = title, .graph = std::move(graph)};
    }
    Canvas heading = header(title, subject, with_players);
    heading.size.y = std::max(heading.size.y, least_header_);
    Canvas caption = form.tight && subject.refused() ? Canvas{} : draw_caption(symbols_, subject, note, text_width_);
    caption.size.y = std::max(caption.size.y, least_caption_);
    const LegendContents contents = legend_of(subject);
    Canvas players = with_players ? draw_players(symbols_, contents, subject.shown, text_width_) : Canvas{};
    players.size.y = std::max(players.size.y, least_players_);
    Canvas key = column(
        {std::move(players), aligned_key_ ? *aligned_key_ : draw_key(symbols_, layout_, contents, text_width_)}, 5);

    const double margin = std::round(12 * type_scale_);
    Figure figure{title, Canvas{{std::round(text_width_ * type_scale_) + 2 * margin, margin}}};
    figure.graph = std::move(graph);
    const auto add = [&](Canvas part, double scale) {
        const double top = figure.canvas.size.y;
        figure.canvas.size.y += part.size.y > 0 ? std::ceil(part.size.y * scale + 8 * type_scale_) : 0;
        figure.canvas.place(std::move(part), {margin, top}, scale);
    };
    add(form.bare ? Canvas{} : std::move(heading), type_scale_);
    add(form.pair ? before_and_after(subject) : board(subject), 1);
    add(column({form.bare ? Canvas{} : std::move(key), std::move(caption)}, 10), type_scale_);
    figure.canvas.size.y += std::round(4 * type_scale_);

    const Map& map = *scenario_.map;
    for (const auto& [one, other] : links_of(map)) {
        if (shown_.contains(one) && shown_.contains(other)) {
            figure.links.emplace_back(node_name(map, one), node_name(map, other));
        }
    }
    return figure;
}

Figure Illustrator::map() const {
    return compose(symbols_.say(name_of(*scenario_.map)), subject_of(0, false), "", false);
}

Figure Illustrator::position(int step) const {
    const State& state = frame_of(step).after;
    return compose(title_of(0), {state, state}, note_of(0), true);
}

Figure Illustrator::step(int step, bool before) const {
    return compose(title_of(step), subject_of(step, before), note_of(step), true);
}

void Illustrator::align_steps(bool before) {
    aligned_key_ = draw_key(symbols_, layout_, legend_, text_width_);
    for (int step = 0; step <= last_step(); ++step) {
        const FigureSubject subject = subject_of(step, before);
        least_header_ = std::max(least_header_, header(title_of(step), subject, true).size.y);
        least_players_ =
            std::max(least_players_, draw_players(symbols_, legend_of(subject), subject.shown, text_width_).size.y);
        least_caption_ = std::max(least_caption_, draw_caption(symbols_, subject, note_of(step), text_width_).size.y);
    }
}

Figure draw_bare_map(std::shared_ptr<const Map> map, const Ruleset& rules, const Look& look, const Crop& crop) {
    const Scenario scenario = from_the_deal(standard_rules(), std::move(map), kMinPlayers);
    const Trace trace = replay(scenario, {.keep_frames = true});
    return Illustrator(scenario, trace, look, crop, &rules).map();
}

}  // namespace dust
