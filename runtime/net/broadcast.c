/* The server's side: giving each thing in a world an actor, and writing down what changes. */
#include "base/error.h"
#include "net/reckoning.h"
#include "world/world.h"

typedef struct SentActor {
    RnProxy proxy;
    RnLastSent trail;
    uint64_t identity;
    int64_t seen; /* The last tick that it was there. */
} SentActor;

typedef RN_ARRAY(int32_t) Numbers;

struct RondaBroadcast {
    const RondaWorld *world;
    RondaAllocator allocator;
    RnTolerance tolerance;
    int64_t tick;
    int32_t lapse; /* The ticks since the one that was noted before. */
    double scale;
    RN_ARRAY(SentActor) actors;
    Numbers vacant;
    Numbers casts[RN_LIST_COUNT]; /* The actor for each place in a list, or RN_NONE. */
    RnPacket news;                /* The ticks since the last take. */
    RnPacket given;               /* What the game was last handed. */
    bool failed;
};

static void say(RondaBroadcast *broadcast, const RnMessage *message) {
    const RondaAllocator *allocator = &broadcast->allocator;
    RnProxy *proxy = &broadcast->actors.items[message->actor].proxy;
    broadcast->failed |= !rn_message_write(&broadcast->news, allocator, message) ||
                         !rn_proxy_obey(proxy, allocator, message, broadcast->tick);
}

/* Returns RN_NONE when out of memory. */
static int32_t spawn(RondaBroadcast *broadcast, const RnSighting *sighting) {
    const RondaAllocator *allocator = &broadcast->allocator;
    Numbers *vacant = &broadcast->vacant;
    int32_t number = vacant->count ? vacant->items[--vacant->count] : broadcast->actors.count;
    if (number == broadcast->actors.count &&
        (!rn_reserve(allocator, vacant, number + 1) ||
         !rn_push(allocator, &broadcast->actors, (SentActor){0})))
        return RN_NONE;
    SentActor *actor = &broadcast->actors.items[number];
    *actor = (SentActor){actor->proxy, rn_last_sent_begin(sighting), sighting->identity};
    const char *name = sighting->name ? sighting->name : "";
    const char *type = sighting->type ? rn_string(sighting->type, RN_ID) : "";
    say(broadcast,
        &(RnMessage){RN_SAY_SPAWN, number, {sighting->kind}, {rn_text(name), rn_text(type)}});
    return number;
}

/* A restored world may have another thing under the same identity, so the name counts too. */
static bool plays(const RondaBroadcast *broadcast, int32_t number, const RnSighting *sighting) {
    const SentActor *actor = number == RN_NONE ? NULL : &broadcast->actors.items[number];
    return actor && actor->proxy.kind == sighting->kind && actor->identity == sighting->identity &&
           (!sighting->name ||
            rn_same_name(sighting->name, rn_proxy_label(&actor->proxy, RN_LABEL_NAME)));
}

/* The actor that a thing had in the last tick, which is moved up to its place; or RN_NONE. */
static int32_t recognize(RondaBroadcast *broadcast, RnList list, int32_t index,
                         const RnSighting *sighting) {
    Numbers *cast = &broadcast->casts[list];
    int32_t end = list >= RN_LIST_MISSILES ? cast->count : index + 1;
    for (int32_t i = index; i < end; i++) {
        int32_t number = cast->items[i];
        if (plays(broadcast, number, sighting)) {
            cast->items[i] = cast->items[index];
            return number;
        }
    }
    return RN_NONE;
}

static void update(RondaBroadcast *broadcast, int32_t number, const RnSighting *sighting) {
    const RondaWorld *world = broadcast->world;
    SentActor *actor = &broadcast->actors.items[number];
    actor->seen = broadcast->tick;
    const char *layer = rn_symbols_string(&world->level->symbols, sighting->layer);
    if (!rn_same_name(layer, rn_proxy_label(&actor->proxy, RN_LABEL_LAYER)))
        say(broadcast, &(RnMessage){RN_SAY_LAYER, number, .texts = {rn_text(layer)}});
    for (RnSay trait = RN_SAY_STATE; trait < RN_SAY_COUNT; trait++)
        if (actor->proxy.traits[RN_TRAIT(trait)] != sighting->traits[RN_TRAIT(trait)])
            say(broadcast, &(RnMessage){trait, number, {sighting->traits[RN_TRAIT(trait)]}});

    if (broadcast->lapse > 1)
        rn_last_sent_skip(&actor->trail, sighting, broadcast->lapse);
    RnMessage corrections[RN_CORRECTION_LIMIT];
    int count = rn_reckon(&actor->trail, &actor->proxy.motion, sighting, broadcast->tolerance,
                          broadcast->tick, world->tick, corrections);
    for (int i = 0; i < count; i++) {
        corrections[i].actor = number;
        say(broadcast, &corrections[i]);
    }
}

static bool note_list(RondaBroadcast *broadcast, RnList list) {
    Numbers *cast = &broadcast->casts[list];
    RnSighting sighting;
    int32_t index = 0;
    for (; rn_sight(broadcast->world, broadcast->scale, list, index, &sighting); index++) {
        if (index == cast->count && !rn_push(&broadcast->allocator, cast, RN_NONE))
            return false;
        int32_t number = RN_NONE;
        if (sighting.kind != RONDA_ACTOR_NONE) {
            number = recognize(broadcast, list, index, &sighting);
            if (number == RN_NONE && (number = spawn(broadcast, &sighting)) == RN_NONE)
                return false;
            update(broadcast, number, &sighting);
        }
        cast->items[index] = number;
    }
    cast->count = index;
    return true;
}

