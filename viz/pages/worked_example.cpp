#include "viz/pages/worked_example.hpp"

#include "engine/routes.hpp"
#include "words/legacy.hpp"

namespace dust {
namespace {

// A large map is cut down to where the step happens, if it happens anywhere.
Crop crop_for(const Trace& trace, int step) {
    const std::optional<Action>& action = trace.frames[step].action;
    if (is_roomy(Crop{}.shown(trace.game.map())) || !action) {
        return {};
    }
    const State& before = trace.frames[step - 1].after;
    if (const auto paths = path_of(trace.game, before, *action); !paths.empty()) {
        const std::vector<AreaId>& path = paths.front();
        return {path[path.size() / 2], static_cast<int>(path.size() / 2)};
    }
    return {std::visit(
        Overloaded{[](const Claim& claim) { return claim.area; }, [](const Build& build) { return build.area; },
                   [](const Produce& produce) { return produce.at; },
                   [&](const auto&) { return before.battle ? before.battle->to : kNoArea; }},
        action->body)};
}

// What the rule that is being shown did in one step.
std::string effects_of(Rule rule, const Frame& frame, const Storyteller& teller, const std::string& lead) {
    constexpr std::size_t kMostEffects = 6;
    std::vector<std::string> effects;
    for (const Remark& event : frame.events) {
        if (std::string effect = event.rule == rule ? teller.particulars(event) : "";
            !effect.empty() && effects.size() < kMostEffects) {
            effects.push_back(std::move(effect));
        }
    }
    return effects.empty() ? "" : lead + joined(effects, "; ") + '.';
}

RichText step_in_words(const Result& result, Rule rule, const Illustrator& illustrator, int step, Language language) {
    const Tongue say(language);
    const Trace& trace = *result.trace;
    const Frame& frame = trace.frames[step];
    const State& before = trace.frames[step - 1].after;
    const Storyteller teller(trace.game, language);
    RichText text(frame.action ? illustrator.headline(step) + '.' : teller.status(frame.after) + '.');
    for (const Ruling& ruling : rulings_of(trace.game, frame.violations)) {
        text += " " + RichText::strong(say("Not allowed:", "Non consentito:")) + " " + RichText::code(ruling.id) + ".";
    }
    if (before.battle && !frame.after.battle) {
        text += ' ' + say.name(frame.after.outcome) + '.';
    }
    for (const std::string& consequence : teller.consequences(before, frame.after)) {
        text += ' ' + consequence;
    }
    if (const std::string victory = teller.victory(frame.after); !victory.empty() && before.phase != Phase::Over) {
        text += ' ' + victory;
    }
    text += effects_of(rule, frame, teller, " By this rule, ");
    const RichText note = RichText::emphasised(result.scenario->steps[step - 1].note);
    return note.empty() ? text : text + " " + note;
}

}  // namespace

Book worked_example(const RuleUse& use, Rule rule, int number, const Look& look,
                    const std::function<std::string(const Figure&)>& save) {
    const Tongue say(look.language);
    const Result& result = *use.result;
    const Illustrator illustrator(*result.scenario, *result.trace, look, crop_for(*result.trace, use.step));
    const auto [first, last] = excerpt_of(use);
    Book book;
    book.heading(4, say("Example {}. {}", "Esempio {}. {}", number, result.name), example_anchor(number));
    book.paragraph(RichText(say("Rule: ", "Regola: ")) + RichText::code(id_of(rule, *result.scenario->rules)));
    book.paragraph(result.scenario->note + effects_of(rule, result.trace->frames.front(),
                                                      Storyteller(result.trace->game, look.language),
                                                      " As the example opens, "));
    std::vector<RichText> steps;
    for (int step = first; step <= last; ++step) {
        steps.push_back(step_in_words(result, rule, illustrator, step, look.language));
    }
    book.list(steps, first);
    if (last - first + 1 < result.steps) {
        book.paragraph(
            say("These are steps {} to {} of {}.", "Questi sono i passi da {} a {} su {}.", first, last, result.steps));
    }
    book.figure(save(illustrator.step(use.step)), illustrator.headline(use.step));
    return book;
}

}  // namespace dust
