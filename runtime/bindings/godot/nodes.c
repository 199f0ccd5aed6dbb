/* Keeping a scene in the tree for each enemy: spawning, moving and freeing them. */
#include "world.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The methods that are called for every enemy in every frame, bound once. */
typedef struct GdMovers {
    GDExtensionMethodBindPtr set_position;
    GDExtensionMethodBindPtr set_rotation;
} GdMovers;

static GDExtensionMethodBindPtr bind(const char *class, const char *name, int64_t signature_hash) {
    return godot.classdb_get_method_bind(gd_name(class), gd_name(name), signature_hash);
}

static const GdMovers *movers_of(bool is_3d) {
    static GdMovers movers[2];
    if (!movers->set_position) {
        movers[0] = (GdMovers){bind("Node2D", "set_position", 743155724),
                               bind("Node2D", "set_rotation", 373806689)};
        movers[1] = (GdMovers){bind("Node3D", "set_position", 3460891852),
                               bind("Node3D", "set_rotation", 3460891852)};
    }
    return &movers[is_3d];
}

static void call_with(GDExtensionMethodBindPtr method, GDExtensionObjectPtr node, const void *one) {
    godot.object_method_bind_ptrcall(method, node, &one, NULL);
}

static bool is_same(RondaEnemy a, RondaEnemy b) {
    return a.index == b.index && a.generation == b.generation;
}

static void grow(GdFigures *figures, int32_t count) {
    if (figures->items && count <= figures->count)
        return;
    figures->items = gd_reallocate(figures->items, (size_t)count, sizeof *figures->items);
    memset(figures->items + figures->count, 0, (count - figures->count) * sizeof *figures->items);
    figures->count = count;
}

static void dismiss(GdWorld *world, GdFigure *figure) {
    gd_keep(&figure->id, GD_NULL);
    if (figure->handle.generation) {
        grow(&world->leaving, world->leaving.count + 1);
        world->leaving.items[world->leaving.count - 1] = *figure;
    }
    if (figure->living)
        figure->living->handle = (RondaEnemy){0};
    *figure = (GdFigure){0};
}

void nodes_free_leavers(GdWorld *world) {
    for (; world->leaving.count; world->leaving.count--) {
        GdValue root = gd_object_with(world->leaving.items[world->leaving.count - 1].root);
        if (gd_to_object(root))
            GD_ASK(root, "queue_free");
    }
}

void nodes_dismiss_all(GdWorld *world) {
    for (int32_t i = 0; i < world->figures.count; i++)
        dismiss(world, &world->figures.items[i]);
    nodes_free_leavers(world);
}

/* The scenes that have entered are the world's children, and have been freed before it. */
void nodes_finish(GdWorld *world) {
    nodes_dismiss_all(world);
    free(world->figures.items);
    free(world->leaving.items);
}

/* The RondaEnemy2D or 3D of a scene, which gets one if it has none. */
static GdValue enemy_within(GdValue root, const char *class_name) {
    if (gd_instance(root, &enemy_hooks))
        return root;
    GdValue found = GD_CALL(root, "find_children", gd_text("*"), gd_text(class_name), gd_bool(true),
                            gd_bool(false));
    if (gd_size(found))
        return gd_item(found, 0);
    GdValue enemy = gd_new(class_name);
    GD_CALL(enemy, "set_name", gd_text(class_name));
    GD_CALL(root, "add_child", enemy);
    return enemy;
}

