/* A player that tries to get through a real world by trial and error.
 *
 * It keeps a snapshot for each small square that it has stood in, with each state of the doors and
 * at a few times. Again and again it takes up one that it has seldom tried, and walks or waits. */
#include "attacker.h"

#include "base/angle.h"
#include "base/array.h"

enum {
    SQUARE = 6,
    TIME_SLOTS = 4,
    SLOT_TICKS = 45,
    LONGEST_WALK = 40, /* Ticks. */
    TOURNAMENT = 6,
};

typedef struct Foothold {
    GBytes *snapshot;
    RondaVector place;
    int tries;
} Foothold;

typedef struct Attacker {
    const RondaLevel *level;
    const RondaElement *intruder;
    RondaWorld *world;
    GRand *dice;
    GHashTable *known;
    RN_ARRAY(Foothold) footholds;
    RondaVector place;
    int32_t effort;
    bool won;
} Attacker;

/* False if it is noticed. */
static bool step_to(Attacker *attacker, RondaVector place) {
    const RondaInput move = {
        .size = sizeof move, .type = RONDA_INPUT_MOVE, .name = "player", .position = place};
    ronda_world_tell(attacker->world, &move, NULL);
    ronda_world_step(attacker->world);
    attacker->place = place;
    attacker->effort--;
    int32_t count;
    const RondaEvent *events = ronda_world_events(attacker->world, &count);
    bool arrived = false;
    for (const RondaEvent *event = events; event < events + count; event++) {
        if (event->type == RONDA_EVENT_TARGET && g_strcmp0(event->name, "player") == 0)
            return false;
        arrived |=
            event->type == RONDA_EVENT_GOAL && g_str_equal(rn_string(event->element, RN_ID), "end");
    }
    attacker->won |= arrived;
    return true;
}

static void keep_foothold(Attacker *attacker) {
    guint key = (guint)(ronda_world_tick(attacker->world) / SLOT_TICKS % TIME_SLOTS);
    key = key * 256 + (guint)(attacker->place.x / SQUARE);
    key = key * 256 + (guint)(attacker->place.y / SQUARE);
    RN_EACH (door, attacker->level, RN_KIND_DOOR)
        key = key * 2 + ronda_world_door_is_open(attacker->world, door);
    if (!g_hash_table_add(attacker->known, GUINT_TO_POINTER(key)))
        return;
    size_t size = ronda_world_save(attacker->world, NULL, 0);
    void *bytes = g_malloc(size);
    ronda_world_save(attacker->world, bytes, size);
    array_push(&attacker->footholds, (Foothold){g_bytes_new_take(bytes, size), attacker->place});
}

static double stride_of(const Attacker *attacker) {
    return rn_number(attacker->intruder, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
}

static bool jump_to(Attacker *attacker, RondaVector end) {
    RondaVector from = attacker->place;
    int ticks = (int)ceil(rn_distance(from, end) / stride_of(attacker));
    for (int i = 1; i <= ticks; i++)
        if (!step_to(attacker, rn_mix(from, end, (double)i / ticks)))
            return false;
    return true;
}

static bool walk(Attacker *attacker) {
    double radius = rn_number(attacker->intruder, RN_INTRUDER_RADIUS);
    RN_EACH (gap, attacker->level, RN_KIND_GAP) {
        const RondaVector *ends = rn_value(gap, RN_POINTS)->points;
        for (int i = 0; i < 2 - rn_flag(gap, RN_ONE_WAY); i++)
            if (rn_distance(attacker->place, ends[i]) < radius && g_rand_boolean(attacker->dice))
                return jump_to(attacker, ends[i]) && jump_to(attacker, ends[1 - i]);
    }
    double pace = g_rand_int_range(attacker->dice, 0, 6) ? stride_of(attacker) : 0;
    RondaVector step = rn_scale(rn_direction(g_rand_double_range(attacker->dice, 0, 360)), pace);
    for (int ticks = g_rand_int_range(attacker->dice, 1, LONGEST_WALK); ticks; ticks--)
        if (!step_to(attacker, ronda_world_slide(attacker->world, NULL, attacker->place,
                                                 rn_add(attacker->place, step), radius)))
            return false;
    return true;
}

static void try_again(Attacker *attacker) {
    Foothold *chosen = NULL;
    for (int i = 0; i < TOURNAMENT; i++) {
        Foothold *other =
            &attacker->footholds
                 .items[g_rand_int_range(attacker->dice, 0, attacker->footholds.count)];
        chosen = chosen && chosen->tries <= other->tries ? chosen : other;
    }
    chosen->tries++;
    attacker->place = chosen->place;
    g_assert_true(ronda_world_restore(attacker->world, g_bytes_get_data(chosen->snapshot, NULL),
                                      g_bytes_get_size(chosen->snapshot), NULL));
    RN_EACH (door, attacker->level, RN_KIND_DOOR) {
        const RondaInput open = {
            .size = sizeof open, .type = RONDA_INPUT_OPEN, .name = rn_string(door, RN_ID)};
        if (rn_flag(door, RN_GAME_OPENS) && g_rand_boolean(attacker->dice))
            ronda_world_tell(attacker->world, &open, NULL);
    }
    if (walk(attacker))
        keep_foothold(attacker);
}

bool attacker_wins(const RondaLevel *level, int seed, int32_t effort) {
    const RondaWorldOptions options = {.size = sizeof options, .seed = (uint64_t)seed};
    g_autoptr(RondaWorld) world = ronda_world_new(level, &options, NULL);
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    Attacker attacker = {
        level, rn_level_first(level, RN_KIND_INTRUDER), world, dice, known, .effort = effort};
    if (!step_to(&attacker, rn_position(attacker.intruder)))
        return false;
    keep_foothold(&attacker);
    while (attacker.effort > 0 && !attacker.won)
        try_again(&attacker);
    for (int32_t i = 0; i < attacker.footholds.count; i++)
        g_bytes_unref(attacker.footholds.items[i].snapshot);
    g_free(attacker.footholds.items);
    return attacker.won;
}
