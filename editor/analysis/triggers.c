/* Which of a site's doors and triggers matter: who may open each door, and who answers a signal. */
#include "analysis/triggers.h"

#include "base/i18n.h"
#include "body/doors.h"

/* Whether a line does, once lengthened at both ends by as far as a guard reaches. */
static bool line_crosses(const Site *site, RnSegment line, const RnWall *door) {
    double beyond = site->widest_enemy + RN_ARM_LENGTH * site->scene->scale;
    double more = rn_same(line.from, line.to) ? 0 : beyond / rn_distance(line.from, line.to);
    line = (RnSegment){rn_mix(line.from, line.to, -more), rn_mix(line.from, line.to, 1 + more)};
    double share;
    for (int32_t i = 0; i + 1 < door->point_count; i++)
        if (rn_segments_meet(line, (RnSegment){door->points[i], door->points[i + 1]}, &share))
            return true;
    return false;
}

static bool patrol_crosses(const Site *site, const RnWall *door) {
    const RnGraph *graph = &site->graph;
    for (int32_t link = 0; link < graph->link_count; link++)
        for (int32_t i = 0; i < rn_piece_count(graph, link); i++)
            if (line_crosses(site, rn_piece_line(graph, link, i), door))
                return true;
    return false;
}

static bool holds_up_patrol(const Site *site, const RnWall *door) {
    return rn_flag(door->element, RN_LOCKED) && patrol_crosses(site, door);
}

/* From the side, a guard may be anywhere over or under its links. */
static double route_distance(const Site *site, int32_t route, RondaVector point) {
    const RnGraph *graph = &site->graph;
    double least = INFINITY;
    for (int32_t link = 0; link < graph->link_count; link++) {
        if (graph->nodes[graph->links[link].from].route != route)
            continue;
        for (int32_t i = 0; i < rn_piece_count(graph, link); i++) {
            RnSegment line = rn_piece_line(graph, link, i);
            if (site->scene->side)
                line.from.y = line.to.y = point.y;
            least = rn_min(least, rn_segment_distance(line, point));
        }
    }
    return least;
}

/* Whether a guard who heeds evidence comes within sight of a door, and so may look into it once it
 * is left open. Walls are not asked, and a weapon may give any range. */
static bool may_be_found_open(const Site *site, const RnWall *door) {
    const RnGraph *graph = &site->graph;
    RondaVector middle = rn_mix(door->points[0], door->points[1], 0.5);
    for (int32_t i = 0; !rn_flag(door->element, RN_OPEN) && i < graph->node_count; i++) {
        const RnNode *spawn = &graph->nodes[i];
        if (!spawn->spawn)
            continue;
        RnInheritance settings = rn_graph_inheritance(graph, spawn->element);
        if (rn_setting(&settings, RN_WARY_TIME) == 0 || rn_mover_of(&settings).fixed)
            continue;
        double range =
            rn_max(rn_setting(&settings, RN_SIGHT_RANGE), rn_setting(&settings, RN_AGGRO_RADIUS));
        if (rn_element_child(settings.sources[RN_SOURCE_TYPE], RN_KIND_CARRY) ||
            route_distance(site, spawn->route, middle) <= range)
            return true;
    }
    return false;
}

static bool take_bit(DoorSet *bit, int *used, Job *job) {
    if (*used == SITE_BIT_LIMIT)
        return job_refuse(job,
                          _("The analysis takes at most %d doors that move and lamps that "
                            "signals work, together."),
                          SITE_BIT_LIMIT);
    *bit = (DoorSet)1 << (*used)++;
    return true;
}

static bool lamps_survey(Site *site, int used, Job *job) {
    site->lamp_bits = rn_new(&site->arena, DoorSet, site->scene->lamp_count);
    for (int32_t i = 0; site->scene->dark && i < site->scene->lamp_count; i++) {
        const RnLamp *lamp = &site->scene->lamps[i];
        if (!site_has_layer(site, lamp->foot.layer) ||
            !(rn_value(lamp->element, RN_LIGHT_ON) || rn_value(lamp->element, RN_DOUSE_ON)))
            continue;
        if (!take_bit(&site->lamp_bits[i], &used, job))
            return false;
        site->lamps |= site->lamp_bits[i];
        site->open_at_first |= lamp->lit ? 0 : site->lamp_bits[i];
    }
    return true;
}

bool doors_survey(Site *site, Job *job) {
    int used = 0;
    site->door_bits = rn_new(&site->arena, DoorSet, site->scene->doors.wall_count);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++) {
        const RnWall *door = &site->scene->doors.walls[i];
        const RondaElement *element = door->element;
        bool by_game = rn_flag(element, RN_GAME_OPENS);
        bool may_shut = by_game || rn_value(element, RN_SHUT_ON);
        bool worked = may_shut || rn_value(element, RN_OPEN_ON);
        bool swings = !rn_flag(element, RN_LOCKED) && patrol_crosses(site, door);
        bool found_open =
            (by_game || rn_value(element, RN_OPEN_ON)) && may_be_found_open(site, door);
        site->game_acts |= by_game;
        site->outside_disturbs |= by_game && (holds_up_patrol(site, door) || found_open);
        site->roaming |= found_open;
        if (!site_has_layer(site, door->layer) ||
            !(worked || (swings && !rn_flag(element, RN_OPEN))))
            continue;
        if (!take_bit(&site->door_bits[i], &used, job))
            return false;
        DoorSet bit = site->door_bits[i];
        site->open_at_first |= rn_flag(element, RN_OPEN) ? bit : 0;
        site->swinging |= swings ? bit : 0;
        site->may_shut |= may_shut ? bit : 0;
        site->outside_opens |= by_game ? bit : 0;
    }
    return lamps_survey(site, used, job);
}

