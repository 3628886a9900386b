#include "app/requests/draw_map.hpp"

#include "app/requests/support/figures.hpp"
#include "dsl/built_in/built_ins.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {
namespace {

Written draw_scenario(const Session& session, const DrawMapRequest& request, Scenario scenario) {
    check_form(request.form, *scenario.map, type_of(request.target));
    const std::optional<int> chosen = chosen_step(scenario, request.moment);
    // Every step is looked at, so that any of them is drawn in the same layout, but only two frames are kept.
    const Game game = scenario.game();
    FigureNeeds needs(scenario, game, {request.theme, session.language(), request.form},
                      crop_of(request.focus, *scenario.map));
    std::vector<Frame> frames;
    const auto watch = [&](int step, const Frame& frame) {
        needs.add(frame);
        if (step <= chosen.value_or(step)) {
            if (frames.size() == 2) {
                frames.erase(frames.begin());
            }
            frames.push_back(frame);
        }
    };
    const Opened opened = play_to(session, std::move(scenario), request.moment, {.watch = watch, .looks_ahead = true});
    const Trace& trace = opened.trace;
    if (chosen > trace.steps) {
        session.reply().notes.push_back(msg("draw.stops-early", {{"step", trace.steps}}));
        return {};
    }
    const Illustrator illustrator(opened.scenario, std::move(needs), frames, trace.steps);
    return deliver_figure(session, request.target,
                          chosen || trace.failure ? illustrator.step(trace.steps, request.before && !request.form.pair)
                                                  : illustrator.position(trace.steps));
}

}  // namespace

Answer<Written> ask(const DrawMapRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        type_of(request.target);
        if ((request.before || request.form.pair) && !request.moment.names_step()) {
            refuse_request(msg("draw.before-alone", {{"flag", request.before ? "--before" : "--pair"}}));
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
        if (request.moment.names_step()) {
            throw InputError(path, msg("draw.step-of-map"));
        }
        return deliver_figure(
            session, request.target,
            draw_bare_map(*map, *loader.base_rules(), {request.theme, session.language(), request.form},
                          crop_of(request.focus, **map)));
    });
}

}  // namespace dust
