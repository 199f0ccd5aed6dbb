/* Leaps: moves that, once begun, take their own time and course whatever the body then wishes. */
#include "body/roam.h"

void rn_leap_begin(RnField *field, RnWalk *walk, RnBody *body, RnLeap leap, bool planned) {
    leap.stepped = field->tick - 1;
    rn_roam_of(field, body)->leap = leap;
    walk->leaping = true;
    if (planned)
        return;
    walk->corners[0] = (RnWaypoint){leap.to.position, leap.to.layer, RN_NONE};
    walk->count = 1;
    walk->next = 0;
    walk->progress = RN_UNPLANNED;
}

void rn_note_lane(RnField *field, const RnBody *body, RnSymbol before) {
    if (field->scene->side && body->place.layer != before)
        rn_events_add(field->events, (RondaEvent){.type = RONDA_EVENT_LANE,
                                                  .enemy = body->handle,
                                                  .name = rn_symbols_string(&field->level->symbols,
                                                                            body->place.layer),
                                                  .position = body->place.position});
}

bool rn_leap_on(RnField *field, RnWalk *walk, RnBody *body) {
    RnLeap *leap = &rn_roam_of(field, body)->leap;
    if (leap->stepped == field->tick)
        return false;
    leap->stepped = field->tick;
    walk->leaping = ++leap->elapsed < leap->passage.ticks;
    RnPlace spot = leap->to;
    if (walk->leaping) {
        double share = (double)leap->elapsed / leap->passage.ticks;
        spot = rn_places_mix(leap->from, leap->to, share);
        spot.position.y -= rn_arc_height(leap->passage.arch, share);
    }
    body->place = (RnPlace){spot.position, spot.layer};
    body->z = spot.z;
    rn_note_lane(field, body, leap->from.layer);
    return !walk->leaping;
}

/* With nothing below, it falls to the bottom of the bounds. */
bool rn_leap_fall(RnField *field, RnWalk *walk, RnBody *body) {
    const RnScene *scene = field->scene;
    const RnMover *mover = &rn_roam_of(field, body)->mover;
    RnPlace from = rn_spot_of(body);
    RnPlace to = from;
    if (rn_side_holds(scene, mover, from))
        return false;
    if (!rn_side_settle(scene, mover, &to))
        to.position.y = rn_max(from.position.y, field->scene->bounds.most.y);
    if (rn_same(from.position, to.position))
        return false;
    rn_leap_begin(field, walk, body, (RnLeap){from, to, rn_side_jump(scene, from, to, 0)}, false);
    return true;
}
