/* Enemies in play: where each faces, how long it has left to wait, and its state. */
#include "base/i18n.h"
#include "draw/badges.h"
#include "draw/glyphs.h"
#include "draw/relief.h"
#include "level/leaves.h"
#include "level/stealth.h"

enum {
    MOST_DETAILED = 500, /* With more than this in view, enemies are dots. */
    MOST_TAGS = 40,
    MARGIN = 200, /* Pixels. */
};

static const char *const state_labels[] = {
    [RONDA_STATE_IDLE] = NC_("enemy", "Idle"),
    [RONDA_STATE_PATROL] = NC_("enemy", "Patrolling"),
    [RONDA_STATE_CHASE] = NC_("enemy", "Chasing"),
    [RONDA_STATE_ATTACK] = NC_("enemy", "Attacking"),
    [RONDA_STATE_SEARCH] = NC_("enemy", "Searching"),
    [RONDA_STATE_FLEE] = NC_("enemy", "Fleeing"),
    [RONDA_STATE_RETURN] = NC_("enemy", "Returning"),
    [RONDA_STATE_STAGGER] = NC_("enemy", "Staggered"),
    [RONDA_STATE_DEAD] = NC_("enemy", "Dead"),
};

const char *state_label(RondaState state) {
    return g_dpgettext2(GETTEXT_PACKAGE, "enemy", state_labels[state]);
}

/* In a fight, a tree can have an enemy do what no state stands for. */
const char *mind_label(const RondaMind *mind) {
    bool fights = mind->state == RONDA_STATE_CHASE || mind->state == RONDA_STATE_ATTACK ||
                  mind->state == RONDA_STATE_FLEE;
    RnLeaf action = fights && mind->leaf ? rn_leaf_of(mind->leaf) : RN_LEAF_COUNT;
    if (action == RN_LEAF_STAND || action == RN_LEAF_WAIT)
        return C_("enemy", "Standing");
    return state_label(action == RN_LEAF_PATROL ? RONDA_STATE_PATROL : mind->state);
}

Colour enemy_colour(const Scene *scene, int enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    switch (enemies->states[enemy]) {
    case RONDA_STATE_CHASE:
    case RONDA_STATE_ATTACK:
        return scene->palette->error;
    case RONDA_STATE_SEARCH:
        return scene->palette->warning;
    case RONDA_STATE_STAGGER:
    case RONDA_STATE_DEAD:
        return scene->palette->dim_text;
    default:
        break;
    }
    const RnGraph *graph = &scene->report->graph;
    const RondaElement *type = ronda_enemy_type(scene->world, enemies->handles[enemy]);
    if (type)
        return type_colour(scene->palette, graph->level, type);
    int32_t spawn = rn_graph_index(graph, ronda_enemy_spawn(scene->world, enemies->handles[enemy]));
    return route_colour(scene, spawn == RN_NONE ? 0 : graph->nodes[spawn].route);
}

static void paint_wait(const Scene *scene, Pen *pen, RondaEnemy enemy, RondaVector at,
                       double radius) {
    RondaPatrol patrol = {.size = sizeof patrol};
    if (!ronda_enemy_patrol(scene->world, enemy, &patrol) || !patrol.waiting || !patrol.duration)
        return;
    double left = 360 * (1 - (double)patrol.elapsed / (double)patrol.duration);
    pen_ring(pen, at, radius, 2.5, colour_fade(scene->palette->text, 0.16));
    pen_arc(pen, at, radius, 2.5, 270 - left, left, scene->palette->text);
}

static RondaVector enemy_pixel(const Scene *scene, int index) {
    RondaPoint feet = enemy_point(scene, index);
    return project(scene, rn_on_plan(feet), feet.z);
}

RondaVector paint_trunk(const Scene *scene, Pen *pen, RondaVector feet, double height,
                        double radius, Colour colour) {
    if (!is_tilted(&scene->view.orbit))
        return feet;
    double tall = -scene->view.orbit.down.z * height * scene->viewport.zoom;
    RondaVector hip = {feet.x, feet.y - radius / 3};
    RondaVector head = {feet.x, rn_min(feet.y - tall + radius / 2, hip.y)};
    pen_line(pen, hip, head, 1.5 * radius + 2.5,
             colour_fade(scene->palette->rim, (colour >> 24) / 255.0));
    pen_line(pen, hip, head, 1.5 * radius, colour_mix(colour, colour & 0xFF000000, 0.2));
    return head;
}

