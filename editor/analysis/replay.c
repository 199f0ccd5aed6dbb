/* The last word on a route: playing it in a real world, with every signal taking effect. */
#include "analysis/replay.h"

/* A guard that takes time to notice shows no sign of a glimpse, so this asks about sight itself. */
static bool is_in_view(const Guards *guards, const RondaWorld *world, RondaVector place) {
    const Site *site = guards->site;
    DoorSet open = site_open_doors(site, world);
    for (int i = 0; i < guards->hostile_count; i++) {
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

/* Of any enemy, a wave's or a boss's minion too. */
static bool overlaps_body(const Site *site, const RondaWorld *world, RondaVector place) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    const char *layer = rn_symbols_string(&site->level->symbols, site->layer);
    for (int32_t i = 0; i < enemies->count; i++) {
        double gap = rn_distance(enemies->positions[i], place) - site->radius;
        RondaEnemy enemy = enemies->handles[i];
        if (gap < site->widest_enemy && enemies->states[i] != RONDA_STATE_DEAD &&
            g_strcmp0(ronda_enemy_layer(world, enemy), layer) == 0 &&
            gap < ronda_enemy_setting(world, enemy, "radius"))
            return true;
    }
    return false;
}

static bool was_noticed(const RondaWorld *world) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        if (events[i].type == RONDA_EVENT_TARGET && g_strcmp0(events[i].name, player) == 0)
            return true;
    return false;
}

static RondaWorld *new_world(const Site *site, uint64_t seed) {
    const RondaWorldOptions options = {.size = sizeof options, .seed = seed};
    return ronda_world_new(site->level, &options, NULL);
}

static bool step_with_player(RondaWorld *world, const Site *site, RondaVector place) {
    const RondaInput move = {.size = sizeof move,
                             .type = RONDA_INPUT_MOVE,
                             .name = player,
                             .position = place,
                             .layer = rn_string(site->intruder, RN_LAYER),
                             .immortal = true};
    if (!ronda_world_tell(world, &move, NULL))
        return false;
    ronda_world_step(world);
    return true;
}

bool start_is_noticed(const Guards *guards, uint64_t seed, bool *noticing) {
    g_autoptr(RondaWorld) world = new_world(guards->site, seed);
    if (!step_with_player(world, guards->site, guards->site->start))
        return false;
    bool anyone = false;
    for (int32_t i = 0; i < guards->hostile_count; i++) {
        RondaMind mind = {.size = sizeof mind};
        noticing[i] = ronda_enemy_mind(world, guards->guards[i].enemy, &mind) &&
                      g_strcmp0(mind.target, player) == 0;
        anyone |= noticing[i];
    }
    return anyone;
}

bool route_replays(const GArray *route, const Guards *guards, uint64_t seed) {
    const Site *site = guards->site;
    g_autoptr(RondaWorld) world = new_world(site, seed);
    for (int32_t tick = 0; tick <= route_ticks(route); tick++) {
        RnSegment step = {route_position(route, MAX(tick - 1, 0)), route_position(route, tick)};
        if ((tick && is_in_view(guards, world, step.to)) || !step_with_player(world, site, step.to))
            return false;
        if (was_noticed(world) || is_in_view(guards, world, step.to) ||
            overlaps_body(site, world, step.to) ||
            site_door_near(site, step, site->radius * (1 - 1e-9), site_open_doors(site, world),
                           RN_STOPS_FEET))
            return false;
    }
    return true;
}
