#include "checkers/simulate/tally.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace dust {
namespace {

constexpr double kNormal95 = 1.959964;

// Student's t for a 95% interval: from a table for the fewest degrees of freedom, and then by its series.
double student95(std::int64_t freedom) {
    constexpr std::array kFirst{12.706, 4.303, 3.182, 2.776};
    if (freedom <= std::ssize(kFirst)) {
        return kFirst[freedom - 1];
    }
    const double inverse = 1 / static_cast<double>(freedom);
    return kNormal95 + inverse * (2.3723 + inverse * (2.8225 + inverse * (2.5558 + inverse * 1.5895)));
}

}  // namespace

void Tally::add(const Observation& first, const Observation& second) {
    const std::array values{first.sum, first.of, second.sum, second.of};
    games_[0] += first.of > 0 ? 1 : 0;
    games_[1] += second.of > 0 ? 1 : 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        sums_[i] += values[i];
        for (std::size_t j = 0; j < values.size(); ++j) {
            products_[i][j] += static_cast<Product>(values[i]) * values[j];
        }
    }
}

Tally& Tally::operator+=(const Tally& other) {
    games_ = {games_[0] + other.games_[0], games_[1] + other.games_[1]};
    for (std::size_t i = 0; i < sums_.size(); ++i) {
        sums_[i] += other.sums_[i];
        for (std::size_t j = 0; j < sums_.size(); ++j) {
            products_[i][j] += other.products_[i][j];
        }
    }
    return *this;
}

Observation Tally::total(int ruleset) const {
    return {sums_[2 * ruleset], sums_[2 * ruleset + 1]};
}

double Tally::ratio(int ruleset) const {
    const auto [sum, of] = total(ruleset);
    return of == 0 ? std::numeric_limits<double>::quiet_NaN() : static_cast<double>(sum) / static_cast<double>(of);
}

// How much a game's `sum` and `of` move the ratio (the delta method).
Tally::Weights Tally::weights(int ruleset) const {
    Weights weights{};
    weights[2 * ruleset] = 1 / static_cast<double>(std::max<std::int64_t>(1, total(ruleset).of));
    weights[2 * ruleset + 1] = -ratio(ruleset) * weights[2 * ruleset];
    return weights;
}

double Tally::variance(const Weights& weights, std::int64_t games) const {
    if (games < 2) {
        return std::numeric_limits<double>::infinity();
    }
    double sum = 0;
    double size = 0;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        for (std::size_t j = 0; j < weights.size(); ++j) {
            const double term = weights[i] * weights[j] * static_cast<double>(products_[i][j]);
            sum += term;
            size += std::abs(term);
        }
    }
    constexpr double kRounding = 1e-14;
    return sum <= size * kRounding ? 0 : sum * static_cast<double>(games) / static_cast<double>(games - 1);
}

// Games that all agree show no spread, yet a share of games that differ may have been missed: Wilson's bound for none
// seen. Those are taken to be off by `step`.
Estimate Tally::around(double mean, const Weights& weights, std::int64_t games, double step) const {
    const double spread = variance(weights, games);
    const double missed = kNormal95 * kNormal95 / (static_cast<double>(games) + kNormal95 * kNormal95);
    const double margin =
        spread > 0 ? std::sqrt(spread) * student95(std::max<std::int64_t>(1, games - 1)) : missed * step;
    return {mean, mean - margin, mean + margin};
}

Estimate Tally::average(int ruleset) const {
    return around(ratio(ruleset), weights(ruleset), games_[ruleset], 1);
}

Estimate Tally::share(int ruleset, int unit) const {
    const double p = ratio(ruleset);
    if (std::isnan(p)) {
        return {p, 0, 1};
    }
    // As many independent trials as would give this spread, and never more than there were.
    const double spread = variance(weights(ruleset), games_[ruleset]);
    const double observed = static_cast<double>(total(ruleset).of) / unit;
    const double trials = games_[ruleset] < 2 ? 1 : spread > 0 ? std::min(observed, p * (1 - p) / spread) : observed;
    const double pull = kNormal95 * kNormal95 / trials;
    const double middle = (p + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull);
    return {p, std::clamp(middle - margin, 0.0, p), std::clamp(middle + margin, p, 1.0)};
}

Estimate Tally::difference() const {
    const Weights first = weights(0);
    const Weights second = weights(1);
    const double shift = ratio(1) - ratio(0);
    // A game that was missed may go the other way.
    return around(shift, {-first[0], -first[1], second[2], second[3]}, std::min(games_[0], games_[1]),
                  std::max(1.0, 2 * std::abs(shift)));
}

}  // namespace dust
