/* What must hold on every tick of any level, tried on seeded random ones. */
#include "mind/scenes.h"
#include "scene/walls.h"

enum {
    SEEDS = 40,
    SEATS = 16,
    VISIT_TICKS = 1800,
    FEUD_TICKS = 2400,
    CALMING_TICKS = 9000,
    /* Going back and forth between two states twice within this time is a flicker. */
    FLICKER_TICKS = 20,
};

/* What is known of the enemy in a seat, as of the last tick. */
typedef struct Watched {
    RondaEnemy handle;
    RondaVector position;
    RondaVector seen; /* Where the target really was when it last had it in view. */
    RondaMind mind;
    RondaEvent changes[4]; /* The newest first, with their ticks in `amount`. */
} Watched;

typedef struct Watch {
    Play *play;
    RnArena arena;
    RnWalls walls;
    Watched enemies[SEATS];
    int disturbances;
} Watch;

#define expect(watch, seat, condition, what)                                                       \
    require(condition, "enemy %d %s at tick %d: %s for the reason %s, at %g,%g", seat, what,       \
            (int)ronda_world_tick((watch)->play->world),                                           \
            ronda_state_name((watch)->enemies[seat].mind.state),                                   \
            ronda_reason_name((watch)->enemies[seat].mind.reason),                                 \
            (watch)->enemies[seat].position.x, (watch)->enemies[seat].position.y)

static double setting(const Watch *watch, int seat, const char *name) {
    return ronda_enemy_setting(watch->play->world, watch->enemies[seat].handle, name);
}

static bool is_blocked(const Watch *watch, unsigned stops, RondaVector from, RondaVector to) {
    double share;
    for (int32_t i = 0; i < watch->walls.edge_count; i++)
        if (watch->walls.walls[watch->walls.edges[i].wall].stops & stops &&
            rn_segments_meet((RnSegment){from, to}, watch->walls.edges[i].segment, &share))
            return true;
    return false;
}

static void watch_enemy(Watch *watch, int seat, RondaVector player) {
    const RondaEnemies *enemies = ronda_world_enemies(watch->play->world);
    Watched *watched = &watch->enemies[seat];
    RondaVector here = enemies->positions[seat];
    if (watched->handle.generation != enemies->handles[seat].generation)
        *watched = (Watched){enemies->handles[seat], here, .mind.size = sizeof(RondaMind)};
    RondaVector before = watched->position;
    bool rode = watched->mind.state == RONDA_STATE_PATROL;
    if (!ronda_enemy_mind(watch->play->world, watched->handle, &watched->mind))
        return;
    /* On the rails, a link's time is rounded to whole ticks. A hit may end a tick spent there. */
    double stride = setting(watch, seat, "speed") / 60 *
                    (watched->mind.state == RONDA_STATE_PATROL ||
                             (rode && watched->mind.state == RONDA_STATE_STAGGER)
                         ? 1.5
                         : 1 + 1e-9);
    expect(watch, seat, rn_distance(before, here) <= stride, "outruns its speed");
    expect(watch, seat, !is_blocked(watch, RN_STOPS_FEET, before, here), "enters a wall");
    if (watched->mind.sees_target && watched->mind.state != RONDA_STATE_STAGGER &&
        g_str_equal(watched->mind.target, "p1")) {
        double range = rn_distance(before, player);
        expect(watch, seat, rn_same(watched->mind.seen, player), "sees it where it is not");
        expect(watch, seat,
               range <= setting(watch, seat, "aggro-radius") ||
                   (range <= 160 && !is_blocked(watch, RN_STOPS_EYES, before, player)),
               "sees through a wall");
    }
    if (watched->mind.sees_target)
        watched->seen = watched->mind.seen;
    watched->position = here;
}

static void watch_change(Watch *watch, RondaEvent event) {
    RondaEvent *changes = watch->enemies[event.enemy.index].changes;
    memmove(changes + 1, changes, 3 * sizeof *changes);
    changes[0] = event;
    changes[0].amount = (double)ronda_world_tick(watch->play->world);
    expect(watch, event.enemy.index,
           changes[0].amount - changes[3].amount >= FLICKER_TICKS || !changes[3].reason ||
               changes[0].to != changes[2].to || changes[1].to != changes[3].to,
           "flickers");
    watch->disturbances += event.reason == RONDA_REASON_NOTICED;
}

static void expect_calm(const Watch *watch, int seat) {
    const RondaMind *mind = &watch->enemies[seat].mind;
    expect(watch, seat,
           !mind->target && !mind->sees_target && !mind->has_seen && !mind->has_suspected &&
               !mind->enraged && !mind->phase && !mind->cooldown_left && !mind->enrage_left &&
               mind->awareness == 0 && (mind->rounds == -1 || mind->rounds == 6) &&
               mind->health == setting(watch, seat, "health") &&
               !ronda_enemy_threat(watch->play->world, watch->enemies[seat].handle, 0, NULL),
           "keeps something of its fight");
}

static bool was_hurt(const RondaEvent *events, int32_t count, const char *id) {
    for (int32_t i = 0; i < count; i++)
        if ((events[i].type == RONDA_EVENT_HIT || events[i].type == RONDA_EVENT_HURT) &&
            g_str_equal(events[i].name, id))
            return true;
    return false;
}

