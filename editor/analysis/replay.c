/* The last word on a route: playing it in a real world, with every signal taking effect. */
#include "analysis/replay.h"

/* A guard that takes time to notice shows no sign of a glimpse, so this asks about sight itself. */
static bool is_in_view(const Guards *guards, const RondaWorld *world, RondaVector place) {
    const Site *site = guards->site;
    DoorSet open = site_open_doors(site, world);
    for (int i = 0; i < guards->count; i++) {
        const Guard *guard = &guards->guards[i];
        RondaVector position = ronda_world_enemies(world)->positions[guard->enemy.index];
        if (rn_distance(position, place) > guard->reach)
            continue;
        Pose pose = guard_pose_in(guard, site, world);
        if (guard_sees(guard, site, &pose, place, open))
            return true;
    }
    return false;
}

static const char player[] = "(the intruder)"; /* No enemy's id has a space. */

static bool is_hunted(const RondaWorld *world) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++) {
        RondaMind mind = {.size = sizeof mind};
        if (enemies->states[i] != RONDA_STATE_PATROL &&
            ronda_enemy_mind(world, enemies->handles[i], &mind) &&
            g_strcmp0(mind.target, player) == 0)
            return true;
    }
    return false;
}

bool route_replays(const GArray *route, const Guards *guards, uint64_t seed) {
    const Site *site = guards->site;
    const RondaWorldOptions options = {.size = sizeof options, .seed = seed};
    g_autoptr(RondaWorld) world = ronda_world_new(site->level, &options, NULL);
    RondaInput move = {.size = sizeof move,
                       .type = RONDA_INPUT_MOVE,
                       .name = player,
                       .position = site->start,
                       .layer = rn_string(site->intruder, RN_LAYER),
                       .immortal = true};
    for (int32_t tick = 0; tick <= route_ticks(route); tick++) {
        RnSegment step = {move.position, route_position(route, tick)};
        move.position = step.to;
        if ((tick && is_in_view(guards, world, step.to)) || !ronda_world_tell(world, &move, NULL))
            return false;
        ronda_world_step(world);
        if (is_hunted(world) || is_in_view(guards, world, step.to) ||
            site_door_near(site, step, site->radius * (1 - 1e-9), site_open_doors(site, world),
                           RN_STOPS_FEET))
            return false;
    }
    return true;
}
