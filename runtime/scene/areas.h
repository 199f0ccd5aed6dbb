/* What a level's areas say of a body of some height at a place. Its centre decides. */
#pragma once

#include "scene/scene.h"

/* A step of building a scene. False when out of memory. */
bool rn_survey_covers(RnScene *scene, RnArena *arena);

bool rn_area_holds(const RnScene *scene, int32_t area, RnPlace place, double height);

/* Where areas overlap, these three go by the last in the file that says anything. */

/* The light before any lamp's. */
double rn_ambient_light(const RnScene *scene, RnPlace place, double height);

double rn_floor_loudness(const RnScene *scene, RnPlace place, double height);

/* An area, or RN_NONE. */
int32_t rn_hiding_place_at(const RnScene *scene, RnPlace place, double height);
