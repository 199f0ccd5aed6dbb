/* The played intruder seen from the side, where it stands as enemies do, and gravity pulls. */
#include "move/intruder.h"

/* Of its radius: a move that is cut short by less was not hindered. */
static const double slack = 1e-6;

/* One tick, which is taken in pieces short enough to miss no floor. */
typedef struct Going {
    const RnIntruder *intruder;
    const RnScene *scene;
    RnIntruderState state;
    bool drops;    /* Through platforms and the tops of ladders. */
    double leeway; /* How much further it may yet go sideways. */
} Going;

static RnPlace step_to(const Going *going, RnPlace to) {
    const RnIntruder *intruder = going->intruder;
    return rn_intruder_take_step(intruder, going->state.place, to, rn_side_room(&intruder->mover));
}

/* Whatever turns it aside, it goes sideways no faster than it walks. */
static void move_to(Going *going, RnPlace end) {
    RnPlace *place = &going->state.place;
    double across = fabs(end.position.x - place->position.x);
    bool too_far = across > going->leeway + slack * going->intruder->stride / 16;
    *place = too_far ? rn_places_mix(*place, end, going->leeway / across) : end;
    going->leeway = rn_max(going->leeway - across, 0);
}

static bool find_footing(const Going *going, RnPlace *spot, double depth) {
    return rn_side_footing(going->scene, &going->intruder->mover, spot, depth, going->drops);
}

static bool is_borne(const Going *going, RnPlace spot) {
    return rn_side_bears(going->scene, &going->intruder->mover, spot);
}

/* On foot it follows the floor. Pushing against what is too steep for one gains it no height. */
static void go_across(Going *going, double by) {
    RnPlace *place = &going->state.place;
    double radius = going->intruder->mover.radius;
    RnPlace to = rn_place_moved(*place, by, 0);
    if (!going->state.airborne)
        find_footing(going, &to, is_borne(going, to) ? 0 : radius / 2);
    RnPlace end = step_to(going, to);
    if (end.position.y >= rn_min(place->position.y, to.position.y) - slack * radius &&
        (end.position.x - place->position.x) * by >= 0)
        move_to(going, end);
}

static bool land(Going *going, double depth) {
    RnPlace floor = going->state.place;
    if (!find_footing(going, &floor, depth))
        return false;
    RnPlace end = step_to(going, floor);
    if (rn_distance(end.position, floor.position) > slack * going->intruder->mover.radius)
        return false;
    going->state = (RnIntruderState){floor};
    return true;
}

/* It goes no higher than where it is still held. */
static void climb(Going *going, double by) {
    RnPlace to = rn_place_moved(going->state.place, 0, by);
    if (by >= 0 && land(going, by))
        return;
    if (by > 0 || is_borne(going, to) || find_footing(going, &to, 0))
        move_to(going, step_to(going, to));
}

/* It slips off what it cannot stand on. One that is wedged, or on someone's head, can jump from
 * there. */
static void fly(Going *going, double by) {
    RnIntruderState *state = &going->state;
    if (by > 0 && land(going, by))
        return;
    RnPlace end = step_to(going, rn_place_moved(state->place, 0, by));
    RondaVector way = rn_subtract(end.position, state->place.position);
    move_to(going, end);
    if (fabs(way.x) <= slack * going->intruder->mover.radius && fabs(way.y) < fabs(by) / 2) {
        state->fall = 0;
        state->airborne = by < 0;
    }
}

RnIntruderState rn_intruder_side_step(const RnIntruder *intruder, RnIntruderState state,
                                      RondaVector step, bool jump) {
    const RnScene *scene = intruder->overlay->scene;
    const RnMover *mover = &intruder->mover;
    Going going = {intruder, scene, state, step.y > 0, intruder->stride};
    RnIntruderState *now = &going.state;
    if (jump && !now->airborne && mover->jump_height > 0)
        *now = (RnIntruderState){now->place, -sqrt(2 * scene->gravity * mover->jump_height), true};
    else if (now->fall >= 0 && is_borne(&going, now->place))
        *now = (RnIntruderState){now->place};
    else if (!now->airborne && !land(&going, mover->radius / 2))
        now->airborne = true;

    double gain = now->airborne ? scene->gravity / RONDA_TICKS_PER_SECOND : 0;
    double drop = (now->fall + gain / 2) / RONDA_TICKS_PER_SECOND;
    now->fall += gain;
    int pieces = rn_slide_steps(scene, rn_length(step) + fabs(drop), mover->radius / 2);
    for (int i = 0; i < pieces; i++) {
        double by = rn_min(fabs(step.x) / pieces, going.leeway);
        if (by > 0)
            go_across(&going, step.x < 0 ? -by : by);
        if (now->airborne)
            fly(&going, drop / pieces);
        else if (is_borne(&going, now->place))
            climb(&going, step.y / pieces);
    }
    double bottom = scene->bounds.most.y + (scene->bounded ? -0.7 * mover->radius : 0);
    now->lost = now->place.position.y >= bottom && !rn_side_holds(scene, mover, now->place);
    return *now;
}
