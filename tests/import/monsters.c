/* The monsters of Quake-family maps among their brushes, and refreshing such a level. */
#include "bake/bake.h"
#include "import/quake_maps.h"
#include "level/sharing.h"

#define PATROL(class, z)                                                                           \
    THING(class, "'origin' '-200 0 " #z "' 'target' 'a'")                                          \
    THING("path_corner", "'origin' '-100 0 " #z "' 'targetname' 'a' 'name' 'a' 'target' 'b'")      \
    THING("path_corner", "'origin' '200 0 " #z "' 'targetname' 'b' 'name' 'b' 'target' 'a'")
#define START THING("info_player_start", "'origin' '3 4 24'")
#define OPEN_FLOOR WORLD(FLOOR("stone"))

static int errors_in(RondaLevel *level) {
    ck_assert(bake_for_links(level, NULL, NULL));
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    return report.error_count;
}

static RondaElement *node_of(const Import *import, const char *id) {
    return rn_level_find(import->level, RN_KIND_NODE, id);
}

static const struct {
    const char *map;
    RnMover mover;
    double z;
} bodies[] = {
    {OPEN_FLOOR PATROL("monster_army", 40), {.swims = true, .radius = 16, .height = 56}},
    {OPEN_FLOOR PATROL("monster_ogre", -4), {.swims = true, .radius = 32, .height = 88}},
    {OPEN_FLOOR PATROL("monster_demon1", 24),
     {.swims = true, .radius = 32, .height = 88, .jump_distance = 375}},
    {OPEN_FLOOR PATROL("monster_wizard", 124),
     {RN_FLIES, .swims = true, .radius = 16, .height = 56},
     100},
    {OPEN_FLOOR PATROL("monster_wizard", 8), {RN_FLIES, .swims = true, .radius = 16, .height = 56}},
    {WORLD(FLOOR("e1u1/stone")) PATROL("monster_medic", 24), {.radius = 24, .height = 56}},
    {"Version 2\n" OPEN_FLOOR PATROL("atdm:ai_citywatch", 1),
     {.radius = 16, .height = 68, .jump_distance = 64}},
};

TEST_EACH(monsters_have_their_games_bodies_and_stand_on_their_feet, RN_COUNT(bodies)) {
    g_autoptr(Import) import = import_text(bodies[_i].map);
    ck_assert_int_eq(errors_in(import->level), 0);
    g_auto(RnReport) report = {0};
    rn_check(&report, import->level);
    const RnMover *mover = rn_graph_mover(&report.graph, 0);
    ck_assert_int_eq(mover->moves, bodies[_i].mover.moves);
    ck_assert_int_eq(mover->swims, bodies[_i].mover.swims);
    ck_assert_double_eq(mover->radius, bodies[_i].mover.radius);
    ck_assert_double_eq(mover->height, bodies[_i].mover.height);
    ck_assert_double_eq(mover->jump_distance, bodies[_i].mover.jump_distance);
    ck_assert_double_eq(mover->altitude, 0);
    RN_EACH (node, import->level, RN_KIND_NODE)
        ck_assert_double_eq(rn_number(node, RN_Z), bodies[_i].z);
}

TEST(the_player_and_an_unknown_monster_have_the_players_body) {
    g_autoptr(Import) import = import_text(OPEN_FLOOR PATROL("monster_yeti", 24) START);
    assert_contains(text_of(import->level), "<intruder x=\"3\" y=\"-4\" z=\"0\" radius=\"16\"/>");
    assert_contains(text_of(import->level), "body-height=\"56\" step-height=\"18\"");
    assert_contains(notes_of(import), "Gave “monster_yeti” the player's body");
}

TEST_EACH(a_link_finds_its_way_where_a_brush_is_in_it, 2) {
    g_autoptr(Import) import =
        import_text(_i ? WORLD(FLOOR("stone") BRUSH_BOX(0, -64, 0, 64, 64, 128, "clip"))
                             PATROL("monster_army", 24)
                       : WORLD(FLOOR("stone") BRUSH_BOX(0, -64, 0, 64, 64, 16, "step"))
                             PATROL("monster_army", 24));
    ck_assert_int_eq(rn_value(node_of(import, "a"), RN_LINK) != NULL, _i);
    ck_assert_ptr_null(rn_value(node_of(import, "monster_army"), RN_LINK));
    ck_assert_int_eq(errors_in(import->level), 0);
}

#define BANKS(far)                                                                                 \
    WORLD(BRUSH_BOX(-512, -512, -16, 0, 512, 0, "a") BRUSH_BOX(far, -512, -16, 512, 512, 8, "a")   \
              BRUSH_BOX(-64, -64, 0, -32, 64, 99, "a"))

TEST_EACH(the_dark_mods_people_cross_a_crack_but_not_a_pit, 2) {
    g_autoptr(Import) import = import_text(_i ? "Version 2\n" BANKS(48) PATROL("atdm:ai_thug", 8)
                                              : "Version 2\n" BANKS(15) PATROL("atdm:ai_thug", 8));
    ck_assert_int_eq(errors_in(import->level), 2 * _i);
}

#define PARTED WORLD(FLOOR("a") BRUSH_BOX(-160, -512, 0, -140, 512, 200, "a"))
#define TELEPORTER(keys, x0, x1)                                                                   \
    THING("trigger_teleport", "'target' 'in' " keys BRUSH_BOX(x0, -8, 0, x1, 8, 64, "trigger"))    \
    THING("info_teleport_destination", "'targetname' 'in' 'origin' '-90 20 9'")

static const char *const closets[][2] = {
    {PARTED TELEPORTER("'targetname' 'now'", -210, -190) PATROL("monster_army", 24),
     "wake-on=\"now\""},
    {PARTED TELEPORTER("", -290, -280) PATROL("monster_army", 24), "points=\"-200,0 -90,-20\""},
    {THING("worldspawn", FLOOR("a") BRUSH_BOX(-260, -60, 0, -140, 60, 99, "*water"))
         TELEPORTER("", -210, -190) PATROL("monster_wizard", 24),
     "z=\"0\" one-way=\"true\" to-z=\"9\""},
    {PARTED TELEPORTER("'spawnflags' '1'", -210, -190) PATROL("monster_army", 24), NULL},
};

TEST_EACH(a_teleporter_brings_a_monster_to_its_patrol_unless_it_is_for_players, RN_COUNT(closets)) {
    g_autoptr(Import) import = import_text(closets[_i][0]);
    ck_assert_int_eq(errors_in(import->level), !closets[_i][1]);
    ck_assert_int_eq(count_of(import->level, RN_KIND_GAP), !!closets[_i][1]);
    if (closets[_i][1])
        assert_contains(text_of(import->level), closets[_i][1]);
}

TEST(a_refresh_brings_a_new_patrols_teleport_along) {
    g_autoptr(Import) first = import_text(PARTED);
    write_quoted("map", closets[0][0]);
    const ImportRequest request = {.level_path = "out.ronda", .with_patrols = TRUE};
    g_autoptr(Import) again = import_refresh(first->level, &request, NULL, NULL);
    ck_assert_int_eq(count_of(again->level, RN_KIND_NODE), 3);
    ck_assert_int_eq(errors_in(again->level), 0);
}

#define POOL                                                                                       \
    WORLD(FLOOR("stone") BRUSH_BOX(-512, -512, 0, 0, 512, 200, "*water")                           \
              BRUSH_BOX(0, -512, 0, 512, 512, 200, "*water"))

TEST_EACH(a_fish_swims_through_a_pool_of_several_brushes_and_under_its_surface, 2) {
    g_autoptr(Import) import =
        import_text(_i ? POOL PATROL("monster_fish", 230) : POOL PATROL("monster_fish", 60));
    ck_assert_double_eq(rn_number(node_of(import, "a"), RN_Z), _i ? 143 : 36);
    ck_assert_ptr_null(rn_value(node_of(import, "a"), RN_LINK));
    ck_assert_int_eq(errors_in(import->level), 0);
}

TEST(a_refresh_follows_the_map_to_another_file) {
    g_autoptr(Import) first = import_text(OPEN_FLOOR PATROL("monster_army", 24));
    write_quoted("new.map", WORLD(FLOOR("stone") BRUSH_BOX(0, 64, 0, 8, 72, 8, "a"))
                                PATROL("monster_army", 24));
    const ImportRequest request = {"new.map", "out.ronda"};
    g_autoptr(Import) again = import_refresh(first->level, &request, NULL, NULL);
    ck_assert_int_eq(count_of(again->level, RN_KIND_MODEL), 1);
    assert_contains(text_of(again->level), "<model id=\"map\" file=\"new.map\"/>");
    ck_assert_int_eq(again->level->triangles->count, 24);
    ck_assert_int_eq(again->offered_patrols, 0);
}

TEST(a_refresh_makes_a_flat_import_solid) {
    g_autoptr(RondaLevel) flat =
        test_level("<enemy-types><enemy-type id='monster_ogre' radius='30'/></enemy-types><nodes>"
                   "<node id='monster_ogre' x='-200' y='0' z='24' next='monster_ogre' spawn='true' "
                   "enemy='monster_ogre'/></nodes>"
                   "<backdrop id='art' x='0' y='0' image='out.backdrop.png' origin='art'/>");
    write_quoted("map", OPEN_FLOOR PATROL("monster_ogre", 24));
    const ImportRequest request = {"map", "out.ronda"};
    g_autoptr(Import) solid = import_refresh(flat, &request, NULL, NULL);
    ck_assert_int_eq(solid->level->triangles->count, 12);
    ck_assert_int_eq(count_of(solid->level, RN_KIND_BACKDROP), 0);
    assert_contains(text_of(solid->level), "radius=\"30\" body-height=\"88\"");
    ck_assert_int_eq(errors_in(solid->level), 0);
}
