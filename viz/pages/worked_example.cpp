#include "viz/pages/worked_example.hpp"

#include "viz/map/action_marks.hpp"
#include "viz/map/caption.hpp"
#include "viz/pages/rich_writer.hpp"
#include "viz/titles.hpp"

namespace dust {
namespace {
// A large map is cut down to where the step happens, if it happens anywhere.
Crop crop_for(const Trace& trace, int step) {
    if (is_roomy(Crop{}.areas(trace.game.map())) || !trace.frames[step].action) {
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

RichText step_in_words(const Result& result, Rule rule, const Illustrator& illustrator, int step, Language say) {
    const Trace& trace = *result.trace;
    const Frame& frame = trace.frames[step];
    const State& before = trace.frames[step - 1].after;
    const Narrator narrator(trace.game, Naming::Labels);
    RichWriter write(say);
    std::vector<Message> sentences{
        with_full_stop(frame.action ? illustrator.headline(step) : status_of(narrator, frame.after))};
    for (const Remark& refusal : refusals_in(frame)) {
        sentences.push_back(write.part(RichText::strong(say(msg("book.not-allowed")))));
        sentences.push_back(with_full_stop(write.code(id_of(refusal.rule, trace.game.rules()))));
    }
    if (FigureSubject{frame.after, before, &frame}.settled_area() != kNoArea) {
        sentences.push_back(with_full_stop(title_of(frame.after.outcome)));
    }
    sentences.push_back(list_of(Message::Joiner::Space, narrator.consequences(frame.events)));
    if (before.phase != Phase::Over) {
        sentences.push_back(narrator.victory(frame.after));
    }
    for (const Rule other : house_rules_at_work(frame)) {
        if (const Message effects = effects_in_words(other, frame, narrator, kMostEffectsTold);
            other != rule && !effects.empty()) {
            sentences.push_back(
                msg("book.by-rule", {{"rule", write.code(id_of(other, trace.game.rules()))}, {"effects", effects}}));
        }
    }
    if (const Message effects = effects_in_words(rule, frame, narrator, kMostEffectsTold); !effects.empty()) {
        sentences.push_back(msg("book.by-this-rule", {{"effects", effects}}));
    }
    if (RichText note = RichText::emphasised(result.scenario->steps[step - 1].note); !note.empty()) {
        sentences.push_back(write.part(std::move(note)));
    }
    return write(list_of(Message::Joiner::Space, std::move(sentences)));
}

}  // namespace

Book worked_example(const RuleUse& use, Rule rule, int number, const Look& look,
                    const std::function<std::string(const Figure&)>& save) {
    const Language& say = look.language;
    const Result& result = *use.result;
    const Illustrator illustrator(*result.scenario, *result.trace, look, crop_for(*result.trace, use.step));
    const auto [first, last] = excerpt_of(use);
    RichWriter write(say);
    Book book;
    book.heading(4, say(msg("book.example", {{"number", number}, {"name", result.name}})), example_anchor(number));
    book.paragraph(write(msg("book.example-rule", {{"rule", write.code(id_of(rule, *result.scenario->rules))}})));
    const Message effects = effects_in_words(rule, result.trace->frames.front(),
                                             Narrator(result.trace->game, Naming::Labels), kMostEffectsTold);
    book.paragraph(say(msg("book.example-opening", {{"note", result.scenario->note}, {"effects", effects}})));
    std::vector<RichText> steps;
    for (int step = first; step <= last; ++step) {
        steps.push_back(step_in_words(result, rule, illustrator, step, say));
    }
    book.list(steps, first);
    if (last - first + 1 < result.steps) {
        book.paragraph(say(msg("book.example-excerpt", {{"first", first}, {"last", last}, {"steps", result.steps}})));
    }
    book.figure(save(illustrator.step(use.step)), say(illustrator.headline(use.step)));
    return book;
}

}  // namespace dust
