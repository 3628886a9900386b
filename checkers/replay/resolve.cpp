#include "checkers/replay/resolve.hpp"

#include "engine/enumerate.hpp"
#include "engine/holdings.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr int kMostDice = 1'000'000;

bool has_no_actor(const Game& game, const ActionBody& body) {
    const auto* use = std::get_if<Use>(&body);
    return use != nullptr ? game.new_action(use->rule).by == TakenBy::Chance : !kVerbs[body.index()].has_actor;
}

// Returns whether the card was there.
bool take_out(std::vector<Card>& cards, const Card& card) {
    const auto found = std::find(cards.begin(), cards.end(), card);
    return found != cards.end() && (cards.erase(found), true);
}

// House rules are asked only about an action that is past the gates.
bool house_forbids(const Game& game, const State& state, const Action& action) {
    Verdict gates;
    return game.forbids(action.verb()) && passes_gates(game, state, action, gates) && is_forbidden(game, state, action);
}

// Fills in the blanks of a body.
class Filler {
public:
    Filler(const Game& game, const State& state, const Step& step, PlayerId by, Random& random)
        : game_(game), state_(state), step_(step), by_(by), random_(random) {}

    template <class Body>
    void operator()(Body& body) const {
        for_each_field(body, [&](const auto& field, auto& value) { fill(field, value, body); });
    }

private:
    template <class Kind, class T, class Body>
    static void fill(const Kind& field, T& value, const Body& /*body*/) {
        Ignore<AnyAreaField, UnitField, UnitsField, NumberField, KeywordField>{}(field, value);
    }

    void fill(HandsField /*field*/, PerPlayer<std::vector<Card>>& /*hands*/, Deal& deal) const {
        std::vector<Card> pile = cards_in(game_, state_, Zone::Pile);
        for (const std::vector<Card>& hand : deal.hands) {
            for (const Card& card : hand) {
                take_out(pile, card);
            }
        }
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            const bool open = step_.chance.whole || step_.chance.players[player];
            for (int dealt = 0; open && dealt < game_.rules().deal && !pile.empty(); ++dealt) {
                deal.hands[player].push_back(pick(pile));
                take_out(pile, deal.hands[player].back());
            }
        }
    }

    void fill(PlayedCardsField /*field*/, PerPlayer<std::optional<Card>>& /*cards*/, Play& play) const {
        std::vector<Card> pile = cards_in(game_, state_, Zone::Pile);
        std::vector<Card> discards = cards_in(game_, state_, Zone::Discards);
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            const bool open = step_.chance.whole ? !state_.played[player] : step_.chance.players[player];
            std::vector<Card>& source = pile.empty() ? discards : pile;
            if (open) {
                const auto played = [player](const Card& card) {
                    Play alone;
                    alone.cards[player] = card;
                    return alone;
                };
                play.cards[player] = pick_allowed(
                    draws(player) ? unspoken_for(source, play, player) : cards_in(game_, state_, hand_of(player)),
                    played);
            }
            if (play.cards[player] && draws(player)) {
                take_out(source, *play.cards[player]);
            }
        }
    }

    template <class Body>
    void fill(DrawnCardField /*field*/, Card& card, Body& body) const {
        if (step_.chance.whole) {
            card = pick_allowed(cards_in(game_, state_, drawing_zone(state_)), [&](const Card& tried) {
                card = tried;
                return body;
            });
        }
    }

    template <class SomeForce, class Body>
    void fill(ForceField /*field*/, SomeForce& force, Body& body) const {
        if (step_.all_units) {
            force.units = able_to(game_, state_.units_of(by_, force.from), body.kind);
        }
    }

    void fill(ShotsField /*field*/, Roll& roll, Roll& /*body*/) const {
        if (!state_.battle) {
            return;
        }
        if (step_.chance.whole && state_.battle->to_roll == Side::Both) {
            roll.reply.emplace();
        }
        for (const Side side : kSides) {
            if (state_.battle->rolls(side) && (step_.chance.whole || step_.chance.shots[side])) {
                const int dice = dice_of(game_, state_, side);
                if (dice > kMostDice) {
                    throw InputError("", msg("limit.random-dice"));
                }
                roll.of(side).hits = random_hits(game_, state_, side, random_);
            }
        }
    }

    // Each filling that is allowed is as likely as another, and a card of the pile counts once for each copy.
    void fill(UseField /*field*/, Use& use, Use& /*body*/) const {
        if (!step_.chance.whole) {
            return;
        }
        const Action blank{by_, use};
        Verdict gates;
        const bool judged = passes_gates(game_, state_, blank, gates);
        std::vector<Use> allowed;
        for_each_action(game_, state_, {Option{.kind = ActionKind::Use, .by = by_, .rule = use.rule}},
                        [&](const Action& action) {
                            use = *action.as<Use>();
                            const bool fits = judged && !is_forbidden(game_, state_, action);
                            allowed.insert(allowed.end(), fits ? copies_drawn(game_, state_, use) : 0, use);
                            return judged;
                        });
        if (!allowed.empty()) {
            use = allowed[random_.below(static_cast<int>(allowed.size()))];
        }
    }

    bool draws(PlayerId player) const { return state_.size(hand_of(player)) == 0; }

    Card pick(const std::vector<Card>& cards) const {
        return cards.empty() ? kBlankCard : cards[random_.below(static_cast<int>(cards.size()))];
    }

    // One that no house rule forbids, if there is any.
    template <class BodyWith>
    Card pick_allowed(const std::vector<Card>& cards, BodyWith body_with) const {
        std::vector<Card> allowed = cards;
        std::erase_if(allowed, [&](const Card& card) { return house_forbids(game_, state_, {by_, body_with(card)}); });
        return pick(allowed.empty() ? cards : allowed);
    }

    // Leaves to later players the cards that the step has them draw, if it can.
    std::vector<Card> unspoken_for(const std::vector<Card>& source, const Play& play, PlayerId player) const {
        std::vector<Card> rest = source;
        for (PlayerId later = player + 1; later < game_.player_count(); ++later) {
            if (play.cards[later] && draws(later)) {
                take_out(rest, *play.cards[later]);
            }
        }
        return rest.empty() ? source : rest;
    }

    const Game& game_;
    const State& state_;
    const Step& step_;
    PlayerId by_;
    Random& random_;
};

}  // namespace

