/* The rails in a snapshot. A rider's interval and clock are enough to place it. */
#include "base/haste.h"
#include "world/snapshot.h"

static void code_leg(RnSnapshot *snapshot, RnRider *rider) {
    RnCodec *codec = &snapshot->codec;
    const RnRails *rails = &snapshot->world->riding.rails;
    const RnStop *stop = &rails->stops[rider->node];
    rn_code_whole(codec, rider->leg, RN_NONE, stop->first_leg,
                  stop->first_leg + stop->leg_count - 1);
    const RnLinkPath *path = rn_rider_path(rider, rails);
    if (snapshot->version == 1)
        rider->piece = 0;
    else
        rn_code_count(codec, rider->piece, path ? path->count - 2 : 0);
    rn_code_require(codec, !rider->duration || stop->leg_count);
}

static void code_rider(RnSnapshot *snapshot, RnRider *rider) {
    RnCodec *codec = &snapshot->codec;
    rn_code_tick(codec, rider->began);
    rn_code_count(codec, rider->duration, RN_SAVED_TICKS);
    rn_code_number(codec, rider->came, 0, 0, 360);
    rn_code_number(codec, rider->facing, rider->came, 0, 360);
    rn_code_number(codec, rider->turned, 0, 0, 360);
    rn_code_count(codec, rider->node, snapshot->census.counts[RN_LISTED_NODES] - 1);
    if (snapshot->patch) {
        rn_code_index(codec, rider->leg, INT32_MAX);
        rn_code_count(codec, rider->piece, INT32_MAX);
    } else {
        code_leg(snapshot, rider);
    }
    rn_code_flag(codec, rider->arrived, false);
    rn_code_require(codec, rider->duration || rider->leg == RN_NONE);
}

/* The level gives those that it places their pacings; one from the pool brings its own. */
static void code_newcomer(RnSnapshot *snapshot, RnPacing *pacing, RondaEnemy *handle) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_part_open(codec);
    rn_code_count(codec, handle->generation, UINT32_MAX);
    rn_code_number(codec, pacing->speed, 1, rn_attributes[RN_SPEED].least,
                   rn_attributes[RN_SPEED].most);
    rn_code_amount(codec, pacing->turn, 0);
    rn_code_amount(codec, pacing->look, 0);
    rn_code_bits(codec, pacing->dice);
    rn_code_count(codec, pacing->look_ticks, INT32_MAX);
    rn_code_count(codec, pacing->start, snapshot->census.counts[RN_LISTED_NODES] - 1);
    rn_code_whole(codec, pacing->entry, RN_NONE, RN_UNTIMED,
                  snapshot->patch ? INT32_MAX
                                  : snapshot->world->riding.timetable.entries.count - 1);
    rn_code_require(codec, pacing->look == 0 || pacing->look_ticks);
    rn_part_close(codec, outer);
}

/* Where the parts of one seat are kept. */
typedef struct SeatParts {
    RnSeat *seat;
    RondaVector *position;
    double *facing;
    RondaEnemy *handle;
} SeatParts;

static void code_seat(RnSnapshot *snapshot, SeatParts parts, bool pooled) {
    RnCodec *codec = &snapshot->codec;
    RnSeat *seat = parts.seat;
    RnRecord outer = rn_item_open(codec);
    code_rider(snapshot, &seat->rider);
    rn_code_whole(codec, seat->offset, snapshot->version == 1 ? seat->head_start : 0,
                  -RN_SAVED_TICKS, RN_SAVED_TICKS);
    rn_code_flag(codec, seat->parked, false);
    int64_t elapsed =
        seat->offset + (seat->parked ? 0 : snapshot->world->riding.tick) - seat->rider.began;
    rn_code_require(codec,
                    elapsed >= 0 && (!seat->rider.duration || elapsed < seat->rider.duration));
    if (seat->parked) {
        rn_code_vector(codec, parts.position, (RondaVector){0});
        rn_code_number(codec, *parts.facing, 0, 0, 360);
    }
    if (pooled)
        code_newcomer(snapshot, &seat->pacing, parts.handle);
    rn_code_flag(codec, seat->stalled, false);
    rn_item_close(codec, outer);
}

static void code_each_seat(RnSnapshot *snapshot) {
    RnRiding *riding = &snapshot->world->riding;
    for (int32_t i = 0; i < riding->count && !snapshot->codec.failed; i++)
        code_seat(snapshot,
                  (SeatParts){&riding->seats[i], &riding->positions[i], &riding->facings[i],
                              &riding->handles[i]},
                  i >= snapshot->world->placed_count);
}

/* Rollback spends most of its time here. With a copy that nothing else can point to, the compiler
 * keeps the codec in registers, and makes a loop for each direction. */
RN_FLATTEN static void code_seats(RnSnapshot *snapshot) {
    RnSnapshot copy = *snapshot;
    copy.patch = NULL;
    if (copy.codec.in) {
        code_each_seat(&copy);
    } else {
        copy.codec.in = NULL;
        code_each_seat(&copy);
    }
    snapshot->codec = copy.codec;
}

static void load_patched_seat(RnSnapshot *snapshot, int32_t saved, bool pooled) {
    RnRiding *riding = &snapshot->world->riding;
    RnSeat seat = {0};
    RondaVector position = {0};
    double facing = 0;
    RondaEnemy handle = {0};
    code_seat(snapshot, (SeatParts){&seat, &position, &facing, &handle}, pooled);
    int32_t i = snapshot->patch->seats[saved];
    if (i == RN_NONE || snapshot->codec.failed ||
        !rn_code_require(&snapshot->codec, rn_patch_seat(snapshot->patch, i, &seat)))
        return;
    riding->positions[i] = position;
    riding->facings[i] = facing;
    riding->handles[i] = pooled ? handle : rn_placed_handle(snapshot->world, i);
}

void rn_code_rails(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RnPatch *patch = snapshot->patch;
    RondaWorld *world = snapshot->world;
    RnRiding *riding = &world->riding;
    int32_t placed = snapshot->census.counts[RN_LISTED_ENEMIES];
    int32_t count = riding->count;
    rn_code_whole(codec, count, placed, placed, snapshot->census.seats);
    rn_code_require(codec, !patch || count == patch->saved_seat_count);
    if (codec->in) {
        riding->tick = world->tick < 0 ? 0 : world->tick;
        riding->count = patch ? patch->seat_count : count;
    }
    for (int32_t i = 0; patch && i < count && !codec->failed; i++)
        load_patched_seat(snapshot, i, i >= placed);
    if (!patch)
        code_seats(snapshot);
    if (!codec->in)
        return;
    for (int32_t i = patch ? 0 : placed; i < riding->count; i++)
        riding->handles[i].index = riding->handles[i].generation ? i : 0;
    /* The pool's own movers are known only once the minds are loaded. */
    for (int32_t i = world->placed_count; riding->movers && i < riding->count; i++)
        riding->movers[i] = &world->minds.archetypes[0]->mover;
    if (patch && !codec->failed)
        rn_patch_new_seats(patch);
    if (!codec->failed)
        rn_riding_resume(riding);
}