static bool guards_answer(const Site *site, RnSymbol signal) {
    RN_EACH (order, site->level, RN_KIND_ORDER)
        if (rn_symbol(order, RN_ON_SIGNAL) == signal)
            return true;
    for (int32_t i = 0; i < site->graph.node_count; i++) {
        if (!site->graph.nodes[i].spawn)
            continue;
        RnInheritance inheritance =
            rn_graph_inheritance(&site->graph, site->graph.nodes[i].element);
        if (rn_symbol(rn_setting_source(&inheritance, RN_WAKE_ON), RN_WAKE_ON) == signal)
            return true;
    }
    return false;
}

/* Fills in what a signal does, and returns whether it does anything. */
static bool find_effect(const Site *site, RnSymbol signal, Trigger *trigger) {
    if (!signal)
        return false;
    trigger->disturbs = guards_answer(site, signal);
    for (int32_t i = 0; i < site->scene->doors.wall_count; i++) {
        const RnWall *door = &site->scene->doors.walls[i];
        bool opens = rn_symbol(door->element, RN_OPEN_ON) == signal;
        bool shuts = rn_symbol(door->element, RN_SHUT_ON) == signal;
        trigger->opens |= opens ? site->door_bits[i] : 0;
        trigger->shuts |= shuts ? site->door_bits[i] : 0;
        trigger->disturbs |= (opens || shuts) && holds_up_patrol(site, door);
        trigger->disturbs |= opens && may_be_found_open(site, door);
    }
    for (int32_t i = 0; i < site->scene->lamp_count; i++) {
        const RondaElement *lamp = site->scene->lamps[i].element;
        trigger->opens |= rn_symbol(lamp, RN_DOUSE_ON) == signal ? site->lamp_bits[i] : 0;
        trigger->shuts |= rn_symbol(lamp, RN_LIGHT_ON) == signal ? site->lamp_bits[i] : 0;
    }
    return trigger->opens || trigger->shuts || trigger->disturbs;
}

Trigger *site_add_trigger(Site *site, Trigger trigger) {
    if (!site_has_layer(site, rn_symbol(trigger.element, RN_LAYER)) ||
        !find_effect(site, rn_symbol(trigger.element, trigger.when), &trigger))
        return NULL;
    site->triggers[site->trigger_count] = trigger;
    return &site->triggers[site->trigger_count++];
}

static bool add_outside_signal(Site *site, RnSymbol signal) {
    Trigger effect = {0};
    if (!find_effect(site, signal, &effect))
        return false;
    site->outside_opens |= effect.opens;
    site->outside_disturbs |= effect.disturbs;
    return true;
}

void site_add_outside_signals(Site *site) {
    const RondaLevel *level = site->level;
    RN_EACH (signal, level, RN_KIND_SIGNAL)
        if (rn_flag(signal, RN_GAME_SENDS))
            site->game_acts |= add_outside_signal(site, rn_symbol(signal, RN_ID));
    RN_EACH (structure, level, RN_KIND_STRUCTURE)
        site->signals_elsewhere |= add_outside_signal(site, rn_symbol(structure, RN_ON_FALL));
    RN_EACH (wave, level, RN_KIND_WAVE)
        site->signals_elsewhere |= add_outside_signal(site, rn_symbol(wave, RN_ON_CLEAR));
    RN_EACH (tree, level, RN_KIND_TREE)
        for (const RondaElement *part = tree; part; part = rn_element_following(part, tree))
            site->signals_elsewhere |= add_outside_signal(site, rn_symbol(part, RN_LEAF_SIGNAL));
    /* A guard who notices a rival sends its signal too, with no player to be seen. */
    for (const RondaElement *part = level->root; site->unrest && part;
         part = rn_element_following(part, level->root))
        if (rn_value(part, RN_ON_NOTICE))
            site->signals_elsewhere |= add_outside_signal(site, rn_symbol(part, RN_ON_NOTICE));
    RN_EACH (goal, level, RN_KIND_GOAL)
        if (!site_has_layer(site, rn_symbol(goal, RN_LAYER)))
            site->signals_elsewhere |= add_outside_signal(site, rn_symbol(goal, RN_ON_REACH));
    RN_EACH (area, level, RN_KIND_AREA) {
        if (site_has_layer(site, rn_symbol(area, RN_LAYER)))
            continue;
        site->signals_elsewhere |= add_outside_signal(site, rn_symbol(area, RN_ON_ENTER));
        site->signals_elsewhere |= add_outside_signal(site, rn_symbol(area, RN_ON_LEAVE));
    }
}