/* To a tilted eye it lies on the floor straight below, and a line leads down to it. */
static void paint_floor_shadow(const Scene *scene, Pen *pen, int index, double radius) {
    RondaPoint feet = enemy_point(scene, index);
    RondaVector at = project(scene, rn_on_plan(feet), feet.z - height_above_ground(scene, index));
    RondaVector rim[16];
    for (int i = 0; i < RN_COUNT(rim); i++) {
        RondaVector out = toward(i * 360.0 / RN_COUNT(rim), 1.3 * radius + 2);
        rim[i] = (RondaVector){at.x + out.x, at.y + out.y * scene->view.orbit.eye.z};
    }
    for (int twice = 0; twice < 2; twice++)
        pen_polygon(pen, rim, RN_COUNT(rim), scene->palette->shadow);
    pen_dashes(pen, at, enemy_pixel(scene, index), 1, enemy_colour(scene, index));
}

/* The further one is above the ground, the further off its shadow falls. */
static void paint_shadow(const Scene *scene, Pen *pen, int index, double radius) {
    RondaVector at = enemy_pixel(scene, index);
    double aloft = height_above_ground(scene, index) * scene->viewport.zoom;
    double off = rn_clamp(aloft / 2, 0, 8 * radius);
    pen_disc(pen, (RondaVector){at.x + off / 2, at.y + 1.5 + off}, radius + 2.5,
             scene->palette->shadow);
    if (off > 0)
        pen_disc(pen, (RondaVector){at.x + off / 2, at.y + 1.5 + off}, radius,
                 scene->palette->shadow);
}

static void paint_enemy(const Scene *scene, Pen *pen, int index, double size, double strength) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RondaEnemy enemy = enemies->handles[index];
    RondaVector at = enemy_pixel(scene, index);
    RondaVector way = screen_way(scene, enemies->facings[index]);
    double radius =
        screen_radius(scene, ronda_enemy_setting(scene->world, enemy, "radius"), 8.5 * size);
    uint8_t state = enemies->states[index];
    if (state == RONDA_STATE_DEAD) {
        paint_fallen(scene, pen, at, radius, strength);
        paint_mind(scene, pen, enemy, at, radius);
        return;
    }
    Colour body = enemy_colour(scene, index);
    if (looks_like_camera(&scene->report->graph, ronda_enemy_spawn(scene->world, enemy))) {
        paint_camera(scene, pen, at, way, CAMERA_SIZE * size, colour_fade(body, strength));
        paint_mind(scene, pen, enemy, at, radius);
        return;
    }
    Colour rim = colour_fade(scene->palette->rim, strength);
    bool tilted = is_tilted(&scene->view.orbit);
    if (strength == 1)
        (tilted ? paint_floor_shadow : paint_shadow)(scene, pen, index, radius);
    if (tilted)
        at = paint_trunk(scene, pen, at, enemy_stature(scene, enemy), radius,
                         colour_fade(body, strength));
    const RondaElement *type = ronda_enemy_type(scene->world, enemy);
    if (type) { /* Its icon stays upright, so a nose shows where it faces. */
        Badge badge = badge_of(scene, type);
        badge.colour = body;
        double nose = radius + rn_min(0.7 * radius, 12);
        pen_arrowhead(pen, rn_add(at, rn_scale(way, nose + 2.5 * size)), way, radius + 5 * size,
                      rim);
        pen_arrowhead(pen, rn_add(at, rn_scale(way, nose)), way, radius,
                      colour_fade(body, strength));
        paint_badge(pen, &badge, at, radius, rim);
    } else {
        pen_disc(pen, at, radius + 1.5 * size, rim);
        pen_disc(pen, at, radius, colour_fade(body, strength));
        pen_arrowhead(pen, rn_add(at, rn_scale(way, radius * 0.72)), way, radius * 1.2, rim);
    }
    if (strength < 1)
        return;

    paint_mind(scene, pen, enemy, at, radius);
    if (state == RONDA_STATE_PATROL)
        paint_wait(scene, pen, enemy, at, radius + 5 * size);
}

