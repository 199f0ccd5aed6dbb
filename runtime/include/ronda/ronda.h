/* The whole API of libronda, which plays levels made with the Ronda editor.
 *
 *     RondaError error;
 *     RondaLevel *level = ronda_level_load("courtyard.xml", NULL, &error);
 *     RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
 *     if (!world)
 *         return complain(error.message);
 *     while (playing) {
 *         ronda_world_step(world);
 *         const RondaEnemies *enemies = ronda_world_enemies(world);
 *         for (int i = 0; i < enemies->count; i++)
 *             draw_guard(enemies->positions[i], enemies->facings[i]);
 *     }
 *
 * x runs right and y down. Angles are degrees, 0 along +x and 90 along +y. Text is UTF-8.
 * The library keeps no global state, never prints and never aborts. */
#pragma once

#include "base.h"
#include "debug.h"
#include "field.h"
#include "input.h"
#include "intruder.h"
#include "level.h"
#include "mind.h"
#include "net.h"
#include "query.h"
#include "reader.h"
#include "recording.h"
#include "snapshot.h"
#include "world.h"
