/* Trying to refute verdicts in real worlds. Most seeded levels are two rooms, parted by a wall
 * whose openings are only just passable or only just not. REFUTED_LEVELS says how many of each
 * kind. */
#include "attacker.h"
#include "support.h"

enum {
    WALL_X = 120,
    HEIGHT = 120,
    EFFORT = 30000, /* Ticks that the attacker may play on one level. */
    LATE_RUNS = 6,
    USUAL_LEVELS = 50, /* Under the sanitizers too: the tally of fewer says nothing. */
};

typedef struct Builder {
    GRand *dice;
    double radius;
    GString *walls;
    GString *doors;
    GString *nodes;
    GString *rest;
    GString *level; /* Attributes, for these two. */
    GString *intruder;
    int guard_count;
    bool strict; /* Every opening has a keen guard, so that what is added later decides. */
} Builder;

/* Never twice among one call's arguments, which compilers take in different orders. */
static double between(Builder *builder, double least, double most) {
    return round(g_rand_double_range(builder->dice, least, most) * 4) / 4;
}

static bool one_in(Builder *builder, int chances) {
    return g_rand_int_range(builder->dice, 0, chances) == 0;
}

static void perhaps(Builder *builder, int chances, const char *name, double least, double most) {
    if (one_in(builder, chances))
        g_string_append_printf(builder->nodes, " %s='%g'", name, between(builder, least, most));
}

static void add_settings(Builder *builder) {
    static const char *const oddities[] = {" faction='wolves'",  " faction='wolves'",
                                           " faction='players'", " enemy='sapper'",
                                           " enemy='archer'",    " wake-on='alarm'"};
    if (builder->strict) {
        perhaps(builder, 1, "sight-angle", 90, 170);
        perhaps(builder, 1, "sight-range", 70, 120);
        perhaps(builder, 6, "notice-time", 0.25, 0.5);
        perhaps(builder, 6, "leash-radius", 15, 70);
        return;
    }
    perhaps(builder, 1, "sight-angle", 5, 150);
    perhaps(builder, 1, "sight-range", 30, 110);
    perhaps(builder, 2, "radius", 3, 14);
    perhaps(builder, 3, "notice-time", 0.25, 1.5);
    perhaps(builder, 4, "look-angle", 20, 160);
    perhaps(builder, 2, "look-time", 1, 3);
    perhaps(builder, 8, "aggro-radius", 10, 40);
    perhaps(builder, 8, "leash-radius", 10, 60);
    if (one_in(builder, 4))
        g_string_append(builder->nodes,
                        oddities[g_rand_int_range(builder->dice, 0, RN_COUNT(oddities))]);
}

/* It looks toward the wall at a height, and may pace beside it or walk through the opening. */
static void add_guard(Builder *builder, double y, bool may_cross) {
    int id = builder->guard_count++;
    bool crosses = may_cross && one_in(builder, 3);
    RondaVector post = {WALL_X + between(builder, 12, 50), y};
    post.y += crosses ? 0 : between(builder, -15, 15);
    post.y = rn_clamp(post.y, 5, HEIGHT - 5);
    RondaVector turn = {crosses ? WALL_X - 25 : post.x + between(builder, 0, 20), y};
    bool paces = crosses || one_in(builder, 3);
    g_string_append_printf(builder->nodes,
                           "<node id='g%d' x='%g' y='%g' next='%c%d' spawn='true' facing='%g'", id,
                           post.x, post.y, paces ? 'h' : 'g', id,
                           round(atan2(y - post.y, WALL_X - post.x) * 180 / G_PI));
    perhaps(builder, 1, "wait", 0, 2);
    add_settings(builder);
    g_string_append(builder->nodes, "/>");
    if (paces)
        g_string_append_printf(builder->nodes, "<node id='h%d' x='%g' y='%g' next='g%d'/>", id,
                               turn.x, turn.y, id);
}

static void add_wall(Builder *builder, double from, double to) {
    if (one_in(builder, 3))
        g_string_append_printf(builder->walls,
                               "<wall points='%d,%g %d,%g %d,%g %d,%g' closed='true'/>", WALL_X - 6,
                               from, WALL_X + 6, from, WALL_X + 6, to, WALL_X - 6, to);
    else
        g_string_append_printf(builder->walls, "<wall points='%d,%g %g,%g'/>", WALL_X, from,
                               WALL_X + (one_in(builder, 3) ? between(builder, -5, 5) : 0), to);
}

