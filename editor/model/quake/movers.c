/* Brush entities that move: which are doors, and where the others stand when the game begins. */
#include "model/quake/movers.h"

#include "base/angle.h"

enum {
    STARTS_OPEN = 1, /* Among a door's spawnflags. */
    USUAL_LIP = 8,   /* How much of a mover stays in sight at the end of its way. */
    ANGLE_UP = -1,
    ANGLE_DOWN = -2,
    THICK_DOOR = 32,
    LOW_DOOR = 56, /* In the Dark Mod, a lower one is a cupboard's. */
};

static double number_of(const QuakeSolid *solid, const char *key, double otherwise) {
    return quake_number(solid->map, solid->entity, key, otherwise);
}

static bool is_of_door_class(const QuakeSolid *solid) {
    return strstr(solid->entity->class, "door") && !strstr(solid->entity->class, "handle");
}

/* A secret door's first flag means something else. */
static bool starts_open(const QuakeSolid *solid) {
    if (solid->map->game == QUAKE_DOOM_3)
        return number_of(solid, "open", 0) != 0 || number_of(solid, "start_open", 0) != 0;
    return !strstr(solid->entity->class, "secret") &&
           quake_spawnflags(solid->map, solid->entity) & STARTS_OPEN;
}

static RondaPoint way_of(const QuakeSolid *solid) {
    double angle = number_of(solid, "angle", 0);
    if (angle == ANGLE_UP || angle == ANGLE_DOWN)
        return (RondaPoint){0, 0, angle == ANGLE_UP ? 1 : -1};
    return rn_point(rn_direction(fmod(quake_facing(solid->map, solid->entity), 360)), 0);
}

/* On the plan, the normal of its largest upright triangle. */
static RondaVector find_front(const QuakeSolid *solid) {
    const QuakeShapes *shapes = solid->shapes;
    RondaVector front = {0, 0};
    for (int32_t i = solid->first_triangle; i < shapes->triangles.count; i++) {
        const int32_t *corners = shapes->triangles.items[i].corners;
        RondaPoint first = shapes->vertices.items[corners[0]];
        RondaVector normal =
            rn_on_plan(rn_cross3(rn_subtract3(shapes->vertices.items[corners[1]], first),
                                 rn_subtract3(shapes->vertices.items[corners[2]], first)));
        if (rn_dot(normal, normal) > rn_dot(front, front))
            front = normal;
    }
    return rn_length(front) > 0 ? rn_scale(front, 1 / rn_length(front)) : (RondaVector){1, 0};
}

/* Gives it the line along the middle of its plan, and returns its thickness. */
static double lay_out(const QuakeSolid *solid, QuakeDoor *door) {
    RondaVector front = find_front(solid);
    RondaVector side = {-front.y, front.x};
    RnBox box = RN_EMPTY_BOX;
    for (int32_t i = solid->first_vertex; i < solid->shapes->vertices.count; i++) {
        RondaVector point = rn_on_plan(solid->shapes->vertices.items[i]);
        box = rn_box_with(box, (RondaVector){rn_dot(point, front), rn_dot(point, side)});
    }
    RondaVector size = rn_subtract(box.most, box.least);
    RondaVector middle = rn_mix(box.least, box.most, 0.5);
    RondaVector centre = rn_add(rn_scale(front, middle.x), rn_scale(side, middle.y));
    RondaVector half = rn_scale(size.x > size.y ? front : side, MAX(size.x, size.y) / 2);
    if (half.x < 0 || (half.x == 0 && half.y < 0))
        half = rn_scale(half, -1);
    door->line = (RnSegment){rn_subtract(centre, half), rn_add(centre, half)};
    return MIN(size.x, size.y);
}

/* A slab that lies flat is stood on, and so is a thick pillar that rises or sinks. */
bool quake_is_door(const QuakeSolid *solid, QuakeDoor *door) {
    if (!is_of_door_class(solid))
        return false;
    RnVolume bounds = quake_bounds_from(solid->shapes, solid->first_vertex);
    *door = (QuakeDoor){solid->entity, .z = bounds.least.z,
                        .height = bounds.most.z - bounds.least.z, .is_open = starts_open(solid)};
    double thickness = lay_out(solid, door);
    double width = rn_distance(door->line.from, door->line.to);
    if (solid->map->game == QUAKE_DOOM_3)
        return door->height >= LOW_DOOR && thickness <= THICK_DOOR;
    bool is_pillar = thickness > THICK_DOOR && width < 2 * thickness && way_of(solid).z != 0;
    return width > 0 && door->height > thickness && !is_pillar;
}

bool quake_is_leaf(const QuakeSolid *solid, QuakeDoor *door) {
    return quake_is_door(solid, door) &&
           2 * lay_out(solid, door) <= rn_distance(door->line.from, door->line.to);
}

/* It is drawn at the top. It waits at the bottom, unless something has to call it first. */
static RondaPoint shift_of_platform(const QuakeSolid *solid, RondaPoint size) {
    bool is_called = *quake_value(solid->map, solid->entity, "targetname");
    double height = number_of(solid, "height", 0);
    if (is_called && solid->map->game < QUAKE_3)
        return (RondaPoint){0};
    return (RondaPoint){0, 0, height != 0 ? -height : number_of(solid, "lip", USUAL_LIP) - size.z};
}

/* Its lowest corner goes to its first path corner; or in Quake III, its origin does. */
static RondaPoint shift_of_train(const QuakeSolid *solid, RnVolume bounds, GHashTable *named) {
    const QuakeEntity *corner =
        g_hash_table_lookup(named, quake_value(solid->map, solid->entity, "target"));
    RondaPoint anchor = {bounds.least.x, bounds.most.y, bounds.least.z};
    if (solid->anchor.least.x < solid->anchor.most.x)
        anchor = rn_mix3(solid->anchor.least, solid->anchor.most, 0.5);
    return corner ? rn_subtract3(quake_origin(solid->map, corner), anchor) : (RondaPoint){0};
}

static RondaPoint shift_of_open_door(const QuakeSolid *solid, RondaPoint size) {
    RondaPoint way = way_of(solid);
    double length = fabs(way.x) * size.x + fabs(way.y) * size.y + fabs(way.z) * size.z;
    double lip = number_of(solid, "lip", 0);
    return rn_scale3(way, length - (lip != 0 ? lip : USUAL_LIP));
}

bool quake_is_lift(const QuakeSolid *solid, GHashTable *named, RondaPoint *shift) {
    const char *class = solid->entity->class;
    *shift = (RondaPoint){0};
    if (solid->map->game == QUAKE_DOOM_3)
        return strstr(class, "elevator") || strstr(class, "multistate") ||
               g_str_equal(class, "func_mover") || g_str_equal(class, "func_plat");
    RnVolume bounds = quake_bounds_from(solid->shapes, solid->first_vertex);
    RondaPoint size = rn_subtract3(bounds.most, bounds.least);
    if (g_str_equal(class, "func_plat"))
        *shift = shift_of_platform(solid, size);
    else if (g_str_equal(class, "func_train"))
        *shift = shift_of_train(solid, bounds, named);
    else if (g_str_equal(class, "func_door") && starts_open(solid))
        *shift = shift_of_open_door(solid, size);
    else
        return is_of_door_class(solid);
    return true;
}
