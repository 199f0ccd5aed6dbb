/* Listing what a level holds, and pairing the lists of two versions of it.
 *
 * Two levels are different ones if either has enemies and they share no enemy's id, counting the
 * nodes that waves come from. Ids such as "guard" are in many levels, so they are also different
 * if the titles differ and none of a sample of 16 nodes and walls is still in its place. */
#include "world/catalogue.h"

#include "base/hash.h"
#include "level/fingerprint.h"

#include <stdlib.h>

enum {
    LONGEST_PREFIX = 63,
};

/* Two entries are the same thing if both parts agree. Of several alike, the order decides. */
typedef struct Listing {
    const char *name;
    uint64_t detail; /* Tells apart the things that need have no id. */
} Listing;

typedef void (*EntryVisitor)(void *context, Listing listing);

static const char *id_of(const RondaElement *element) {
    return rn_value(element, RN_ID) ? rn_string(element, RN_ID) : "";
}

static bool has_details(RnListed list) {
    return list == RN_LISTED_GOALS || list == RN_LISTED_ORDERS || list == RN_LISTED_BRANCHES ||
           list == RN_LISTED_LAMPS;
}

/* A goal or a lamp that has no id is known by its place. */
static Listing placed_listing(const RondaElement *thing) {
    uint64_t place = rn_values_fingerprint(thing, (RnAttribute[]){RN_X, RN_Y, RN_LAYER}, 3);
    return (Listing){id_of(thing), *id_of(thing) ? 0 : place};
}

/* An order to do something else is another order, whatever its id. */
static Listing order_listing(const RondaElement *order) {
    static const RnAttribute deed[] = {RN_DO, RN_DESTINATION, RN_ON_SIGNAL, RN_WHO};
    return (Listing){id_of(order), rn_values_fingerprint(order, deed, *id_of(order) ? 2 : 4)};
}

static Listing branch_listing(const RondaElement *branch) {
    const RondaElement *tree = branch;
    while (tree->kind != RN_KIND_TREE)
        tree = tree->parent;
    uint64_t leaf = rn_values_fingerprint(branch, (RnAttribute[]){RN_LEAF}, 1);
    return (Listing){id_of(tree), rn_hash_text(leaf, rn_text(rn_kinds[branch->kind].name))};
}

static Listing listing_at(const RondaWorld *world, RnListed list, int32_t i) {
    const RnField *field = &world->minds.field;
    switch (list) {
    case RN_LISTED_ENEMIES:
        return (Listing){world->identities[i].id};
    case RN_LISTED_STRUCTURES:
        return (Listing){field->bodies.items[field->first_structure + i].name};
    case RN_LISTED_DOORS:
        return (Listing){id_of(field->scene->doors.walls[i].element)};
    case RN_LISTED_WAVES:
        return (Listing){id_of(world->waves.items[i].element)};
    case RN_LISTED_ORDERS:
        return order_listing(world->minds.orders[i].element);
    case RN_LISTED_BRANCHES:
        return branch_listing(world->minds.branches[i].element);
    case RN_LISTED_LAMPS:
        return placed_listing(field->scene->lamps[i].element);
    case RN_LISTED_FACTIONS:
        return (Listing){world->faction_names[i]};
    default:
        return (Listing){id_of(world->graph.nodes[i].element)};
    }
}

static void visit_list(const RondaWorld *world, RnListed list, EntryVisitor visit, void *context) {
    if (list == RN_LISTED_GOALS) {
        RN_EACH (goal, world->level, RN_KIND_GOAL)
            visit(context, placed_listing(goal));
        return;
    }
    bool origins = list == RN_LISTED_ORIGINS;
    int32_t count = origins ? world->graph.node_count : rn_census(world).counts[list];
    for (int32_t i = 0; i < count; i++)
        if (!origins || world->graph.nodes[i].origin)
            visit(context, listing_at(world, list, i));
}

