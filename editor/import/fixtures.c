/* A map's doors, its goals and the player's start. */
#include "import/fixtures.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/patches.h"
#include "import/roles.h"
#include "import/words.h"

typedef struct Joiner {
    Draft *draft;
    RnWalls walls;
} Joiner;

/* A door runs between the walls on two of its sides. Where that does not tell, it runs the long
 * way. */
static bool runs_across(const Joiner *joiner, RnBox box, const char *floor) {
    Draft *draft = joiner->draft;
    RondaVector middle = rn_mix(box.least, box.most, 0.5);
    RondaVector size = rn_subtract(box.most, box.least);
    RondaVector reach =
        rn_add(rn_scale(size, 0.5), (RondaVector){draft->map->cell / 2, draft->map->cell / 2});
    const RondaVector steps[] = {{reach.x, 0}, {-reach.x, 0}, {0, reach.y}, {0, -reach.y}};
    RnWallFilter filter = {draft_floor_symbol(draft, floor), RN_STOPS_FEET};
    bool posts[4];
    for (int i = 0; i < 4; i++)
        posts[i] =
            rn_walls_block(&joiner->walls, filter, (RnSegment){middle, rn_add(middle, steps[i])});
    if ((posts[0] && posts[1]) != (posts[2] && posts[3]))
        return posts[0] && posts[1];
    return size.x == size.y ? !rn_is_side_view(draft->level) : size.x > size.y;
}

static RondaElement *add_door(Joiner *joiner, MapShape shape, const MapLayer *layer,
                              const MapObject *object) {
    Draft *draft = joiner->draft;
    RnBox box = map_shape_box(shape);
    if (object && shape.count < 2)
        box = rn_box_grow(rn_box_of(object->position, object->position), draft->map->cell / 2);
    RondaVector middle = rn_mix(box.least, box.most, 0.5);
    RondaVector ends[] = {{middle.x, box.least.y}, {middle.x, box.most.y}};
    if (runs_across(joiner, box, layer->floor)) {
        ends[0] = (RondaVector){box.least.x, middle.y};
        ends[1] = (RondaVector){box.most.x, middle.y};
    }
    RondaElement *door =
        draft_add(draft, RN_KIND_DOOR, object ? draft_name_of(object, "door") : "door");
    bool is_line = shape.count >= 2 && !shape.closed;
    draft_set_points(draft, door, is_line ? shape : (MapShape){ends, 2}, object ? object->line : 0);
    draft_set_floor(draft, door, layer->floor);
    draft_set_origin(draft, door, object, 0);
    return door;
}

static void add_painted_door(MapShape outline, const MapLayer *layer, void *joiner) {
    add_door(joiner, outline, layer, NULL);
}

/* What unlocks a door is the game's own matter. */
static void take_door(Joiner *joiner, const MapObject *object) {
    Draft *draft = joiner->draft;
    RondaElement *door = add_door(joiner, object->route_field ? (MapShape){0} : object->shape,
                                  object->layer, object);
    if (object->height > 0)
        draft_set_heights(draft, door, object);
    else if (object->z != 0)
        draft_set_number(draft, door, RN_Z, round(object->z));
    if (object->is_open)
        draft_set_number(draft, door, RN_OPEN, true);
    bool is_locked = words_label_includes(&object->label, "locked");
    for (const MapProperty *each = object->label.properties; each; each = each->next) {
        bool is_set = words_affirm(each->value);
        is_locked |= is_set && words_include(each->name, "locked");
        if (is_set && g_regex_match_simple("^(is_?)?open(ed)?$", each->name,
                                           G_REGEX_CASELESS | G_REGEX_RAW, 0))
            draft_set_number(draft, door, RN_OPEN, true);
    }
    /* The Dark Mod's people carry keys, and a door here is locked to all or none. */
    is_locked &= draft->map->convention == MAP_DRAWN_PATROLS;
    draft_set_number(draft, door, RN_LOCKED, is_locked);
    draft_set_number(draft, door, RN_GAME_OPENS, is_locked);
    if (draft->map->convention == MAP_DRAWN_PATROLS)
        draft_add_properties(draft, door, &object->label);
}

static void take_doors(Draft *draft) {
    bool has_doors = draft->map->has_cells[IMPORT_DOOR];
    MAP_EACH (MapObject, object, draft->map->objects)
        has_doors |= object->role == IMPORT_DOOR;
    if (!has_doors)
        return;
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    Joiner joiner = {draft};
    rn_walls_build(&joiner.walls, &arena, draft->level);
    MAP_EACH (MapObject, object, draft->map->objects)
        if (object->role == IMPORT_DOOR && map_goes_on(draft->map))
            take_door(&joiner, object);
    patches_trace(draft->map, IMPORT_DOOR, add_painted_door, &joiner);
}

static int rank_as_start(const MapObject *object) {
    if (object->role != IMPORT_START)
        return 0;
    if (object->chosen || object->says & (SAYS_PREVIOUS | SAYS_NEXT))
        return object->chosen ? 5 : 1;
    return object->says & SAYS_PLAYER ? 3 + !(object->says & SAYS_MORE) : 2;
}

/* A level has one start. A "spawn" beside a "player" is somebody else's. */
static void take_start(Draft *draft) {
    Map *map = draft->map;
    MapObject *start = NULL;
    MAP_EACH (MapObject, object, map->objects)
        start = rank_as_start(object) > (start ? rank_as_start(start) : 0) ? object : start;
    if (!start)
        return;
    draft_place(draft, rn_level_add(draft->level, RN_KIND_INTRUDER), start, start->position);
    MAP_EACH (MapObject, object, map->objects) {
        if (object == start || object->role != IMPORT_START)
            continue;
        bool is_alike = rank_as_start(object) == rank_as_start(start);
        if (is_alike)
            object->says |= SAYS_PLAYER; /* It is spoken for, and needs no doubt of its own. */
        if (is_alike && !object->chosen)
            roles_explain(map, start,
                          start->says & SAYS_PLAYER || map->convention ? IMPORT_NOTHING
                                                                       : IMPORT_ENEMY,
                          _("Took the first “%s” of several for the player's start."));
        object->role = IMPORT_NOTHING;
    }
}

static void take_goal(Draft *draft, const MapObject *object) {
    RondaElement *goal = draft_add(draft, RN_KIND_GOAL, draft_name_of(object, "goal"));
    draft_place(draft, goal, object, object->position);
    RondaVector size = object->form == MAP_MARKER ? map_object_size(object) : (RondaVector){0, 0};
    double radius = round(MAX(MIN(size.x, size.y), draft->map->cell) / 2);
    if (radius != rn_number(goal, RN_GOAL_RADIUS))
        draft_set_number(draft, goal, RN_GOAL_RADIUS, radius);
    draft_add_properties(draft, goal, &object->label);
}

void fixtures_take(Draft *draft) {
    take_doors(draft);
    take_start(draft);
    MAP_EACH (MapObject, object, draft->map->objects)
        if (object->role == IMPORT_GOAL && map_goes_on(draft->map))
            take_goal(draft, object);
}