static void make_figure(GdWorld *world, RondaEnemy handle) {
    const char *class_name = world->local.is_3d ? "RondaEnemy3D" : "RondaEnemy2D";
    GdValue type = gd_text(ronda_element_text(ronda_enemy_type(world->inner, handle), "id"));
    GdValue root = scenes_instantiate(world, type);
    if (!gd_to_object(root))
        root = gd_new(class_name);
    GdEnemy *enemy = gd_instance(enemy_within(root, class_name), &enemy_hooks);
    enemy->world = world->instance.id;
    enemy->handle = handle;
    enemy->shown.x = enemy->shown_facing = enemy->height = NAN;
    gd_keep(&enemy->id, gd_text(ronda_enemy_id(world->inner, handle)));
    gd_keep(&enemy->type, type);
    GD_CALL(root, "set_name", enemy->id);
    if (!enemy->is_moved_by_game)
        GD_CALL(root, "set_physics_interpolation_mode", gd_int(2)); /* Off: it is blended here. */
    GdFigure *figure = &world->figures.items[handle.index];
    *figure = (GdFigure){handle, .root = godot.object_get_instance_id(gd_to_object(root)),
                         .enemy = enemy->instance.id, .living = enemy};
    gd_keep(&figure->id, enemy->id);
}

/* It does not join the tree yet, as this may be in the middle of a tick. */
static GdFigure *figure_of(GdWorld *world, RondaEnemy handle) {
    grow(&world->figures, handle.index + 1);
    if (!is_same(world->figures.items[handle.index].handle, handle)) {
        GdBusy busy = world->busy;
        size_t scope = gd_enter();
        world->busy = busy == GD_IDLE ? GD_SHOWING : busy;
        dismiss(world, &world->figures.items[handle.index]);
        make_figure(world, handle);
        world->busy = busy;
        gd_leave(scope);
    }
    return &world->figures.items[handle.index];
}

GdValue nodes_enemy(GdWorld *world, RondaEnemy handle) {
    if (!gd_in_editor() && ronda_enemy_id(world->inner, handle))
        return gd_object_with(figure_of(world, handle)->enemy);
    for (int32_t i = 0; i < world->leaving.count; i++)
        if (is_same(world->leaving.items[i].handle, handle))
            return gd_object_with(world->leaving.items[i].enemy);
    return GD_NULL;
}

static bool has_type(const GdWorld *world, RondaEnemy handle, GdValue type) {
    return gd_equal(type,
                    gd_text(ronda_element_text(ronda_enemy_type(world->inner, handle), "id")));
}

/* A corpse whose scene the game has freed gets no new one. */
void nodes_match_by_id(GdWorld *world) {
    const RondaEnemies *enemies = ronda_world_enemies(world->inner);
    GdFigures former = world->figures;
    world->figures = (GdFigures){0};
    grow(&world->figures, enemies->count);
    for (GdFigure *figure = former.items; figure < former.items + former.count; figure++) {
        size_t scope = gd_enter();
        RondaEnemy handle = figure->handle.generation
                                ? ronda_world_find(world->inner, gd_to_text(figure->id))
                                : (RondaEnemy){0};
        if (handle.generation &&
            (figure->living ? has_type(world, handle, figure->living->type)
                            : enemies->states[handle.index] == RONDA_STATE_DEAD)) {
            figure->handle = handle;
            world->figures.items[handle.index] = *figure;
            if (figure->living) {
                figure->living->handle = handle;
                figure->living->height = NAN;
            }
        } else {
            dismiss(world, figure);
        }
        gd_leave(scope);
    }
    free(former.items);
}

/* Seen from the side in 2D, a scene is drawn facing right, and is mirrored to face left. */
static void mirror(GdEnemy *enemy, GDExtensionObjectPtr root, bool faces_left) {
    if (enemy->is_mirrored != faces_left)
        GD_CALL(gd_object(root), "apply_scale", gd_wrap(GD_TYPE(VECTOR2), (float[]){-1, 1}));
    enemy->is_mirrored = faces_left;
}

