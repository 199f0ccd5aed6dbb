/* Which layers a level has: those that it lists, and those that it merely uses. */
#pragma once

#include "document/document.h"

/* Whether it is a layer, or stands on one. */
bool element_shows_layers(const RondaElement *element);
bool level_has_layers(const RondaLevel *level);

/* Offers the base layer, as "", and then every other to a chooser. */
void offer_layers(GMenu *options, const RondaLevel *level);
