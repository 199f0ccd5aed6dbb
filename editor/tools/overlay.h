/* What the canvas draws over the level for the tool in hand. Every position is on the sheet,
 * which in the plan is the level itself. */
#pragma once

#include "geometry/segment.h"
#include "level/level.h"

/* Sizes on the screen, in pixels. */
enum {
    NODE_REACH = 10, /* How near the pointer must come to pick each. */
    HANDLE_REACH = 7,
    LINE_REACH = 5,
    NOTE_WIDTH = 24, /* What picks a note: a square this wide about its position. */
};

typedef enum OverlayLineStyle {
    OVERLAY_LINK,    /* A link that would be made: an arrow. */
    OVERLAY_BLOCKED, /* The same across a wall: red. */
    OVERLAY_EDGE,    /* Of a wall or other shape being drawn. */
    OVERLAY_GUIDE,   /* A thin helper, such as the stalk of a handle. */
    OVERLAY_WIRE,    /* A signal that would be joined. */
} OverlayLineStyle;

typedef struct OverlayLine {
    RnSegment segment;
    OverlayLineStyle style;
} OverlayLine;

typedef enum HandleKind {
    HANDLE_CORNER,
    HANDLE_EDGE,   /* In the middle of an edge: drag it for a new corner. */
    HANDLE_FACING, /* Beside a node: drag it to turn the node. */
    HANDLE_PHASE,  /* At a spawn's enemy: drag it along the route. */
    HANDLE_SWEEP,  /* At either end of a camera's sweep. */
    HANDLE_RANGE,  /* As far as a camera sees, or a lamp shines. */
    HANDLE_WIRE,   /* Beside what can send a signal: drag it to what should answer. */
} HandleKind;

typedef struct Handle {
    HandleKind kind;
    RondaVector position;
    RondaElement *element;
    int32_t index; /* Of the corner or edge. */
    bool hot;      /* Under the pointer, or being dragged. */
} Handle;

/* For things of one kind that look different. */
typedef enum GhostLook {
    GHOST_PLAIN,
    GHOST_SPAWN,
    GHOST_CAMERA,
    GHOST_KEY,
    GHOST_SWITCH,
} GhostLook;

typedef struct Overlay {
    const OverlayLine *lines;
    const Handle *handles;
    int32_t line_count;
    int32_t handle_count;

    RnBox box; /* The selection box; empty if there is none. */

    RondaElement *hovered; /* What a click would pick, or NULL. */
    bool hovered_link;     /* It is the link that leaves `hovered`, not the node. */

    RnKind ghost; /* What a click would put at `ghost_position`; RN_KIND_FILE for nothing. */
    RondaVector ghost_position;
    GhostLook ghost_look;
    const RondaElement *ghost_type; /* Of a spawn's enemy; or NULL. */

    bool pointing; /* The pointer is over the canvas, at `pointer`. */
    RondaVector pointer;
    bool snapped; /* It is drawn to a corner or a wall, at `snap`. */
    RondaVector snap;

    const char *caption; /* A reading such as "270°", for beside `caption_position`; or NULL. */
    RondaVector caption_position;
} Overlay;
