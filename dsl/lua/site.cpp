#include "dsl/lua/site.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "dsl/lua/names.hpp"

namespace dust {
namespace {

Site::Phases phases_among(std::initializer_list<Phase> phases) {
    Site::Phases set;
    for (const Phase phase : phases) {
        set.set(index_of(phase));
    }
    return set;
}

Site site_as_phase_begins(Phase phase) {
    return {.phases = phases_among({phase}),
            .has_allowance = false,
            .in_battle = false,
            .player_has_turn = true,
            .player = LuaKind::Player};
}

Site site_of_adjustment(Adjusted value) {
    switch (value) {
        case Adjusted::Income: return site_as_phase_begins(Phase::Production);
        case Adjusted::Reinforcement: return site_as_phase_begins(Phase::Reinforce);
        case Adjusted::Moves: return site_as_phase_begins(Phase::Movement);
        case Adjusted::Attacks: return site_as_phase_begins(Phase::Combat);
        case Adjusted::Vp: return site_of_scoring();
        case Adjusted::Cost:
            return {.phases = phases_among({Phase::Reinforce, Phase::Production}),
                    .in_battle = false,
                    .player_has_turn = true,
                    .player = LuaKind::Player};
        case Adjusted::Dice:
        case Adjusted::Rerolls:
        case Adjusted::HitFaces:
        case Adjusted::Initiative:
            return {.phases = phases_among({Phase::Combat}),
                    .out_of_battle = false,
                    .before_rolls = value == Adjusted::Initiative,
                    .player = {LuaKind::Player, {"neutral"}}};
    }
    return {};
}

// Makes `site` allow all that `other` does too.
void widen(std::optional<Site>& widened, const Site& other) {
    if (!widened) {
        widened = other;
        return;
    }
    Site& site = *widened;
    const auto uses_any = [](const Site& one) { return one.verbs[index_of(Verb::Use)] && one.actions.empty(); };
    if (uses_any(site) || uses_any(other)) {
        site.actions.clear();
    } else {
        for (const NewAction* action : other.actions) {
            site.actions.insert(site.actions.end(),
                                std::count(site.actions.begin(), site.actions.end(), action) == 0 ? 1 : 0, action);
        }
    }
    site.phases |= other.phases;
    site.verbs |= other.verbs;
    site.has_allowance |= other.has_allowance;
    site.in_battle |= other.in_battle;
    site.out_of_battle |= other.out_of_battle;
    site.after_battle |= other.after_battle;
    site.before_rolls &= other.before_rolls;
    site.player_has_turn &= other.player_has_turn;
    site.has_lost |= other.has_lost;
    site.may_strike |= other.may_strike;
    site.is_scripted |= other.is_scripted;
    site.player = site.player | other.player;
}

LuaShape nobody_shape() {
    return {LuaKind::Word, {"none"}};
}

Site site_of_new_action(const NewAction& action) {
    const auto during = [&](During when) { return action.during[index_of(when)]; };
    Site site{.phases = {},
              .verbs = Verbs().set(index_of(Verb::Use)),
              .actions = {&action},
              .in_battle = during(During::Battle),
              .out_of_battle = action.during.count() > (during(During::Battle) ? 1U : 0U),
              .player_has_turn = action.by == TakenBy::Turn && !during(During::Battle),
              .player = action.by == TakenBy::Chance ? nobody_shape() : LuaKind::Player};
    site.phases[index_of(Phase::Cards)] = during(During::Cards);
    site.phases[index_of(Phase::Reinforce)] = during(During::Reinforce);
    site.phases[index_of(Phase::Production)] = during(During::Production);
    site.phases[index_of(Phase::Movement)] = during(During::Movement);
    site.phases[index_of(Phase::Combat)] = during(During::Combat) || during(During::Battle);
    return action.during.any() ? site : Site();
}

Site site_of_verb(const VerbInfo& verb, const Ruleset* rules) {
    const Verbs verbs = Verbs().set(index_of(verb.verb));
    if (verb.verb == Verb::Use) {
        std::optional<Site> site;
        for (std::size_t i = 0; rules != nullptr && i < rules->house.size(); ++i) {
            if (rules->house[i].role == HouseRole::Action) {
                widen(site, site_of_new_action(rules->house[i].action));
            }
        }
        return site.value_or(Site{.verbs = verbs});
    }
    Site site{.phases = {},
              .verbs = verbs,
              .in_battle = verb.in_battle,
              .out_of_battle = !verb.in_battle,
              .player_has_turn = verb.has_actor && !verb.in_battle,
              .player = verb.verb == Verb::Deal ? nobody_shape()
                        : verb.in_battle        ? LuaShape(LuaKind::Player, {"neutral"})
                                                : LuaKind::Player};
    for (std::size_t phase = 0; phase < site.phases.size(); ++phase) {
        site.phases[phase] = verb.phases.contains(static_cast<Phase>(phase));
    }
    return site;
}

Site site_in_phase(Phase phase) {
    Site site = site_as_phase_begins(phase);
    site.has_allowance = true;
    return site;
}

Site site_of_moment(Moment moment, const Ruleset& rules) {
    switch (moment) {
        case Moment::Setup:
        case Moment::Round:
            return {.phases = phases_among({moment == Moment::Setup ? Phase::PlaceCentres : Phase::Cards}),
                    .in_battle = false,
                    .player = nobody_shape()};
        case Moment::Reinforce: return site_in_phase(Phase::Reinforce);
        case Moment::Production: return site_in_phase(Phase::Production);
        case Moment::Movement: return site_in_phase(Phase::Movement);
        case Moment::Combat: return site_in_phase(Phase::Combat);
        case Moment::Losses: return site_of_verb(info(Verb::Roll), &rules);
        case Moment::Capture:
        case Moment::BattleEnd:
            return {.phases = phases_among({Phase::Combat}),
                    .in_battle = false,
                    .after_battle = true,
                    .player = LuaKind::Player};
        case Moment::Scoring: return site_of_scoring();
        default: break;
    }
    // The others are named after their verbs.
    Site site = site_of_verb(
        kVerbs[std::find(kWords<Verb>.begin(), kWords<Verb>.end(), word(moment)) - kWords<Verb>.begin()], &rules);
    if (moment == Moment::Attack) {
        site.in_battle = true;
        site.out_of_battle = false;
    }
    return site;
}

Site site_of_trigger(const Moments& at, const Ruleset& rules) {
    std::optional<Site> site;
    for (std::size_t moment = 0; moment < at.size(); ++moment) {
        if (at[moment]) {
            widen(site, site_of_moment(static_cast<Moment>(moment), rules));
        }
    }
    return site.value_or(Site());
}

Site site_of_permit(const RuleBits& waives) {
    Verbs verbs;
    for (int rule = 0; rule < kRuleCount; ++rule) {
        verbs |= waives[rule] ? verbs_if_waivable(static_cast<Rule>(rule)) : Verbs();
    }
    return site_of_forbid(verbs);
}

Site site_of(const HouseRule& rule, const Ruleset& rules) {
    switch (rule.role) {
        case HouseRole::Forbid: return site_of_forbid(rule.verbs, &rules);
        case HouseRole::Adjust: return site_of_adjustment(rule.value);
        case HouseRole::Trigger: return site_of_trigger(rule.at, rules);
        case HouseRole::Action: return site_of_new_action(rule.action);
        case HouseRole::Permit: return site_of_permit(rule.waives);
        case HouseRole::Invariant: return site_of_invariant();
    }
    return {};
}

void add_defined_functions(const Ruleset& rules, std::vector<SitedExpression>& all) {
    std::map<const Definition*, std::optional<Site>> sites;
    for (const SitedExpression& caller : all) {
        for (const Definition* function : functions_reached(rules, *caller.expression)) {
            widen(sites[function], caller.site);
        }
    }
    for (const Definition& definition : rules.definitions) {
        if (!definition.body.code.empty()) {
            all.push_back({&definition.body, sites[&definition].value_or(Site())});
        }
    }
}

}  // namespace

bool Site::may_be_in(std::initializer_list<Phase> some) const {
    return (phases & phases_among(some)).any();
}

std::vector<SitedExpression> sited_expressions(const Ruleset& rules) {
    std::vector<SitedExpression> all;
    if (rules.victory_when) {
        all.push_back({&*rules.victory_when, site_of_scoring()});
    }
    for (const HouseRule& rule : rules.house) {
        Site site = site_of(rule, rules);
        site.is_scripted = rule.role == HouseRole::Trigger || rule.role == HouseRole::Action;
        site.has_lost = rule.at[index_of(Moment::Losses)];
        site.may_strike = rule.action.during[index_of(During::Combat)];
        all.insert(all.end(), {{&rule.expression, site}, {&rule.script, site}});
        site.verbs.reset();
        all.push_back({&rule.action.due, site});
    }
    std::erase_if(all, [](const SitedExpression& one) { return one.expression->code.empty(); });
    add_defined_functions(rules, all);
    return all;
}

Site site_of_forbid(const Verbs& verbs, const Ruleset* rules) {
    std::optional<Site> site;
    for (const VerbInfo& verb : kVerbs) {
        if (verbs[index_of(verb.verb)]) {
            widen(site, site_of_verb(verb, rules));
        }
    }
    return site.value_or(Site());
}

Site site_of_invariant() {
    return {.player = LuaKind::Player};
}

Site site_of_scoring() {
    return {
        .phases = phases_among({Phase::Combat}), .has_allowance = false, .in_battle = false, .player = LuaKind::Player};
}

}  // namespace dust