/* One of a crowd, or of a level seen from afar. Where bodies can jostle, it has its true size. */
static void paint_dot(const Scene *scene, Pen *pen, int index, double size, double strength) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RondaVector at = enemy_pixel(scene, index);
    double radius = rn_clamp(9 * size, 0.9, 4);
    if (scene->chronicle)
        radius = screen_radius(
            scene, ronda_enemy_setting(scene->world, enemies->handles[index], "radius"), 1.5);
    Colour colour = enemies->states[index] == RONDA_STATE_PATROL ? scene->palette->text
                                                                 : enemy_colour(scene, index);
    pen_disc(pen, at, radius, colour_fade(colour, strength));
    if (radius > 4)
        pen_line(pen, at, rn_add(at, rn_scale(screen_way(scene, enemies->facings[index]), radius)),
                 1.0 / pen->density, scene->palette->rim);
}

static bool is_at_spawn(const Scene *scene, const RondaEnemies *enemies, int index) {
    const RondaElement *spawn = ronda_enemy_spawn(scene->world, enemies->handles[index]);
    const RnGraph *graph = &scene->report->graph;
    int32_t node = rn_graph_index(graph, spawn);
    return node != RN_NONE && rn_same(rn_graph_footing(graph, node), enemies->positions[index]);
}

typedef struct Tags {
    RnBox boxes[MOST_TAGS];
    int count;
} Tags;

/* Under an enemy that is not patrolling, unless another's is there already. */
static void paint_state(const Scene *scene, Pen *pen, int index, double size, Tags *tags) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RondaEnemy enemy = enemies->handles[index];
    RondaState state = enemies->states[index];
    RondaVector at = enemy_pixel(scene, index);
    if (!enemy.generation || state == RONDA_STATE_PATROL || state == RONDA_STATE_DEAD ||
        !rn_box_holds(rn_box_grow(pen->area, 40), at) ||
        enemy_showing(scene, enemy) != SHOWING_FULL)
        return;
    at.y +=
        screen_radius(scene, ronda_enemy_setting(scene->world, enemy, "radius"), 8.5 * size) + 4;
    RondaMind mind = {.size = sizeof mind};
    ronda_enemy_mind(scene->world, enemy, &mind);
    RondaVector text = pen_measure(pen, FONT_NAME, mind_label(&mind));
    RnBox box = {{at.x - text.x / 2 - 6, at.y}, {at.x + text.x / 2 + 6, at.y + text.y + 2}};
    for (int i = 0; i < tags->count; i++)
        if (rn_boxes_meet(box, tags->boxes[i]))
            return;
    tags->boxes[tags->count++] = box;
    paint_tag(scene, pen, at, mind_label(&mind), enemy_colour(scene, index));
}

/* In a crowd, colour tells the states, and only the watched enemy has a tag. */
static void paint_states(const Scene *scene, Pen *pen, double size) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RnBox part = painted_part(scene, pen, MARGIN);
    Tags tags = {0};
    int wanting = 0;
    for (int i = 0; i < enemies->count; i++) {
        wanting += enemies->handles[i].generation && enemies->states[i] != RONDA_STATE_PATROL &&
                   enemies->states[i] != RONDA_STATE_DEAD &&
                   rn_box_holds(part, enemies->positions[i]);
        if (is_watched(scene, enemies->handles[i]))
            paint_state(scene, pen, i, size, &tags);
    }
    for (int i = 0; i < enemies->count && wanting < MOST_TAGS; i++)
        paint_state(scene, pen, i, size, &tags);
}

void paint_enemies(const Scene *scene, Pen *pen) {
    if (!scene->world)
        return;
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    RnBox part = painted_part(scene, pen, MARGIN);
    int in_view = 0;
    for (int i = 0; i < enemies->count; i++)
        in_view += enemies->handles[i].generation && rn_box_holds(part, enemies->positions[i]);
    double size = scene_mark_size(scene);
    bool detailed = size >= 0.55 && in_view <= MOST_DETAILED;

    for (int i = 0; i < enemies->count; i++) {
        if (!rn_box_holds(part, enemies->positions[i]) || !enemies->handles[i].generation ||
            (scene->resting && (!detailed || is_at_spawn(scene, enemies, i))))
            continue;
        double strength = strength_of(enemy_showing(scene, enemies->handles[i]));
        if (strength == 0)
            continue;
        if (detailed || is_watched(scene, enemies->handles[i]))
            paint_enemy(scene, pen, i, size, scene->resting ? strength * 0.6 : strength);
        else
            paint_dot(scene, pen, i, size, strength);
    }
    if (size > 0.6 && !scene->resting && !scene->hide_states && !scene->views)
        paint_states(scene, pen, size);
}
