#include "engine/wording.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "engine/parameters.hpp"
#include "engine/pattern.hpp"

namespace dust {
namespace {

Filling look_up(const Game& game, const Facts& facts, std::string_view key) {
    if (key == "player" || key == "other") {
        const PlayerId player = key == "player" ? facts.player : facts.other;
        return {std::string(player == kNobody ? "nobody" : game.player_name(player))};
    }
    if (key == "area" || key == "to") {
        return {std::string(game.area_name(key == "area" ? facts.area : facts.to))};
    }
    if (key == "n" || key == "m" || key == "k") {
        const std::int64_t number = key == "n" ? facts.n : key == "m" ? facts.m : facts.k;
        return {std::to_string(number), number};
    }
    if (key == "unit") {
        return {game.unit(facts.unit).name};
    }
    if (key == "shield") {
        return {game.unit(game.unit(facts.unit).shielded_by).name};
    }
    if (key == "card") {
        return {to_string(facts.card)};
    }
    if (key == "formula") {
        return {'`' + game.rules().house[facts.k].expression.code + '`'};
    }
    if (key == "word") {
        return {facts.word};
    }
    throw std::logic_error(fmt::format("no fact is called {}", key));
}

class Narrator {
public:
    Narrator(const Game& game, PlayerId by) : game_(game), actor_(by == kNobody ? "somebody" : game.player_name(by)) {}

    std::string operator()(const Deal& /*deal*/) const { return "the cards are dealt"; }
    std::string operator()(const Play& play) const {
        std::vector<std::string> plays;
        for (PlayerId player = 0; player < game_.player_count(); ++player) {
            if (play.cards[player]) {
                plays.push_back(fmt::format("{} plays {}", game_.player_name(player), to_string(*play.cards[player])));
            }
        }
        return joined(plays);
    }
    std::string operator()(const Claim& claim) const { return fmt::format("{} claims {}", actor_, name(claim.area)); }
    std::string operator()(const Build& build) const {
        return fmt::format("{} builds a centre in {}", actor_, name(build.area));
    }
    std::string operator()(const Produce& produce) const {
        return fmt::format("{} produces {} at {}{}", actor_, show(produce.units, game_.rules()), name(produce.at),
                           produce.to == kNoArea ? "" : fmt::format(", launching into {}", name(produce.to)));
    }
    std::string operator()(const Buy& buy) const {
        return fmt::format("{} buys the card {}", actor_, to_string(buy.card));
    }
    std::string operator()(const Move& move) const {
        std::vector<std::string> forces;
        forces.reserve(move.origin_count());
        for (int i = 0; i < move.origin_count(); ++i) {
            const Force& force = move.origin(i);
            forces.push_back(fmt::format("{} from {}", show(force.units, game_.rules()), name(force.from)));
        }
        const bool named = move.kind == MoveKind::Amphibious || move.kind == MoveKind::Strategic;
        return fmt::format("{} moves {} to {}{}", actor_, listed(forces, "and"), name(move.to),
                           named ? fmt::format(" ({})", word(move.kind)) : "");
    }
    std::string operator()(const Attack& attack) const {
        return fmt::format("{} attacks {} from {} with {}{}", actor_, name(attack.to), name(attack.force.from),
                           show(attack.force.units, game_.rules()),
                           attack.kind == AttackKind::Land ? "" : fmt::format(" ({})", word(attack.kind)));
    }
    std::string operator()(const Roll& roll) const {
        if (roll.reply) {
            return fmt::format("the attacker rolls {}, and the defender {}", shot(roll.shot), shot(*roll.reply));
        }
        return fmt::format("{} rolls {}", actor_, shot(roll.shot));
    }
    std::string operator()(const Retreat& retreat) const {
        return fmt::format("{} retreats 1 {}{}", actor_, game_.unit(retreat.unit).name,
                           retreat.to == kNoArea ? "" : fmt::format(" to {}", name(retreat.to)));
    }
    std::string operator()(const End& end) const {
        return fmt::format("{} ends the {}{}", actor_, word(end.what), end.what == Ending::Turn ? "" : " phase");
    }

private:
    std::string_view name(AreaId area) const { return game_.area_name(area); }
    std::string shot(const Shot& shot) const {
        const std::string hits = shot.hits == 0 ? "no hits" : counted(shot.hits, "hit");
        const bool chooses = shot.kill && (shot.hits > 0 || !shot.kill->empty());
        return chooses ? fmt::format("{} and chooses {}", hits, show(*shot.kill, game_.rules())) : hits;
    }

    const Game& game_;
    std::string_view actor_;
};

}  // namespace

std::string describe(const Game& game, std::string_view pattern, const Facts& facts) {
    return fill_pattern(pattern, [&](std::string_view key) { return look_up(game, facts, key); });
}

std::string describe(const Game& game, const Action& action) {
    return std::visit(Narrator(game, action.by), action.body);
}

std::string joined(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        text += &item == items.data() ? "" : separator;
        text += item;
    }
    return text;
}

std::string listed(std::vector<std::string> items, std::string_view last) {
    if (items.size() < 2) {
        return joined(items);
    }
    const std::string final_item = std::move(items.back());
    items.pop_back();
    return fmt::format("{} {} {}", joined(items), last, final_item);
}

std::vector<std::string> names_of(const Map& map, const AreaSet& areas) {
    std::vector<std::string> names;
    for (const AreaId area : areas) {
        names.push_back(map.areas[area].name);
    }
    return names;
}

}  // namespace dust