static void step(Watch *watch, RondaVector player) {
    RondaWorld *world = watch->play->world;
    ronda_world_step(world);
    for (int seat = 0; seat < ronda_world_enemies(world)->count; seat++)
        watch_enemy(watch, seat, player);
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (const RondaEvent *event = events; event < events + count; event++) {
        int seat = event->enemy.index;
        const char *id = ronda_enemy_id(world, event->enemy);
        if (!id || watch->enemies[seat].mind.state == RONDA_STATE_DEAD)
            continue;
        if (event->type == RONDA_EVENT_SHOT)
            expect(watch, seat, rn_same(event->position, watch->enemies[seat].seen),
                   "fires at a place that it has not seen");
        if (event->type != RONDA_EVENT_STATE)
            continue;
        watch_change(watch, *event);
        if (event->to == RONDA_STATE_RETURN && event->reason != RONDA_REASON_DANGER &&
            event->reason != RONDA_REASON_RECOVERED && !was_hurt(events, count, id))
            expect_calm(watch, seat);
    }
}

/* Allies who heal and bear grudges may fight for ever, so a long feud is ended with a death. */
static void end_feuds(const Watch *watch) {
    for (int seat = 0; seat < ronda_world_enemies(watch->play->world)->count; seat++) {
        const Watched *watched = &watch->enemies[seat];
        if (!ronda_enemy_id(watch->play->world, watched->handle) || !watched->mind.target ||
            g_str_equal(watched->mind.target, "p1"))
            continue;
        RondaInput blow = {sizeof blow, RONDA_INPUT_DAMAGE, watched->mind.target, .amount = 1e6};
        ck_assert(ronda_world_tell(watch->play->world, &blow, NULL));
    }
}

static int find_restless(const Watch *watch) {
    const RondaEnemies *enemies = ronda_world_enemies(watch->play->world);
    for (int seat = 0; seat < enemies->count; seat++)
        if (enemies->states[seat] > RONDA_STATE_PATROL && enemies->states[seat] != RONDA_STATE_DEAD)
            return seat;
    return RN_NONE;
}

static void visit(guint32 seed, SceneKind kind) {
    g_autofree char *level = scene_level(seed, kind);
    g_autoptr(Play) play = play_new(level, "");
    g_auto(Wanderer) wanderer = wanderer_new(seed, kind);
    Watch watch = {play, {.allocator = glib_allocator}};
    rn_walls_build(&watch.walls, &watch.arena, play->level);
    for (int tick = 0; tick < VISIT_TICKS || !watch.disturbances; tick++) {
        wanderer_feed(&wanderer, play->world);
        step(&watch, wanderer.position);
    }
    /* It goes as a track would take it, or as a game would. */
    RondaInput going = {sizeof going, seed % 2 ? RONDA_INPUT_LEAVE : RONDA_INPUT_MOVE, "p1",
                        .position = {9000, 9000}};
    ck_assert(ronda_world_tell(play->world, &going, NULL));
    for (int tick = 0; tick < CALMING_TICKS && find_restless(&watch) != RN_NONE; tick++) {
        if (tick == FEUD_TICKS)
            end_feuds(&watch);
        step(&watch, going.position);
    }
    int seat = find_restless(&watch);
    expect(&watch, seat, seat == RN_NONE, "is not back on its rails");
    rn_arena_free(&watch.arena);
}

TEST_EACH(guards_keep_to_the_rules_and_go_back_to_their_rails, seeds(SEEDS)) {
    visit((guint32)_i, SCENE_STEALTH);
}

TEST_EACH(fighters_keep_to_the_rules_and_stand_down_as_new, seeds(SEEDS)) {
    visit((guint32)_i, SCENE_FIGHT);
}

static void assert_alike(const Play *a, const Play *b) {
    require(ronda_world_hash(a->world) == ronda_world_hash(b->world), "they differ at tick %d",
            (int)ronda_world_tick(a->world));
}

static void wander(Play *play, guint32 seed, SceneKind kind, int ticks) {
    g_auto(Wanderer) wanderer = wanderer_new(seed, kind);
    for (int tick = 0; tick < ticks; tick++) {
        wanderer_feed(&wanderer, play->world);
        ronda_world_step(play->world);
    }
}

/* The second world has had its minds early, been played otherwise, and then been sought. */
TEST_EACH(a_replay_gives_the_same_hash_whatever_came_before, seeds(SEEDS / 2)) {
    SceneKind kind = _i % 3;
    g_autofree char *level = _i < 3 ? g_strdup("<defaults aggro-radius='900'/>" WALKER("count='6'"))
                                    : scene_level((guint32)_i, kind);
    g_autoptr(Play) stepped = play_new(level, "");
    g_autoptr(Play) slid = play_new(level, "");
    g_autoptr(Play) sought = play_new(level, "");
    ronda_world_slide(slid->world, NULL, (RondaVector){0}, (RondaVector){9, 9}, 8);
    wander(sought, 999, kind, 600);
    int start = 37 * _i;
    play_until(stepped, start);
    play_until(slid, start);
    ck_assert(ronda_world_seek(sought->world, start));
    for (int round = 0; round < 4; round++) {
        assert_alike(stepped, slid);
        assert_alike(stepped, sought);
        Play *all[] = {stepped, slid, sought};
        for (int i = 0; round < 3 && i < RN_COUNT(all); i++)
            wander(all[i], (guint32)round, kind, 300);
    }
    ronda_world_seek(sought->world, ronda_world_tick(stepped->world));
    ck_assert_uint_ne(ronda_world_hash(sought->world), ronda_world_hash(stepped->world));
}