RnCensus rn_census(const RondaWorld *world) {
    const RnMinds *minds = &world->minds;
    const RnField *field = &minds->field;
    return (RnCensus){{[RN_LISTED_ENEMIES] = world->placed_count,
                       [RN_LISTED_NODES] = world->graph.node_count,
                       [RN_LISTED_ORIGINS] = world->origin_count,
                       [RN_LISTED_STRUCTURES] = field->first_player - field->first_structure,
                       [RN_LISTED_DOORS] = field->scene->doors.wall_count,
                       [RN_LISTED_GOALS] = world->goal_count,
                       [RN_LISTED_WAVES] = world->waves.count,
                       [RN_LISTED_ORDERS] = minds->order_count,
                       [RN_LISTED_BRANCHES] = minds->branch_count,
                       [RN_LISTED_FACTIONS] = field->faction_count,
                       [RN_LISTED_LAMPS] = field->scene->lamp_count},
                      world->seat_count,
                      field->scene->doors.edge_count};
}

typedef struct ListWriter {
    RnCodec *codec;
    bool details;
    const char *last;
} ListWriter;

/* Ids mostly count up, so each name is stored as how much it shares with the last, and the rest. */
static void save_listing(void *context, Listing listing) {
    ListWriter *writer = context;
    int shared = 0;
    while (shared < LONGEST_PREFIX && listing.name[shared] &&
           listing.name[shared] == writer->last[shared])
        shared++;
    rn_save_varint(writer->codec, shared);
    rn_save_bytes(writer->codec, listing.name + shared, strlen(listing.name + shared) + 1);
    if (writer->details)
        rn_save_word(writer->codec, listing.detail);
    writer->last = listing.name;
}

static const char *load_name(RnCodec *codec, const char *last, RnArena *arena) {
    int64_t shared = rn_load_varint(codec);
    const char *rest = rn_load_string(codec);
    if (!rn_code_require(codec, shared >= 0 && shared <= LONGEST_PREFIX &&
                                    !memchr(last, 0, (size_t)shared)))
        return "";
    char *name = rn_new(arena, char, (size_t)shared + strlen(rest) + 1);
    if (!name)
        return "";
    memcpy(name, last, (size_t)shared);
    memcpy(name + shared, rest, strlen(rest) + 1);
    return name;
}

/* The numbers that stand before the lists. */
static void code_outline(RnCodec *codec, RnCensus *census, RnLikeness *likeness) {
    RnRecord counts = rn_item_open(codec);
    for (RnListed list = 0; list < RN_LISTED_COUNT; list++)
        rn_code_count(codec, census->counts[list],
                      (int64_t)rn_min((double)codec->size, INT32_MAX / 4));
    rn_item_close(codec, counts);
    RnRecord outer = rn_item_open(codec);
    int32_t placed = census->counts[RN_LISTED_ENEMIES];
    rn_code_whole(codec, census->seats, placed, placed, placed + RN_POOL_LIMIT);
    rn_code_count(codec, census->door_edges, INT32_MAX / 2);
    rn_code_bits(codec, likeness->title);
    rn_code_bits(codec, likeness->shape);
    for (int i = 0; i < RN_LANDMARKS; i++)
        rn_code_bits(codec, likeness->landmarks[i]);
    rn_item_close(codec, outer);
}

static void write_catalogue(const RondaWorld *world, RnCodec *codec) {
    RnCensus census = rn_census(world);
    RnLikeness likeness = rn_level_likeness(world->level);
    code_outline(codec, &census, &likeness);
    for (RnListed list = 0; list < RN_LISTED_COUNT; list++)
        visit_list(world, list, save_listing, &(ListWriter){codec, has_details(list), ""});
}

/* Saving cannot fail: with no memory for the copy, the catalogue is written afresh each time. */
void rn_catalogue_save(RondaWorld *world, RnCodec *codec) {
    RnBuffer *kept = &world->catalogue;
    if (!kept->bytes) {
        RnCodec measure = {0};
        write_catalogue(world, &measure);
        kept->size = measure.at;
        kept->bytes = rn_reallocate(&world->arena.allocator, NULL, kept->size);
        write_catalogue(world,
                        kept->bytes ? &(RnCodec){.out = kept->bytes, .size = kept->size} : codec);
    }
    if (kept->bytes)
        rn_save_bytes(codec, kept->bytes, kept->size);
}

