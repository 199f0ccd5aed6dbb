/* Trying to refute the proof among models. Each seeded level is two rooms, parted by a wall with
 * one opening that something may block. The proof is asked even where a way is known, which is
 * where it would show a fault. REFUTED_LEVELS says how many there are. */
#include "analysis/volume_proof.h"
#include "attacker.h"
#include "base/array.h"
#include "support.h"
#include "support/house.h"

enum {
    LENGTH = 200,
    WIDTH = 80,
    WALL_X = 110,
    EFFORT = 8000,
};

typedef struct Rooms {
    GRand *dice;
    double radius;
    double height; /* The intruder's. */
    double jump;
    double wall; /* The height of the partition. */
    double left; /* The sides of its opening. */
    double right;
    RN_ARRAY(Block) blocks;
    RN_ARRAY(double) rises; /* For each block, how far its east end is lifted. */
    GString *rest;
} Rooms;

static double between(const Rooms *rooms, double least, double most) {
    return round(g_rand_double_range(rooms->dice, least, most) * 4) / 4;
}

static bool one_in(const Rooms *rooms, int chances) {
    return g_rand_int_range(rooms->dice, 0, chances) == 0;
}

static void add_block(Rooms *rooms, RnVolume volume, RnMaterial material, double rise) {
    array_push(&rooms->blocks, (Block){volume, material});
    array_push(&rooms->rises, rise);
}

static void add_solid(Rooms *rooms, RnVolume volume) {
    add_block(rooms, volume, RN_SOLID, 0);
}

static void add_plug(Rooms *rooms, double low, double high) {
    add_solid(rooms, (RnVolume){{WALL_X, rooms->left, low}, {WALL_X + 1, rooms->right, high}});
}

static void add_door(Rooms *rooms, const char *more) {
    g_string_append_printf(rooms->rest, "<doors><door id='d' points='%d,%g %d,%g' %s/></doors>",
                           WALL_X, rooms->left, WALL_X, rooms->right, more);
}

static void add_sentry(Rooms *rooms, const char *more) {
    g_string_append_printf(rooms->rest,
                           "<nodes><node id='g' next='g' spawn='1' x='%g' y='%g' facing='180' %s",
                           WALL_X + between(rooms, 25, 50), (rooms->left + rooms->right) / 2, more);
    g_string_append_printf(rooms->rest, " sight-angle='%g'", between(rooms, 60, 360));
    g_string_append_printf(rooms->rest, " sight-range='%g'", between(rooms, 50, 140));
    if (one_in(rooms, 3))
        g_string_append_printf(rooms->rest, " leash-radius='%g'", between(rooms, 20, 100));
    g_string_append(rooms->rest, "/></nodes>");
}

/* A door that the guard's tree opens, by a signal or by sending the guard through. */
static void add_errand(Rooms *rooms) {
    bool signals = one_in(rooms, 2);
    add_door(rooms, signals ? "locked='1' open-on='s'" : "linger='9'");
    g_string_append_printf(rooms->rest,
                           "<trees><tree id='t'><action %s/></tree></trees><nodes><node id='g' "
                           "next='g' spawn='1' x='150' y='40' sight-range='0' tree='t'/>"
                           "<node id='far' next='far' x='70' y='65'/></nodes>",
                           signals ? "name='signal' signal='s'" : "name='go-to' node='far'");
}

static void block_opening(Rooms *rooms) {
    switch (g_rand_int_range(rooms->dice, 0, 10)) {
    case 0: /* A crawl space. */
        add_plug(rooms, between(rooms, 0.1, 1.3) * rooms->height, rooms->wall);
        break;
    case 1: /* A sill. */
        add_plug(rooms, 0, between(rooms, 5, 40));
        break;
    case 2:
        add_door(rooms, "locked='1' open-on='k'");
        g_string_append_printf(rooms->rest,
                               "<goals><goal id='k' x='%g' y='15' on-reach='k'/></goals>",
                               between(rooms, 60, 150));
        break;
    case 3:
        add_door(rooms, one_in(rooms, 2) ? "height='12'" : "z='20' height='90'");
        break;
    case 4:
        add_errand(rooms);
        break;
    case 5:
    case 6:
        add_sentry(rooms, one_in(rooms, 3) ? "moves='none' z='20'" : "");
        if (one_in(rooms, 2))
            add_solid(rooms,
                      (RnVolume){{WALL_X + 22, 0, 0},
                                 {WALL_X + 23, 60, between(rooms, 0.25, 1) * rooms->height}});
        break;
    default:
        add_plug(rooms, 0, rooms->wall);
    }
}

