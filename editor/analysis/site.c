/* A level as the intruder meets it: the start, the goals, and what stands in the way. */
#include "analysis/site.h"

#include "base/i18n.h"
#include "body/doors.h"

enum {
    BIT_LIMIT = 64,
};

/* How far from its centre any guard may open a door. */
static double longest_arm(const Site *site) {
    double radius = 0;
    for (int32_t i = 0; i < site->graph.node_count; i++) {
        RnLadder ladder = rn_graph_ladder(&site->graph, site->graph.nodes[i].element);
        radius = rn_max(radius, site->graph.nodes[i].spawn ? rn_setting(&ladder, RN_RADIUS) : 0);
    }
    return radius + RN_ARM_LENGTH;
}

/* Whether any link does, once lengthened by `beyond` at both ends. */
static bool patrol_crosses(const Site *site, const RnWall *door, double beyond) {
    const RnGraph *graph = &site->graph;
    for (const RnLink *link = graph->links; link < graph->links + graph->link_count; link++) {
        RnSegment line = {graph->nodes[link->from].position, graph->nodes[link->to].position};
        double more = rn_same(line.from, line.to) ? 0 : beyond / rn_distance(line.from, line.to);
        line = (RnSegment){rn_mix(line.from, line.to, -more), rn_mix(line.from, line.to, 1 + more)};
        double share;
        for (int32_t i = 0; i + 1 < door->point_count; i++)
            if (rn_segments_meet(line, (RnSegment){door->points[i], door->points[i + 1]}, &share))
                return true;
    }
    return false;
}

static bool number_doors(Site *site, Job *job) {
    site->door_bits = rn_new(&site->arena, DoorSet, site->doors.wall_count);
    double arm = site->doors.wall_count ? longest_arm(site) : 0;
    for (int32_t i = 0, used = 0; i < site->doors.wall_count; i++) {
        const RnWall *door = &site->doors.walls[i];
        const RondaElement *element = door->element;
        bool worked = rn_value(element, RN_OPEN_ON) || rn_value(element, RN_SHUT_ON);
        bool swings = !rn_flag(element, RN_LOCKED) && patrol_crosses(site, door, arm);
        if (door->layer != site->layer || !(worked || (swings && !rn_flag(element, RN_OPEN))))
            continue;
        if (used == BIT_LIMIT)
            return job_refuse(job, _("The analysis takes at most %d doors that move on one layer."),
                              BIT_LIMIT);
        DoorSet bit = site->door_bits[i] = (DoorSet)1 << used++;
        site->open_at_first |= rn_flag(element, RN_OPEN) ? bit : 0;
        site->swinging |= swings ? bit : 0;
    }
    return true;
}

static bool guards_answer(const Site *site, RnSymbol signal) {
    RN_EACH (order, site->level, RN_KIND_ORDER)
        if (rn_symbol(order, RN_ON_SIGNAL) == signal)
            return true;
    for (int32_t i = 0; i < site->graph.node_count; i++) {
        if (!site->graph.nodes[i].spawn)
            continue;
        RnLadder ladder = rn_graph_ladder(&site->graph, site->graph.nodes[i].element);
        if (rn_symbol(rn_ladder_source(&ladder, RN_WAKE_ON), RN_WAKE_ON) == signal)
            return true;
    }
    return false;
}

static bool is_answered(const Site *site, RnSymbol signal) {
    RN_EACH (door, site->level, RN_KIND_DOOR)
        if (rn_symbol(door, RN_OPEN_ON) == signal || rn_symbol(door, RN_SHUT_ON) == signal)
            return true;
    return guards_answer(site, signal);
}

static bool any_is_answered(const Site *site, RnKind kind, RnAttribute signal) {
    RN_EACH (sender, site->level, kind)
        if (rn_symbol(sender, signal) && is_answered(site, rn_symbol(sender, signal)))
            return true;
    return false;
}

/* Keeps the trigger, and returns it, if anything answers its signal. */
static Trigger *add_trigger(Site *site, Trigger trigger) {
    RnSymbol signal = rn_symbol(trigger.element, trigger.when);
    if (!signal || rn_symbol(trigger.element, RN_LAYER) != site->layer)
        return NULL;
    trigger.disturbs = guards_answer(site, signal);
    for (int32_t i = 0; i < site->doors.wall_count; i++) {
        const RnWall *door = &site->doors.walls[i];
        bool opens = rn_symbol(door->element, RN_OPEN_ON) == signal;
        bool shuts = rn_symbol(door->element, RN_SHUT_ON) == signal;
        trigger.opens |= opens ? site->door_bits[i] : 0;
        trigger.shuts |= shuts ? site->door_bits[i] : 0;
        if ((opens || shuts) && rn_flag(door->element, RN_LOCKED) && patrol_crosses(site, door, 0))
            trigger.disturbs = true;
    }
    if (!trigger.opens && !trigger.shuts && !trigger.disturbs)
        return NULL;
    site->triggers[site->trigger_count] = trigger;
    return &site->triggers[site->trigger_count++];
}