typedef struct HashedEntry {
    uint64_t hash;
    int32_t index;
} HashedEntry;

typedef struct Keys {
    HashedEntry *items;
    const char **names;
    int32_t count;
} Keys;

static void add_key(void *context, Listing listing) {
    Keys *keys = context;
    keys->items[keys->count] =
        (HashedEntry){rn_hash_text(listing.detail, rn_text(listing.name)), keys->count};
    keys->names[keys->count++] = listing.name;
}

static int by_hash(const void *a, const void *b) {
    const HashedEntry *first = a;
    const HashedEntry *second = b;
    if (first->hash != second->hash)
        return first->hash < second->hash ? -1 : 1;
    return first->index - second->index;
}

static void pair_keys(RnPairing *pairing, Keys saved, Keys own) {
    qsort(saved.items, (size_t)saved.count, sizeof(HashedEntry), by_hash);
    qsort(own.items, (size_t)own.count, sizeof(HashedEntry), by_hash);
    const HashedEntry *other = own.items;
    for (const HashedEntry *key = saved.items; key < saved.items + saved.count; key++) {
        while (other < own.items + own.count && other->hash < key->hash)
            other++;
        bool found = other < own.items + own.count && other->hash == key->hash;
        pairing->matches[key->index] = found ? other->index : RN_NONE;
        if (found)
            pairing->matched[other++->index] = true;
        pairing->match_count += found;
    }
}

static void load_list(RnCatalogue *catalogue, RnListed list, RnCodec *codec,
                      const RondaWorld *world, RnArena *arena) {
    int32_t saved_count = catalogue->census.counts[list];
    int32_t count = rn_census(world).counts[list];
    Keys saved = {rn_new(arena, HashedEntry, saved_count),
                  rn_new(arena, const char *, saved_count)};
    Keys own = {rn_new(arena, HashedEntry, count), rn_new(arena, const char *, count)};
    RnPairing *pairing = &catalogue->pairings[list];
    *pairing = (RnPairing){saved.names, own.names, rn_new(arena, int32_t, saved_count),
                           rn_new(arena, bool, count)};
    if (arena->failed)
        return;
    while (saved.count < saved_count && !codec->failed) {
        const char *name = load_name(codec, saved.count ? saved.names[saved.count - 1] : "", arena);
        add_key(&saved, (Listing){name, has_details(list) ? rn_load_word(codec) : 0});
    }
    visit_list(world, list, add_key, &own);
    pair_keys(pairing, saved, own);
}

static bool has_enemies(RnCensus census) {
    return census.counts[RN_LISTED_ENEMIES] || census.counts[RN_LISTED_ORIGINS];
}

/* Ids such as "n1" are in many levels, so one in common is needed but is not enough. */
static bool is_same_level(const RnCatalogue *catalogue, const RnLikeness *saved,
                          const RnLikeness *own, const RondaWorld *world) {
    bool shares_enemy = catalogue->pairings[RN_LISTED_ENEMIES].match_count ||
                        catalogue->pairings[RN_LISTED_ORIGINS].match_count;
    if (!shares_enemy && (has_enemies(catalogue->census) || has_enemies(rn_census(world))))
        return false;
    return saved->title == own->title || rn_level_has_landmark(world->level, saved);
}

void rn_catalogue_load(RnCatalogue *catalogue, RnCodec *codec, const RondaWorld *world,
                       RnArena *arena) {
    RnLikeness saved;
    code_outline(codec, &catalogue->census, &saved);
    for (RnListed list = 0; list < RN_LISTED_COUNT && !codec->failed; list++)
        load_list(catalogue, list, codec, world, arena);
    RnLikeness own = rn_level_likeness(world->level);
    catalogue->reshaped = saved.shape != own.shape;
    catalogue->foreign = !is_same_level(catalogue, &saved, &own, world);
}
