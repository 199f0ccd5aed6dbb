/* The parts of a scene, one painter a file, and what they share. */
#pragma once

#include "draw/scene.h"
#include "scene/overlay.h"

#include <ronda/debug.h>
#include <ronda/field.h>

/* In pixels, at a mark size of 1. */
#define NODE_RADIUS 6.0
#define SPAWN_RADIUS 9.5
#define CAMERA_SIZE 11.0
#define LEAST_CAMERA_SIZE 0.4 /* The mark size from which on a camera has its own look. */
#define STILL_REACH 20.0 /* No ink of the still layer lies further from its node, link or wall. */

void paint_ground(const Scene *scene, Pen *pen);
void paint_models(const Scene *scene, Pen *pen);
void paint_section(const Scene *scene, Pen *pen);
void paint_walls(const Scene *scene, Pen *pen);
void paint_routes(const Scene *scene, Pen *pen);

void paint_sight(const Scene *scene, Pen *pen);
void paint_sweeps(const Scene *scene, Pen *pen);
void paint_watchers(const Scene *scene, Pen *pen);
void paint_wires(const Scene *scene, Pen *pen);
void paint_fixtures(const Scene *scene, Pen *pen);
void paint_defence(const Scene *scene, Pen *pen);
void paint_markers(const Scene *scene, Pen *pen);
void paint_problems(const Scene *scene, Pen *pen);
void paint_selection(const Scene *scene, Pen *pen);
void paint_labels(const Scene *scene, Pen *pen);
void paint_enemies(const Scene *scene, Pen *pen);
void paint_navmesh(const Scene *scene, Pen *pen);
void paint_hazards(const Scene *scene, Pen *pen);
void paint_ways(const Scene *scene, Pen *pen);
void paint_steering(const Scene *scene, Pen *pen);
void paint_intentions(const Scene *scene, Pen *pen);
void paint_players(const Scene *scene, Pen *pen);
void paint_action(const Scene *scene, Pen *pen);
void paint_notes(const Scene *scene, Pen *pen);
void paint_overlay(const Scene *scene, Pen *pen);

/* Single things, at pixels. `strength` is from 0, unseen, to 1. */
void paint_node(const Scene *scene, Pen *pen, RondaVector at, bool spawn, double size,
                double strength);
void paint_marker(const Scene *scene, Pen *pen, RnKind kind, RondaVector at, double radius,
                  double strength);
void paint_intruder(const Scene *scene, Pen *pen, RondaVector at, double radius, Colour colour);
void paint_structure(const Scene *scene, Pen *pen, RondaVector at, double radius, double strength);
void paint_link(Pen *pen, RnSegment line, double size, bool dashed, Colour colour);
void paint_wire(Pen *pen, RnSegment ends, Colour colour);

/* A marker's id under it, if it has one and there is room. */
void paint_caption(const Scene *scene, Pen *pen, const RondaElement *marker, Colour colour);

/* On or about a body of some radius in pixels. `share` is of its full health. */
void paint_fallen(const Scene *scene, Pen *pen, RondaVector at, double radius, double strength);
void paint_health(const Scene *scene, Pen *pen, RondaVector at, double radius, double share);
void paint_mind(const Scene *scene, Pen *pen, RondaEnemy enemy, RondaVector at, double radius);

/* Points of the plan, all at one height. */
typedef struct Contour {
    const RondaVector *points;
    int count;
    bool closed;
    double z;
} Contour;

/* A shape's, at its foot. */
Contour contour_of(const Scene *scene, const RondaElement *shape);

typedef void (*Stroke)(Pen *pen, RondaVector from, RondaVector to, double width, Colour colour);
void paint_edges(const Scene *scene, Pen *pen, Stroke stroke, Contour contour, double width,
                 Colour colour);
void paint_inside(const Scene *scene, Pen *pen, Contour contour, Colour colour);

