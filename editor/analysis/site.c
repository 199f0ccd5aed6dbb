/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#include "analysis/site.h"

#include "analysis/gaps.h"
#include "analysis/goals.h"
#include "analysis/triggers.h"
#include "analysis/unrest.h"
#include "nav/nav.h"

static void find_tall_walls(Site *site) {
    RnWalls *tall = &site->tall_walls;
    *tall = site->scene->walls;
    tall->walls = rn_new(&site->arena, RnWall, tall->wall_count);
    for (int32_t i = 0; i < tall->wall_count; i++) {
        RnWall *wall = &tall->walls[i];
        *wall = site->scene->walls.walls[i];
        if (wall->stops & RN_STOPS_FEET && site_has_layer(site, wall->layer) && !site->flat &&
            isfinite(wall->top)) {
            wall->stops &= ~RN_STOPS_FEET;
            site->has_low_walls = true;
            site->has_ladders = !site->scene->models && site->scene->features & RN_LADDER;
            site->highest = site->has_ladders ? rn_max(site->highest, wall->top) : site->highest;
        }
    }
}

static void measure_ground(Site *site) {
    const RnWalls *areas = &site->scene->areas;
    if (site->scene->models) {
        site->lowest = -INFINITY;
        site->highest = INFINITY;
    }
    for (const RnWall *area = areas->walls; area < areas->walls + areas->wall_count; area++) {
        if (!(area->stops & (RN_GROUND | RN_WATER)) || !site_has_layer(site, area->layer))
            continue;
        RnSlope slope = site->scene->slopes[area->index];
        double depth = area->stops & RN_WATER ? rn_number(area->element, RN_DEPTH) : 0;
        for (int32_t i = 0; i < area->point_count; i++) {
            double z = slope.base + rn_dot(slope.gain, area->points[i]);
            site->lowest = rn_min(site->lowest, z - depth);
            site->highest = rn_max(site->highest, z);
        }
    }
}

static double widest_enemy(const Site *site) {
    double radius = rn_number_in(site->level, site->graph.defaults, RN_RADIUS);
    RN_EACH (type, site->level, RN_KIND_ENEMY_TYPE)
        radius = rn_max(radius, rn_number(type, RN_RADIUS));
    for (int32_t i = 0; i < site->graph.node_count; i++)
        if (site->graph.nodes[i].spawn)
            radius = rn_max(radius, rn_number(site->graph.nodes[i].element, RN_RADIUS));
    return radius;
}

static double loudest_step(const RnScene *scene) {
    double loudness = 1;
    for (int32_t i = 0; i < scene->areas.wall_count; i++)
        loudness = fmax(loudness, scene->covers[i].loudness);
    return scene->footsteps * loudness;
}

static bool add_walker(Site *site, Job *job) {
    RondaError failure;
    if (site->scene->models &&
        !(site->nav = rn_nav_new(site->level, site->level, &glib_allocator, &failure))) {
        set_runtime_error(&job->error, &failure, NULL);
        return false;
    }
    RnOverlay *overlay = rn_new(&site->arena, RnOverlay, 1);
    *overlay = (RnOverlay){site->scene, rn_new(&site->arena, bool, site->scene->doors.wall_count),
                           .nav = site->nav};
    site->walker = rn_intruder_of(overlay);
    site->height = site->walker.mover.height;
    if (site->intruder)
        site->start = rn_intruder_start(&site->walker).place;
    site->start.z = site->scene->models ? site->start.z : 0;
    return true;
}

bool site_build(Site *site, const RondaLevel *level, Job *job) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    *site = (Site){.arena = {.allocator = glib_allocator},
                   .level = level,
                   .bounds = rn_level_bounds(level),
                   .intruder = intruder,
                   .speed = rn_number_in(level, intruder, RN_INTRUDER_SPEED),
                   .radius = rn_number_in(level, intruder, RN_INTRUDER_RADIUS)};

    rn_graph_build(&site->graph, &site->arena, level);
    rn_graph_find_paths(&site->graph, &site->arena, NULL);
    site->scene = site->graph.scene;
    site->sighting = rn_new(&site->arena, DoorOverlay, 1);
    site->open_doors =
        rn_new(&site->arena, bool, site->scene->doors.wall_count + site->scene->lamp_count);
    site->sighting->overlay = (RnOverlay){site->scene};
    site->flat = site->scene->flat || site->scene->side;
    if (!add_walker(site, job))
        return false;
    gaps_survey(site);
    if (!site->flat)
        measure_ground(site);
    find_tall_walls(site);
    site->widest_enemy = widest_enemy(site);
    site->has_structures = rn_level_first(level, RN_KIND_STRUCTURE);
    site->unrest = has_unrest(&site->graph);
    site->throws = (int32_t)rn_number(intruder, RN_THROWS);
    site->loudest_step = loudest_step(site->scene);
    site->roaming = site->unrest || site->throws || site->loudest_step > 0 ||
                    rn_level_first(level, RN_KIND_ORDER) || rn_level_first(level, RN_KIND_WAVE);
    if (!doors_survey(site, job))
        return false;
    site_add_outside_signals(site);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        site->walker.overlay->open[i] = !site_door_stops(site, i, ~(DoorSet)0, RN_STOPS_FEET);
    gaps_add_jumps(site);

    int32_t goal_count = 0;
    RN_EACH (goal, level, RN_KIND_GOAL)
        goal_count++;
    site->goals = rn_new(&site->arena, Goal, goal_count);
    site->triggers = rn_new(&site->arena, Trigger, goal_count + 2 * site->scene->areas.wall_count);
    for (int32_t i = 0; i < site->scene->areas.wall_count; i++) {
        const RnWall *area = &site->scene->areas.walls[i];
        site_add_trigger(site, (Trigger){area->element, RN_ON_LEAVE, i, area->box});
        site_add_trigger(site, (Trigger){area->element, RN_ON_ENTER, i, area->box});
    }
    return goals_survey(site, job);
}

