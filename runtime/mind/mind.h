/* Minds: what each enemy knows and is doing, and the steps of its turn.
 * A mind has the index of its body and of its seat on the rails. */
#pragma once

#include "body/arms.h"
#include "body/follower.h"
#include "level/leaves.h"
#include "patrol/riding.h"

#include <ronda/mind.h>

enum {
    /* The least time before one rule may undo another's work, so that no state flickers. */
    RN_SETTLE_TICKS = 20,
    RN_POOL_LIMIT = 65536,
    RN_GAME_ID_LIMIT = 64, /* Bytes. */
    RN_OWN_ORDER = -2,
    RN_UNTIMED = -2,     /* The timetable entry of one that the game has spawned, and that rides. */
    RN_THREAT_SPARE = 8, /* Entries in a threat table beyond one for each player. */
};

/* Who an enemy is, whether or not it has ever been awake. */
typedef struct RnIdentity {
    const char *id;
    const RnArchetype *archetype; /* As the level has it. */
    int32_t threats;              /* Its row of the threat tables, or RN_NONE. */
    int32_t spawn; /* The node; RN_NONE for one that the game has spawned, and its minions. */
    int32_t wave;  /* The one that it came in, or RN_NONE. */
    const char *claimant; /* The id of a new enemy that a queued input will seat here, or NULL. */
    bool leaving;         /* A queued input will remove it. */
} RnIdentity;

typedef struct RnSearch {
    RnPlace place;
    RondaVector spot; /* Where the stage is sending it. */
    int64_t ends;     /* RN_NONE until its clock starts. */
    int32_t stage;
    int32_t round;  /* Spots done in this stage. */
    int32_t looked; /* Ticks spent looking at this spot. */
    bool has_spot;
} RnSearch;

/* Its part in a plan to surround a target. */
typedef struct RnRingSlot {
    int32_t target;  /* A body; RN_NONE if it has never had a part. */
    int32_t members; /* In the plan; 0 once that is over. */
    double bearing;  /* Of its place, from the target. */
    int64_t ends;    /* On the world's clock. */
} RnRingSlot;

/* All that a fight leaves in a mind. Standing down puts back rn_no_fight. */
typedef struct RnFight {
    int32_t target;      /* These three are bodies, or RN_NONE. */
    int32_t grudge;      /* Whoever last hurt it. */
    int32_t last_player; /* The player that it was last after. */
    int32_t phase;
    double awareness;
    int64_t began; /* The tick that it first woke; RN_NONE while it has not. */
    uint8_t choice;
    bool sees;
    bool in_reach; /* The target is in view, and within reach of the raised weapon. */
    bool has_seen;
    bool has_suspected;
    bool suspicion_is_newer;
    bool enraged;
    bool stuck;             /* Its last step after the target got as far as it could. */
    uint64_t known_players; /* The first word of its bits: see known.h. */
    RnPlace seen;
    RnPlace suspected;
    RnPlace last_player_seen;
    int64_t contact;           /* The last tick that it saw the target, or took it up. */
    int64_t target_moved;      /* The last tick that it saw the target somewhere new. */
    int64_t grudge_holds;      /* Until this tick, another who hurts it does not turn it. */
    int64_t reached;           /* The last tick that the target was in reach. */
    int64_t last_threat;       /* The last tick that kept its threat from decaying. */
    int32_t unreachable_ticks; /* Ticks in a row that it has had no way to a target in view. */
    int32_t dodge_left;        /* Ticks. */
    RondaVector dodge;         /* Its direction. */
    RnArms arms;
    RnSearch search;
    RnRingSlot ring_slot;
} RnFight;

extern const RnFight rn_no_fight;

/* What a swimmer has used of its air. */
typedef struct RnBreath {
    int32_t used;   /* Ticks. */
    bool surfacing; /* It is going up for air, or getting its breath back. */
    double afloat;  /* How far it has risen from the water's bed, seen from the top. */
} RnBreath;

/* One of the level's, or one that the game has given with no element, signal or `who`. */
typedef struct RnOrder {
    const RondaElement *element;
    RnSymbol signal;
    int32_t who;  /* A spawn node, or RN_NONE for all. */
    int32_t node; /* RN_NONE where it names none. */
    int32_t kind;
    int64_t duration; /* RN_NONE for no end. */
    RnPlace place;    /* That it leads to. */
    double facing;    /* There; or NaN. */
} RnOrder;

