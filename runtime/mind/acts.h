/* Deciding what to do with a tick, and doing it. Claims, states, tree leaves, search stages and a
 * game's own code all answer in one form: an intent. */
#pragma once

#include "mind/mind.h"

typedef struct RnIntent {
    RondaIntent wish;
    RnSymbol layer;     /* Of the destination. */
    double short_by;    /* It stops this far from the destination. */
    RondaReason reason; /* For leaving the rails, if it has to. */
    bool pursues;       /* The walk is after its target. */
    bool holds;         /* Its feet stay where they are. */
} RnIntent;

/* claims.c */

RnIntent rn_decide(const RnAgent *agent);

/* Asks the game's extensions in one socket, until one does not fail. */
RondaOutcome rn_ask_game(const RnAgent *agent, RondaSocket socket, int32_t key, double value,
                         RnIntent *intent);

/* acts.c: each fills in an intent that says "stand still". Those with a target need one. */

void rn_act_walk(RnIntent *intent, RnPlace destination);
void rn_act_face_target(const RnAgent *agent, RnIntent *intent);
void rn_act_chase(const RnAgent *agent, RnIntent *intent);
void rn_act_attack(const RnAgent *agent, RnIntent *intent);
void rn_act_orbit(const RnAgent *agent, double distance, RnIntent *intent);
void rn_act_flee(const RnAgent *agent, RnIntent *intent);

/* Goes as nearly along a heading as there is room for. */
void rn_act_run(const RnAgent *agent, double heading, RnIntent *intent);

/* search.c */

void rn_act_search(const RnAgent *agent, RnIntent *intent);

/* Starts the search's clock once it has reached the place or stopped going there, whatever is
 * deciding for it. */
void rn_search_watch_clock(const RnAgent *agent, const RnIntent *intent);

/* tree.c */

/* Flattens the level's trees, and makes room for what each enemy will remember of them. */
bool rn_trees_build(RnMinds *minds, RondaError *error);

/* Whether its tree, if it has one, takes the tick. */
bool rn_tree_run(const RnAgent *agent, RnIntent *intent);

/* march.c */

/* Turns the intent to patrol into the next step along the route. */
void rn_march(const RnAgent *agent, RnIntent *intent);

/* motion.c */

/* Moves, dodges and turns the head. */
void rn_move(const RnAgent *agent, const RnIntent *intent);
