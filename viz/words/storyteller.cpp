#include "viz/words/storyteller.hpp"

#include "words/legacy.hpp"
#include "words/text.hpp"

namespace dust {

std::string Storyteller::player_name(PlayerId player) const {
    if (!is_player(player)) {
        return player == kNeutral ? say_("Neutral", "Neutrale") : say_("Somebody", "Qualcuno");
    }
    constexpr std::pair<std::string_view, std::string_view> kColourWords[]{
        {"red", "rosso"},    {"blue", "blu"},   {"green", "verde"},      {"yellow", "giallo"},
        {"purple", "viola"}, {"black", "nero"}, {"orange", "arancione"}, {"white", "bianco"}};
    for (const auto& [english, italian] : kColourWords) {
        if (game_.player_name(player) == english) {
            return capitalised(say_(english, italian));
        }
    }
    return std::string(game_.player_name(player));
}

std::vector<std::string> Storyteller::players() const {
    std::vector<std::string> names(game_.player_count());
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        names[id] = player_name(id);
    }
    return names;
}

std::string Storyteller::area_name(AreaId area) const {
    const bool labelled = area != kNoArea && !trimmed(game_.map().areas[area].label).empty();
    return labelled ? game_.map().areas[area].label : std::string(game_.area_name(area));
}

std::string Storyteller::tell(const Play& play) const {
    std::vector<std::string> plays;
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        if (const auto& card = play.cards[id]) {
            plays.push_back(say_("{} plays {}", "{} gioca {}", player(id), to_string(*card)));
        }
    }
    return plays.empty() ? say_("No card is played", "Nessuna carta viene giocata") : say_.all_of(std::move(plays));
}

std::string Storyteller::tell(const std::string& actor, const Move& move) const {
    std::vector<std::string> forces(move.force.size());
    for (int i = 0; i < move.force.size(); ++i) {
        forces[i] = say_("{} from {}", "{} da {}", units(move.force[i].units), area(move.force[i].from));
    }
    const std::string how = move.kind == MoveKind::Amphibious ? say_(" by sea", " con un movimento anfibio")
                            : move.kind == MoveKind::Strategic
                                ? say_(" in a strategic move", " con un movimento strategico")
                                : "";
    return say_("{} moves {} to {}{}", "{} muove {} verso {}{}", actor, say_.all_of(forces), area(move.to), how);
}

std::string Storyteller::tell(const std::string& actor, const Attack& attack) const {
    const std::string to = area(attack.to);
    const std::string from = area(attack.force.from);
    const std::string force = units(attack.force.units);
    if (attack.kind == AttackKind::Amphibious) {
        return say_("{} attacks {} from {} by sea, with {}", "{} compie un attacco anfibio su {} da {} con {}", actor,
                    to, from, force);
    }
    if (is_strike(attack.kind)) {
        return say_("{} strikes {} from {} with {}",
                    attack.kind == AttackKind::Shore ? "{} compie un attacco via mare su {} da {} con {}"
                                                     : "{} attacca {} da {} con {}, nella lotta ai sottomarini",
                    actor, to, from, force);
    }
    return say_("{} attacks {} from {} with {}", "{} attacca {} da {} con {}", actor, to, from, force);
}

std::string Storyteller::tell(const std::string& actor, const Shot& shot) const {
    const std::string hits = shot.hits == 0 ? say_("{} misses", "{} lancia a vuoto", actor)
                                            : say_("{} scores {}", "{} mette a segno {}", actor,
                                                   say_.count(shot.hits, "hit", "colpo/colpi"));
    return shot.kill && !shot.kill->empty() ? say_("{} and chooses {}", "{} e sceglie {}", hits, units(*shot.kill))
                                            : hits;
}