/* Lines across its inside, so many pixels apart, that rise to the right or, if `back`, fall. */
void paint_hatching(const Scene *scene, Pen *pen, Contour contour, double spacing, bool back,
                    Colour colour);

/* To a tilted eye, the sides of a wall or a door, as far up as the cut. Returns the top's contour.
 */
Contour paint_sides(const Scene *scene, Pen *pen, const RondaElement *shape, Colour colour);

/* To a tilted eye, a body that stands under a disc of some radius in pixels. Returns that disc's
 * middle: in the plan, the feet. */
RondaVector paint_trunk(const Scene *scene, Pen *pen, RondaVector feet, double height,
                        double radius, Colour colour);

/* A line of text on a coloured plate, whose top edge has its middle at a pixel. */
void paint_tag(const Scene *scene, Pen *pen, RondaVector top, const char *text, Colour colour);

/* The colour of an enemy's body and its cone of sight. */
Colour enemy_colour(const Scene *scene, int enemy);

/* The pixel of a place at some height. */
static inline RondaVector project(const Scene *scene, RondaVector position, double z) {
    return to_screen(&scene->viewport, to_sheet(&scene->view.orbit, rn_point(position, z)));
}

/* The same, of the floor that is shown there. */
static inline RondaVector floor_pixel(const Scene *scene, RondaVector position) {
    return project(scene, position,
                   is_tilted(&scene->view.orbit) ? cutaway_floor(&scene->view, position) : 0);
}

static inline RondaVector element_pixel(const Scene *scene, const RondaElement *element) {
    return project(scene, rn_position(element),
                   is_tilted(&scene->view.orbit) ? element_foot(&scene->view, element) : 0);
}

static inline RondaVector node_pixel(const Scene *scene, int32_t node) {
    return to_screen(&scene->viewport,
                     to_sheet(&scene->view.orbit, node_point(&scene->view, node)));
}

static inline RondaPoint enemy_point(const Scene *scene, int index) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    return rn_point(enemies->positions[index], enemies->heights[index]);
}

static inline double enemy_stature(const Scene *scene, RondaEnemy enemy) {
    double stated = ronda_enemy_setting(scene->world, enemy, "body-height");
    return stated > 0 ? stated : 2 * ronda_enemy_setting(scene->world, enemy, "radius");
}

/* A direction of the plan as it runs on the screen, with a length of 1. */
static inline RondaVector screen_way(const Scene *scene, double degrees) {
    RondaVector way = to_sheet(&scene->view.orbit, rn_point(toward(degrees, 1), 0));
    return is_tilted(&scene->view.orbit) ? rn_scale(way, 1 / rn_length(way)) : way;
}

/* Whether anything can be faint or hidden. */
static inline bool has_faint(const Scene *scene) {
    return scene->filter || scene->view.models;
}

static inline Showing showing_at(const Scene *scene, RondaPoint feet) {
    return !scene->view.models || cutaway_shows(&scene->view, feet) ? SHOWING_FULL : SHOWING_FAINT;
}

/* How an enemy is shown: as its spawn node is, but on the storey where it is now. */
static inline Showing enemy_showing(const Scene *scene, RondaEnemy enemy) {
    const RondaElement *spawn = scene->filter ? ronda_enemy_spawn(scene->world, enemy) : NULL;
    Showing showing = spawn ? scene_filtered(scene, spawn) : SHOWING_FULL;
    return showing == SHOWING_FULL && scene->view.models
               ? showing_at(scene, enemy_point(scene, (int)enemy.index))
               : showing;
}

