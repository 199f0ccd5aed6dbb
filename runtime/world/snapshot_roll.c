/* The roll of a snapshot: where each seat's enemy was, and who had those of the pool. A world of
 * the very same level works all that out for itself, so only a patch reads it. */
#include "world/snapshot.h"

/* What most seats have no need of. */
typedef struct Particulars {
    RnSymbol layer;
    double z;
    bool away;
    double speed;   /* On a bent link; else 0. */
    const char *id; /* These four are for a seat of the pool. */
    const char *type;
    int32_t spawn;
    bool vacant;
} Particulars;

static void code_particulars(RnSnapshot *snapshot, Particulars *seat) {
    RnCodec *codec = &snapshot->codec;
    RnRecord outer = rn_item_open(codec);
    rn_code_layer(snapshot, &seat->layer);
    rn_code_real(codec, seat->z, 0);
    rn_code_flag(codec, seat->away, false);
    rn_code_number(codec, seat->speed, 0, rn_attributes[RN_SPEED].least,
                   rn_attributes[RN_SPEED].most);
    rn_code_text(codec, &seat->id);
    rn_code_text(codec, &seat->type);
    rn_code_index(codec, seat->spawn, snapshot->census.counts[RN_LISTED_NODES]);
    rn_code_flag(codec, seat->vacant, false);
    rn_item_close(codec, outer);
}

static void save_seat(RnSnapshot *snapshot, int32_t i) {
    RnCodec *codec = &snapshot->codec;
    const RondaWorld *world = snapshot->world;
    const RnRiding *riding = &world->riding;
    const RnRider *rider = &riding->seats[i].rider;
    const RnNode *nodes = world->graph.nodes;
    bool away = world->graph.node_count &&
                nodes[rider->node].route != nodes[riding->seats[i].pacing.start].route;
    double speed = rn_rider_path(rider, &riding->rails) ? riding->seats[i].pacing.speed : 0;
    Particulars more = {riding->layers[i], riding->heights[i], away, speed, "", "", RN_NONE};
    if (i >= world->placed_count) {
        const RnIdentity *identity = &world->identities[i];
        const RondaElement *type = identity->archetype->inheritance.sources[RN_SOURCE_TYPE];
        more.id = identity->id;
        more.type = type ? rn_string(type, RN_ID) : "";
        more.spawn = identity->spawn;
        more.vacant = !riding->handles[i].generation;
    }
    bool has_more = more.layer || more.z != 0 || away || speed > 0 || *more.id;
    int32_t heading = rider->leg == RN_NONE ? rider->node : world->graph.links[rider->leg].to;
    rn_save_varint(codec, has_more ? ~heading : heading);
    rn_save_word(codec, rn_bits_of(riding->positions[i].x));
    rn_save_word(codec, rn_bits_of(riding->positions[i].y));
    if (has_more)
        code_particulars(snapshot, &more);
}

void rn_save_roll(RnSnapshot *snapshot) {
    rn_save_varint(&snapshot->codec, snapshot->world->riding.count);
    for (int32_t i = 0; i < snapshot->world->riding.count; i++)
        save_seat(snapshot, i);
}

/* One that came during play stays while its type and its node do, and no placed enemy has its id.
 */
static bool may_stay(RnPatch *patch, const Particulars *seat) {
    RondaWorld *world = patch->world;
    RnSymbol type = rn_symbols_find(&world->level->symbols, rn_text(seat->type));
    const RnDirectoryEntry *named = rn_directory_find(&world->directory, seat->id);
    bool is_taken = named && named->body != RN_NONE &&
                    named->body < world->minds.field.first_player &&
                    !(named->body < world->placed_count && patch->former[named->body].kept);
    return (type || !*seat->type) && type < world->graph.symbol_count &&
           world->minds.archetypes[type] && !is_taken &&
           (seat->spawn == RN_NONE || rn_patched(patch, RN_LISTED_NODES, seat->spawn) != RN_NONE) &&
           strlen(seat->id) < world->minds.pooled_id_size;
}

static double load_coordinate(RnCodec *codec) {
    double coordinate = rn_number_of(rn_load_word(codec));
    return rn_code_require(codec, fabs(coordinate) <= RN_SAVED_SIZE) ? coordinate : 0;
}

/* In a pool that has shrunk, the vacant seats make way. */
static void load_seat(RnSnapshot *snapshot, int32_t i, bool crowded) {
    RnCodec *codec = &snapshot->codec;
    RnPatch *patch = snapshot->patch;
    int64_t heading = rn_load_varint(codec);
    RondaVector position;
    position.x = load_coordinate(codec);
    position.y = load_coordinate(codec);
    Particulars more = {.id = "", .type = "", .spawn = RN_NONE};
    if (heading < 0)
        code_particulars(snapshot, &more);
    heading = heading < 0 ? ~heading : heading;
    if (!rn_code_require(codec, !heading || heading < snapshot->census.counts[RN_LISTED_NODES]))
        return;
    if (i >= snapshot->census.counts[RN_LISTED_ENEMIES]) {
        if (may_stay(patch, &more) && !(crowded && more.vacant) &&
            patch->seat_count < snapshot->world->seat_count)
            patch->seats[i] = patch->seat_count++;
        else if (!more.vacant)
            rn_patch_tell(patch, RONDA_CHANGE_REMOVED, "enemy", more.id);
    }
    if (patch->seats[i] != RN_NONE)
        patch->former[patch->seats[i]] =
            (RnFormerSeat){.kept = true,
                           .away = more.away,
                           .from_game = *more.id && more.spawn == RN_NONE,
                           .speed = more.speed,
                           .heading = rn_patched(patch, RN_LISTED_NODES, (int32_t)heading),
                           .place = {position, more.layer, more.z}};
}

void rn_load_roll(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    const RondaWorld *world = snapshot->world;
    int32_t placed = snapshot->census.counts[RN_LISTED_ENEMIES];
    int64_t count = rn_load_varint(codec);
    if (!rn_code_require(codec, count >= placed && count <= snapshot->census.seats))
        return;
    snapshot->patch->saved_seat_count = (int32_t)count;
    for (int32_t i = 0; i < count && !codec->failed; i++)
        load_seat(snapshot, i, count - placed > world->seat_count - world->placed_count);
}
