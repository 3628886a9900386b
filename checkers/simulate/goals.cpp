#include "checkers/simulate/goals.hpp"

#include <numeric>

#include "engine/distances.hpp"
#include "engine/holdings.hpp"
#include "engine/queries.hpp"

namespace dust {
namespace {

constexpr double kWorthOfQualifying = 60;

}  // namespace

Goals::Goals(const Game& game) : game_(game), trial_(game), made_up_(game) {
    clear();
}

void Goals::clear() {
    wishes_.fill({std::vector<double>(game_.area_count()), std::vector<double>(game_.area_count())});
}

double Goals::point_each_round(const State& state) const {
    const int last = game_.rules().max_rounds;
    return last > 0 && state.round >= last ? 0 : 1;
}

bool Goals::is_late(const State& state) const {
    const Ruleset& rules = game_.rules();
    const Score leader = *std::max_element(state.vp.begin(), state.vp.end());
    return (rules.max_rounds > 0 && state.round + 1 >= rules.max_rounds) ||
           (!rules.victory_when && leader * 4 >= Score{rules.victory_vp} * 3);
}

double Goals::worth_of_income(State& state, PlayerId player) {
    const HouseTrial::Yield yield = trial_.income(state, player);
    return yield.vp * vp_each_round() + yield.points * point_each_round(state);
}

double Goals::outlook(const State& state, PlayerId player) {
    return (trial_.has_income() ? worth_of_income(made_up_ = state, player) : 0) +
           (trial_.has_victory() && trial_.wins(made_up_ = state, player, 1) ? kWorthOfQualifying : 0);
}

void Goals::review(const State& state, PlayerId player) {
    if (!trial_.has_income() && !trial_.has_victory() && !trial_.rewards_captures()) {
        return;
    }
    state_ = &state;
    player_ = player;
    wishes_[player] = {std::vector<double>(game_.area_count()), std::vector<double>(game_.area_count())};
    rank_by_difficulty();
    if (trial_.has_income()) {
        share_out([&](State& position) { return worth_of_income(position, player); });
    }
    if (trial_.has_victory()) {
        weigh_victory();
    }
    if (trial_.rewards_captures()) {
        weigh_captures();
    }
    spread_pull();
}

// If no board wins now, one may win after some rounds, or with more VP.
void Goals::weigh_victory() {
    constexpr int kRoundsAhead = 12;
    const int later = trial_.time_wins() ? kRoundsAhead : 1;
    for (const std::pair<int, Score>& wait : {std::pair<int, Score>(1, 0), {later, 0}, {later, kMaxCount}}) {
        const Measure measure = [&](State& position) {
            position.vp[player_] += wait.second;
            return trial_.wins(position, player_, wait.first) ? kWorthOfQualifying : 0;
        };
        if (measure(position_with(Held(held_now_.size(), true))) > 0) {
            share_out(measure);
            return;
        }
    }
}

void Goals::rank_by_difficulty() {
    constexpr int kOfASupremacy = 8;
    const Map& map = game_.map();
    const std::vector<int> distances = distances_from(map, held_by(game_, *state_, player_), map.land | map.sea);
    std::vector<int> difficulty;
    held_now_.clear();
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        held_now_.push_back(state_->owner(area) == player_);
        difficulty.push_back(held_now_.back() ? 0
                                              : 3 * distances[area] + state_->units(area).total() +
                                                    (is_locked(game_, *state_, area, player_) ? 6 : 0));
    }
    for (const PlayerId holder : state_->supremacy) {
        held_now_.push_back(holder == player_);
        difficulty.push_back(held_now_.back() ? 0 : kOfASupremacy);
    }
    hardest_first_.resize(difficulty.size());
    std::iota(hardest_first_.begin(), hardest_first_.end(), 0);
    std::stable_sort(hardest_first_.begin(), hardest_first_.end(),
                     [&](int one, int other) { return difficulty[one] > difficulty[other]; });
}

