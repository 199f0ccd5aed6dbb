/* Drawing routes, cones of sight and steering over the scene, as two meshes of lines. */
#include "world.h"

#include <math.h>
#include <string.h>

/* Of Godot's enumerations. */
enum {
    PRIMITIVE_LINES = 1,
    INTERNAL_BACK = 2,
    TOPMOST = 4096,
};

enum {
    CONE_RAYS = 24,
    ROUTE_COLOUR = 0x3584E4,
    CALM_COLOUR = 0xE5A50A,
    ALARMED_COLOUR = 0xE01B24,
};

typedef struct GdPen {
    GdWorld *world;
    GdValue mesh;
    const char *layer;
    bool has_begun; /* A surface with no lines would be an error. */
} GdPen;

/* It shows through walls, as the route of a guard on another floor must. */
static void dress_3d(GdValue node) {
    GdValue material = gd_new("StandardMaterial3D");
    GD_CALL(material, "set_shading_mode", gd_int(0));
    GD_CALL(material, "set_transparency", gd_int(1));
    const char *flags[] = {"vertex_color_use_as_albedo", "vertex_color_is_srgb", "no_depth_test"};
    for (int i = 0; i < GD_COUNT(flags); i++)
        GD_CALL(material, "set", gd_text(flags[i]), gd_bool(true));
    GD_CALL(node, "set_material_override", material);
    GD_CALL(node, "set_cast_shadows_setting", gd_int(0));
}

static GdPen pick_up(GdWorld *world, int index) {
    bool is_3d = world->instance.class->is_3d;
    GdValue node = gd_object_with(world->overlays[index]);
    if (!gd_to_object(node)) {
        node = gd_new(is_3d ? "MeshInstance3D" : "MeshInstance2D");
        world->overlays[index] = godot.object_get_instance_id(gd_to_object(node));
        GD_CALL(node, "set_mesh", gd_new("ImmediateMesh"));
        if (is_3d)
            dress_3d(node);
        else
            GD_CALL(node, "set_z_index", gd_int(TOPMOST));
        GD_CALL(gd_self(world), "add_child", node, gd_bool(false), gd_int(INTERNAL_BACK));
    }
    if (!is_3d)
        GD_ASK(node, "queue_redraw");
    GdPen pen = {world, GD_ASK(node, "get_mesh")};
    GD_ASK(pen.mesh, "clear_surfaces");
    return pen;
}

static void put_down(const GdPen *pen) {
    if (pen->has_begun)
        GD_ASK(pen->mesh, "surface_end");
}

static GdValue colour_of(uint32_t rgb) {
    float parts[4] = {(rgb >> 16 & 255) / 255.0F, (rgb >> 8 & 255) / 255.0F, (rgb & 255) / 255.0F,
                      1};
    return gd_wrap(GD_TYPE(COLOR), parts);
}

static void set_colour(GdPen *pen, uint32_t colour) {
    if (!pen->has_begun)
        GD_CALL(pen->mesh, "surface_begin", gd_int(PRIMITIVE_LINES));
    pen->has_begun = true;
    GD_CALL(pen->mesh, "surface_set_color", colour_of(colour));
}

static void add_end(const GdPen *pen, RondaPoint point, const char *layer) {
    const GdSpace *space = &pen->world->local;
    GD_CALL(pen->mesh, space->is_3d ? "surface_add_vertex" : "surface_add_vertex_2d",
            space_point_out(space, point, layer));
}

static void draw_line(const GdPen *pen, RondaPoint from, RondaPoint to) {
    add_end(pen, from, pen->layer);
    add_end(pen, to, pen->layer);
}

static RondaPoint toward(RondaPoint from, double degrees, double distance) {
    return (RondaPoint){from.x + cos(degrees * RADIANS_PER_DEGREE) * distance,
                        from.y + sin(degrees * RADIANS_PER_DEGREE) * distance, from.z};
}

static void add_element(const GdPen *pen, const RondaElement *element) {
    add_end(pen, place_of_element(element), ronda_element_text(element, "layer"));
}

/* `link` is the node or one of its branches, and `nodes` has each node's address by its id. */
static void draw_link(const GdPen *pen, const RondaElement *node, const RondaElement *link,
                      GdValue nodes) {
    GdValue address = GD_CALL(nodes, "get", gd_text(ronda_element_text(link, "next")));
    if (gd_type(address) != GD_TYPE(INT))
        return;
    add_element(pen, node);
    for (const RondaElement *bend = ronda_element_child(link, "bend"); bend;
         bend = ronda_element_next(bend)) {
        add_element(pen, bend);
        add_element(pen, bend);
    }
    add_element(pen, (const RondaElement *)(intptr_t)gd_to_int(address));
}

