/* What the designer can ask of a window. A command is declared once, in its topic's table, and
 * from that row come its action, its keys, its menu items and its line among the shortcuts. */
#pragma once

#include "ui/workspace.h"

/* What must hold for a command to be offered. */
typedef enum Need {
    NEEDS_LEVEL = 1 << 0,
    NEEDS_UNDO = 1 << 1,
    NEEDS_REDO = 1 << 2,
    NEEDS_SELECTION = 1 << 3,
    NEEDS_ONE = 1 << 4, /* Exactly one element is selected. */
    NEEDS_SEVERAL = 1 << 5,
    NEEDS_NODE = 1 << 6,
    NEEDS_LINK = 1 << 7,       /* The last selected node has a successor. */
    NEEDS_OPEN_ROUTE = 1 << 8, /* Its route has no cycle. */
    NEEDS_ONE_ROUTE = 1 << 9,  /* One node is selected, or two of the same route. */
    NEEDS_TWO_ROUTES = 1 << 10,
    NEEDS_MAP = 1 << 11, /* The level was imported. */
    NEEDS_RUN = 1 << 12,
    NEEDS_MODELS = 1 << 13, /* Without them it is not even listed. */
    NEEDS_TABS = 1 << 20,   /* The window has several. Nor is this listed otherwise. */
} Need;

typedef struct Command {
    const char *name;  /* Of its action, after "win.". */
    const char *label; /* Marked with N_. */
    const char *keys;  /* Accelerators with spaces between, or NULL. */
    Need needs;

    /* One of these, or none for an action that is made elsewhere. */
    void (*run)(Workspace *workspace);
    void (*run_with)(Workspace *workspace, int argument);
    long argument;
} Command;

typedef struct Topic {
    const char *title;
    const Command *commands; /* Ends with an empty one. */
    gboolean only_looks;     /* Its commands leave a gesture in progress alone. */
    gboolean ends_drawing;   /* They finish the route that is being drawn, too. */
    gboolean while_typing;   /* Its keys work in a text field too, as function keys always do. */
} Topic;

extern const Topic file_topic, edit_topic, arrange_topic, route_topic, play_topic, view_topic,
    general_topic;

/* Ends with NULL. */
extern const Topic *const topics[];

const Command *command_named(const char *name);

/* Gives a window every action and its keys. They act on whichever tab is in front. */
void commands_install(GtkWindow *window);

/* Enables the commands whose needs are met, and no others. */
void commands_refresh(Workspace *workspace);

/* Adds the actions that switch something on and off, in a workspace that has come to the front. */
void view_commands_attach(Workspace *workspace);

/* The selected nodes, in the order that they were chosen. */
GPtrArray *selected_nodes(RondaDocument *document);

/* Tells the designer why an edit refused, if it did. */
void report_refusal(Workspace *workspace, const GError *error);