/* Returns where it ends. */
static double add_opening(Builder *builder, double from) {
    static const char *const locks[] = {"",
                                        "locked='true'",
                                        "locked='true' open-on='key'",
                                        "locked='true' open-on='key'",
                                        "open-on='key' shut-on='alarm'",
                                        "locked='true' game-opens='true'"};
    bool slit = one_in(builder, 3);
    double to = from + 2 * builder->radius + between(builder, slit ? -2 : 4, slit ? 1.5 : 16);
    if (!slit && one_in(builder, 2))
        g_string_append_printf(builder->doors, "<door id='d%g' points='%d,%g %d,%g' %s/>", from,
                               WALL_X, from, WALL_X, to,
                               locks[g_rand_int_range(builder->dice, 0, RN_COUNT(locks))]);
    if (builder->strict || !one_in(builder, slit ? 2 : 6))
        add_guard(builder, (from + to) / 2, !slit);
    return to;
}

static void add_partition(Builder *builder) {
    double y = 0;
    for (int half = one_in(builder, 2); half < 2; half++) {
        double from = half * HEIGHT / 2.0 + between(builder, 8, 20);
        add_wall(builder, y, from);
        y = add_opening(builder, from);
    }
    add_wall(builder, y, HEIGHT);
    if (one_in(builder, 2))
        add_guard(builder, between(builder, 10, HEIGHT - 10), false);
    if (one_in(builder, 6)) {
        int way = one_in(builder, 2) ? -20 : 20;
        g_string_append_printf(builder->rest,
                               "<gaps><gap points='%d,55 %d,55' one-way='%d'/></gaps>",
                               WALL_X - way, WALL_X + way, one_in(builder, 2));
    }
    if (one_in(builder, 5))
        g_string_append(builder->rest, "<areas><area id='a' points='60,0 75,0 75,70 60,70' "
                                       "on-enter='alarm'/></areas>");
}

/* Gives the guards wings or stilts, the walls tops, or the ground a step. */
static void add_heights(Builder *builder) {
    double lift = between(builder, 0, 40);
    g_autofree char *guard = g_strdup_printf(
        "spawn='true' %s='%g'", one_in(builder, 2) ? "moves='fly' altitude" : "z", lift);
    g_autofree char *wall = g_strdup_printf("<wall height='%g'", between(builder, 5, 40));
    if (!one_in(builder, 3))
        g_string_replace(builder->nodes, "spawn='true'", guard, 0);
    if (one_in(builder, 4))
        g_string_replace(builder->walls, "<wall", wall, 1);
    if (!strstr(builder->rest->str, "<areas>") && one_in(builder, 2)) {
        double south = between(builder, 100, 200);
        double north = between(builder, 100, 200);
        g_string_append_printf(builder->rest,
                               "<areas><area id='step' terrain='ground' z='%g' "
                               "points='90,-9 %g,-9 %g,130 90,130'/></areas>",
                               between(builder, -20, 30), north, south);
    }
}

static void add_box(Builder *builder, const char *start, double x, double y, double width,
                    double height) {
    g_string_append_printf(builder->rest, "<%s points='%g,%g %g,%g %g,%g %g,%g'/>", start, x, y,
                           x + width, y, x + width, y + height, x, y + height);
}

/* Somewhere about the wall. */
static void add_area(Builder *builder, const char *attributes) {
    g_autofree char *start = g_strdup_printf("area id='a%zu' %s", builder->rest->len, attributes);
    double x = between(builder, 70, 130);
    double y = between(builder, -20, 80);
    double width = between(builder, 20, 90);
    add_box(builder, start, x, y, width, between(builder, 20, 90));
}

