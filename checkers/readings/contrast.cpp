#include "checkers/readings/contrast.hpp"

#include <algorithm>
#include <stdexcept>

#include "dsl/write/writers.hpp"
#include "engine/catalogue.hpp"
#include "words/narrator.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

Message ruling_in_words(const Game& game, const StepResult& result) {
    if (!result.error.empty()) {
        return msg("reading.error", {{"error", result.error}});
    }
    std::vector<Message> reasons;
    for (const Ruling& ruling : rulings_of(game, result.violations)) {
        reasons.push_back(
            msg("ruling.in-full",
                {{"rule", ruling.id}, {"particulars", list_of(Message::Joiner::Semicolon, ruling.particulars)}}));
    }
    return reasons.empty() ? msg("reading.allowed") : msg("reading.refused", {{"rules", and_list(reasons)}});
}

// Empty for one that has no words of its own.
Message battle_fact(const Game& game, const State& state, const Statement& fact) {
    const Narrator narrator(game);
    const Battle& battle = *state.battle;
    const std::string_view key = fact.field->subkey;
    if (key == "to_roll") {
        return msg("reading.to-roll", {{"player", narrator.player(battle.players[battle.roller()])}});
    }
    if (key == "dice") {
        const Side side = fact.subject == kNoSubject ? battle.roller() : static_cast<Side>(fact.subject);
        return msg("reading.dice",
                   {{"player", narrator.player(battle.players[side])}, {"dice", std::get<std::int64_t>(fact.value)}});
    }
    return key == "misses" ? msg("reading.misses", {{"count", battle.ceasefire_count()}}) : Message{};
}

Message fact_in_words(const Game& game, const State& state, const Statement& fact) {
    const Narrator narrator(game);
    const StateField& field = *fact.field;
    if (Message told = field.is_of_battle() ? battle_fact(game, state, fact) : Message{}; !told.empty()) {
        return told;
    }
    if (field.key == "points") {
        return msg("reading.points", {{"player", narrator.player(state.turn())}, {"points", state.points}});
    }
    if (field.key == "outcome") {
        return msg("reading.outcome", {{"outcome", state.outcome}});
    }
    if (field.type == FieldType::Occupants) {
        const Message area = narrator.area(fact.subject);
        return state.is_free(fact.subject)
                   ? msg("reading.free", {{"area", area}})
                   : msg("reading.held", {{"player", narrator.player(state.owner(fact.subject))},
                                          {"units", narrator.units(state.units(fact.subject))},
                                          {"area", area}});
    }
    const std::vector<std::string_view> path = path_of(game, field, fact.subject);
    return msg("reading.fact", {{"what", joined({path.begin(), path.end()}, ".")},
                                {"value", to_yaml(write_value(game, field, fact.value))}});
}

// One reading, played a step at a time.
struct Run {
    Run(const Script& script, const Reading& reading)
        : game(
              setting_of(script.scenario(), std::make_shared<const Ruleset>(read_as(*script.scenario().rules, reading)))
                  .game()),
          result{State(game)} {}

    void play(const Script& script, int step) {
        result = script.play(game, step, result.after);
        seen = seen_after(game, result).statements;
    }

    // What is so here and otherwise there. Where only one has a battle, the outcome says it all.
    Message unlike(const Run& other) const {
        std::vector<Message> facts;
        for (const Statement& fact : differences(game, result.after, other.game, other.result.after)) {
            const auto is_stated = [&](const Statement& theirs) {
                return theirs.field == fact.field && theirs.subject == fact.subject;
            };
            if (!fact.field->is_of_battle() ? fact.field->key != "battle"
                                            : std::any_of(other.seen.begin(), other.seen.end(), is_stated)) {
                facts.push_back(fact_in_words(game, result.after, fact));
            }
        }
        return list_of(Message::Joiner::Semicolon, std::move(facts));
    }

    Game game;
    StepResult result;
    std::vector<Statement> seen;
};

}  // namespace

std::vector<Contrast> contrasts_of(const Script& script, const Reading& without, const Reading& with) {
    Run one(script, without);
    Run other(script, with);
    std::vector<Contrast> contrasts;
    for (int step = 0; step <= script.last_step() && !one.result.stops; ++step) {
        const std::optional<Action>& action = script.action(step);
        if (step > 0 && !action && !script.sets(step)) {
            continue;
        }
        const Message told = action     ? Narrator(one.game).action(*action, one.result.after)
                             : step > 0 ? msg("trace.set")
                                        : Message{};
        one.play(script, step);
        other.play(script, step);
        if (!one.result.same_ruling(other.result)) {
            contrasts.push_back(
                {step, told, ruling_in_words(one.game, one.result), ruling_in_words(other.game, other.result)});
            break;
        }
        const bool beyond_the_count = !std::equal(one.seen.begin(), one.seen.end(), other.seen.begin(),
                                                  other.seen.end(), [](const Statement& ours, const Statement& theirs) {
                                                      return ours == theirs || ours.field->subkey == "misses";
                                                  });
        if (contrasts.empty() ? one.seen != other.seen : beyond_the_count) {
            contrasts.push_back({step, told, one.unlike(other), other.unlike(one)});
        }
        if (beyond_the_count) {
            break;
        }
    }
    if (contrasts.empty()) {
        throw std::logic_error("two readings that differ side by side are alike when played alone");
    }
    return contrasts;
}

}  // namespace dust
