/* The arrays of health, velocity and gait, for those who are awake. The rails keep the sleepers'.
 */
#include "patrol/gait.h"
#include "world/world.h"

static RondaGait gait_off_rails(const RnMinds *minds, int32_t i, RondaVector velocity) {
    const RnBody *body = &minds->field.bodies.items[i];
    const RnMind *mind = &minds->minds[i];
    RondaGait gait = rn_is_alive(body)
                         ? rn_gait_at(minds->field.scene, body->mover, body->place, velocity)
                         : RONDA_GAIT_STANDING;
    bool leaps = mind->follower.leaping && mind->follower.leap.passage.kind != RN_LANE_CHANGE &&
                 (rn_is_alive(body) || minds->field.scene->side);
    bool hops = minds->riding->movers && mind->hop;
    bool thrown = mind->follower.push_left && rn_is_grounded(body->mover, minds->field.scene) &&
                  !rn_side_holds(minds->field.scene, body->mover, body->place);
    return gait != RONDA_GAIT_FLYING && (leaps || hops || thrown) ? RONDA_GAIT_JUMPING : gait;
}

/* One that is held on its rails stays awake, to be shown going on again. */
static void show(RnMinds *minds, int32_t i, RnEvents *events) {
    RnRiding *riding = minds->riding;
    const RnBody *body = &minds->field.bodies.items[i];
    minds->healths[i] = body->present ? body->health : 0;
    if (!body->present) {
        riding->velocities[i] = (RondaVector){0};
        riding->gaits[i] = RONDA_GAIT_STANDING;
    } else if (riding->seats[i].parked) {
        riding->velocities[i] = body->health > 0 ? body->velocity : (RondaVector){0};
        rn_show_gait(riding, i, gait_off_rails(minds, i, riding->velocities[i]),
                     rn_point_of(body->place), events);
    } else if (!riding->movers) {
        rn_show_flat_gait(riding, i, events);
    }
    if (riding->seats[i].stalled) {
        rn_wake(&minds->field, i);
        rn_set_bit(&minds->sleep.watched, i);
    }
}

void rn_world_show_awake(RondaWorld *world) {
    RN_EACH_BIT (i, &world->minds.field.nearby.awake)
        show(&world->minds, i, &world->events);
}

void rn_world_show_all(RondaWorld *world) {
    for (int32_t i = 0; i < world->riding.count; i++)
        show(&world->minds, i, NULL);
    rn_world_drop_blend(world);
}
