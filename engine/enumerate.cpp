#include "engine/enumerate.hpp"

#include "engine/holdings.hpp"
#include "engine/losses.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

// Fills in the counts of the types below `types`.
bool select_types(const Units& stock, Units& chosen, int types, int least, int most, const UnitsVisitor& visit) {
    if (types == 0) {
        return least > 0 || visit(chosen);
    }
    const UnitId unit = types - 1;
    int others = 0;
    for (UnitId other = 0; other < unit; ++other) {
        others += stock[other];
    }
    for (int count = std::max(0, least - others); count <= std::min(stock[unit], most); ++count) {
        chosen[unit] = count;
        if (!select_types(stock, chosen, unit, least - count, most - count, visit)) {
            return false;
        }
    }
    return true;
}

// To each choice of the types that are read it adds the other types: as many as fit, or each number of them if the
// count is read. Each of those types has its turn to be taken first.
bool for_each_distinct_selection(const Game& game, const Option& option, const Reads& reads,
                                 const UnitsVisitor& visit) {
    Units read;
    std::vector<UnitId> unread;
    for (UnitId unit = 0; unit < game.unit_count(); ++unit) {
        read[unit] = reads.unit_types[unit] ? option.units[unit] : 0;
        unread.insert(unread.end(), option.units[unit] > read[unit] ? 1 : 0, unit);
    }
    const int spare = option.units.total() - read.total();
    const auto filled = [&](Units units, int added, std::size_t first) {
        for (std::size_t i = 0; added > 0; ++i) {
            const UnitId unit = unread[(first + i) % unread.size()];
            added -= units[unit] = std::min(added, option.units[unit]);
        }
        return units;
    };
    return for_each_selection(game, read, 0, option.most, [&](const Units& chosen) {
        const int most = std::min(spare, option.most - chosen.total());
        for (int added = most; added >= std::max(reads.count ? 0 : most, chosen.empty() ? 1 : 0); --added) {
            for (std::size_t first = 0; first < (added == 0 || added == spare ? 1 : unread.size()); ++first) {
                if (!visit(filled(chosen, added, first))) {
                    return false;
                }
            }
        }
        return true;
    });
}

class Enumerator {
public:
    // Without `reads`, it gives every action.
    Enumerator(const Game& game, const State& state, const Options& options, const ActionVisitor& visit,
               const Reads* reads = nullptr)
        : game_(game), state_(state), options_(options), visit_(visit), reads_(reads) {}

    bool run(std::size_t index) {
        index_ = index;
        option_ = &options_[index];
        const Verb verb = verb_of(option_->kind);
        action_.by = info(verb).has_actor ? option_->by : kNobody;
        return with_blank(verb, [&]<class Body>(const Body& /*blank*/) {
            return fill_from<0>(action_.body.template emplace<Body>());
        });
    }

private:
    // Tries each value of one field with each of those after it. The action is filled in where it stands, since a
    // battle has millions of rolls and an Action is large.
    template <std::size_t kField, class Body>
    bool fill_from(Body& body) {
        if constexpr (kField == kFieldCount<Body>) {
            return offer(body);
        } else {
            constexpr auto kEntry = std::get<kField>(Body::fields());
            return each_value(kEntry.first, std::invoke(kEntry.second, body),
                              [&] { return fill_from<kField + 1>(body); });
        }
    }

    // What a centre can produce depends on the points left, and only sea units go anywhere.
    template <std::size_t kField>
    bool fill_from(Produce& produce) {
        produce.at = option_->from;
        return for_each_selection(game_, option_->units, 1, option_->most, [&](const Units& units) {
            produce.units = units;
            produce.to = kNoArea;
            return price(game_, state_, option_->by, produce.units) > state_.points ||
                   (game_.only(produce.units, Terrain::Sea).empty()
                        ? offer(produce)
                        : each_value(AreaField{}, produce.to, [&] { return offer(produce); }));
        });
    }

    template <class Body>
    bool offer(const Body& /*body*/) {
        return visit_(action_);
    }
    bool offer(Move& move) {
        const bool joins = move.kind == MoveKind::Strategic &&
                           (reads_ == nullptr || reads_->count || reads_->origins || reads_->unit_types.any());
        // A rule can tell which origin comes first, though the outcome cannot.
        return visit_(action_) &&
               (!joins || (only_size_is_read() ? join_one_unit_at_a_time(move)
                                               : join_origins_from(move, reads_ == nullptr ? index_ + 1 : 0)));
    }

