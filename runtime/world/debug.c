/* An enemy's steering as lines. */
#include "mind/steering.h"
#include "patrol/pose.h"
#include "world/world.h"

#include <ronda/debug.h>

#define ARROW_SECONDS 0.5

static const uint32_t colours[] = {
    [RONDA_MARK_CORNER] = 0x2B83D6,   [RONDA_MARK_PATH] = 0x6FA3D6,
    [RONDA_MARK_VELOCITY] = 0x0FA3A3, [RONDA_MARK_SEEK] = 0x3FAE3A,
    [RONDA_MARK_SEPARATE] = 0xD957B8, [RONDA_MARK_SPREAD] = 0x8F6BF0,
    [RONDA_MARK_WALLS] = 0xF07F1A,    [RONDA_MARK_EDGE] = 0xC2A000,
    [RONDA_MARK_RAY] = 0x8A93A5,      [RONDA_MARK_RAY_IN_WALL] = 0xF0323C,
};

_Static_assert(RONDA_MARK_SEEK + RN_FORCE_COUNT == RONDA_MARK_RAY, "each force has its mark");

typedef struct DebugDrawing {
    RondaDraw draw;
    void *context;
    RnPlace here;
    const RnScene *scene;
    const RnMover *mover;
} DebugDrawing;

uint32_t ronda_mark_colour(RondaMark mark) {
    return (unsigned)mark < RN_COUNT(colours) ? colours[mark] : 0;
}

static void line(const DebugDrawing *drawing, RondaMark mark, RnPlace from, RnPlace to) {
    if (!rn_same(from.position, to.position))
        drawing->draw(drawing->context,
                      &(RondaLine){from.position, to.position, mark, colours[mark], from.z, to.z});
}

/* At the height of the enemy's feet. */
static void level_line(const DebugDrawing *drawing, RondaMark mark, RondaVector from,
                       RondaVector to) {
    line(drawing, mark, (RnPlace){from, .z = drawing->here.z}, (RnPlace){to, .z = drawing->here.z});
}

static void arrow(const DebugDrawing *drawing, RondaMark mark, RondaVector rate) {
    RondaVector here = drawing->here.position;
    level_line(drawing, mark, here, rn_add(here, rn_scale(rate, ARROW_SECONDS)));
}

static void draw_on_rails(const DebugDrawing *drawing, const RnRiding *riding, int32_t i,
                          uint32_t views) {
    if (views & RONDA_VIEW_PATH && riding->seats[i].rider.leg != RN_NONE)
        line(drawing, RONDA_MARK_CORNER, drawing->here,
             (RnPlace){rn_add(riding->origins[i], riding->spans[i]),
                       .z = drawing->scene->models ? rn_rail_pose(riding, i).to.z
                                                   : drawing->here.z});
    if (views & RONDA_VIEW_VELOCITY)
        arrow(drawing, RONDA_MARK_VELOCITY,
              rn_scale(riding->spans[i], RONDA_TICKS_PER_SECOND / riding->durations[i]));
}

static void draw_steering(const DebugDrawing *drawing, const RnSteering *steering, uint32_t views) {
    RnPlace last = drawing->here;
    for (int32_t i = 0; views & RONDA_VIEW_PATH && i < steering->path_count; i++) {
        RnPlace corner = rn_as_walked(drawing->mover, drawing->scene, steering->path[i].place);
        line(drawing, i ? RONDA_MARK_PATH : RONDA_MARK_CORNER, last, corner);
        last = corner;
    }
    for (int32_t i = 0; views & RONDA_VIEW_RAYS && i < steering->ray_count; i++) {
        const RnRay *ray = &steering->rays[i];
        level_line(drawing, RONDA_MARK_RAY, ray->line.from, ray->hit);
        level_line(drawing, RONDA_MARK_RAY_IN_WALL, ray->hit, ray->line.to);
    }
    for (int i = 0; views & RONDA_VIEW_FORCES && i < RN_FORCE_COUNT; i++)
        arrow(drawing, (RondaMark)(RONDA_MARK_SEEK + i), steering->forces[i]);
    if (views & RONDA_VIEW_VELOCITY)
        arrow(drawing, RONDA_MARK_VELOCITY, steering->velocity);
}

bool ronda_enemy_draw(const RondaWorld *world, RondaEnemy enemy, uint32_t views, RondaDraw draw,
                      void *context) {
    int32_t i = rn_world_index(world, enemy);
    if (i == RN_NONE || !draw)
        return false;
    DebugDrawing drawing = {draw, context, rn_riding_place(&world->riding, i),
                            world->minds.field.scene, &world->identities[i].archetype->mover};
    if (world->riding.seats[i].parked) {
        RnSteering steering = rn_mind_steering(&world->minds, i);
        draw_steering(&drawing, &steering, views);
    } else {
        draw_on_rails(&drawing, &world->riding, i, views);
    }
    return true;
}