Action resolve(const Game& game, const State& state, const Step& step, Random& random) {
    constexpr int kMostTries = 200;
    const PlayerId by = has_no_actor(game, *step.body) ? kNobody
                        : step.by                      ? *step.by
                                                       : default_actor(game, state, *step.body);
    for (int tries = 1;; ++tries) {
        Action action{by, *step.body};
        std::visit(Filler(game, state, step, by, random), action.body);
        if (step.chance == Chance{} || action.verb() != Verb::Roll || tries == kMostTries ||
            !house_forbids(game, state, action)) {
            return action;
        }
    }
}

int random_hits(const Game& game, const State& state, Side side, Random& random) {
    const int dice = dice_of(game, state, side);
    const int faces = hit_faces(game, state, side);
    int hits = 0;
    for (int rolls = rerolls(game, state, side) + 1; rolls > 0; --rolls) {
        hits += random.hits(dice - hits, faces, game.rules().die_sides);
    }
    return hits;
}

std::size_t copies_drawn(const Game& game, const State& state, const Use& use) {
    std::size_t copies = 1;
    for (const FieldValue& value : use.values) {
        copies *= value.kind == TakeKind::PileCard ? state.copies(drawing_zone(state), game.find_card(value.card)) : 1;
    }
    return copies;
}

Step step_for(const Game& game, const State& state, const Action& action) {
    Step step{.body = action.body};
    if (!has_no_actor(game, action.body) && action.by != kNobody &&
        action.by != default_actor(game, state, action.body)) {
        step.by = action.by;
    }
    return step;
}

Step with_chance_held(Step step, const Action& action) {
    if (step.chance != Chance{}) {
        step.body = action.body;
        step.chance = {};
    }
    return step;
}

Action random_action(const Game& game, const State& state, Verb verb, Random& random) {
    return resolve(game, state, {.body = blank_body(verb), .chance = {.whole = true}}, random);
}

}  // namespace dust