/* Darkness and lamps, hiding places, and the ways of taking a guard off its timetable. */
static void add_stealth(Builder *builder) {
    static const char *const switches[] = {"", "", "douse-on='key'", "lit='0' light-on='key'",
                                           "douse-on='flick' light-on='flick'"};
    static const char *const guards[] = {"spawn='true' wary-time='3'",
                                         "spawn='true' search-time='1'"};
    if (!one_in(builder, 4))
        g_string_printf(builder->level, "light='%g'", between(builder, 0, 1));
    for (int i = g_rand_int_range(builder->dice, 1, 4); i > 0; i--) {
        RondaVector foot = {.x = between(builder, 80, 170)};
        foot.y = between(builder, 5, HEIGHT - 5);
        double radius = between(builder, 80, 240);
        g_string_append_printf(builder->rest, "<lamp id='l%d' x='%g' y='%g' radius='%g' %s/>", i,
                               foot.x, foot.y, radius,
                               switches[g_rand_int_range(builder->dice, 0, RN_COUNT(switches))]);
    }
    g_string_append(builder->rest, "<areas>");
    add_box(builder, "area id='switch' on-enter='flick'", one_in(builder, 2) ? 30 : 190, 10, 12,
            12);
    static const char *const covers[] = {"light='0.25'", "light='1'", "hiding='1'", "loudness='2'"};
    for (int i = 0; i < RN_COUNT(covers); i++)
        if (one_in(builder, 4))
            add_area(builder, covers[i]);
    if (one_in(builder, 5)) {
        double y = between(builder, 15, 90);
        add_box(builder, "area id='strip' hiding='1'", 30, y, 180, between(builder, 0.25, 4));
    }
    g_string_append(builder->rest, "</areas>");
    if (one_in(builder, 4))
        g_string_append_printf(builder->level, " footsteps='%g' muffling='0.5'",
                               between(builder, 5, 50));
    if (one_in(builder, 4))
        g_string_printf(builder->intruder, "throws='1' throw-noise='30' throw-range='%g'",
                        between(builder, 5, 60));
    g_string_replace(builder->nodes, "spawn='true'", guards[one_in(builder, 2)], 0);
    g_string_replace(builder->doors, "<door", "<door linger='0.5'", one_in(builder, 2));
}

/* A second way over the wall, through an opening of its own that may be watched. */
static void add_upstairs(Builder *builder) {
    g_autoptr(GString) walls = g_string_new(NULL);
    g_autoptr(GString) doors = g_string_new(NULL);
    g_autoptr(GString) nodes = g_string_new(NULL);
    Builder upstairs = {builder->dice,
                        builder->radius,
                        walls,
                        doors,
                        nodes,
                        .guard_count = 10,
                        .strict = one_in(builder, 2)};
    add_wall(&upstairs, 0, 45);
    add_wall(&upstairs, add_opening(&upstairs, 45), HEIGHT);
    g_string_replace(walls, "<wall", "<wall layer='up'", 0);
    g_string_replace(doors, "<door", "<door layer='up'", 0);
    g_string_replace(nodes, "<node", "<node layer='up'", 0);
    g_string_append(builder->walls, walls->str);
    g_string_append(builder->doors, doors->str);
    g_string_append(builder->nodes, nodes->str);
    g_string_append_printf(builder->rest,
                           "<gaps><gap points='30,90 40,100' to-layer='up'/>"
                           "<gap points='200,100 200,100' to-layer='up' one-way='%d'/></gaps>",
                           one_in(builder, 5));
}

