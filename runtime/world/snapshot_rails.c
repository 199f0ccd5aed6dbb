/* The rails in a snapshot. A rider's interval and clock are enough to place it. */
#include "world/snapshot.h"

static void code_rider(RnCodec *codec, RnRider *rider, const RnRails *rails) {
    rn_code_tick(codec, rider->began);
    rn_code_count(codec, rider->duration, RN_SAVED_TICKS);
    rn_code_number(codec, rider->came, 0, 0, 360);
    rn_code_number(codec, rider->facing, rider->came, 0, 360);
    rn_code_number(codec, rider->turned, 0, 0, 360);
    rn_code_count(codec, rider->node, rails->graph->node_count - 1);
    const RnStop *stop = &rails->stops[rider->node];
    rn_code_whole(codec, rider->leg, RN_NONE, stop->first_leg,
                  stop->first_leg + stop->leg_count - 1);
    if (codec->in)
        rider->piece = 0;
    if (!codec->failed && rn_rider_path(rider, rails))
        rn_code_count(codec, rider->piece, rn_rider_path(rider, rails)->count - 2);
    rn_code_flag(codec, rider->arrived, false);
    rn_code_require(codec, rider->duration ? stop->leg_count : rider->leg == RN_NONE);
}

/* The level gives those that it places their pacings; one from the pool brings its own. */
static void code_newcomer(RnSnapshot *snapshot, int32_t i) {
    RnCodec *codec = &snapshot->codec;
    RnRiding *riding = &snapshot->world->riding;
    RnPacing *pacing = &riding->seats[i].pacing;
    RnRecord outer = rn_part_open(codec);
    rn_code_count(codec, riding->handles[i].generation, UINT32_MAX);
    rn_code_number(codec, pacing->speed, 1, rn_attributes[RN_SPEED].least,
                   rn_attributes[RN_SPEED].most);
    rn_code_amount(codec, pacing->turn, 0);
    rn_code_amount(codec, pacing->look, 0);
    rn_code_bits(codec, pacing->dice);
    rn_code_count(codec, pacing->look_ticks, INT32_MAX);
    rn_code_count(codec, pacing->start, riding->rails.graph->node_count - 1);
    rn_code_index(codec, pacing->entry, riding->timetable.entries.count);
    rn_code_require(codec, pacing->look == 0 || pacing->look_ticks);
    rn_part_close(codec, outer);
    if (codec->in)
        riding->handles[i].index = riding->handles[i].generation ? i : 0;
}

static void code_seat(RnSnapshot *snapshot, int32_t i) {
    RnCodec *codec = &snapshot->codec;
    RnRiding *riding = &snapshot->world->riding;
    RnSeat *seat = &riding->seats[i];
    RnRecord outer = rn_item_open(codec);
    code_rider(codec, &seat->rider, &riding->rails);
    rn_code_whole(codec, seat->offset, seat->head_start, -RN_SAVED_TICKS, RN_SAVED_TICKS);
    rn_code_flag(codec, seat->parked, false);
    int64_t elapsed = seat->offset + (seat->parked ? 0 : riding->tick) - seat->rider.began;
    rn_code_require(codec,
                    elapsed >= 0 && (!seat->rider.duration || elapsed < seat->rider.duration));
    if (seat->parked) {
        rn_code_vector(codec, &riding->positions[i], (RondaVector){0});
        rn_code_number(codec, riding->facings[i], 0, 0, 360);
    }
    if (i >= snapshot->world->placed_count)
        code_newcomer(snapshot, i);
    rn_item_close(codec, outer);
}

void rn_code_rails(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnRiding *riding = &world->riding;
    if (codec->in)
        riding->tick = world->tick < 0 ? 0 : world->tick;
    rn_code_whole(codec, riding->count, world->placed_count, world->placed_count,
                  world->seat_count);
    for (int32_t i = 0; i < riding->count && !codec->failed; i++)
        code_seat(snapshot, i);
    if (codec->in && !codec->failed)
        rn_riding_resume(riding);
}