/* In 3D, a scene's front is toward -z. */
static void turn(const GdSpace *space, GdEnemy *enemy, GDExtensionObjectPtr root, double facing) {
    GDExtensionMethodBindPtr set_rotation = movers_of(space->is_3d)->set_rotation;
    bool faces_left = facing > 90 && facing < 270;
    double yaw = -90 - (space->is_side ? 180 * faces_left : facing);
    if (space->is_3d)
        call_with(set_rotation, root, (float[]){0, remainder(yaw, 360) * RADIANS_PER_DEGREE, 0});
    else if (space->is_side)
        mirror(enemy, root, faces_left);
    else
        call_with(set_rotation, root, &(double){facing * RADIANS_PER_DEGREE});
    enemy->shown_facing = facing;
}

/* The runtime changes an enemy's lane at once, and its scene glides after it by up to `stride`. */
static double lane_depth(const GdWorld *world, const GdEnemy *enemy, double stride) {
    double depth = space_lane_depth(&world->local, ronda_enemy_layer(world->inner, enemy->handle));
    return isnan(enemy->height)
               ? depth
               : fmax(enemy->shown.z - stride, fmin(enemy->shown.z + stride, depth));
}

/* What a frame's enemies share. */
typedef struct GdShowing {
    const RondaEnemies *enemies;
    double seconds; /* Of the ticks since the last frame. */
    double lane_stride;
} GdShowing;

static void move(GdWorld *world, const GdShowing *showing, const GdFigure *figure) {
    const GdSpace *space = &world->local;
    const RondaEnemies *enemies = showing->enemies;
    GdEnemy *enemy = figure->living;
    int32_t i = figure->handle.index;
    double depth =
        space->is_3d && space->is_side ? lane_depth(world, enemy, showing->lane_stride) : 0;
    RondaPoint place = space_local(
        space, at_height(enemies->blended_positions[i], enemies->blended_heights[i]), depth);
    bool has_jumped = isnan(enemy->height);
    if (has_jumped || showing->seconds > 0) {
        enemy->rise = has_jumped ? 0 : (enemies->heights[i] - enemy->height) / showing->seconds;
        enemy->height = enemies->heights[i];
    }
    GDExtensionObjectPtr root = figure->root == figure->enemy
                                    ? enemy->instance.object
                                    : godot.object_get_instance_from_id(figure->root);
    if (!root)
        return;
    if (enemies->blended_facings[i] != enemy->shown_facing && enemy->turns)
        turn(space, enemy, root, enemies->blended_facings[i]);
    if (!has_jumped && enemy->is_moved_by_game) {
        enemy->shown = (RondaPoint){NAN, NAN, depth};
    } else if (place.x != enemy->shown.x || place.y != enemy->shown.y ||
               place.z != enemy->shown.z || has_jumped) {
        enemy->shown = place;
        call_with(movers_of(space->is_3d)->set_position, root,
                  (float[]){place.x, place.y, place.z});
    }
}

void nodes_show(GdWorld *world) {
    if (gd_in_editor())
        return;
    int64_t tick = ronda_world_tick(world->inner);
    GdShowing showing = {ronda_world_enemies(world->inner),
                         (double)(tick - world->shown_tick) / RONDA_TICKS_PER_SECOND};
    double lane_time =
        ronda_element_number(ronda_level_first(world->local.level, "level"), "lane-time");
    showing.lane_stride =
        lane_time > 0 ? fabs(world->local.lane_spacing) * showing.seconds / lane_time : INFINITY;
    world->shown_tick = tick;
    world->busy = GD_SHOWING;
    for (int32_t i = 0; i < showing.enemies->count || i < world->figures.count; i++) {
        if (i >= showing.enemies->count || !showing.enemies->handles[i].generation) {
            if (i < world->figures.count && world->figures.items[i].handle.generation)
                dismiss(world, &world->figures.items[i]);
            continue;
        }
        GdFigure *figure = figure_of(world, showing.enemies->handles[i]);
        if (figure->living)
            move(world, &showing, figure);
        if (!figure->has_entered) {
            figure->has_entered = true;
            GdValue root = gd_object_with(figure->root);
            if (gd_to_object(root))
                GD_CALL(gd_self(world), "add_child", root);
        }
    }
    world->busy = GD_IDLE;
}