/* Where any goal will do, a key is a means and no end, unless there is no other goal. */
static bool add_goals(Site *site, Job *job) {
    bool in_order = rn_flag(site->intruder, RN_IN_ORDER);
    int key_count = 0;
    RN_EACH (element, site->level, RN_KIND_GOAL) {
        if (rn_symbol(element, RN_LAYER) != site->layer) {
            site->goal_elsewhere = element;
            continue;
        }
        Goal goal = {element, rn_position(element), rn_number(element, RN_GOAL_RADIUS)};
        RnBox box = rn_box_grow(rn_box_of(goal.position, goal.position), goal.radius);
        Trigger *key = add_trigger(site, (Trigger){element, RN_ON_REACH, RN_NONE, box});
        if (key && key_count == BIT_LIMIT)
            return job_refuse(job, _("The analysis takes at most %d keys on one layer."),
                              BIT_LIMIT);
        if (key)
            key->key = (uint64_t)1 << key_count++;
        goal.leg = in_order ? site->goal_count : key && key->opens ? RN_NONE : 0;
        site->leg_count = MAX(site->leg_count, goal.leg + 1);
        site->goals[site->goal_count++] = goal;
    }
    if (!site->leg_count && site->goal_count && !site->goal_elsewhere) {
        for (int32_t i = 0; i < site->goal_count; i++)
            site->goals[i].leg = 0;
        site->leg_count = 1;
    }
    if (in_order && site->goal_elsewhere)
        site->leg_count = 0;
    return true;
}

bool site_build(Site *site, const RondaLevel *level, Job *job) {
    const RondaElement *intruder = rn_level_first(level, RN_KIND_INTRUDER);
    *site = (Site){.arena = {.allocator = glib_allocator},
                   .level = level,
                   .bounds = rn_level_bounds(level),
                   .intruder = intruder,
                   .start = rn_position(intruder),
                   .speed = rn_number(intruder, RN_INTRUDER_SPEED),
                   .radius = rn_number(intruder, RN_INTRUDER_RADIUS),
                   .layer = rn_symbol(intruder, RN_LAYER)};

    rn_graph_build(&site->graph, &site->arena, level);
    rn_walls_build(&site->walls, &site->arena, level);
    rn_shapes_build(&site->doors, &site->arena, level, RN_KIND_DOOR);
    rn_shapes_build(&site->areas, &site->arena, level, RN_KIND_AREA);
    if (!number_doors(site, job))
        return false;
    site->fights_signal = any_is_answered(site, RN_KIND_STRUCTURE, RN_ON_FALL) ||
                          any_is_answered(site, RN_KIND_WAVE, RN_ON_CLEAR);

    int32_t goal_count = 0;
    RN_EACH (goal, level, RN_KIND_GOAL)
        goal_count++;
    site->goals = rn_new(&site->arena, Goal, goal_count);
    site->triggers = rn_new(&site->arena, Trigger, goal_count + 2 * site->areas.wall_count);
    for (int32_t i = 0; i < site->areas.wall_count; i++) {
        const RnWall *area = &site->areas.walls[i];
        add_trigger(site, (Trigger){area->element, RN_ON_LEAVE, i, area->box});
        add_trigger(site, (Trigger){area->element, RN_ON_ENTER, i, area->box});
    }
    return add_goals(site, job);
}

void site_clear(Site *site) {
    rn_arena_free(&site->arena);
}

DoorSet site_open_doors(const Site *site, const RondaWorld *world) {
    DoorSet open = 0;
    for (int32_t i = 0; i < site->doors.wall_count; i++)
        if (site->door_bits[i] && ronda_world_door_is_open(world, site->doors.walls[i].element))
            open |= site->door_bits[i];
    return open;
}

bool site_door_stops(const Site *site, int32_t door, DoorSet open, RnBarrier barrier) {
    const RnWall *wall = &site->doors.walls[door];
    DoorSet bit = site->door_bits[door];
    bool is_open = bit ? open & bit : rn_flag(wall->element, RN_OPEN);
    return !is_open && rn_wall_counts(wall, (RnWallFilter){site->layer, barrier});
}

const RondaElement *site_door_near(const Site *site, RnSegment line, double reach, DoorSet open,
                                   RnBarrier barrier) {
    if (!site->doors.wall_count)
        return NULL;
    RnBoxSearch search = rn_search_segment(&site->doors.edge_tree, line, reach);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        const RnEdge *edge = &site->doors.edges[i];
        double share;
        RondaVector nearest;
        if (site_door_stops(site, edge->wall, open, barrier) &&
            (rn_segments_meet(line, edge->segment, &share) ||
             rn_segments_gap(line, edge->segment, &nearest) < reach))
            return site->doors.walls[edge->wall].element;
    }
    return NULL;
}

const RondaElement *site_obstacle(const Site *site, RnSegment line, DoorSet open) {
    double reach = rn_max(site->radius, 1e-6); /* Even a point may not touch a wall. */
    RnWallFilter filter = {site->layer, RN_STOPS_FEET};
    int32_t wall = rn_walls_nearest(&site->walls, filter, line, reach).wall;
    return wall != RN_NONE ? site->walls.walls[wall].element
                           : site_door_near(site, line, reach, open, RN_STOPS_FEET);
}

bool site_hides(const Site *site, RnSegment line, DoorSet open) {
    return rn_walls_block(&site->walls, (RnWallFilter){site->layer, RN_STOPS_EYES}, line) ||
           site_door_near(site, line, 0, open, RN_STOPS_EYES);
}
