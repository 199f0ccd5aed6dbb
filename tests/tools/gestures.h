/* A hand on the pointer, for tests of the tools. */
#pragma once

#include "../edit/editing.h"
#include "tools/tools.h"

typedef struct Desk {
    RondaDocument *document;
    RondaPlayback *playback;
    Tools *tools;
    Pointer pointer; /* Set its zoom and its keys at will. */
} Desk;

/* Takes over the document. Declare it g_auto(Desk). */
Desk desk_with(RondaDocument *document, ToolId tool);
void desk_clear(Desk *desk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Desk, desk_clear)

/* Each moves the pointer to the point first. Hovering returns what the canvas would draw. */
const Overlay *hover(Desk *desk, double x, double y);
void press(Desk *desk, double x, double y);
void release(Desk *desk, double x, double y);
void click(Desk *desk, double x, double y);
void double_click(Desk *desk, double x, double y);
void drag(Desk *desk, RondaVector from, RondaVector to);

/* The last element of a kind in the level, or NULL. */
RondaElement *newest(const Desk *desk, RnKind kind);