State& Goals::position_with(const Held& held) {
    made_up_ = *state_;
    for (int thing = 0; thing < std::ssize(held); ++thing) {
        if (held[thing] == held_now_[thing]) {
            continue;
        }
        if (thing >= game_.area_count()) {
            made_up_.supremacy[thing - game_.area_count()] = held[thing] ? player_ : kNobody;
            continue;
        }
        for (UnitId unit = 0; unit < game_.unit_count() && made_up_.is_free(thing); ++unit) {
            made_up_.place(thing, player_, Units::of(unit, game_.unit(unit).terrain == game_.map().terrain(thing)));
        }
        made_up_.set_owner(thing, held[thing] ? player_ : kNeutral);
    }
    return made_up_;
}

// Takes from `held` those of `things` that add nothing to the measure, many at a time where it can.
void Goals::drop_needless(const Measure& measure, std::span<const int> things, Held& held, double& best) {
    const auto hold = [&](bool holds) {
        for (const int thing : things) {
            held[thing] = holds;
        }
    };
    hold(false);
    const double without = measure(position_with(held));
    if (things.size() == 1) {
        need_[things[0]] = best - without;
        hold(without < best);
        best = std::max(best, without);
    } else if (without != best) {
        hold(true);
        drop_needless(measure, things.first(things.size() / 2), held, best);
        drop_needless(measure, things.subspan(things.size() / 2), held, best);
    }
}

// Starts from holding everything, and gives up what is hardest first. What cannot be given up is the easiest way to the
// most, and those things share what there is to gain.
void Goals::share_out(const Measure& measure) {
    Held held(held_now_.size(), true);
    need_.assign(held.size(), 0);
    double best = measure(position_with(held));
    drop_needless(measure, hardest_first_, held, best);
    const double now = measure(position_with(held_now_));
    double lacking = 0;
    for (std::size_t thing = 0; thing < held.size(); ++thing) {
        lacking += held[thing] && !held_now_[thing] ? need_[thing] : 0;
    }
    const double share = lacking > 0 ? std::clamp((best - now) / lacking, 0.0, 1.0) : 1;
    Wishes& wishes = wishes_[player_];
    held = held_now_;
    for (int thing = 0; thing < std::ssize(held); ++thing) {
        if (need_[thing] == 0) {
            continue;
        }
        held[thing].flip();
        const double at_once = (measure(position_with(held)) - now) * (held_now_[thing] ? -1 : 1);
        held[thing].flip();
        (thing < game_.area_count() ? wishes.area[thing] : wishes.supremacy[thing - game_.area_count()]) +=
            at_once != 0 ? at_once : share * need_[thing];
    }
    weigh_new_centres(measure, now);
}

void Goals::weigh_new_centres(const Measure& measure, double now) {
    const AreaSet sites = (held_by(game_, *state_, player_) & game_.map().land) - areas_with_centres(game_, *state_);
    made_up_ = *state_;
    for (const AreaId area : sites) {
        made_up_.set_centre(area, Centre::Working);
    }
    wishes_[player_].new_centre += sites.empty() ? 0 : (measure(made_up_) - now) / sites.size();
}

void Goals::weigh_captures() {
    constexpr double kWorthOfAVpOnce = 1.5;
    for (const AreaId area : (game_.map().land | game_.map().sea) - free_or_held_by(game_, *state_, player_)) {
        const HouseTrial::Yield yield = trial_.capture(made_up_ = *state_, player_, area);
        wishes_[player_].area[area] += kWorthOfAVpOnce * vp() * yield.vp + (yield.wins ? kWorthOfQualifying : 0);
    }
}

void Goals::spread_pull() {
    constexpr double kFades = 0.7;
    constexpr double kFaintest = 0.2;
    Wishes& wishes = wishes_[player_];
    std::vector<std::pair<AreaId, double>> sources;
    for (AreaId area = 0; area < game_.area_count(); ++area) {
        if (!held_now_[area] && wishes.area[area] > kFaintest) {
            sources.emplace_back(area, wishes.area[area]);
            wishes.at_sea = wishes.at_sea || game_.map().sea.contains(area);
        }
    }
    for (std::size_t done = 0; done < sources.size(); ++done) {
        const double pull = kFades * sources[done].second;
        for (const AreaId next : game_.map().links(sources[done].first)) {
            if (pull > std::max(kFaintest, wishes.pull[next])) {
                sources.emplace_back(next, wishes.pull[next] = pull);
            }
        }
    }
}

}  // namespace dust
