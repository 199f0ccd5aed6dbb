/* What tells the enemies of one type from others: a disc of its colour, with its icon or picture.
 */
#pragma once

#include "draw/scene.h"
#include "level/looks.h"

typedef struct Badge {
    Colour colour;
    const Icon *icon;
    cairo_surface_t *picture; /* In place of the icon, or NULL. It lasts for this frame. */
} Badge;

Colour type_colour(const Palette *palette, const RondaLevel *level, const RondaElement *type);

/* Of the scene, it needs only the report, the palette and, for pictures, the backdrops and path. */
Badge badge_of(const Scene *scene, const RondaElement *type);

/* The icon or the picture alone, for a disc of this radius; and with that disc and its rim. */
void paint_emblem(Pen *pen, const Badge *badge, RondaVector at, double radius, Colour ink);
void paint_badge(Pen *pen, const Badge *badge, RondaVector at, double radius, Colour rim);

/* The type that a node names, if it is a spawn; or NULL. */
static inline const RondaElement *spawn_type(const RnGraph *graph, const RondaElement *node) {
    return graph->type_by_symbol && rn_flag(node, RN_SPAWN)
               ? rn_graph_inheritance(graph, node).sources[RN_SOURCE_TYPE]
               : NULL;
}

/* Its type's, or else its route's. */
Colour spawn_colour(const Scene *scene, int32_t node);

/* Whether a spawn or its enemy is drawn as a camera that turns, rather than by its badge. */
bool looks_like_camera(const RnGraph *graph, const RondaElement *spawn);

/* Until play begins, a spawn that has a type is larger, and holds that type's badge. */
double spawn_radius(const Scene *scene, const RondaElement *spawn);
void paint_typed_spawn(const Scene *scene, Pen *pen, RondaVector at, const RondaElement *type,
                       double size, double strength);