void site_clear(Site *site) {
    rn_nav_free(site->nav);
    rn_arena_free(&site->arena);
}

DoorSet site_open_doors(const Site *site, const RondaWorld *world) {
    DoorSet open = 0;
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++)
        if (site->door_bits[i] &&
            ronda_world_door_is_open(world, site->scene->doors.walls[i].element))
            open |= site->door_bits[i];
    for (int32_t i = 0; site->lamps && i < site->scene->lamp_count; i++)
        if (site->lamp_bits[i] && !ronda_world_lamp_is_lit(world, site->scene->lamps[i].element))
            open |= site->lamp_bits[i];
    return open;
}

bool site_door_stops(const Site *site, int32_t door, DoorSet open, RnBarrier barrier) {
    const RnWall *wall = &site->scene->doors.walls[door];
    DoorSet bit = site->door_bits[door];
    bool is_open = bit ? open & bit : rn_flag(wall->element, RN_OPEN);
    return !is_open && wall->stops & barrier && site_has_layer(site, wall->layer);
}

bool door_stays_shut(const Site *site, int32_t door, DoorSet opened) {
    const RondaElement *element = site->scene->doors.walls[door].element;
    DoorSet passable = opened | site->swinging | site->outside_opens;
    return !rn_flag(element, RN_OPEN) && !(site->door_bits[door] & passable) &&
           (rn_flag(element, RN_LOCKED) || !site->roaming);
}

const RondaElement *site_door_near(const Site *site, RnPlace from, RnPlace to, double reach,
                                   DoorSet open) {
    const RnWalls *doors = &site->scene->doors;
    if (!doors->wall_count)
        return NULL;
    RnSegment line = {from.position, to.position};
    RnBoxSearch search = rn_search_segment(&doors->edge_tree, line, reach);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &doors->edges[i];
        const RnWall *door = &doors->walls[edge->wall];
        double share;
        RondaVector nearest;
        if (door->layer == from.layer && site_door_stops(site, edge->wall, open, RN_STOPS_FEET) &&
            rn_is_beside(site->scene, door, rn_slice(from, to, site->height)) &&
            (rn_segments_meet(line, edge->segment, &share) ||
             rn_segments_gap(line, edge->segment, &nearest) < reach))
            return door->element;
    }
    return NULL;
}

const RondaElement *site_structure_near(const Site *site, RnPlace from, RnPlace to, double reach) {
    RnSegment line = {from.position, to.position};
    RN_EACH (structure, site->level, RN_KIND_STRUCTURE) {
        RondaVector centre = rn_position(structure);
        if (rn_symbol(structure, RN_LAYER) == from.layer &&
            rn_segment_distance(line, centre) < reach + rn_number(structure, RN_STRUCTURE_RADIUS))
            return structure;
    }
    return NULL;
}

RnWalls site_shut_doors(const Site *site, const bool *shut) {
    RnWalls doors = site->scene->doors;
    doors.walls = g_memdup2(doors.walls, (size_t)doors.wall_count * sizeof(RnWall));
    for (int32_t i = 0; i < doors.wall_count; i++)
        if (!shut[i])
            doors.walls[i].stops = 0;
    return doors;
}

const RondaElement *site_obstacle(const Site *site, RnPlace from, RnPlace to, DoorSet open) {
    const RondaElement *door = site_door_near(site, from, to, site_clearance(site), open);
    return door || !site->has_structures ? door : site_structure_near(site, from, to, site->radius);
}

const RondaElement *site_wall_near(const Site *site, RnPlace from, RnPlace to) {
    const RnWalls *walls = &site->scene->walls;
    RnSegment line = {from.position, to.position};
    double reach = site_clearance(site);
    RnWallFilter filter = {from.layer, RN_STOPS_FEET};
    int32_t wall = rn_walls_nearest(walls, filter, line, reach).wall;
    if (wall == RN_NONE)
        return NULL;
    const RnMover *mover = &site->walker.mover;
    bool climbs = site->has_ladders && !rn_overlapping_wall(site->scene, mover, from, reach) &&
                  !rn_overlapping_wall(site->scene, mover, to, reach) &&
                  !rn_first_obstruction(site->scene, mover, from, to, reach, NULL).shape &&
                  !rn_first_obstruction(site->scene, mover, to, from, reach, NULL).shape;
    return climbs ? NULL : walls->walls[wall].element;
}

const RnOverlay *site_overlay(const Site *site, DoorSet open) {
    DoorOverlay *known = site->sighting;
    if (known->overlay.open && known->open == open)
        return &known->overlay;
    const RnWalls *doors = &site->scene->doors;
    known->open = open;
    known->overlay.open = site->open_doors;
    for (int32_t i = 0; i < doors->wall_count; i++)
        known->overlay.open[i] = site->door_bits[i] ? open & site->door_bits[i]
                                                    : rn_flag(doors->walls[i].element, RN_OPEN);
    known->overlay.lit = site->open_doors + doors->wall_count;
    for (int32_t i = 0; i < site->scene->lamp_count; i++)
        known->overlay.lit[i] = site_lamp_is_lit(site, i, open);
    return &known->overlay;
}