std::string Storyteller::action(const Action& action, const State& before) const {
    const std::string actor = player(action.by);
    const auto fighter = [&](Side side) {
        return before.battle ? player(before.battle->players[side]) : say_.name(side);
    };
    const auto towards = [&](AreaId to) { return to == kNoArea ? "" : say_(" to {}", " verso {}", area(to)); };
    return std::visit(
        Overloaded{
            [&](const Deal&) { return say_("The cards are dealt", "Si distribuiscono le carte"); },
            [&](const Play& play) { return tell(play); },
            [&](const Claim& claim) { return say_("{} claims {}", "{} occupa {}", actor, area(claim.area)); },
            [&](const Build& build) {
                return say_("{} builds a centre in {}", "{} costruisce un centro in {}", actor, area(build.area));
            },
            [&](const Produce& produce) {
                return say_("{} produces {} in {}", "{} produce {} in {}", actor, units(produce.units),
                            area(produce.at)) +
                       (produce.to == kNoArea ? "" : say_(", launching into {}", ", con varo in {}", area(produce.to)));
            },
            [&](const Buy& buy) {
                return say_("{} buys the card {}", "{} compra la carta {}", actor, to_string(buy.card));
            },
            [&](const Move& move) { return tell(actor, move); },
            [&](const Attack& attack) { return tell(actor, attack); },
            [&](const Roll& roll) {
                return roll.reply ? tell(fighter(Side::Attacker), roll.shot) + "; " +
                                        tell(fighter(Side::Defender), *roll.reply)
                                  : tell(actor, roll.shot);
            },
            [&](const Retreat& retreat) {
                const bool goes_back =
                    retreat.to == kNoArea && before.battle && before.battle->players.attacker == action.by;
                return say_("{} retreats {}{}", "{} ritira {}{}", actor, units(Units::of(retreat.unit, 1)),
                            towards(goes_back ? before.battle->from : retreat.to));
            },
            [&](const End& end) {
                constexpr std::array kItalianEndings{"i rinforzi", "la produzione", "il movimento", "i combattimenti",
                                                     "il turno"};
                constexpr std::array kEnglishEndings{"reinforcement", "production", "movement", "combat", "the turn"};
                return say_("{} ends {}", "{} conclude {}", actor,
                            say_(kEnglishEndings[index_of(end.what)], kItalianEndings[index_of(end.what)]));
            }},
        action.body);
}

std::string Storyteller::status(const State& state) const {
    std::vector<std::string> parts{
        state.round == 0 ? say_("Setup", "Preparazione") : fmt::format("Round {}", state.round),
        say_.name(state.phase)};
    if (state.turn() != kNobody) {
        parts.push_back(say_("{}'s turn", "Turno di {}", player(state.turn())));
    }
    if (is_spending_phase(state.phase)) {
        parts.push_back(say_("{} left", "{} da spendere", say_.count(state.points, "point", "PP/PP")));
    } else if (state.phase == Phase::Movement) {
        parts.push_back(say_.count(state.moves_left, "move left/moves left", "movimento rimasto/movimenti rimasti"));
    } else if (state.phase == Phase::Combat) {
        parts.push_back(say_.count(state.attacks_left, "attack left/attacks left", "attacco rimasto/attacchi rimasti"));
    }
    return joined(parts, "  ·  ");
}

std::vector<std::string> Storyteller::consequences(const State& before, const State& after) const {
    std::vector<std::string> order;
    std::vector<std::string> gains;
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        order.push_back(player(after.order[id]));
        if (after.vp[id] != before.vp[id]) {
            gains.push_back(say_("{} {:+} VP", "{} {:+} PV", player(id), after.vp[id] - before.vp[id]));
        }
    }
    std::vector<std::string> sentences;
    if (before.phase == Phase::Cards && after.phase != Phase::Cards) {
        sentences.push_back(say_("Turn order: {}.", "Ordine di gioco: {}.", joined(order)));
    }
    for (const Supremacy supremacy : kSupremacies) {
        const PlayerId holder = after.supremacy[index_of(supremacy)];
        if (holder != before.supremacy[index_of(supremacy)]) {
            sentences.push_back(say_("Supremacy ({}): {}.", "Supremazia ({}): {}.", say_.name(supremacy),
                                     holder == kNobody ? say_("nobody", "nessuno") : player(holder)));
        }
    }
    if (!gains.empty()) {
        sentences.push_back(say_("Scoring: {}.", "Conteggio: {}.", joined(gains)));
    }
    return sentences;
}

std::string Storyteller::victory(const State& state) const {
    std::vector<std::string> winners;
    for (PlayerId id = 0; id < game_.player_count(); ++id) {
        if (state.winner[id]) {
            winners.push_back(player(id));
        }
    }
    return winners.empty() ? "" : say_("Victory for {}.", "Vittoria di {}.", say_.all_of(winners));
}

std::string Storyteller::particulars(const Remark& remark) const {
    return say_.language()(Narrator(game_, Naming::Labels).particulars(remark));
}

}  // namespace dust
