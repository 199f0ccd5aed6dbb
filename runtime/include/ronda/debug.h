/* Debug views: what an enemy is steering by, as lines for a game to draw. The editor draws the
 * same lines.
 *
 *     static void draw(void *screen, const RondaLine *line) {
 *         draw_line(screen, line->from, line->to, line->colour);
 *     }
 *     ...
 *     ronda_enemy_draw(world, enemy, RONDA_VIEW_PATH | RONDA_VIEW_RAYS, draw, screen); */
#pragma once

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* What to draw. Add them together. */
typedef enum RondaView {
    RONDA_VIEW_PATH = 1,
    RONDA_VIEW_VELOCITY = 2,
    RONDA_VIEW_FORCES = 4,
    RONDA_VIEW_RAYS = 8,
} RondaView;

/* What a line stands for. A velocity or a force is as long as half a second's travel. */
typedef enum RondaMark {
    RONDA_MARK_CORNER, /* From the enemy to its next corner; on the rails, to its next node. */
    RONDA_MARK_PATH,   /* From each corner on to the one after. */
    RONDA_MARK_VELOCITY,
    RONDA_MARK_SEEK, /* The forces, weighted. Those that are zero are left out. */
    RONDA_MARK_SEPARATE,
    RONDA_MARK_SPREAD,
    RONDA_MARK_WALLS,
    RONDA_MARK_EDGE,
    RONDA_MARK_RAY,         /* As far as it is clear. */
    RONDA_MARK_RAY_IN_WALL, /* The rest of it, from where it enters a wall. */
} RondaMark;

/* Later versions add fields at the end. */
typedef struct RondaLine {
    RondaVector from;
    RondaVector to;
    RondaMark mark;
    uint32_t colour; /* 0xRRGGBB: one for each mark, which shows on light and on dark. */
    double from_z;
    double to_z;
} RondaLine;

/* The line lasts only for the call, in which the world may be read but not changed. */
typedef void (*RondaDraw)(void *context, const RondaLine *line);

/* Calls `draw` for each line of some views of an enemy. It changes and allocates nothing. False for
 * a stale handle. */
RONDA_API bool ronda_enemy_draw(const RondaWorld *world, RondaEnemy enemy, uint32_t views,
                                RondaDraw draw, void *context);

/* The colour of a mark's lines, for a legend; 0 past the last. */
RONDA_API uint32_t ronda_mark_colour(RondaMark mark);

#ifdef __cplusplus
}
#endif
