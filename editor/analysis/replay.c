/* The last word on a route: playing it in a real world, with every signal taking effect. */
#include "analysis/replay.h"

/* A guard that takes time to notice shows no sign of a glimpse, so this asks about sight itself. */
static bool is_in_view(const Guards *guards, const RondaWorld *world, Figure figure) {
    const Site *site = guards->site;
    DoorSet open = site_open_doors(site, world);
    for (int i = 0; i < guards->hostile_count; i++) {
        const Guard *guard = &guards->guards[i];
        RondaVector position = ronda_world_enemies(world)->positions[guard->enemy.index];
        if (rn_distance(position, figure.place.position) > guard->reach)
            continue;
        Pose pose = guard_pose_in(guard, site, world);
        if (guard_sees(guard, site, &pose, figure, open))
            return true;
    }
    return false;
}

/* Of any enemy, a wave's or a boss's minion too. */
static bool overlaps_body(const Site *site, const RondaWorld *world, Figure figure) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RnPlace feet = figure_feet(site, figure);
    const char *layer = site_layer_name(site, feet.layer);
    for (int32_t i = 0; i < enemies->count; i++) {
        double gap = rn_distance(enemies->positions[i], feet.position) - site->radius;
        RondaEnemy enemy = enemies->handles[i];
        if (gap >= site->widest_enemy || enemies->states[i] == RONDA_STATE_DEAD ||
            g_strcmp0(ronda_enemy_layer(world, enemy), layer) != 0)
            continue;
        double radius = ronda_enemy_setting(world, enemy, "radius");
        double height = ronda_enemy_setting(world, enemy, "body-height");
        RnPlace other = {enemies->positions[i], feet.layer, enemies->heights[i]};
        if (gap < radius && rn_are_level(other, height > 0 ? height : 2 * radius, feet,
                                         figure_height(site, figure)))
            return true;
    }
    return false;
}

/* A door may open in the tick of a step, or shut behind it. */
static bool meets_door(const Site *site, RnPlace from, RnPlace to, DoorSet before, DoorSet after) {
    double reach = site_clearance(site) * (1 - 1e-9);
    return site_door_near(site, from, to, reach, before | after) ||
           (before & ~after && site_door_near(site, to, to, reach, after));
}

static bool was_noticed_or_killed(const RondaWorld *world) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        if ((events[i].type == RONDA_EVENT_TARGET || events[i].type == RONDA_EVENT_DEATH) &&
            g_strcmp0(events[i].name, ROUTE_PLAYER) == 0)
            return true;
    return false;
}

static RondaWorld *new_world(const Site *site, uint64_t seed) {
    const RondaWorldOptions options = {.size = sizeof options, .seed = seed};
    return ronda_world_new(site->level, &options, NULL);
}

static bool step_with_player(RondaWorld *world, Waypoint point) {
    if (!waypoint_tell(&point, world))
        return false;
    ronda_world_step(world);
    return true;
}

static bool is_noticed_at_once(const Guards *guards, uint64_t seed, Figure figure, bool *noticing) {
    g_autoptr(RondaWorld) world = new_world(guards->site, seed);
    if (!step_with_player(world,
                          (Waypoint){figure, site_layer_name(guards->site, figure.place.layer)}))
        return false;
    bool anyone = false;
    for (int32_t i = 0; i < guards->hostile_count; i++) {
        RondaMind mind = {.size = sizeof mind};
        if (ronda_enemy_mind(world, guards->guards[i].enemy, &mind) &&
            g_strcmp0(mind.target, ROUTE_PLAYER) == 0)
            anyone = noticing[i] = true;
    }
    return anyone;
}

bool start_is_noticed(const Guards *guards, uint64_t seed, bool *noticing) {
    RnPlace start = guards->site->start;
    return is_noticed_at_once(guards, seed, (Figure){start}, noticing) &&
           is_noticed_at_once(guards, seed, (Figure){start, .crouched = true}, noticing);
}

bool route_replays(const GArray *route, const Guards *guards, uint64_t seed) {
    const Site *site = guards->site;
    g_autoptr(RondaWorld) world = new_world(site, seed);
    Figure last = route_point(route, 0)->figure;
    for (int32_t tick = 0; tick <= route_ticks(route); tick++) {
        Waypoint point = route_at(route, tick);
        Figure now = point.figure;
        RnPlace from = last.place.layer == now.place.layer ? last.place : now.place;
        DoorSet open = site_open_doors(site, world);
        if ((tick && is_in_view(guards, world, now)) || !step_with_player(world, point))
            return false;
        if (was_noticed_or_killed(world) || is_in_view(guards, world, now) ||
            overlaps_body(site, world, now) ||
            meets_door(site, from, now.place, open, site_open_doors(site, world)))
            return false;
        last = now;
    }
    return true;
}
