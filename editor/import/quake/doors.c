/* The Dark Mod's doors that are models, and so have no size in the map. */
#include "import/quake/doors.h"

#include "base/angle.h"
#include "scene/floor.h"

enum {
    USUAL_HEIGHT = 96,
    USUAL_WIDTH = 48,
    LEAST_HEIGHT = 56,
    MOST_SIZE = 512,
};

/* As in "door_96x48", where the height comes first. */
static bool read_size(const char *name, double *height, double *width) {
    for (const char *at = name; *at; at++) {
        if (*at != '_' || !g_ascii_isdigit(at[1]))
            continue;
        char *end;
        double first = (double)g_ascii_strtoull(at + 1, &end, 10);
        double second = *end == 'x' ? (double)g_ascii_strtoull(end + 1, NULL, 10) : 0;
        if (first >= LEAST_HEIGHT && first <= MOST_SIZE && second > 0 && second <= MOST_SIZE) {
            *height = first;
            *width = second;
            return true;
        }
    }
    return false;
}

static bool is_door_of_room(const char *model) {
    const char *slash = strrchr(model, '/');
    return strstr(model, "architecture/") && !strstr(model, "window") &&
           (strstr(model, "/doors/") || strstr(slash, "door"));
}

/* Its origin is on its hinge. Most such models run back from there along their own x axis. */
bool doors_guess_size(const QuakeMap *map, const QuakeEntity *entity, QuakeDoor *door) {
    const char *class = entity->class;
    const char *model = quake_model_name(map, entity);
    double height = USUAL_HEIGHT;
    double width = USUAL_WIDTH;
    if (map->game != QUAKE_DOOM_3 || entity->brushes.count + entity->patches.count ||
        strstr(class, "handle"))
        return false;
    bool has_door_class = read_size(class, &height, &width)
                              ? strstr(class, "door") || strstr(class, "panel")
                              : strstr(class, "mover_door") && *model;
    if (!has_door_class || (*model && !is_door_of_room(model)))
        return false;
    read_size(model, &height, &width);
    RondaPoint hinge = quake_origin(map, entity);
    RondaVector leaf = rn_scale(rn_direction(fmod(quake_facing(map, entity) + 180, 360)), width);
    *door = (QuakeDoor){entity,
                        {rn_on_plan(hinge), rn_add(rn_on_plan(hinge), leaf)},
                        hinge.z,
                        height,
                        quake_number(map, entity, "open", 0) != 0};
    return true;
}

/* Its two ends may be in the frame. */
static bool is_in_the_open(const RnScene *scene, RondaVector hinge, RondaVector leaf, double z) {
    RondaPoint from = rn_point(rn_add(hinge, rn_scale(leaf, 0.25)), z);
    RondaPoint to = rn_point(rn_add(hinge, rn_scale(leaf, 0.5)), z);
    return !rn_triangles_block(scene->models, RN_FIRM, from, to) &&
           rn_solid_around(scene, to, MOST_SIZE) == RN_NONE;
}

void doors_hang(Map *map, MapObject *door, const RnScene *scene) {
    RondaVector hinge = door->shape.points[0];
    RondaVector leaf = rn_subtract(door->shape.points[1], hinge);
    const RondaVector ways[] = {leaf, {-leaf.x, -leaf.y}, {-leaf.y, leaf.x}, {leaf.y, -leaf.x}};
    for (int i = RN_COUNT(ways) - 1; i >= 0; i--)
        if (is_in_the_open(scene, hinge, ways[i], door->z + door->height / 4))
            leaf = ways[i];
    door->shape = map_shape(map, (RondaVector[]){hinge, rn_add(hinge, leaf)}, 2, false);
    door->position = rn_add(hinge, rn_scale(leaf, 0.5));
    rn_floor_between(scene, door->position, door->z - door->height * 0.6, door->z, &door->z);
}
