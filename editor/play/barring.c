/* Whether an edit has barred the way of a recorded run. */
#include "play/barring.h"

#include "move/intruder.h"
#include "play/deeds.h"
#include "world/world.h"

/* NULL if it has none in that tick. */
static const RondaInput *move_at(const Recording *recording, int64_t tick, const char *name) {
    for (guint i = recording_find(recording, tick);
         i < recording->inputs->len && recording_at(recording, i)->tick == tick; i++) {
        const RondaInput *input = &recording_at(recording, i)->input;
        if (input->type == RONDA_INPUT_MOVE && g_str_equal(input->name, name))
            return input;
    }
    return NULL;
}

/* With half its body, so that no rounding bars a step that went along a wall. */
static bool passes_through(RnIntruder intruder, RnPlace from, RnPlace to) {
    const RnOverlay *overlay = intruder.overlay;
    double slack = 1e-6 * overlay->scene->scale;
    intruder.mover.radius /= 2;
    RnPlace end = overlay->scene->models ? rn_take_step(overlay, &intruder.mover, NULL, from, to, 0)
                                         : rn_intruder_slide(&intruder, from, to.position);
    return rn_distance(end.position, to.position) > slack ||
           (overlay->scene->models && rn_parts_in_space(overlay, from, to, intruder.mover.height));
}

/* No jump or fall keeps one height for three ticks. */
static bool walks_on_air(const RondaWorld *world, const RnIntruder *intruder,
                         const RondaInput *before, const RondaInput *last, const RondaInput *move) {
    const RnScene *scene = intruder->overlay->scene;
    if (!before || !last)
        return false;
    if (scene->models) {
        RnPlace place = {last->position, .z = last->z};
        return before->z == last->z && last->z == move->z &&
               (!rn_come_to_rest(scene, &intruder->mover, &place) ||
                place.z < last->z - intruder->mover.height / 2) &&
               !rn_has_room(intruder->overlay, &intruder->mover,
                            (RnPlace){last->position, .z = last->z});
    }
    RondaIntruder state = {sizeof state, true, last->position, last->layer};
    return scene->side && before->position.y == last->position.y &&
           last->position.y == move->position.y && ronda_world_steer(world, &state, NULL, &state) &&
           state.airborne && state.position.y > last->position.y;
}

/* A gap link leads over anything. From the side, its arc may be at any height. */
static bool is_on_gap(const RnIntruder *intruder, RondaVector spot) {
    const RnScene *scene = intruder->overlay->scene;
    double reach = 2 * rn_footing_reach(scene, intruder->mover.radius) + intruder->stride;
    RN_EACH (gap, scene->level, RN_KIND_GAP) {
        const RnValue *line = rn_value(gap, RN_POINTS);
        RnSegment way = {line->points[0], line->points[line->count - 1]};
        if (scene->side)
            way.from.y = way.to.y = spot.y;
        if (rn_segment_distance(way, spot) <= reach)
            return true;
    }
    return false;
}

bool is_barred(const Recording *recording, const RondaWorld *world) {
    RondaPlayer player;
    if (!intruder_find(world, &player) || !g_str_has_prefix(player.name, INTRUDER_NAME))
        return false;
    int64_t now = ronda_world_tick(world);
    const RondaInput *move = move_at(recording, now + 1, player.name);
    if (!move || !g_str_equal(move->layer ? move->layer : "", player.layer))
        return false;
    RnIntruder intruder = rn_intruder_of(&world->minds.field.overlay);
    RnPlace from = {player.position, rn_layer_named(world, player.layer), player.z};
    RnPlace to = {move->position, from.layer, move->z};
    return (passes_through(intruder, from, to) ||
            walks_on_air(world, &intruder, move_at(recording, now - 1, player.name),
                         move_at(recording, now, player.name), move)) &&
           !is_on_gap(&intruder, to.position);
}