/* Its ticks are on its own clock, which stands still while it is paused. */
typedef struct RnMind {
    const RnArchetype *archetype;
    const RnProfile *profile; /* For its phase and raised weapon. */
    int64_t behind;           /* The world's tick less its own. */
    int64_t wary_until;       /* Evidence keeps it wary before this tick. */
    uint8_t state;
    uint8_t reason;
    uint8_t claim;
    uint8_t before_stagger;
    uint8_t alarm; /* The reason to search that has come since its last turn, or 0. */
    bool paused;
    bool routed;   /* It has rails to go back to. */
    bool woken;    /* Its signal has come. */
    bool thwarted; /* It has had no way to someone, and now looks for one before it gives chase. */
    bool busy;     /* Its last thought was of something other than its patrol. */
    int32_t order; /* Among the level's, or RN_NONE, or RN_OWN_ORDER. */
    int32_t leaf;  /* Among the trees' branches, or RN_NONE. */
    int32_t threats; /* Its row of the threat tables, or RN_NONE. */
    RnFight fight;
    int32_t master;  /* Of a minion; else RN_NONE. */
    int32_t ignored; /* One that it gave up on, and lets be until `shunned_until`. */
    int64_t ignored_until;
    int64_t found_no_path; /* The last tick that it looked for a way while thwarted, in vain. */
    int64_t changed;       /* The tick of the last change of state. */
    int64_t stagger_ends;
    int64_t order_ends; /* On the world's clock; RN_NONE while no end is in sight. */
    RnPlace home;
    double lift; /* What its route's nodes added to its height, where it left them. */
    int32_t hop; /* Ticks into one, seen from the top. */
    RnBreath breath;
    RnPathFollower follower;
    RnOrder own_order;
    int32_t part_state_count;
} RnMind;

typedef struct RnThreat {
    int32_t body;
    bool noticed;  /* The threat of that has been added. */
    bool lost;     /* It was not where it was last known to be, and has not shown itself since. */
    double amount; /* An entry with none is free. */
    RnPlace place; /* Where it was last seen, or made itself felt. */
} RnThreat;

/* A tree's elements in the file's order, so that a branch's children follow it. */
typedef struct RnBranch {
    const RondaElement *element;
    RnLeaf leaf;
    int32_t root;
    int32_t end;      /* The first branch after its own. */
    int32_t node;     /* That it goes to, or RN_NONE. */
    int32_t cooldown; /* Ticks. */
    double value;
    double chance;
    bool negated;
    bool remembers;
    bool has_state;
} RnBranch;

/* What one enemy remembers of one part of a tree. See tree.h. */
typedef struct RnPartState {
    int32_t branch;
    int32_t child;     /* Of one that remembers its place: the branch that was running. */
    int64_t ends;      /* Of a wait. */
    int64_t next_roll; /* Of its chance. */
    int64_t ready;     /* It cannot start before this tick. */
    bool reached;      /* By the run that is under way. */
    bool running;
    bool done;
    bool unlucky;
} RnPartState;

/* A signal that a tree has sent in this tick. */
typedef struct RnSending {
    RondaEnemy sender;
    RnSymbol signal;
} RnSending;

/* A game's RondaExtension, with its names looked up. */
typedef struct RnExtension {
    RondaSocket socket;
    int32_t key; /* The claim, the state, or the symbol of the leaf's name. */
    const RondaElement *type;
    RondaBehave behave;
    void *context;
} RnExtension;

/* What keeps enemies awake. It changes nothing but the time that a tick takes. */
typedef struct RnSleep {
    float *reaches;    /* For each seat: nothing further off can concern it. */
    double most_reach; /* One with more never sleeps. */
    RnBitset watched;  /* Those with something within reach in this tick. */
    int64_t sorting;   /* Of the enemies' grid: the last in which rivals were looked for. */
    bool anyone_calm;  /* Of those who are awake. */
    bool never;        /* For tests, which compare such a world with one that does sleep. */
} RnSleep;

