/* One enemy's steering, laid open for those who draw it. */
#include "mind/steering.h"

static RondaVector velocity_of(const RnMinds *minds, int32_t enemy) {
    const RnRiding *riding = minds->riding;
    if (riding->seats[enemy].parked)
        return minds->field.bodies.items[enemy].velocity;
    return rn_scale(riding->spans[enemy], RONDA_TICKS_PER_SECOND / riding->durations[enemy]);
}

RnSteering rn_mind_steering(const RnMinds *minds, int32_t enemy) {
    const RnField *field = &minds->field;
    const RnBody *body = &field->bodies.items[enemy];
    const RnMind *mind = &minds->minds[enemy];
    RnSteering steering = {.velocity = velocity_of(minds, enemy)};
    if (!minds->riding->seats[enemy].parked || !rn_is_alive(body))
        return steering;
    if (mind->follower.progress == RN_WALKING && body->course.stride > 0) {
        steering.path = &mind->follower.corners[mind->follower.next];
        steering.path_count = mind->follower.count - mind->follower.next;
    }
    RnSurroundings known = {0};
    rn_steering_forces(field, body, mind->profile, rn_edge_nudge(field, &known, body),
                       steering.forces);
    for (int force = 0; force < RN_FORCE_COUNT; force++)
        steering.forces[force] = rn_scale(steering.forces[force], RONDA_TICKS_PER_SECOND);
    steering.ray_count = rn_steering_rays(field, body, mind->profile, steering.rays);
    return steering;
}
