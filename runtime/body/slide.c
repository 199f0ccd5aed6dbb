/* Moving a disc against walls, doors and obstacles, in steps too short to jump one. */
#include "body/field.h"

enum {
    MOST_STEPS = 256,
    MOST_PUSHES = 4,
};

static const double skin = 1e-6;

/* The nearest point of anything solid that is within the radius, if there is one. */
static bool find_contact(const RnField *field, RnPlace place, double radius, RondaVector *contact) {
    const RnWallFilter filters[] = {{place.layer, RN_STOPS_FEET},
                                    rn_shut_doors(&field->overlay, place.layer, RN_STOPS_FEET)};
    RnSegment here = {place.position, place.position};
    const RnWalls *solids[] = {&field->scene->walls, &field->scene->doors};
    double nearest = radius;
    for (int i = 0; i < RN_COUNT(solids); i++) {
        RnWallHit hit = rn_walls_nearest(solids[i], filters[i], here, nearest);
        if (hit.wall != RN_NONE) {
            nearest = hit.distance;
            *contact = hit.point;
        }
    }
    for (int32_t i = field->scene->doors.edge_count; i < field->obstacles.count; i++) {
        const RnObstacle *disc = &field->obstacles.items[i];
        double distance = rn_distance(disc->points[0], place.position);
        double gap = distance - disc->radius;
        if (disc->count && disc->layer == place.layer && gap > 0 && gap < nearest) {
            nearest = gap;
            *contact = rn_mix(disc->points[0], place.position, disc->radius / distance);
        }
    }
    return nearest < radius;
}

static double clearance(const RnField *field, RnPlace place, double radius) {
    RondaVector contact = {0};
    return find_contact(field, place, radius, &contact) ? rn_distance(contact, place.position)
                                                        : radius;
}

static RondaVector push_out(const RnField *field, RnPlace place, double radius) {
    RondaVector contact = {0};
    for (int i = 0; i < MOST_PUSHES && find_contact(field, place, radius, &contact); i++) {
        double distance = rn_distance(contact, place.position);
        if (distance > 0)
            place.position = rn_mix(contact, place.position, (radius + skin) / distance);
    }
    if (!field->scene->bounded)
        return place.position;
    RnBox room = rn_box_grow(field->scene->bounds, -radius);
    return (RondaVector){rn_clamp(place.position.x, room.least.x, room.most.x),
                         rn_clamp(place.position.y, room.least.y, room.most.y)};
}

RondaVector rn_field_slide(const RnField *field, RnPlace from, RondaVector to, double radius) {
    RondaVector whole = rn_subtract(to, from.position);
    int steps = (int)rn_min(floor(rn_length(whole) / rn_max(radius / 2, 0.01)) + 1, MOST_STEPS);
    RondaVector step = rn_scale(whole, 1.0 / steps);
    double stride = rn_length(step);
    bool untouched = true;
    for (int i = 0; i < steps; i++) {
        RnPlace next = {rn_add(from.position, step), from.layer};
        RondaVector pushed = push_out(field, next, radius);
        untouched = untouched && rn_same(pushed, next.position);
        double moved = rn_distance(from.position, pushed);
        next.position = moved > stride ? rn_mix(from.position, pushed, stride / moved) : pushed;
        /* In a wedge, pushing out of one wall pushes into the other. An overlap never deepens
         * past a hundredth, or a disc would creep through a slit too narrow for it. */
        if (rn_blocks(&field->overlay, RN_STOPS_FEET, from, next.position) ||
            clearance(field, next, radius) <
                rn_min(clearance(field, from, radius) - skin, 0.99 * radius) ||
            (moved > 0 && rn_dot(rn_subtract(next.position, from.position), step) < 0))
            return from.position;
        from = next;
    }
    return untouched ? to : from.position;
}
