/* LDtk projects: entities' patrols, IntGrids, and levels in their worlds. */
#include "import/helpers.h"

#define DEFINITIONS                                                                                \
    "'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'stone'},"                \
    "{'value':2,'identifier':'ladder'}]}],'entities':[{'uid':2,'fieldDefs':["                      \
    "{'uid':3,'editorDisplayMode':'PointPath'},{'uid':4,'editorDisplayMode':'PointPathLoop'},"     \
    "{'uid':5,'editorDisplayMode':'PointStar'}]}]}"
#define PROJECT(layout, levels) "{" DEFINITIONS ",'worldLayout':'" layout "','levels':[" levels "]}"
#define LEVEL(name, more, layer)                                                                   \
    "{'identifier':'" name "','pxWid':40,'pxHei':30," more "'layerInstances':[" layer "]}"
#define GRID(cells)                                                                                \
    "{'__identifier':'Ground','__type':'IntGrid','layerDefUid':1,'__gridSize':10,'__cWid':4,"      \
    "'__cHei':3," cells "}"
#define ENTITY(class, field, uid, points)                                                          \
    "{'__type':'Entities','__gridSize':10,'entityInstances':[{'__identifier':'" class              \
        "',"                                                                                       \
        "'__grid':[0,0],'px':[5,10],'fieldInstances':[{'__identifier':'" field "','defUid':" uid   \
        ","                                                                                        \
        "'__type':'Array<Point>','__value':[" points "]}]}]}"
#define TWO_POINTS "{'cx':2,'cy':0},{'cx':2,'cy':1}"
#define STANDING ENTITY("Bat", "patrol", "3", "")

static const struct {
    const char *project;
    const char *walks;
    const char *level;
} cases[] = {
    {PROJECT("Free", LEVEL("A", "", ENTITY("Boss", "arena", "3", TWO_POINTS))), "5,5 >0"},
    {PROJECT("Free", LEVEL("A", "", ENTITY("Bat", "points", "3", TWO_POINTS))),
     "5,5 25,5 25,15 25,5 >0"},
    {PROJECT("Free", LEVEL("A", "", ENTITY("Bat", "patrol", "4", TWO_POINTS))),
     "5,5 25,5 25,15 >0"},
    {PROJECT("Free", LEVEL("A", "", ENTITY("NPC", "patrol", "3", ""))), ""},
    {PROJECT("Free", LEVEL("A", "", ENTITY("Lever", "targets", "5", TWO_POINTS))), ""},
    {PROJECT("Free", LEVEL("A", "", ENTITY("Platform", "path", "3", TWO_POINTS))), ""},
    {PROJECT("Free", LEVEL("A", "'worldX':100,'worldY':-50,", STANDING)), "105,-45 >0"},
    {PROJECT("Free", LEVEL("A", "'worldX':'100','worldY':'-50',", STANDING)), "105,-45 >0"},
    {PROJECT("LinearVertical", LEVEL("A", "'worldX':-1,", STANDING) "," LEVEL("B", "", STANDING)),
     "5,5 >0; 5,67 >0"},
    {PROJECT("Free", LEVEL("A", "", STANDING) "," LEVEL("B", "'worldX':100,", STANDING)), "5,5 >0",
     "b"},
};

TEST_EACH(entities_patrol_through_their_points, RN_COUNT(cases)) {
    g_autoptr(Import) import = import_text(cases[_i].project, .level = cases[_i].level);
    ck_assert_str_eq(walks_of(import->level), cases[_i].walks);
}

TEST_EACH(a_ladder_is_no_wall_in_new_projects_and_old, 2) {
    g_autoptr(Import) import = import_text(
        _i ? PROJECT("Free",
                     LEVEL("A", "", GRID("'intGrid':[{'coordId':4,'v':0},{'coordId':5,'v':1}]")))
           : PROJECT("Free", LEVEL("A", "", GRID("'intGridCsv':[0,0,0,0,1,2,0,0,0,0,0,0]"))));
    ck_assert_str_eq(floor_plan(import->level), ".... #... ....");
}

TEST(a_grid_named_for_platforms_beside_one_of_walls_gives_platforms) {
    g_autoptr(Import) import =
        import_text("{'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1}]}]},'levels':[" LEVEL(
            "A", "",
            "{'__identifier':'Walls','__type':'IntGrid','layerDefUid':1,'__gridSize':10,"
            "'__cWid':2,'__cHei':1,'intGridCsv':[1,0]},"
            "{'__identifier':'Platforms','__type':'IntGrid','layerDefUid':1,'__gridSize':10,"
            "'__cWid':2,'__cHei':1,'intGridCsv':[0,1]}") "]}");
    ck_assert_int_eq(count_of(import->level, RN_KIND_WALL), 2);
}

TEST_EACH(an_upright_ladder_makes_a_side_view, 2) {
    g_autoptr(Import) import = import_text(
        _i ? PROJECT("Free", LEVEL("A", "", GRID("'intGridCsv':[0,2,0,0,0,2,0,0,1,2,1,1]")))
           : PROJECT("Free", LEVEL("A", "", GRID("'intGridCsv':[0,0,0,0,2,2,2,0,1,1,1,1]"))));
    ck_assert_str_eq(rn_string(import->level->root, RN_VIEW), _i ? "side" : "top");
    ck_assert_int_eq(count_of(import->level, RN_KIND_AREA), _i);
    if (_i) {
        assert_contains(text_of(import->level), " climbs=\"true\"/>");
        assert_contains(text_of(import->level), "\"20,0 20,30 10,30 10,0\" terrain=\"ladder\"");
    }
}

TEST(a_level_may_lie_in_a_file_of_its_own) {
    write_quoted("A.ldtkl", LEVEL("A", "", STANDING));
    g_autoptr(Import) import = import_text(
        PROJECT("Free", "{'identifier':'A','externalRelPath':'A.ldtkl','layerInstances':null}"));
    ck_assert_str_eq(walks_of(import->level), "5,5 >0");
    assert_contains(text_of(import->level), "<source-file map=\"A.ldtkl\"");
}

TEST(worlds_and_depths_are_layers) {
    g_autoptr(Import) import =
        import_text("{" DEFINITIONS ",'levels':[],'worlds':[{'identifier':'Day','levels':[" LEVEL(
            "A", "", STANDING) "]},"
                               "{'identifier':'Night','levels':[" LEVEL("A", "'worldDepth':-1,",
                                                                        STANDING) "]}]}");
    const RondaElement *node = rn_level_first(import->level, RN_KIND_NODE);
    ck_assert_str_eq(rn_string(node, RN_LAYER), "Day");
    ck_assert_str_eq(rn_string(rn_element_next(node), RN_LAYER), "Night.depth-1");
    ck_assert_str_eq(import->levels->pdata[1], "Night/A");
}
