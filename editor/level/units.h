/* Taking lengths from one level's units into another's, and rounding them for people. */
#pragma once

#include "level/level.h"

/* Whether an element's number is in the level's units. That of a leaf depends on its name. */
bool is_measure(const RondaElement *element, RnAttribute attribute);

/* Puts all the lengths and speeds that an element and its children state, which are at the scale
 * `from`, at the scale `to`. A number that would pass its limit stops there. A game's own
 * properties and leaves stay as they are, since nothing says what those measure. */
void element_rescale(RondaLevel *level, RondaElement *top, double from, double to);

/* Gives a <level> element the scale of a level, and changes nothing that it holds. */
void root_take_scale(RondaLevel *owner, RondaElement *root, const RondaLevel *model);

/* Puts a whole level into the units of another, keeping the size of everything in metres. */
void level_rescale_for(RondaLevel *level, const RondaLevel *model);

/* Has a level of another scale than the usual state each length and speed that it leaves built in.
 */
void level_state_built_ins(RondaLevel *level);

/* The decimal places of the least length that a designer cares to type at a scale: 0 for the usual
 * units, 1 for metres, and -1 for centimetres. */
int unit_places(double scale);

/* That length. */
double unit_step(double scale);

/* With fewer than no places, to tens, hundreds and so on. */
double round_to_places(double number, int places);
