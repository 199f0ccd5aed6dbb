/* Telling a heist's things apart. A key is a goal, a switch an area and a camera a spawn node, each
 * by what it states. */
#pragma once

#include "patrol/graph.h"

/* In usual units: the side of a new switch, and the longest that one may have. */
enum {
    SWITCH_SIDE = 20,
    LARGEST_SWITCH = 48,
};

bool is_key(const RondaElement *element);
bool is_switch(const RondaLevel *level, const RondaElement *element);
bool is_hiding_place(const RondaElement *element);

/* Of any element, NULL included; and the same for a node by its index, which is quicker. */
bool is_camera(const RnGraph *graph, const RondaElement *element);
bool node_is_camera(const RnGraph *graph, int32_t node);

/* The height of the intruder, standing. */
double intruder_height(const RondaLevel *level);

/* Whether a wall stops eyes, and is lower than the intruder is tall. */
bool is_low_cover(const RnScene *scene, const RnWall *wall, double intruder_height);

/* A camera's view. Angles are degrees. */
typedef struct CameraSweep {
    double facing;
    double look; /* From side to side, in all. */
    double width;
    double range;
} CameraSweep;

CameraSweep camera_sweep(const RnGraph *graph, const RondaElement *camera);

/* Of its range: how far out the arc that shows a sweep is. */
#define SWEEP_ARC_SHARE 0.6
