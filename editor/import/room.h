/* Actors need room to move and something to stand on, whatever the layers' names say. */
#pragma once

#include "import/judge.h"

/* Parts a layer that is solid all over with the actors inside it, by what its tiles say. */
void room_open_floors(Judge *judge);

/* Takes a layer of platforms that nobody is inside, and that the walls do not cover. */
void room_take_ledges(Judge *judge);

/* Where actors stand on the plain tiles of a layer, its shapes are only for those that are not
 * square, and all are solid. */
void room_take_bearing(Judge *judge);

/* Where no tile is a wall and a layer marks where one may walk, fills its gaps with walls. */
bool room_enclose_floor(Map *map);