    // Each of these gives a field its values in turn, and calls `next` for each until that returns false.
    template <class Next>
    bool each_value(const AreaField& /*field*/, AreaId& value, Next next) const {
        for (const AreaId area : option_->areas) {
            value = area;
            if (!next()) {
                return false;
            }
        }
        return true;
    }

    template <class Next>
    bool each_value(OriginField /*field*/, AreaId& value, Next next) const {
        value = option_->from;
        return next();
    }

    template <class Next>
    bool each_value(UnitField /*field*/, UnitId& unit, Next next) const {
        for (unit = 0; unit < game_.unit_count(); ++unit) {
            if (option_->units[unit] > 0 && !next()) {
                return false;
            }
        }
        return true;
    }

    template <class Next>
    bool each_value(NumberField /*field*/, int& number, Next next) const {
        for (number = 1; number <= option_->most; ++number) {
            if (!next()) {
                return false;
            }
        }
        return true;
    }

    template <class Next>
    bool each_value(UnitsField /*field*/, Units& value, Next next) const {
        return each_selection(*option_, [&](const Units& units) {
            value = units;
            return next();
        });
    }

    template <class Next>
    bool each_value(ForceField /*field*/, Force& force, Next next) const {
        force.from = option_->from;
        return each_value(UnitsField{}, force.units, next);
    }

    template <class Enum, class Next>
    bool each_value(KindField /*field*/, Enum& kind, Next next) const {
        kind = kind_within_verb<Enum>(option_->kind);
        return next();
    }

    template <class Next>
    bool each_value(KeywordField /*field*/, Ending& what, Next next) const {
        what = option_->kind == ActionKind::EndTurn ? Ending::Turn : ending_of(state_.phase);
        return next();
    }

    template <class Next>
    bool each_value(DrawnCardField /*field*/, Card& value, Next next) const {
        for (CardId card = 0; card < game_.card_count(); ++card) {
            value = game_.card(card);
            if (state_.copies(option_->zone, card) > 0 && !next()) {
                return false;
            }
        }
        return true;
    }

    template <class Next>
    bool each_value(PlayedCardsField /*field*/, PerPlayer<std::optional<Card>>& cards, Next next) const {
        Card& card = cards[option_->by].emplace(kBlankCard);
        return state_.size(option_->zone) == 0 ? next() : each_value(DrawnCardField{}, card, next);
    }

