/* A player that tries to get through a real world by trial and error.
 *
 * It keeps a snapshot for each small square that it has stood in, with each state of the doors and
 * at a few times. Again and again it takes up one that it has seldom tried, and walks, jumps,
 * crouches, throws or waits. */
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
    RondaIntruder hero;
    int throws;
    int tries;
} Foothold;

typedef struct Attacker {
    const RondaLevel *level;
    const RondaElement *intruder;
    RondaWorld *world;
    GRand *dice;
    GHashTable *known;
    RN_ARRAY(Foothold) footholds;
    RondaIntruder hero;
    int throws; /* That are left. */
    int32_t effort;
    bool won;
} Attacker;

/* False if it is noticed, or falls out of the level. */
static bool step(Attacker *attacker, RondaControls controls) {
    RondaIntruder *hero = &attacker->hero;
    controls.size = sizeof controls;
    g_assert_true(ronda_world_steer(attacker->world, hero, &controls, hero));
    const RondaInput move = {.size = sizeof move,
                             .type = RONDA_INPUT_MOVE,
                             .name = "player",
                             .position = hero->position,
                             .z = hero->z,
                             .layer = hero->layer,
                             .stance = controls.crouch ? "crouch" : NULL};
    ronda_world_tell(attacker->world, &move, NULL);
    ronda_world_step(attacker->world);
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
    return !hero->lost;
}

static void keep_foothold(Attacker *attacker) {
    guint key = (guint)(ronda_world_tick(attacker->world) / SLOT_TICKS % TIME_SLOTS);
    key = key * 256 + (guint)(attacker->hero.position.x / SQUARE);
    key = key * 256 + (guint)(attacker->hero.position.y / SQUARE);
    if (attacker->level->triangles)
        key = key * 16 + (guint)(fabs(attacker->hero.z) / (2 * SQUARE));
    RN_EACH (door, attacker->level, RN_KIND_DOOR)
        key = key * 2 + ronda_world_door_is_open(attacker->world, door);
    RN_EACH (lamp, attacker->level, RN_KIND_LAMP)
        key = key * 2 + ronda_world_lamp_is_lit(attacker->world, lamp);
    key = (key * 2 + (attacker->hero.layer && *attacker->hero.layer)) * 2 + !attacker->throws;
    if (!g_hash_table_add(attacker->known, GUINT_TO_POINTER(key)))
        return;
    size_t size = ronda_world_save(attacker->world, NULL, 0);
    void *bytes = g_malloc(size);
    ronda_world_save(attacker->world, bytes, size);
    array_push(&attacker->footholds,
               (Foothold){g_bytes_new_take(bytes, size), attacker->hero, attacker->throws});
}

static bool one_in(const Attacker *attacker, int chances) {
    return g_rand_int_range(attacker->dice, 0, chances) == 0;
}

static RondaVector any_way(const Attacker *attacker) {
    return rn_direction(g_rand_double_range(attacker->dice, 0, 360));
}

/* Through walls too, which only makes a proof's task harder. */
static void throw_something(Attacker *attacker) {
    double range = g_rand_double(attacker->dice) * rn_number(attacker->intruder, RN_THROW_RANGE);
    const RondaInput noise = {
        .size = sizeof noise,
        .type = RONDA_INPUT_NOISE,
        .position = rn_add(attacker->hero.position, rn_scale(any_way(attacker), range)),
        .layer = attacker->hero.layer,
        .radius = rn_number(attacker->intruder, RN_THROW_NOISE)};
    ronda_world_tell(attacker->world, &noise, NULL);
    attacker->throws--;
}

static bool walk(Attacker *attacker) {
    if (attacker->throws && one_in(attacker, 8))
        throw_something(attacker);
    RondaControls controls = {.way = one_in(attacker, 6) ? (RondaVector){0} : any_way(attacker),
                              .crouch = one_in(attacker, 5),
                              .jump = one_in(attacker, 2),
                              .cross = one_in(attacker, 2)};
    if (rn_is_side_view(attacker->level) && one_in(attacker, 2))
        controls.way = (RondaVector){one_in(attacker, 3) ? -1 : 1, 0};
    for (int ticks = g_rand_int_range(attacker->dice, 1, LONGEST_WALK);
         ticks || attacker->hero.crossing; ticks -= ticks > 0) {
        if (!step(attacker, controls))
            return false;
        controls.jump = false;
        controls.cross &= !attacker->hero.crossing;
    }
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
    attacker->hero = chosen->hero;
    attacker->throws = chosen->throws;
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
    attacker.hero.size = sizeof attacker.hero;
    attacker.throws = (int)rn_number(attacker.intruder, RN_THROWS);
    if (!step(&attacker, (RondaControls){.crouch = true}))
        return false;
    keep_foothold(&attacker);
    while (attacker.effort > 0 && !attacker.won)
        try_again(&attacker);
    for (int32_t i = 0; i < attacker.footholds.count; i++)
        g_bytes_unref(attacker.footholds.items[i].snapshot);
    g_free(attacker.footholds.items);
    return attacker.won;
}