/* How a piece of a link is shown: as a node on its layer or storey would be. */
static inline Showing piece_showing(const Scene *scene, int32_t link, int32_t piece) {
    const RnGraph *graph = &scene->report->graph;
    const RnNode *from = &graph->nodes[graph->links[link].from];
    if (scene->view.models)
        return MAX(scene_filtered(scene, from->element),
                   cutaway_shows_piece(&scene->view, link, piece) ? SHOWING_FULL : SHOWING_FAINT);
    RnValue layer = {RN_LAYER, .symbol = rn_piece_layer(graph, link, piece)};
    if (layer.symbol == from->layer)
        return scene_showing(scene, from->element);
    layer.text = rn_symbols_string(&graph->level->symbols, layer.symbol);
    RondaElement stand_in = *from->element;
    stand_in.values = &layer;
    stand_in.value_count = layer.symbol != 0;
    return scene_showing(scene, &stand_in);
}

static inline bool is_watched(const Scene *scene, RondaEnemy enemy) {
    return enemy.generation == scene->watched.generation && enemy.index == scene->watched.index;
}

/* The level's walls and doors, in which those walls that the game has taken away stop nothing. */
const RnScene *geometry_in_play(const Scene *scene);

/* The same, with the doors and the lamps as they are now. Declare it g_auto(ShownOverlay). */
typedef RnOverlay ShownOverlay;
ShownOverlay overlay_in_play(const Scene *scene);

static inline void shown_overlay_clear(ShownOverlay *overlay) {
    g_free(overlay->open);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ShownOverlay, shown_overlay_clear)

static inline bool door_is_open(const Scene *scene, const RondaElement *door) {
    return scene->world ? ronda_world_door_is_open(scene->world, door) : rn_flag(door, RN_OPEN);
}

static inline double strength_of(Showing showing) {
    return showing == SHOWING_FULL ? 1 : showing == SHOWING_FAINT ? 0.25 : 0;
}

/* On a bare floor, toward its colour: unlike transparency, that hides where shapes overlap. */
static inline Colour weakened(const Scene *scene, Colour colour, double strength) {
    Colour none = scene->over_art || scene->view.models ? colour & 0xFFFFFF : scene->palette->floor;
    return strength < 1 ? colour_mix(none, colour, strength) : colour;
}

static inline Colour route_colour(const Scene *scene, int32_t route) {
    return scene->palette->routes[(uint32_t)route % ROUTE_COLOUR_COUNT];
}

/* The part of the level that is being painted, and some pixels more. */
static inline RnBox painted_part(const Scene *scene, const Pen *pen, double margin) {
    RnBox part = box_to_level(&scene->viewport, rn_box_grow(pen->area, margin));
    if (!scene->view.models || !is_tilted(&scene->view.orbit))
        return part;
    RnVolume bounds = scene->view.models->bounds;
    double beyond = 20 * scene->view.stature; /* For those who fly. */
    return box_from_sheet(&scene->view.orbit, part, bounds.least.z - beyond,
                          bounds.most.z + beyond);
}

static inline RnSegment segment_to_screen(const Scene *scene, RondaVector from, RondaVector to) {
    return (RnSegment){to_screen(&scene->viewport, from), to_screen(&scene->viewport, to)};
}

static inline RnSegment piece_to_screen(const Scene *scene, int32_t link, int32_t piece) {
    RnSegment line = piece_on_sheet(&scene->view, link, piece);
    return segment_to_screen(scene, line.from, line.to);
}

/* Something that stays a circle of its true size, but never too small to see. */
static inline double screen_radius(const Scene *scene, double radius, double least) {
    return rn_max(radius * scene->viewport.zoom, least);
}

/* The radius in the level of a goal, a structure or the intruder; 0 for anything else. */
static inline double marker_radius(const RondaElement *element) {
    return element->kind == RN_KIND_GOAL        ? rn_number(element, RN_GOAL_RADIUS)
           : element->kind == RN_KIND_STRUCTURE ? rn_number(element, RN_STRUCTURE_RADIUS)
           : element->kind == RN_KIND_INTRUDER  ? rn_number(element, RN_INTRUDER_RADIUS)
                                                : 0;
}

/* For sorting doubles. */
static inline int least_first(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}