/* How far an enemy has got with its turn. Between ticks, all have theirs to come. */
typedef enum RnTurn {
    RN_TURN_TO_COME,
    RN_TURN_TO_ATTACK,
    RN_TURN_OVER,
} RnTurn;

typedef struct RnMinds {
    RnField field;
    RnRiding *riding;
    RnIdentity *identities;
    uint8_t *states; /* As the game reads them. */
    double *healths; /* The same. */
    RnMind *minds;
    RnBitset
        begun; /* The minds that have been set. Any other is as the level has it, and asleep. */
    RnSleep sleep;
    RnBitset noticers;     /* Those who have just noticed a hostile, and have a signal to send. */
    RnBitset unfound;      /* The dead whom nobody has yet come upon. */
    double evidence_reach; /* No evidence is seen from further off. 0 while nobody heeds any. */
    uint8_t *turns;        /* For each seat. */
    struct RnPartEvents *part_events;
    int32_t first_pooled;  /* Seats from here on are a pool. */
    int32_t *spawned;      /* For each node, how many enemies have come from it. */
    int32_t strays;        /* How many minions have come that have no node to be named after. */
    uint32_t *generations; /* For each seat of the pool. */
    char *pooled_ids;      /* Two for each seat of the pool, used in turn. */
    size_t pooled_id_size;
    const RnArchetype **archetypes; /* By the symbol of a type; 0 is for no type. */
    bool manned[RN_FACTION_LIMIT];  /* For each faction, whether the level has enemies in it. */
    bool rivals_counted;
    bool *has_rivals; /* For each faction, whether other enemies are hostile to it. */
    bool anyone_has_rivals;
    bool anyone_dodges;
    bool anyone_surrounds;
    bool seats_freed; /* One of the pool has gone, and others may still have it in mind. */

    uint64_t *known_rows; /* For each seat, the rest of those words. */
    int32_t known_width;  /* Of a row. */

    RnThreat *threats;
    int32_t threat_rows;
    int32_t threat_columns;

    RnOrder *orders;
    int32_t order_count;
    RnBranch *branches;
    int32_t branch_count;
    int32_t *tree_roots;      /* By the symbol of a tree, or RN_NONE. NULL in a level with none. */
    RnPartState *part_states; /* A row for each seat. */
    int32_t part_state_room;  /* In a row. */
    RnSending *sendings;
    int32_t sending_count;
    int32_t sending_room;
    RN_ARRAY(RnExtension) extensions;
    const RondaWorld *world; /* To hand to them. */
} RnMinds;

/* One enemy, with all that its turn needs at hand. */
typedef struct RnAgent {
    RnMinds *all;
    RnField *field;
    RnMind *mind;
    RnFight *fight;
    RnBody *body;
    int32_t index;
    int64_t tick; /* On its own clock. */
} RnAgent;

/* In turn.c: gives an enemy the calm mind that it starts with. */
void rn_mind_begin(RnMinds *minds, int32_t enemy);

/* Wakes the enemy. */
static inline RnAgent rn_agent(RnMinds *all, int32_t i) {
    if (!rn_is_awake(&all->field, i))
        rn_wake(&all->field, i);
    if (!rn_has_bit(&all->begun, i))
        rn_mind_begin(all, i);
    RnMind *mind = &all->minds[i];
    return (RnAgent){all,
                     &all->field,
                     mind,
                     &mind->fight,
                     &all->field.bodies.items[i],
                     i,
                     all->field.tick - mind->behind};
}

/* The mind of an enemy, for a look that changes nothing; NULL if it is as the level has it. */
static inline const RnMind *rn_mind_if_begun(const RnMinds *all, int32_t i) {
    return rn_has_bit(&all->begun, i) ? &all->minds[i] : NULL;
}

static inline const RnProfile *rn_profile_of(const RnMinds *all, int32_t i) {
    const RnArchetype *archetype = all->identities[i].archetype;
    return rn_has_bit(&all->begun, i)
               ? all->minds[i].profile
               : rn_archetype_profile(archetype, 0, archetype->phases[0].carried[0]);
}

static inline double rn_setting_of(const RnAgent *agent, RnAttribute setting) {
    return rn_profile_value(agent->mind->profile, setting);
}

