/* What each object of a drawn map is by its own words, fields and shape. Links and place may yet
 * change that, and walls are found among what is left. */
#pragma once

#include "import/map.h"

void roles_guess(Map *map);

/* Whether an object's words rule out that it is on a patrol. */
bool roles_is_no_patrol(const MapObject *object);

/* Whether its own words, or else its layer's, are for an enemy and not for a route. */
bool roles_is_named_enemy(const MapObject *object);

/* Whether it is named as an enemy that keeps its place, or as one that flies. */
bool roles_is_fixed(const MapObject *object);
bool roles_is_named_for_flight(const MapObject *object);

/* Whether it is too large to be anybody's body. */
bool roles_is_region(const Map *map, const MapObject *object);

/* Says once for all things like this one what was guessed, and how to give them another role.
 * `format` has a "%s" for their name. */
void roles_explain(Map *map, const MapObject *object, ImportRole instead, const char *format);
