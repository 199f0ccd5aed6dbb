/* Relief: where gravity, the ground and its way of moving put each enemy, once all have moved. */
#pragma once

#include "body/roam.h"
#include "mind/acts.h"

/* Whether anyone in a level can be anywhere but flat on the plan. */
bool rn_has_relief(const RnGraph *graph);

/* Makes room for that, if so. False when out of memory. */
bool rn_relief_reserve(RnMinds *minds);

/* The rest do nothing in a level without relief. */

/* Forgets what a seat's last enemy was doing. */
void rn_relief_begin(const RnSelf *self);

/* Works out again what a snapshot leaves out: ways of moving, and the places of those who ride. */
void rn_relief_resume(RnMinds *minds);

/* After the rails have moved: bends the riders' lines into arcs, lets the others fall, and gives
 * everyone a height. */
void rn_relief_settle(RnMinds *minds);

/* Whether it is on the rails and in the middle of a jump or a change of lane. */
bool rn_is_leaping_on_rails(const RnSelf *self);

/* Whether a flyer is as high as its rails were where it left them. True of all others. */
bool rn_is_level_with_home(const RnSelf *self);

/* air.c */

/* Whether an enemy on this ladder can run out of air in a level. */
bool rn_may_need_air(const RnGraph *graph, const RnLadder *ladder);

/* One tick of holding its breath or getting it back, and of rising or diving. */
void rn_breathe(const RnSelf *self);

/* The claim of the need for air. */
bool rn_claim_air(const RnSelf *self, RnIntent *intent);
