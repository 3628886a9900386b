#include "app/requests/draw_steps.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "app/requests/support/figures.hpp"
#include "viz/map/illustrator.hpp"

namespace dust {

Answer<Written> ask(const DrawStepsRequest& request, const Context& context) {
    return answer_with(context, [&](const Session& session) {
        Scenario scenario = chosen_scenario(session, request.moment);
        check_form(request.form, *scenario.map, request.type);
        const bool before = request.before && !request.form.pair;
        const Crop crop = crop_of(request.focus, *scenario.map);
        // The later steps count too, so that each step is drawn in the same layout whichever is the last.
        const Opened opened =
            play_to(session, std::move(scenario), request.moment, {.keep_frames = true, .looks_ahead = true});
        Illustrator illustrator(opened.scenario, opened.trace, {request.theme, session.language(), request.form}, crop);
        illustrator.align_steps(before);

        session.files().make_folder(request.folder);
        const std::size_t digits = std::max<std::size_t>(3, std::to_string(opened.scenario.steps.size()).size());
        session.log().info(msg("log.steps", {{"count", opened.trace.steps + 1}}));
        const Progress progress = session.progress(msg("progress.figures"));
        Written written;
        for (int step = 0; step <= opened.trace.steps; ++step) {
            const std::string name = fmt::format("step-{:0{}}.{}", step, digits, word(request.type));
            write_figure(session, {(std::filesystem::path(request.folder) / name).string(), request.pixels},
                         illustrator.step(step, before), written);
            if (progress) {
                progress(step + 1, opened.trace.steps + 1);
            }
        }
        warn_of_stale_figures(session, request.folder, "step-", written);
        return written;
    });
}

}  // namespace dust
