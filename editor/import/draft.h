/* The level that an import is filling in. Whatever is added through here will read back. */
#pragma once

#include "import/map.h"

typedef struct Draft {
    Map *map;
    RondaLevel *level;
    GHashTable *ids[RN_KIND_COUNT];   /* From each id in use to the last suffix tried after it. */
    GHashTable *named[RN_KIND_COUNT]; /* Layers, types and signals, by their names in the map. */
    int32_t counts[RN_KIND_COUNT];
    int64_t wall_point_count;
    RN_ARRAY(const MapObject *) node_objects; /* What each node was made from, in order. */
} Draft;

void draft_clear(Draft *draft);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

/* A name as an id, unique in a set of ids that it then joins. It lasts as long as the level. */
const char *draft_id(RondaLevel *level, GHashTable *ids, const char *name);

/* Adds an element with an id made from the name. Past a limit, the map is refused. */
RondaElement *draft_add(Draft *draft, RnKind kind, const char *name);
RondaElement *draft_add_child(Draft *draft, RondaElement *parent, RnKind kind);

/* The one element of a kind for a name in the map, which is added when first needed. */
RondaElement *draft_named(Draft *draft, RnKind kind, const char *name);

/* A node on the object's layer, with an id from the name; or for NULL, from the object's. */
RondaElement *draft_add_node(Draft *draft, const MapObject *object, const char *name,
                             RondaVector position);

/* Makes a node a spawn, of the type that the object's class names; or of none, for NULL. */
void draft_spawn(Draft *draft, RondaElement *node, const MapObject *object);
void draft_link(Draft *draft, RondaElement *from, const RondaElement *to);

/* Sets an element's points, rounded as below. */
void draft_set_points(Draft *draft, RondaElement *element, MapShape shape, int line);

/* Says what a wall, a door or an area was made from, so that a refresh knows it again: the shape of
 * an object that has this index, or for NULL its own shape and layer. */
void draft_set_origin(Draft *draft, RondaElement *element, const MapObject *object, int index);
void draft_set_shape_origin(RondaLevel *level, RondaElement *element);
bool draft_is_shape_origin(const char *origin);

/* The level's <defaults>, which is added when first needed. */
RondaElement *draft_defaults(Draft *draft);

/* What an object's element is named for: its name, or else its class, or else the word given. */
const char *draft_name_of(const MapObject *object, const char *otherwise);

/* Sets x, y, z and the layer. */
void draft_place(Draft *draft, RondaElement *element, const MapObject *object,
                 RondaVector position);

/* Sets a wall's or a door's z and height. */
void draft_set_heights(Draft *draft, RondaElement *element, const MapObject *object);

/* Rounds a point to a thousandth, and refuses the map for one beyond the limit. */
RondaVector draft_point(Draft *draft, RondaVector point, int line);

/* A floor is a layer of the level, unless its name is empty. */
void draft_add_floor(Draft *draft, const char *floor);
void draft_set_floor(Draft *draft, RondaElement *element, const char *floor);
RnSymbol draft_floor_symbol(Draft *draft, const char *floor);

/* Sets text, less whatever XML cannot hold. */
void draft_set_text(Draft *draft, RondaElement *element, RnAttribute attribute, const char *text);

/* False, with nothing set, for a number out of the attribute's range. */
bool draft_set_number(Draft *draft, RondaElement *element, RnAttribute attribute, double number);
void draft_set_facing(Draft *draft, RondaElement *node, double degrees);

void draft_add_property(Draft *draft, RondaElement *element, const MapProperty *property);
void draft_add_properties(Draft *draft, RondaElement *element, const MapLabel *label);
