/*
 * A land battle of the standard rules, written from the rules and not from the engine.
 * Each step is one action, so SPIN stores one state for each position that `dustcheck explore --until battle` counts.
 *
 * Define TANKS, FIGHTERS, MECHS and BOMBERS: both sides have that many, so the defender rolls first.
 * With RETREATS the attacker may retreat; the defender has nowhere to go.
 */
#define ATTACKER 0
#define DEFENDER 1
#define OPEN 0
#define CAPTURED 1
#define REPELLED 2
#define CEASEFIRE 3

byte tank[2] = TANKS, fighter[2] = FIGHTERS, mech[2] = MECHS, bomber[2] = BOMBERS;
byte back[4];   /* the attackers in the origin who are out of the battle */
bit roller = DEFENDER, retreated;
byte misses, outcome;
/* These are 0 between steps. */
byte dice, hits;

#define SIZE(side) (tank[side] + fighter[side] + mech[side] + bomber[side])
#define VICTIM (1 - roller)

/* One loop for each type gives each set of casualties once. A shield's type comes before the type that it shields. */
inline shoot(count, exposed) {
    do
    :: count > 0 && hits < dice && exposed -> count--; hits++
    :: break
    od
}

inline settle() {
    if
    :: SIZE(DEFENDER) == 0 -> outcome = CAPTURED
    :: SIZE(ATTACKER) == 0 -> outcome = REPELLED
    :: misses == 3 -> outcome = CEASEFIRE
    :: else
    fi;
    if
    :: outcome == CEASEFIRE ->
        back[0] = back[0] + tank[ATTACKER]; back[1] = back[1] + fighter[ATTACKER];
        back[2] = back[2] + mech[ATTACKER]; back[3] = back[3] + bomber[ATTACKER];
        tank[ATTACKER] = 0; fighter[ATTACKER] = 0; mech[ATTACKER] = 0; bomber[ATTACKER] = 0
    :: else
    fi;
    if
    :: outcome != OPEN -> roller = 0; misses = 0; retreated = 0
    :: else
    fi
}

active proctype battle() {
end:
    do
    :: atomic {
        outcome == OPEN ->
        dice = tank[roller] + fighter[roller] + 2 * (mech[roller] + bomber[roller]);
        shoot(tank[VICTIM], true);
        shoot(fighter[VICTIM], true);
        shoot(mech[VICTIM], tank[VICTIM] == 0);
        shoot(bomber[VICTIM], fighter[VICTIM] == 0);
        d_step {
            misses = (hits == 0 -> misses + 1 : 0);
            roller = VICTIM; retreated = 0; dice = 0; hits = 0;
            settle()
        }
    }
#ifdef RETREATS
    :: atomic {
        outcome == OPEN && !retreated ->
        if
        :: tank[ATTACKER] > 0 -> tank[ATTACKER]--; back[0]++
        :: fighter[ATTACKER] > 0 -> fighter[ATTACKER]--; back[1]++
        :: mech[ATTACKER] > 0 -> mech[ATTACKER]--; back[2]++
        :: bomber[ATTACKER] > 0 -> bomber[ATTACKER]--; back[3]++
        fi;
        d_step { retreated = 1; settle() }
    }
#endif
    od
}
