#pragma once

#include "viz/draw/dot.hpp"
#include "viz/map/figure_needs.hpp"
#include "viz/map/legend.hpp"
#include "viz/map/terrain.hpp"

namespace dust {

// Draws the positions and steps of one scenario, all in one layout. It keeps references to its arguments.
class Illustrator {
public:
    // The trace has its frames. The groups that are marked are those that `naming` names, or else the scenario's rules.
    Illustrator(const Scenario& scenario, const Trace& trace, const Look& look, const Crop& crop = {},
                const Ruleset* naming = nullptr);
    // With only the frames that lead up to `last_step`. A step needs its own and the one before.
    Illustrator(const Scenario& scenario, FigureNeeds needs, std::span<const Frame> frames, int last_step);

    int last_step() const { return last_step_; }

    // The board alone, under the name of the map.
    Figure map() const;
    // The position after a step, under the name of the scenario.
    Figure position(int step) const;
    // A step's action, on the position after it or before it, or as a pair if the look says so. Step 0 is the start.
    Figure step(int step, bool before = false) const;
    // "Red attacks Turin from Lyon with 2 tanks", or what a step that has no action is for.
    Message headline(int step) const;

    // From now on all steps have the same size, and the map stands in the same place in each.
    void align_steps(bool before);

private:
    const Frame& frame_of(int step) const { return frames_[frames_.size() - 1 - (last_step_ - step)]; }
    FigureSubject subject_of(int step, bool before) const;
    LegendContents legend_of(const FigureSubject& subject) const;
    std::string note_of(int step) const {
        return symbols_.form.tight ? "" : symbols_.say(dust::note_of(scenario_, step));
    }
    std::string title_of(int step) const;
    Canvas header(const std::string& title, const FigureSubject& subject, bool with_status) const;
    Canvas board(const FigureSubject& subject) const;
    bool has_pair_abreast() const;
    Canvas before_and_after(const FigureSubject& subject) const;
    Figure compose(const std::string& title, const FigureSubject& subject, const std::string& note,
                   bool with_players) const;

    const Scenario& scenario_;
    std::span<const Frame> frames_;
    int last_step_;
    AreaSet shown_;
    MapSymbols symbols_;
    LegendContents legend_;
    MapLayout layout_;
    Backdrop backdrop_;
    double width_;
    double type_scale_;                  // of all that is round the map, which grows with it
    double text_width_;                  // before that scaling
    std::optional<Canvas> aligned_key_;  // once the steps are aligned, they all have this one
    double least_header_ = 0;
    double least_players_ = 0;
    double least_caption_ = 0;
};

// The figure of a map that no game is being played on, with the groups that the rules name.
Figure draw_bare_map(std::shared_ptr<const Map> map, const Ruleset& rules, const Look& look, const Crop& crop = {});

}  // namespace dust