static inline int64_t rn_ticks_of(const RnAgent *agent, RnAttribute setting) {
    return rn_profile_ticks(agent->mind->profile, setting);
}

static inline const RnBody *rn_body(const RnAgent *agent, int32_t body) {
    return &agent->field->bodies.items[body];
}

static inline bool rn_is_hostile(const RnAgent *agent, int32_t body) {
    return rn_factions_hostile(agent->field, agent->body->faction, rn_body(agent, body)->faction);
}

static inline RnPlace rn_mark_of(const RnAgent *agent, int32_t body) {
    return rn_mark_on(agent->field, body, agent->body->place.position);
}

static inline double rn_range_to(const RnAgent *agent, int32_t body) {
    return rn_places_apart(agent->body->place, rn_mark_of(agent, body));
}

/* Whether nothing stands between its eyes and the head of a body, were its feet at a place. */
static inline bool rn_has_line_to(const RnAgent *agent, RnPlace from, int32_t body) {
    double eyes = rn_eye_height_of(agent->mind->profile, agent->body->mover);
    return !rn_blocks(&agent->field->overlay, RN_STOPS_EYES, rn_place_raised(from, eyes),
                      rn_head_of(agent->field, rn_body(agent, body),
                                 rn_mark_on(agent->field, body, from.position)));
}

static inline bool rn_is_riding(const RnAgent *agent) {
    return !agent->all->riding->seats[agent->index].parked;
}

/* Whether it follows its route on foot, having no timetable. */
static inline bool rn_marches(const RnAgent *agent) {
    return agent->mind->routed && agent->all->riding->seats[agent->index].pacing.entry == RN_NONE;
}

static inline bool rn_is_fighting(RondaState state) {
    return state == RONDA_STATE_CHASE || state == RONDA_STATE_ATTACK || state == RONDA_STATE_FLEE;
}

static inline bool rn_is_hunting(const RnAgent *agent) {
    return (agent->mind->state == RONDA_STATE_CHASE || agent->mind->state == RONDA_STATE_ATTACK) &&
           agent->fight->target != RN_NONE;
}

static inline RnGoal rn_goal_at(const RnAgent *agent, RnPlace place) {
    place.z = agent->field->scene->models ? place.z : 0;
    return (RnGoal){place, .reckless = rn_setting_of(agent, RN_RECKLESS)};
}

/* The length of its way to a place; infinity if it has none. */
static inline double rn_path_length(const RnAgent *agent, RnPlace place) {
    RnPath path = rn_path_to(agent->field, agent->body, rn_goal_at(agent, place));
    return path.count ? path.length : INFINITY;
}

static inline RnAttacker rn_attacker(const RnAgent *agent) {
    return (RnAttacker){agent->index, agent->mind->archetype, agent->fight->phase,
                        agent->fight->enraged ? rn_setting_of(agent, RN_ENRAGE_FACTOR) : 1,
                        agent->tick};
}

static inline bool rn_winds_up(const RnMind *mind) {
    return rn_is_winding_up(&mind->fight.arms, mind->archetype);
}

/* Whether it still knows where its target really is. */
static inline bool rn_remembers(const RnAgent *agent) {
    return agent->tick - agent->fight->contact <= rn_ticks_of(agent, RN_MEMORY);
}

/* The newer of the two places that it has for its target. */
static inline RnPlace rn_last_known(const RnFight *fight) {
    return fight->has_seen && !fight->suspicion_is_newer ? fight->seen : fight->suspected;
}

/* Where it takes its target to be. */
static inline RnPlace rn_target_place(const RnAgent *agent) {
    return rn_remembers(agent) ? rn_mark_of(agent, agent->fight->target)
                               : rn_last_known(agent->fight);
}

/* Call after the phase or the raised weapon has changed. */
static inline void rn_retune(const RnAgent *agent) {
    agent->mind->profile = rn_archetype_profile(agent->mind->archetype, agent->fight->phase,
                                                agent->fight->arms.raised);
}

/* An event about this enemy. */
static inline void rn_tell(const RnAgent *agent, RondaEvent event) {
    event.enemy = agent->body->handle;
    rn_events_add(agent->field->events, event);
}