static void draw_routes(GdPen *pen) {
    const RondaLevel *level = pen->world->loaded->level;
    const RondaElement *first = ronda_level_first(level, "node");
    double size = ronda_element_number(ronda_level_first(level, "level"), "units-per-metre") / 8;
    GdValue nodes = gd_empty(GD_TYPE(DICTIONARY));
    for (const RondaElement *node = first; node; node = ronda_element_next(node))
        GD_CALL(nodes, "set", gd_text(ronda_element_text(node, "id")), gd_int((intptr_t)node));
    for (const RondaElement *node = first; node; node = ronda_element_next(node)) {
        set_colour(pen, ROUTE_COLOUR);
        pen->layer = ronda_element_text(node, "layer");
        RondaPoint place = place_of_element(node);
        for (int angle = 0; angle < 360; angle += 90)
            draw_line(pen, toward(place, angle, size), toward(place, angle + 90, size));
        draw_link(pen, node, node, nodes);
        for (const RondaElement *branch = ronda_element_child(node, "branch"); branch;
             branch = ronda_element_next(branch))
            draw_link(pen, node, branch, nodes);
    }
}

static double eye_height(const RondaWorld *inner, RondaEnemy enemy) {
    double eyes = ronda_enemy_setting(inner, enemy, "eye-height");
    double body = ronda_enemy_setting(inner, enemy, "body-height");
    return eyes > 0 ? eyes
                    : 0.9 * (body > 0 ? body : 2 * ronda_enemy_setting(inner, enemy, "radius"));
}

/* Walls cut it short at the height of the eyes, and it is drawn at that of the feet. */
static void draw_cone(GdPen *pen, const RondaEnemies *enemies, int32_t i) {
    const RondaWorld *inner = pen->world->inner;
    RondaEnemy enemy = enemies->handles[i];
    double range = ronda_enemy_setting(inner, enemy, "sight-range");
    double width = ronda_enemy_setting(inner, enemy, "sight-angle");
    RondaPoint feet = at_height(enemies->blended_positions[i], enemies->blended_heights[i]);
    RondaPoint eyes = {feet.x, feet.y, feet.z + eye_height(inner, enemy)}, last = feet;
    bool is_alarmed =
        enemies->states[i] == RONDA_STATE_CHASE || enemies->states[i] == RONDA_STATE_ATTACK;
    set_colour(pen, is_alarmed ? ALARMED_COLOUR : CALM_COLOUR);
    for (int ray = 0; ray <= CONE_RAYS; ray++) {
        double angle = enemies->blended_facings[i] + width * ((double)ray / CONE_RAYS - 0.5);
        RondaPoint end = world_look_in(pen->world, pen->layer, eyes, toward(eyes, angle, range));
        end.z = feet.z;
        draw_line(pen, last, end);
        last = end;
    }
    draw_line(pen, last, feet);
}

static void draw_steering(void *pen, const RondaLine *line) {
    set_colour(pen, line->colour);
    draw_line(pen, at_height(line->from, line->from_z), at_height(line->to, line->to_z));
}

static void draw_enemies(GdPen *pen, uint32_t views) {
    const RondaWorld *inner = pen->world->inner;
    const RondaEnemies *enemies = ronda_world_enemies(inner);
    for (int32_t i = 0; i < enemies->count; i++) {
        if (enemies->states[i] == RONDA_STATE_DEAD)
            continue;
        pen->layer = ronda_enemy_layer(inner, enemies->handles[i]);
        if (views & DEBUG_VIEW_CONES)
            draw_cone(pen, enemies, i);
        ronda_enemy_draw(inner, enemies->handles[i], views, draw_steering, pen);
    }
}

static uint32_t views_of(const GdWorld *world) {
    uint32_t views = (uint32_t)gd_to_int(world_value(world, WORLD_DEBUG_VIEWS));
    if (!world->inner)
        return 0;
    if (gd_in_editor())
        return views | DEBUG_VIEW_ROUTES;
    GdValue tree = GD_ASK(gd_singleton("Engine"), "get_main_loop");
    bool is_on = gd_to_bool(world_value(world, WORLD_DEBUG_DRAW)) ||
                 gd_to_bool(GD_ASK(tree, "is_debugging_paths_hint"));
    return is_on ? views : 0;
}

/* Nothing moves in the editor, which would draw itself again for ever if a mesh kept changing. */
void overlay_draw(GdWorld *world) {
    uint32_t views = views_of(world);
    bool is_fresh = world->has_drawn && views == world->drawn_views;
    if ((!views && !world->drawn_views) || (is_fresh && gd_in_editor()))
        return;
    world->has_drawn = true;
    world->drawn_views = views;
    if (!is_fresh) {
        GdPen pen = pick_up(world, 0);
        if (views & DEBUG_VIEW_ROUTES)
            draw_routes(&pen);
        put_down(&pen);
    }
    GdPen pen = pick_up(world, 1);
    if (views)
        draw_enemies(&pen, views);
    put_down(&pen);
}
