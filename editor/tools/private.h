/* What the tools share: their state, and the table of functions that each fills in. */
#pragma once

#include "base/i18n.h"
#include "document/view.h"
#include "edit/edit.h"
#include "tools/tools.h"

/* Any of these may be NULL. */
typedef struct Gestures {
    void (*press)(Tools *tools);
    void (*start_drag)(Tools *tools); /* Once, when the pointer has gone too far for a click. */
    void (*drag)(Tools *tools);
    void (*release)(Tools *tools);
    void (*double_click)(Tools *tools);
    bool (*finish)(Tools *tools);
    bool (*step_back)(Tools *tools);
    const char *(*hint)(Tools *tools); /* Gives NULL where the row's will do. */
    const char *(*cursor)(Tools *tools);
    void (*sketch)(Tools *tools); /* Fills in the overlay. */
} Gestures;

extern const Gestures select_gestures, route_gestures, place_gestures, link_gestures,
    shape_gestures, sender_gestures, camera_gestures, evidence_gestures;

/* The state of one press of the button. All zeros while it is up. */
typedef struct Grip {
    bool down;
    bool dragging;
    bool in_step;      /* The document has a step open for it. */
    bool was_selected; /* What it went down on. */
    Pointer start;
    Pick pick;     /* What it went down on... */
    Handle handle; /* ...unless this has an element. */
    Movers *movers;
    RondaVector anchor; /* The point of what is moved that goes to the grid. */
    RondaVector base;   /* The floor under that, on the sheet. */
} Grip;

struct Tools {
    RondaDocument *document;
    RondaPlayback *playback;
    ToolId current;
    const RondaElement *type;
    char *type_id;

    Pointer pointer;
    bool present; /* The pointer is over the canvas. */
    Grip grip;
    Pick hover;
    bool hover_known;
    bool on_handle; /* The last press was on one. */

    /* What is under way between presses. */
    GPtrArray *chain; /* The nodes of a route being drawn, or the way being linked. */
    GArray *corners;  /* The points of a shape being drawn. */

    Overlay overlay;
    GArray *lines;
    GArray *handles;
    char caption[64];
};

/* tools.c */

/* Opens a step that lasts until the release commits it or Esc cancels it. */
void tools_begin_step(Tools *tools, const char *label);

/* What is under the pointer. */
Pick tools_hover(Tools *tools);
RondaElement *tools_hovered_node(Tools *tools);

/* The last of the chain, once those that an undo or a deletion took away are dropped; or NULL. */
RondaElement *tools_chain_end(Tools *tools);

/* The chosen type, unless a route is being drawn and that type cannot walk one. */
static inline const RondaElement *tools_spawned_type(const Tools *tools) {
    const RondaElement *type = tools_type(tools);
    return tools->current == TOOL_ROUTE && type_is_fixed(type) ? NULL : type;
}

static inline const RnGraph *tools_graph(Tools *tools) {
    return ronda_document_get_graph(tools->document);
}

static inline Cutaway tools_view(const Tools *tools) {
    return ronda_document_get_cutaway(tools->document, tools->pointer.orbit);
}

/* snap.c */

/* Where a point at the pointer goes: on the grid but not in a wall, or else with no more digits
 * than the zoom can tell apart. With Shift, it is a multiple of 45° from `from`, unless that is
 * NULL. */
RondaVector tools_settle(const Tools *tools, RondaVector point, const RondaVector *from);

/* The same for a spot of the sheet, on the floor that is seen there. */
RondaPoint tools_settle_on_floor(const Tools *tools, RondaVector spot, const RondaVector *from);

/* The same for the corner of a shape, which the corners and the sides of walls and doors draw to
 * them, so that they meet without a crack. While something is dragged, the selection draws nothing.
 */
typedef struct Snap {
    RondaVector position;
    bool drawn;
} Snap;
Snap tools_settle_corner(const Tools *tools, RondaVector point, const RondaVector *from);

/* Where a node inserted on a picked link, or a corner on a picked edge, goes. */
RondaVector tools_settle_on(const Tools *tools, Pick pick);

/* sketch.c */

/* Where a node's enemies stand. */
RondaPoint tools_node_point(const Tools *tools, const RondaElement *node);

void sketch_snap(Tools *tools, Snap snap);
void sketch_line(Tools *tools, RondaVector from, RondaVector to, OverlayLineStyle style);
void sketch_link(Tools *tools, const RondaElement *from, RondaPoint end);
void sketch_hover(Tools *tools, Pick pick);
void sketch_ghost(Tools *tools, RnKind kind, RondaPoint point, GhostLook look);
void sketch_caption(Tools *tools, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* place.c and shape.c: add what the tool in hand makes, on the floor there. NULL if they cannot. */
RondaElement *tools_add_at(Tools *tools, RondaPoint point);
RondaElement *tools_add_shape(Tools *tools, const RondaVector *points, int32_t count, bool closed);

/* sender.c: a line from a sender to the pointer, and joining it to what is there. */
void sketch_wire(Tools *tools, const RondaElement *sender);
void drop_wire(Tools *tools, RondaElement *sender);

/* handles.c */

/* From an element to the pointer, with no more digits than a designer would type. */
double pointed_facing(const Tools *tools, const RondaElement *element);
double pointed_distance(const Tools *tools, const RondaElement *element);

/* The handle of the selection, or the enemy, that is under the pointer; else one with no element.
 */
Handle handle_under_pointer(Tools *tools);

void handles_sketch(Tools *tools);
void handle_start_drag(Tools *tools);
void handle_drag(Tools *tools);
void handle_double_click(Tools *tools, Handle handle);
const char *handle_hint(HandleKind kind);
