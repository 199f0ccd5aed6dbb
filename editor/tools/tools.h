/* The tools: what pointer gestures do to a document. They know nothing of windows. The canvas
 * passes its input on, and after each call redraws the overlay and takes up the hint and cursor.
 * One gesture is one undo step. */
#pragma once

#include "edit/furnish.h"
#include "play/playback.h"
#include "tools/overlay.h"
#include "tools/pick.h"

/* Every edit makes a new world. Up to this many nodes that is quick enough to show, before play
 * begins, where the enemies look. */
enum {
    MOST_NODES_AT_REST = 5000
};

typedef enum ToolId {
    TOOL_SELECT,
    TOOL_ROUTE,
    TOOL_NODE,
    TOOL_SPAWN,
    TOOL_LINK, /* With Shift, a branch. */
    TOOL_ROOM,
    TOOL_WALL, /* Drag for a rectangle; click corners for a line, and the first again to close. */
    TOOL_NOTE,
    TOOL_INTRUDER,
    TOOL_GOAL,
    TOOL_DOOR,
    TOOL_GAP,
    TOOL_AREA,
    TOOL_STRUCTURE,
    TOOL_GROUND,
    TOOL_WATER,
    TOOL_LADDER,
    TOOL_LIGHT,
    TOOL_LAMP,
    TOOL_COVER,
    TOOL_HIDING,
    TOOL_LOUD,
    TOOL_CAMERA,
    TOOL_KEY,
    TOOL_SWITCH,
    TOOL_EVIDENCE,
    TOOL_COUNT,
} ToolId;

/* What a tool for a kind with points may draw. */
typedef enum Outline {
    OUTLINE_OPEN = 1 << 0,
    OUTLINE_CLOSED = 1 << 1,
    OUTLINE_TWO_POINTS = 1 << 2,
} Outline;

/* Where a tool is in the tool bar. All but the first are folded away. */
typedef enum Shelf {
    SHELF_USUAL,
    SHELF_MORE,
    SHELF_STEALTH,
    SHELF_ENEMIES, /* Holds the level's enemy types, and no tool. */
    SHELF_COUNT,
} Shelf;

typedef struct ToolRow {
    const char *name;  /* "select", "route" and so on, for actions and icons. */
    const char *label; /* Marked with N_. */
    char key;          /* Its shortcut, in lower case; or 0. */
    RnKind kind;       /* What it makes. */
    const struct Gestures *gestures;
    const char *hint; /* How to begin. Marked with N_. */
    unsigned outlines;
    Shelf shelf;
    Furnish furnish; /* Makes what it adds into what it stands for; or NULL. */
} ToolRow;

extern const ToolRow tool_rows[TOOL_COUNT];

typedef struct Tools Tools;

/* Starts with TOOL_SELECT. `playback` tells where enemies are, and may be NULL. */
Tools *tools_new(RondaDocument *document, RondaPlayback *playback);
void tools_free(Tools *tools);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Tools, tools_free)

/* Finishes what the last tool was doing. */
void tools_choose(Tools *tools, ToolId tool);
ToolId tools_current(const Tools *tools);

/* The type of the enemies that the spawn and route tools make. NULL for none, as it is at first and
 * while that type is out of the level. */
void tools_choose_type(Tools *tools, const RondaElement *type);
const RondaElement *tools_type(const Tools *tools);

/* The primary button. Send motion whether it is down or not. For the second press of a double
 * click, call tools_double_click in place of tools_press; its release is sent as any other. */
void tools_press(Tools *tools, Pointer pointer);
void tools_double_click(Tools *tools, Pointer pointer);
void tools_motion(Tools *tools, Pointer pointer);
void tools_release(Tools *tools, Pointer pointer);
void tools_leave(Tools *tools);

/* Esc, Enter and Backspace. Each returns false if it had nothing to do. Esc takes back a drag or
 * an unfinished wall, and leaves a route open; Enter ends a wall or closes a route; Backspace
 * takes back the last corner or node. */
bool tools_cancel(Tools *tools);
bool tools_finish(Tools *tools);
bool tools_step_back(Tools *tools);

/* The arrow keys: `direction` is a unit step. It moves the selection by one unit, or by one cell
 * of the grid when `far` or snapping. */
void tools_nudge(Tools *tools, RondaVector direction, bool far);

/* One translated line on what to do next, and the name of a cursor as CSS has it. */
const char *tools_hint(Tools *tools);
const char *tools_cursor(Tools *tools);

/* As things stand now. It lasts until the next call on the tools or change to the document. */
const Overlay *tools_overlay(Tools *tools, double zoom);