/* A floor with a pit, a fence, ledges, and perhaps a ladder, water and a guard. */
static RondaLevel *random_stage(Builder *builder) {
    bool watched = one_in(builder, 2);
    double pit = between(builder, 50, 80);
    double beyond = pit + (one_in(builder, 2) ? 0 : between(builder, 10, 90));
    double fence = between(builder, 175, 190);
    double top = between(builder, 10, 110) + (watched ? 70 : 0);
    g_string_append_printf(builder->walls,
                           "<wall points='0,110 %g,110'/><wall points='%g,%g 172,110 "
                           "220,110'/><wall points='%g,110 %g,%g'/>",
                           pit, beyond, between(builder, 90, 115), fence, fence, rn_min(top, 105));
    for (int i = g_rand_int_range(builder->dice, 0, 3); i > 0; i--) {
        double x = between(builder, 20, 160);
        double y = between(builder, 20, 90);
        double drop = one_in(builder, 3) ? 12 : 0;
        g_string_append_printf(builder->walls, "<wall kind='%s' points='%g,%g %g,%g'/>",
                               one_in(builder, 2) ? "platform" : "solid", x, y, x + 30, y + drop);
    }
    g_string_append(builder->rest, "<areas>");
    if (one_in(builder, 4))
        add_box(builder, "area id='l' terrain='ladder'", between(builder, 20, 170), 30, 14, 80);
    if (one_in(builder, 4))
        add_box(builder, "area id='w' terrain='water'", pit, 112, 60, 25);
    g_string_append(builder->rest, "</areas>");
    if (watched) {
        g_string_append_printf(
            builder->nodes,
            "<node id='g' next='g' spawn='true' moves='none' x='%g' y='8' facing='90'",
            between(builder, 60, 200));
        perhaps(builder, 1, "sight-angle", 40, 170);
        perhaps(builder, 1, "sight-range", 90, 180);
        perhaps(builder, 3, "look-angle", 20, 160);
        g_string_append(builder->nodes, " look-time='2'/>");
    }
    double speed = between(builder, 60, 160);
    g_autofree char *text = g_strdup_printf(
        "<level version='1' view='side' bounds='0,0 220,140'><walls>%s</walls><nodes>%s</nodes>%s"
        "<intruder x='15' y='100' speed='%g' radius='%g' jump-height='%g' analysis-time='12' "
        "analysis-cell='4'/>"
        "<goals><goal id='end' x='205' y='102'/></goals></level>",
        builder->walls->str, builder->nodes->str, builder->rest->str, speed, builder->radius,
        between(builder, 15, 60));
    return level_parse(text, strlen(text), "random", NULL);
}

typedef enum LevelKind {
    KIND_PLAIN,
    KIND_STEALTH,
    KIND_LAYERS,
    KIND_SIDE,
    KIND_COUNT,
} LevelKind;

static RondaLevel *random_level(LevelKind kind, int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GString) walls = g_string_new(NULL);
    g_autoptr(GString) doors = g_string_new(NULL);
    g_autoptr(GString) nodes = g_string_new(NULL);
    g_autoptr(GString) rest = g_string_new(NULL);
    g_autoptr(GString) level = g_string_new(NULL);
    g_autoptr(GString) intruder = g_string_new(NULL);
    Builder builder = {dice,    g_rand_int_range(dice, 3, 9), walls, doors, nodes, rest, level,
                       intruder};
    builder.strict = kind != KIND_PLAIN && seed % 4;
    if (kind == KIND_SIDE)
        return random_stage(&builder);
    add_partition(&builder);
    if (seed % 3 == 2)
        add_heights(&builder);
    if (kind == KIND_STEALTH)
        add_stealth(&builder);
    if (kind == KIND_LAYERS)
        add_upstairs(&builder);
    double speed = between(&builder, 50, 200);
    double key_y = between(&builder, 10, HEIGHT - 10);
    double end_y = between(&builder, 10, HEIGHT - 10);
    g_autofree char *text = g_strdup_printf(
        "<level version='1' bounds='0,0 220,%d' %s><weapons><weapon id='ram' against='structures'/>"
        "<weapon id='bow' sight-range='50'/></weapons><enemy-types><enemy-type id='sapper'>"
        "<carry weapon='ram'/></enemy-type><enemy-type id='archer'><carry weapon='bow'/>"
        "</enemy-type></enemy-types><walls>%s</walls><doors>%s</doors><nodes>%s</nodes>%s"
        "<intruder x='15' y='60' speed='%g' radius='%g' analysis-time='12' %s/><goals>"
        "<goal id='key' x='%d' y='%g' on-reach='key'/><goal id='end' x='205' y='%g'/>"
        "</goals></level>",
        HEIGHT, level->str, walls->str, doors->str, nodes->str, rest->str, speed, builder.radius,
        intruder->str, one_in(&builder, 4) ? 190 : 40, key_y, end_y);
    return level_parse(text, strlen(text), "random", NULL);
}

