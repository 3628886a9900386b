#include "viz/pages/worked_example.hpp"

#include "viz/house_words.hpp"
#include "viz/map/action_marks.hpp"
#include "viz/map/caption.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/titles.hpp"

namespace dust {
namespace {
// Where the step happens, if it happens anywhere.
Crop crop_for(const Trace& trace, int step) {
    if (!trace.frames[step].action) {
        return {};
    }
    const State& before = trace.frames[step - 1].after;
    const ActionMarks marks = marks_of(trace.game, before, trace.frames[step]);
    if (!marks.areas.empty()) {
        return {marks.areas.front().area};
    }
    if (!marks.arrows.empty()) {
        const std::vector<AreaId>& path = marks.arrows.front().path;
        return {path[path.size() / 2], static_cast<int>(path.size() / 2)};
    }
    return {before.battle ? before.battle->to : marks.effects.empty() ? kNoArea : marks.effects.front().area};
}

constexpr std::size_t kMostEffectsTold = 6;

RichText step_in_words(const Result& result, Rule rule, const Illustrator& illustrator, int step, const Look& look) {
    const Language& say = look.language;
    const bool has_ids = look.readers == Readers::Editors;
    const Ruleset& rules = *result.scenario->rules;
    const Trace& trace = *result.trace;
    const Frame& frame = trace.frames[step];
    const State& before = trace.frames[step - 1].after;
    const Narrator narrator(trace.game, Naming::Labels);
    RichWriter write(say);
    std::vector<Message> sentences{with_full_stop(
        frame.action || frame.after != before ? illustrator.headline(step) : status_of(narrator, frame.after))};
    for (const Remark& refusal : refusals_in(frame)) {
        sentences.push_back(write.part(RichText::strong(say(msg("book.not-allowed")))));
        sentences.push_back(has_ids ? with_full_stop(write.code(id_of(refusal.rule, rules)))
                                    : sentence_for(look.readers, refusal.rule, rules));
    }
    if (FigureSubject{frame.after, before, &frame}.settled_area() != kNoArea) {
        sentences.push_back(with_full_stop(title_of(frame.after.outcome)));
    }
    sentences.push_back(list_of(Message::Joiner::Space, narrator.consequences(frame.events)));
    if (before.phase != Phase::Over) {
        sentences.push_back(narrator.victory(frame.after));
    }
    for (const Rule other : house_rules_at_work(frame)) {
        const Message effects = effects_in_words(other, frame, narrator, kMostEffectsTold);
        if (!has_ids && rules.house_rule_of(other).role == HouseRole::Permit) {
            sentences.push_back(sentence_for(look.readers, other, rules));
        } else if (!has_ids && !effects.empty()) {
            sentences.push_back(msg("book.by-house-rule", {{"effects", effects}}));
        } else if (other != rule && !effects.empty()) {
            sentences.push_back(msg("book.by-rule", {{"rule", write.code(id_of(other, rules))}, {"effects", effects}}));
        }
    }
    if (const Message effects = effects_in_words(rule, frame, narrator, kMostEffectsTold);
        has_ids && !effects.empty()) {
        sentences.push_back(msg("book.by-this-rule", {{"effects", effects}}));
    }
    if (RichText note = RichText::note(say(note_of(*result.scenario, step))); !note.empty()) {
        sentences.push_back(write.part(std::move(note)));
    }
    return write(list_of(Message::Joiner::Space, std::move(sentences)));
}

// Roughly, in print.
double height_of(const RichText& text, double width) {
    constexpr double kLeading = 12;
    return kLeading * std::ceil(1.1 * text_width(text.markdown, {9}) / (width - 30)) + 2;
}

}  // namespace

Book worked_example(const RuleUse& use, Rule rule, int number, const Look& look, const Plates& plates,
                    const SaveFigure& save) {
    constexpr double kNarrowestColumn = 130;
    const Language& say = look.language;
    const Result& result = *use.result;
    const Scenario& scenario = *result.scenario;
    const Look tight{look.theme, say, {.tight = true}, look.readers};
    const bool whole =
        is_roomy(Crop{}.areas(*scenario.map)) &&
        !plates.is_too_large(smallest_print_size(Illustrator(scenario, *result.trace, tight).step(use.step).canvas));
    const Illustrator illustrator(scenario, *result.trace, tight, whole ? Crop{} : crop_for(*result.trace, use.step));
    const BookFigure figure = save(illustrator.step(use.step), say(illustrator.headline(use.step)));
    const auto [first, last] = excerpt_of(use);

    RichWriter write(say);
    Book opening;
    opening.heading(4, say(msg("book.example", {{"number", number}, {"name", title_of(scenario)}})),
                    example_anchor(number));
    if (look.readers == Readers::Editors) {
        opening.paragraph(write(msg("book.example-rule", {{"rule", write.code(id_of(rule, *scenario.rules))}})));
    }
    const Message effects = effects_in_words(rule, result.trace->frames.front(),
                                             Narrator(result.trace->game, Naming::Labels), kMostEffectsTold);
    const Message note = write.part(RichText::note(say(note_of(scenario, 0))));
    opening.paragraph(write(msg("book.example-opening", {{"note", note}, {"effects", effects}})));

    // The steps that find no room beside the figure go below it, where a page may break between them.
    const double column = plates.text_area().x - figure.size.x;
    const bool beside = figure.plate.empty() && column >= kNarrowestColumn;
    double room = beside ? figure.size.y - height_of(opening.text(), column) : 0;
    std::vector<RichText> early;
    std::vector<RichText> late;
    for (int step = first; step <= last; ++step) {
        RichText told = step_in_words(result, rule, illustrator, step, look);
        room -= height_of(told, std::max(column, kNarrowestColumn));
        (room > 0 ? early : late).push_back(std::move(told));
    }
    opening.list(early, first);
    Book book;
    if (beside) {
        book.beside(opening, figure);
    } else {
        opening.figure(figure);
        book.part(opening.text(), "together");
    }
    book.list(late, first + static_cast<int>(early.size()));
    if (last - first + 1 < result.steps) {
        book.paragraph(say(msg("book.example-excerpt", {{"first", first}, {"last", last}, {"steps", result.steps}})));
    }
    return book;
}

}  // namespace dust