    template <class Next>
    bool each_value(HandsField /*field*/, PerPlayer<std::vector<Card>>& hands, Next next) const {
        const std::vector<Card> pile = cards_in(game_, state_, Zone::Pile);
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            hands[player].assign(pile.begin() + player * option_->most, pile.begin() + (player + 1) * option_->most);
        }
        return next();
    }

    template <class Next>
    bool each_value(ShotsField /*field*/, Roll& roll, Next next) const {
        if (state_.battle->to_roll != Side::Both) {
            return each_shot(state_.battle->to_roll, roll.shot, next);
        }
        // At sea either side may make the roll, and it is the same roll unless a house rule tells them apart.
        if (option_->by != state_.battle->players.attacker && !game_.forbids(Verb::Roll)) {
            return true;
        }
        return each_shot(Side::Attacker, roll.shot,
                         [&] { return each_shot(Side::Defender, roll.reply.emplace(), next); });
    }

    template <class Next>
    bool each_value(UseField field, Use& use, Next next, std::size_t filled = 0) const {
        use.rule = option_->rule;
        const std::vector<Take>& takes = game_.new_action(use.rule).takes;
        if (filled == takes.size()) {
            return next();
        }
        const std::vector<FieldValue> values = values_for(game_, state_, takes[filled], option_->by);
        return std::all_of(values.begin(), values.end(), [&](const FieldValue& value) {
            use.values[filled] = value;
            return each_value(field, use, next, filled + 1);
        });
    }

    bool each_selection(const Option& option, const UnitsVisitor& visit) const {
        return reads_ == nullptr ? for_each_selection(game_, option.units, 1, option.most, visit)
                                 : for_each_distinct_selection(game_, option, *reads_, visit);
    }

    // Of a strategic move. With one strategic type, the count of that type is its size.
    bool only_size_is_read() const {
        int types = 0;
        bool one_is_read = false;
        for (UnitId unit = 0; reads_ != nullptr && unit < game_.unit_count(); ++unit) {
            types += game_.unit(unit).strategic ? 1 : 0;
            one_is_read = one_is_read || (game_.unit(unit).strategic && reads_->unit_types[unit]);
        }
        return reads_ != nullptr && !reads_->origins && (types == 1 || !one_is_read);
    }

    bool can_join(std::size_t other, const Move& move) const {
        return other != index_ && options_[other].kind == ActionKind::StrategicMove &&
               options_[other].areas.contains(move.to);
    }

    // One move of each greater size, where all the ways to share it among the origins would be millions.
    bool join_one_unit_at_a_time(Move& move) {
        bool go_on = true;
        for (std::size_t next = 0; go_on && next < options_.size(); ++next) {
            if (!can_join(next, move)) {
                continue;
            }
            const Option& option = options_[next];
            move.force.more.push_back({option.from, {}});
            Units& taken = move.force.more.back().units;
            for (UnitId unit = 0; unit < game_.unit_count(); ++unit) {
                while (go_on && taken[unit] < option.units[unit] && taken.total() < option.most) {
                    ++taken[unit];
                    go_on = visit_(action_);
                }
            }
        }
        move.force.more.clear();
        return go_on;
    }

    // A strategic move from several origins belongs to the option of the first.
    bool join_origins_from(Move& move, std::size_t first) {
        for (std::size_t next = first; next < options_.size(); ++next) {
            const Option& option = options_[next];
            if (!can_join(next, move)) {
                continue;
            }
            const bool finished = each_selection(option, [&](const Units& units) {
                move.force.more.push_back({option.from, units});
                const bool go_on = visit_(action_) && join_origins_from(move, next + 1);
                move.force.more.pop_back();
                return go_on;
            });
            if (!finished) {
                return false;
            }
        }
        return true;
    }

    template <class Visit>
    bool each_shot(Side side, Shot& shot, Visit visit) const {
        const HitRange hits = option_->hits[side];
        shot = {};
        bool go_on = hits.least > 0 || visit();
        shot.hits = std::max(0, hits.least - 1);
        if (reads_ != nullptr && !reads_->casualties) {
            while (go_on && shot.hits < hits.most) {
                ++shot.hits;
                go_on = visit();
            }
            return go_on;
        }
        LossLister lister(game_, state_, opposite(side), shot.kill.emplace());
        while (go_on && shot.hits < hits.most) {
            go_on = lister.run(++shot.hits, visit);
        }
        return go_on;
    }

    const Game& game_;
    const State& state_;
    const Options& options_;
    const ActionVisitor& visit_;
    const Reads* reads_;
    std::size_t index_ = 0;
    const Option* option_ = nullptr;
    Action action_;
};

}  // namespace

bool for_each_selection(const Game& game, const Units& stock, int least, int most, const UnitsVisitor& visit) {
    Units chosen;
    return select_types(stock, chosen, game.unit_count(), least, most, visit);
}

std::vector<FieldValue> values_for(const Game& game, const State& state, const Take& take, PlayerId actor) {
    std::vector<FieldValue> values;
    if (take.kind == TakeKind::HandCard || take.kind == TakeKind::PileCard) {
        const Zone zone = take.kind == TakeKind::HandCard ? hand_of(actor) : drawing_zone(state);
        for (CardId card = 0; card < game.card_count() && (take.kind == TakeKind::PileCard || is_player(actor));
             ++card) {
            values.insert(values.end(), state.copies(zone, card) > 0 ? 1 : 0, {take.kind, 0, game.card(card)});
        }
        return values;
    }
    const int end = take.kind == TakeKind::Area     ? game.area_count()
                    : take.kind == TakeKind::Player ? game.player_count()
                    : take.kind == TakeKind::Unit   ? game.unit_count()
                                                    : take.most + 1;
    values.reserve(end - take.least);
    for (int number = take.least; number < end; ++number) {
        values.push_back({take.kind, number});
    }
    return values;
}

bool for_each_loss(const Game& game, const State& state, Side victim, int hits, const UnitsVisitor& visit) {
    Units kill;
    const auto offer = [&] { return visit(kill); };
    return LossLister(game, state, victim, kill).run(hits, offer);
}

bool for_each_action(const Game& game, const State& state, const Options& options, std::size_t index,
                     const ActionVisitor& visit) {
    return Enumerator(game, state, options, visit).run(index);
}

bool for_each_distinct_action(const Game& game, const State& state, const Options& options, std::size_t index,
                              const Reads& reads, const ActionVisitor& visit) {
    return Enumerator(game, state, options, visit, &reads).run(index);
}

bool for_each_action(const Game& game, const State& state, const Options& options, const ActionVisitor& visit) {
    Enumerator enumerator(game, state, options, visit);
    for (std::size_t index = 0; index < options.size(); ++index) {
        if (!enumerator.run(index)) {
            return false;
        }
    }
    return true;
}

}  // namespace dust
