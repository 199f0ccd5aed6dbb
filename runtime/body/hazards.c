/* Places that hurt: grenades, the ground that a blast leaves, and the level's hazard areas. */
#include "base/angle.h"
#include "body/harm.h"

static const double pulse_seconds = (double)RN_PULSE_TICKS / RONDA_TICKS_PER_SECOND;

void rn_hazard_add(RnField *field, RnHazard hazard) {
    if (field->hazards.count < field->pool_size)
        field->hazards.items[field->hazards.count++] = hazard;
}

static void scorch(RnField *field, int32_t body, const RnCharge *charge) {
    rn_hurt(field, body, charge->by, charge->damage * pulse_seconds, false);
}

/* The worst of the hazard areas that hold a place, or RN_NONE. */
static int32_t area_at(const RnField *field, RnPlace place) {
    const RnWalls *areas = &field->areas;
    RnBoxSearch search = rn_search_box(&areas->wall_tree, (RnBox){place.position, place.position});
    int32_t worst = RN_NONE;
    double most = 0;
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;) {
        double damage = rn_number(areas->walls[i].element, RN_HAZARD);
        if (damage > most && areas->walls[i].layer == place.layer &&
            rn_wall_holds(areas, i, place.position)) {
            worst = i;
            most = damage;
        }
    }
    return worst;
}

static void scorch_areas(RnField *field) {
    for (int32_t i = 0; i < field->bodies.count; i++) {
        const RnBody *body = &field->bodies.items[i];
        int32_t area = rn_is_alive(body) ? area_at(field, body->place) : RN_NONE;
        if (area != RN_NONE)
            rn_hurt(field, i, RN_NONE,
                    rn_number(field->areas.walls[area].element, RN_HAZARD) * pulse_seconds, false);
    }
}

void rn_hazards_tick(RnField *field) {
    if (field->has_hazard_areas && field->tick % RN_PULSE_TICKS == RN_PULSE_TICKS - 1)
        scorch_areas(field);
    int32_t kept = 0;
    for (int32_t i = 0; i < field->hazards.count; i++) {
        RnHazard hazard = field->hazards.items[i];
        int64_t left = hazard.ends - field->tick;
        bool fresh = !hazard.grenade && left == hazard.charge.weapon->linger;
        if (hazard.grenade && left == 0)
            rn_land(field, &hazard.charge, RN_NONE, hazard.place);
        else if (!hazard.grenade && !fresh && left % RN_PULSE_TICKS == 0)
            rn_touch_within(field, hazard.place, &hazard.charge, scorch);
        if (left > 0)
            field->hazards.items[kept++] = hazard;
    }
    field->hazards.count = kept;
}

static RondaVector way_out_of(const RnWall *area, RondaVector point, double radius) {
    RondaVector exit = area->points[0];
    for (int32_t i = 0; i < area->point_count; i++) {
        RnSegment edge = {area->points[i], area->points[(i + 1) % area->point_count]};
        RondaVector nearest = rn_segment_nearest(edge, point);
        if (rn_distance(point, nearest) < rn_distance(point, exit))
            exit = nearest;
    }
    RondaVector centre = rn_mix(area->box.least, area->box.most, 0.5);
    RondaVector outward = rn_subtract(exit, rn_same(exit, point) ? centre : point);
    return rn_add(exit, rn_scale(rn_direction(rn_angle_of(outward)), radius + 1));
}

bool rn_danger_at(const RnField *field, int32_t i, RondaVector point, bool areas,
                  RondaVector *refuge) {
    const RnBody *body = &field->bodies.items[i];
    for (int32_t k = 0; k < field->hazards.count; k++) {
        const RnHazard *hazard = &field->hazards.items[k];
        RondaVector away = rn_subtract(point, hazard->place.position);
        double reach = hazard->charge.blast_radius + body->radius;
        if (hazard->charge.by == i || hazard->place.layer != body->place.layer ||
            rn_dot(away, away) > reach * reach ||
            rn_field_blocks(field, RN_STOPS_EYES, hazard->place, point))
            continue;
        *refuge = rn_add(hazard->place.position,
                         rn_scale(rn_direction(rn_angle_of(away)), reach + body->radius + 1));
        return true;
    }
    int32_t area = areas && field->has_hazard_areas
                       ? area_at(field, (RnPlace){point, body->place.layer})
                       : RN_NONE;
    if (area != RN_NONE)
        *refuge = way_out_of(&field->areas.walls[area], point, body->radius);
    return area != RN_NONE;
}
