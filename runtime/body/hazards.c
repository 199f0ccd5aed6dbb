/* Places that hurt: grenades, the ground that a blast leaves, and the level's hazard areas. */
#include "base/angle.h"
#include "body/harm.h"

static const double pulse_seconds = (double)RN_PULSE_TICKS / RONDA_TICKS_PER_SECOND;

bool rn_hazards_reserve(RnField *field, int32_t count) {
    const RondaAllocator *allocator = &field->arena.allocator;
    bool reserved = rn_reserve(allocator, &field->hazards, count) &&
                    rn_reserve(allocator, &field->hazard_items, 2 * (int64_t)count) &&
                    rn_reserve(allocator, &field->hazard_starts, rn_grid_starts(count));
    field->hazard_grid.items = field->hazard_items.items;
    field->hazard_grid.starts = field->hazard_starts.items;
    return reserved;
}

bool rn_hazard_add(RnField *field, RnHazard hazard) {
    if (!rn_hazards_reserve(field, field->hazards.count + 1))
        return false;
    field->hazards.items[field->hazards.count++] = hazard;
    return true;
}

static void scorch(RnField *field, int32_t body, const RnPayload *payload) {
    rn_hurt(field, body, payload->by, payload->damage, false);
}

/* The pulses are counted back from the end, so the first may be for a shorter time. */
static void pulse(RnField *field, const RnHazard *ground, int64_t left) {
    int64_t age = ground->payload.weapon->linger - left;
    if (!age || left % RN_PULSE_TICKS)
        return;
    RnPayload payload = ground->payload;
    payload.damage *= rn_min((double)age / RONDA_TICKS_PER_SECOND, pulse_seconds);
    rn_touch_within(field, ground->place, &payload, scorch);
}

void rn_hazards_sort(RnField *field) {
    RnGridItem *unsorted = field->hazard_items.items + field->hazards.count;
    field->widest_hazard = 0;
    for (int32_t i = 0; i < field->hazards.count; i++) {
        const RnHazard *hazard = &field->hazards.items[i];
        unsorted[i] = (RnGridItem){hazard->place.position, i};
        field->widest_hazard = rn_max(field->widest_hazard, hazard->payload.blast_radius);
    }
    rn_grid_sort(&field->hazard_grid, unsorted, field->hazards.count,
                 field->widest_hazard + field->nearby.widest + field->scene->scale);
}

/* The worst of the hazard areas that would hold a body at a place, or RN_NONE. */
static int32_t area_at(const RnField *field, const RnBody *body, RnPlace place) {
    RnSlice slice = rn_slice(place, place, rn_height_of(field, body));
    const RnWalls *areas = &field->scene->areas;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){place.position, place.position});
    int32_t worst = RN_NONE;
    double most = 0;
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        double damage = rn_number(areas->walls[i].element, RN_HAZARD);
        if (damage > most && areas->walls[i].layer == place.layer &&
            rn_is_beside(field->scene, &areas->walls[i], slice) &&
            rn_wall_holds(areas, i, place.position)) {
            worst = i;
            most = damage;
        }
    }
    return worst;
}

static void scorch_in_area(RnField *field, int32_t i) {
    const RnBody *body = &field->bodies.items[i];
    int32_t area = rn_is_alive(body) ? area_at(field, body, body->place) : RN_NONE;
    if (area != RN_NONE)
        rn_hurt(field, i, RN_NONE,
                rn_number(field->scene->areas.walls[area].element, RN_HAZARD) * pulse_seconds,
                false);
}

static void scorch_areas(RnField *field) {
    const RnWalls *areas = &field->scene->areas;
    for (int32_t i = 0; i < areas->wall_count; i++)
        if (rn_number(areas->walls[i].element, RN_HAZARD) > 0)
            rn_bodies_near(field, areas->walls[i].box);
    RN_EACH_BIT (i, &field->nearby.awake)
        scorch_in_area(field, i);
    for (int32_t i = field->first_structure; i < field->bodies.count; i++)
        scorch_in_area(field, i);
}

void rn_hazards_tick(RnField *field) {
    if (field->has_hazard_areas && field->tick % RN_PULSE_TICKS == RN_PULSE_TICKS - 1)
        scorch_areas(field);
    int32_t kept = 0;
    for (int32_t i = 0; i < field->hazards.count; i++) {
        RnHazard hazard = field->hazards.items[i];
        int64_t left = hazard.ends - field->tick;
        if (!hazard.grenade)
            pulse(field, &hazard, left);
        else if (left == 0)
            rn_land(field, &hazard.payload, RN_NONE, hazard.place);
        if (left > 0)
            field->hazards.items[kept++] = hazard;
    }
    field->hazards.count = kept;
    rn_hazards_sort(field);
}

static RondaVector way_out_of(const RnWall *area, RondaVector point, double beyond) {
    RondaVector exit = area->points[0];
    for (int32_t i = 0; i < area->point_count; i++) {
        RnSegment edge = {area->points[i], area->points[(i + 1) % area->point_count]};
        RondaVector nearest = rn_segment_nearest(edge, point);
        if (rn_distance(point, nearest) < rn_distance(point, exit))
            exit = nearest;
    }
    RondaVector centre = rn_mix(area->box.least, area->box.most, 0.5);
    RondaVector outward = rn_subtract(exit, rn_same(exit, point) ? centre : point);
    return rn_add(exit, rn_scale(rn_direction(rn_angle_of(outward)), beyond));
}

static bool endangers(const RnField *field, int32_t index, int32_t i, RnPlace place) {
    const RnHazard *hazard = &field->hazards.items[index];
    const RnBody *body = &field->bodies.items[i];
    return hazard->payload.by != i && hazard->place.layer == body->place.layer &&
           rn_places_apart(hazard->place, place) <= hazard->payload.blast_radius + body->radius &&
           rn_is_exposed(field, hazard->place, body, place);
}

/* One that has come in this tick, or else the oldest. */
static int32_t hazard_at(const RnField *field, int32_t body, RnPlace place) {
    for (int32_t i = field->hazard_grid.count; i < field->hazards.count; i++)
        if (endangers(field, i, body, place))
            return i;
    double reach = field->widest_hazard + field->bodies.items[body].radius;
    RnGridSearch search = rn_grid_search(&field->hazard_grid, rn_box_around(place.position, reach));
    int32_t oldest = RN_NONE;
    for (const RnGridItem *item; (item = rn_grid_next(&search));)
        if ((oldest == RN_NONE || item->id < oldest) && endangers(field, item->id, body, place))
            oldest = item->id;
    return oldest;
}

bool rn_danger_at(const RnField *field, int32_t i, RnPlace place, bool areas, RondaVector *refuge) {
    const RnBody *body = &field->bodies.items[i];
    RondaVector point = place.position;
    int32_t found = hazard_at(field, i, place);
    if (found != RN_NONE) {
        const RnHazard *hazard = &field->hazards.items[found];
        RondaVector away = rn_direction(rn_angle_of(rn_subtract(point, hazard->place.position)));
        *refuge = rn_add(
            hazard->place.position,
            rn_scale(away, hazard->payload.blast_radius + 2 * body->radius + field->scene->scale));
        return true;
    }
    int32_t area = areas && field->has_hazard_areas ? area_at(field, body, place) : RN_NONE;
    if (area != RN_NONE)
        *refuge =
            way_out_of(&field->scene->areas.walls[area], point, body->radius + field->scene->scale);
    return area != RN_NONE;
}