/* Whether a player is noticed who stops for a while at some tick of a route, and then goes on. */
static bool is_noticed_late(const RondaLevel *level, const GArray *route, int seed, int32_t stop,
                            int32_t late) {
    const RondaWorldOptions options = {.size = sizeof options, .seed = (uint64_t)seed};
    g_autoptr(RondaWorld) world = ronda_world_new(level, &options, NULL);
    for (int32_t tick = 0; tick <= route_ticks(route) + late; tick++) {
        Waypoint point = route_at(route, tick <= stop ? tick : MAX(tick - late, stop));
        point.noise *= tick <= stop || tick > stop + late;
        waypoint_tell(&point, world);
        ronda_world_step(world);
        int32_t count;
        const RondaEvent *events = ronda_world_events(world, &count);
        for (int32_t i = 0; i < count; i++)
            if (events[i].type == RONDA_EVENT_TARGET && !g_strcmp0(events[i].name, ROUTE_PLAYER))
                return true;
    }
    return false;
}

static void try_margin(const RondaLevel *level, const Analysis *analysis, int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    int32_t margin = analysis->margin.ticks;
    for (int i = 0; margin > 0 && i < LATE_RUNS; i++) {
        int32_t stop = g_rand_int_range(dice, 0, route_ticks(analysis->route) + 1);
        int32_t late = i % 2 ? margin : g_rand_int_range(dice, 1, margin + 1);
        require(!is_noticed_late(level, analysis->route, seed, stop, late),
                "level %d: %d ticks late from tick %d is noticed", seed, late, stop);
    }
}

typedef struct Tally {
    int answers[ANSWER_UNKNOWN + 1];
    int won[ANSWER_UNKNOWN + 1]; /* By the attacker. */
    int by_guards;
} Tally;

static void try_level(LevelKind kind, int seed, Tally *tally) {
    g_autoptr(RondaLevel) level = random_level(kind, seed);
    require(level, "level %d is unreadable", seed);
    g_auto(RnReport) report = {0};
    if (!rn_check(&report, level) || report.error_count)
        return;
    g_autofree char *text = test_level_text(level);
    g_autoptr(RondaLevel) exported = export_of(level);
    const AnalysisOptions options = {.seed = (uint64_t)seed};
    g_autoptr(Analysis) analysis = analysis_new(level, &options, NULL);
    g_autoptr(Analysis) again = analysis_new(exported, &options, NULL);
    require(analysis->cause == again->cause && analysis->coverage.share == again->coverage.share &&
                (!analysis->route || route_ticks(analysis->route) == route_ticks(again->route)),
            "the export of level %d gives another answer:\n%s", seed, text);
    const char *fault = analysis->route ? route_fault(level, analysis->route, seed) : NULL;
    require(!fault, "the route of level %d %s:\n%s", seed, fault, text);
    if (analysis->route)
        try_margin(exported, analysis, seed);
    bool won = attacker_wins(exported, seed, EFFORT);
    require(!won || analysis->answer != ANSWER_CLOSED, "level %d is not closed:\n%s", seed, text);
    tally->answers[analysis->answer]++;
    tally->won[analysis->answer] += won;
    tally->by_guards += analysis->cause == CAUSE_GUARDS;
}

/* The tally shows that the levels give every answer, and that the attacker can win: less often
 * where every opening has a keen guard. */
TEST_EACH(no_verdict_is_refuted_in_a_real_world, KIND_COUNT) {
    const char *wanted = g_getenv("REFUTED_LEVELS");
    int count = wanted             ? (int)g_ascii_strtoll(wanted, NULL, 10)
                : _i == KIND_PLAIN ? USUAL_LEVELS
                                   : USUAL_LEVELS / 2;
    Tally tally = {0};
    for (int seed = 0; seed < count; seed++)
        try_level(_i, seed, &tally);
    if (wanted)
        g_print("routes %d (won %d), closed %d (by guards %d), unknown %d (won %d)\n",
                tally.answers[ANSWER_ROUTE], tally.won[ANSWER_ROUTE], tally.answers[ANSWER_CLOSED],
                tally.by_guards, tally.answers[ANSWER_UNKNOWN], tally.won[ANSWER_UNKNOWN]);
    ck_assert_int_ge(tally.answers[ANSWER_ROUTE], count / 5);
    ck_assert_int_ge(tally.answers[ANSWER_CLOSED], count / 5);
    ck_assert_int_ge(tally.by_guards, count / 12);
    ck_assert_int_ge(tally.won[ANSWER_ROUTE],
                     tally.answers[ANSWER_ROUTE] * (_i == KIND_PLAIN ? 2 : 1) / 3);
}