/* Something that may lead over the wall, or through it. */
static void add_way_round(Rooms *rooms) {
    double top = rooms->wall + between(rooms, -4, 8);
    switch (g_rand_int_range(rooms->dice, 0, 10)) {
    case 0:
    case 1: /* A thin ramp, and a drop from its end. */
        add_block(rooms, (RnVolume){{30, 45, -0.5}, {WALL_X, WIDTH, 0}}, RN_SOLID, top);
        add_solid(rooms, (RnVolume){{WALL_X, 45, top - 0.5}, {WALL_X + 25, WIDTH, top}});
        break;
    case 2:
    case 3: /* Crates to leap up. */
        for (int i = 1; i <= 3; i++)
            add_solid(rooms, (RnVolume){{i * 34, 45, 0}, {i * 34 + 34, WIDTH, i * top / 3}});
        rooms->jump = top / 3 + between(rooms, -2, 6);
        break;
    case 4:
        add_block(rooms, (RnVolume){{60, 0, 0}, {160, WIDTH, top}}, RN_LIQUID, 0);
        break;
    case 5:
        g_string_append_printf(rooms->rest,
                               "<areas><area id='l' terrain='ladder' height='%g' "
                               "points='90,50 130,50 130,80 90,80'/></areas>",
                               top);
        break;
    case 6:
        g_string_append_printf(rooms->rest, "<gaps><gap points='80,65 %g,65' one-way='1'/></gaps>",
                               between(rooms, 90, 160));
        break;
    default:
        if (one_in(rooms, 2))
            add_solid(rooms, (RnVolume){{0, 0, rooms->wall}, {LENGTH, WIDTH, rooms->wall + 2}});
    }
}

static RnTriangles *triangles_of_rooms(const Rooms *rooms) {
    RnTriangles *level = triangles_of_blocks(rooms->blocks.items, rooms->blocks.count);
    g_autofree RondaPoint *vertices =
        g_memdup2(level->vertices, (gsize)level->vertex_count * sizeof(RondaPoint));
    for (int i = 1; i < level->vertex_count; i += 2)
        vertices[i].z += rooms->rises.items[i / 8];
    RnTriangles *sloped =
        rn_triangles_new(vertices, level->vertex_count, level->items, level->count, NULL);
    rn_triangles_free(level);
    return sloped;
}

static RondaLevel *random_rooms(int seed) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)seed);
    g_autoptr(GString) rest = g_string_new(NULL);
    Rooms rooms = {dice, .rest = rest};
    rooms.radius = between(&rooms, 6, 9);
    rooms.height = between(&rooms, 30, 56);
    rooms.jump = between(&rooms, 0, 35);
    rooms.wall = between(&rooms, 30, 90);
    rooms.left = between(&rooms, 5, 15);
    rooms.right = rooms.left + rooms.radius * between(&rooms, one_in(&rooms, 4) ? 0.5 : 3.5, 4.5);
    double thickness = one_in(&rooms, 2) ? 0.25 : 6;
    add_solid(&rooms, (RnVolume){{0, 0, -4}, {LENGTH, WIDTH, 0}});
    add_solid(&rooms, (RnVolume){{WALL_X, 0, 0}, {WALL_X + thickness, rooms.left, rooms.wall}});
    add_solid(&rooms,
              (RnVolume){{WALL_X, rooms.right, 0}, {WALL_X + thickness, WIDTH, rooms.wall}});
    block_opening(&rooms);
    add_way_round(&rooms);
    double step = between(&rooms, 2, 12);
    double leap = between(&rooms, 30, 90);
    g_autofree char *text = g_strdup_printf(
        "<level version='1' bounds='0,0 %d,%d'><defaults radius='%g' body-height='%g' "
        "step-height='%g' jump-height='%g' jump-distance='%g' max-slope='60'/>"
        "<model id='m' file='m.obj'/>%s<intruder x='15' y='25' radius='%g' speed='%g'/>"
        "<goals><goal id='end' x='185' y='60' radius='12'/></goals></level>",
        LENGTH, WIDTH, rooms.radius, rooms.height, step, rooms.jump, leap, rest->str, rooms.radius,
        between(&rooms, 90, one_in(&rooms, 4) ? 2000 : 250));
    RondaLevel *level = test_level(text);
    rn_level_set_triangles(level, triangles_of_rooms(&rooms), (RnLender){0});
    g_free(rooms.blocks.items);
    g_free(rooms.rises.items);
    return level;
}

static bool is_proven_closed(const RondaLevel *level) {
    Job job = {0};
    g_auto(Site) site = {0};
    g_auto(Guards) guards = {0};
    ck_assert(site_build(&site, level, &job) && guards_record(&guards, &site, 0, 60, &job));
    bool barring[4] = {0};
    bool doors[4] = {0};
    return prove_closed_among_models(&(Survey){&site, .guards = &guards, .job = &job},
                                     (Barriers){barring, doors});
}

/* The counts show that the proof and the attacker can each succeed. */
TEST(no_proof_among_models_is_refuted_by_the_played_intruder) {
    const char *wanted = g_getenv("REFUTED_LEVELS");
    int count = wanted ? (int)g_ascii_strtoll(wanted, NULL, 10) : MAX(LEVELS / 6, 12);
    int proofs = 0;
    int wins = 0;
    for (int seed = 0; seed < count; seed++) {
        g_autoptr(RondaLevel) drawn = random_rooms(seed);
        g_autoptr(RondaLevel) level = export_of(drawn);
        bool closed = is_proven_closed(level);
        g_autoptr(Analysis) searched =
            closed ? analysis_new(level, &(AnalysisOptions){4, 10}, NULL) : NULL;
        bool won = attacker_wins(level, seed, closed ? 3 * EFFORT : EFFORT) ||
                   (searched && searched->route);
        g_autofree char *text = test_level_text(drawn);
        require(!closed || !won, "level %d is not closed:\n%s", seed, text);
        proofs += closed;
        wins += won;
    }
    if (wanted)
        g_print("among models: proven %d, won %d, of %d\n", proofs, wins, count);
    ck_assert_int_ge(proofs, count / 12);
    ck_assert_int_ge(wins, count / 6);
}