static void despawn_unseen(RondaBroadcast *broadcast) {
    for (int32_t number = 0; number < broadcast->actors.count; number++) {
        const SentActor *actor = &broadcast->actors.items[number];
        if (actor->seen == broadcast->tick || actor->proxy.kind == RONDA_ACTOR_NONE)
            continue;
        say(broadcast, &(RnMessage){RN_SAY_DESPAWN, number});
        broadcast->vacant.items[broadcast->vacant.count++] = number;
    }
}

static bool end_tick(RondaBroadcast *broadcast, RnPacket *packet) {
    return rn_message_write(packet, &broadcast->allocator, &(RnMessage){RN_SAY_END});
}

/* In the ticks that it has not seen, the actors go on as they were. */
static bool note(RondaBroadcast *broadcast, int32_t lapse, RondaError *error) {
    broadcast->tick += broadcast->lapse = lapse;
    for (int32_t i = 1; i < lapse; i++)
        broadcast->failed |= !end_tick(broadcast, &broadcast->news);
    for (RnList list = 0; list < RN_LIST_COUNT && !broadcast->failed; list++)
        if (!note_list(broadcast, list))
            broadcast->failed = true;
    if (broadcast->failed)
        return rn_fail_memory(error);
    despawn_unseen(broadcast);
    broadcast->failed |= !end_tick(broadcast, &broadcast->news);
    return !broadcast->failed || rn_fail_memory(error);
}

bool ronda_broadcast_note(RondaBroadcast *broadcast, RondaError *error) {
    const RnFrame *frame = &broadcast->world->frame;
    int32_t lapse = frame->is_latest ? frame->ticks : 1;
    return lapse ? note(broadcast, lapse, error) : !broadcast->failed || rn_fail_memory(error);
}

static const void *give(const RondaBroadcast *broadcast, bool whole, size_t *size) {
    *size = whole ? (size_t)broadcast->given.count : 0;
    return whole ? broadcast->given.items : NULL;
}

const void *ronda_broadcast_take(RondaBroadcast *broadcast, size_t *size) {
    RnPacket spare = broadcast->given;
    spare.count = 0;
    broadcast->given = broadcast->news;
    broadcast->failed |=
        !rn_packet_begin(&spare, &broadcast->allocator, (RnPacketHead){false, broadcast->tick + 1});
    broadcast->news = spare;
    return give(broadcast, !broadcast->failed, size);
}

const void *ronda_broadcast_welcome(RondaBroadcast *broadcast, size_t *size) {
    const RondaAllocator *allocator = &broadcast->allocator;
    RnPacket *packet = &broadcast->given;
    packet->count = 0;
    bool whole =
        !broadcast->failed &&
        rn_packet_begin(packet, allocator, (RnPacketHead){true, broadcast->tick, broadcast->scale});
    for (int32_t number = 0; whole && number < broadcast->actors.count; number++)
        whole = rn_proxy_introduce(&broadcast->actors.items[number].proxy, number, broadcast->tick,
                                   packet, allocator);
    return give(broadcast, whole && end_tick(broadcast, packet), size);
}

/* Below two sixteenths, rounding alone would call for a correction in every tick. */
static bool read_tolerance(double given, double *tolerance) {
    if (given != 0)
        *tolerance = given;
    return *tolerance >= 2.0 / RN_GRAIN;
}

RondaBroadcast *ronda_broadcast_new(const RondaWorld *world, const RondaBroadcastOptions *options,
                                    RondaError *error) {
    RondaBroadcastOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    RnTolerance tolerance = {.distance = 0.5, .angle = 4};
    double scale = world ? rn_level_scale(world->level) : 1;
    if (!world || !read_tolerance(known.tolerance / scale, &tolerance.distance) ||
        !read_tolerance(known.facing_tolerance, &tolerance.angle)) {
        rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, world ? "options" : "world");
        return NULL;
    }
    RondaBroadcast *broadcast = rn_reallocate(&world->arena.allocator, NULL, sizeof *broadcast);
    if (broadcast) {
        *broadcast = (RondaBroadcast){world, world->arena.allocator, tolerance, world->tick - 1,
                                      .scale = scale};
        /* The first tick reaches replicas only through welcomes. */
        if (note(broadcast, 1, NULL) && ronda_broadcast_take(broadcast, &(size_t){0}))
            return broadcast;
    }
    ronda_broadcast_free(broadcast);
    rn_fail_memory(error);
    return NULL;
}

void ronda_broadcast_free(RondaBroadcast *broadcast) {
    if (!broadcast)
        return;
    RondaAllocator allocator = broadcast->allocator;
    for (int32_t number = 0; number < broadcast->actors.count; number++)
        rn_proxy_free(&broadcast->actors.items[number].proxy, &allocator);
    for (RnList list = 0; list < RN_LIST_COUNT; list++)
        rn_free(&allocator, broadcast->casts[list].items);
    rn_free(&allocator, broadcast->actors.items);
    rn_free(&allocator, broadcast->vacant.items);
    rn_free(&allocator, broadcast->news.items);
    rn_free(&allocator, broadcast->given.items);
    rn_free(&allocator, broadcast);
}
