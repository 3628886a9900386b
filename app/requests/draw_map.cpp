#include "app/requests/draw_map.hpp"

#include "app/requests/support/figures.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {
namespace {

Written draw_scenario(const Session& session, const DrawMapRequest& request, Scenario scenario) {
    // Every step is looked at, so that any of them is drawn in the same layout, but only two frames are kept.
    const Game game = scenario.game();
    FigureNeeds needs(scenario, game, {request.theme, session.language()}, crop_of(request.focus, *scenario.map));
    std::vector<Frame> frames;
    const auto watch = [&](int step, const Frame& frame) {
        needs.add(frame);
        if (step <= request.moment.step.value_or(step)) {
            if (frames.size() == 2) {
                frames.erase(frames.begin());
            }
            frames.push_back(frame);
        }
    };
    const Opened opened = play_to(session, std::move(scenario), request.moment, {.watch = watch, .looks_ahead = true});
    const Trace& trace = opened.trace;
    if (request.moment.step > trace.steps) {
        session.reply().notes.push_back(msg("draw.stops-early", {{"step", trace.steps}}));
        return {};
    }
    const Illustrator illustrator(opened.scenario, std::move(needs), frames, trace.steps);
    return deliver_figure(session, request.target,
                          to_dot(request.moment.step || trace.failure ? illustrator.step(trace.steps, request.before)
                                                                      : illustrator.position(trace.steps)));
}

}  // namespace

Answer<Written> ask(const DrawMapRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        type_of(request.target);
        if (request.before && !request.moment.step) {
            refuse_request(msg("draw.before-alone"));
        }
        DocumentLoader loader = session.loader(request.moment.rules);
        const std::string& path = request.moment.path;
        const bool built_in = !built_in_map_text(path).empty() && session.files().kind_of(path) != Files::Kind::File;
        LoadedDocument loaded = path.empty() ? default_map(*loader.base_rules())
                                : built_in   ? loader.map_named(path)
                                             : chosen_document(session, loader, request.moment);
        if (auto* scenario = std::get_if<Scenario>(&loaded)) {
            return draw_scenario(session, request, std::move(*scenario));
        }
        const auto* map = std::get_if<std::shared_ptr<const Map>>(&loaded);
        if (map == nullptr) {
            throw InputError(path, msg("draw.is-ruleset"));
        }
        if (request.moment.step) {
            throw InputError(path, msg("draw.step-of-map"));
        }
        return deliver_figure(session, request.target,
                              to_dot(draw_bare_map(*map, *loader.base_rules(), {request.theme, session.language()},
                                                   crop_of(request.focus, **map))));
    });
}

}  // namespace dust
