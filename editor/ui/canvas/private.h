/* What the files of the canvas share. */
#pragma once

#include "draw/cache.h"
#include "play/run.h"
#include "tools/tools.h"
#include "ui/canvas/canvas.h"

/* What can be shown or not. Each is a property. */
typedef enum Switch {
    SHOW_GRID,
    SHOW_LABELS,
    SHOW_SIGHT,
    SHOW_LIGHT,
    SHOW_SIGNALS,
    SHOW_STATES,
    SHOW_WAYS,
    SHOW_PLACES,
    SHOW_NAVMESH, /* From here on, they are off at first. */
    SHOW_VELOCITIES,
    SHOW_FORCES,
    SHOW_RAYS,
    SWITCH_COUNT,
} Switch;

typedef struct Steering {
    GtkWidget *legend;
    RnBox extent;    /* The level's, as steering began. */
    guint keys_down; /* A bit for each key that walks. */
    guint deed_key;  /* The keycode that is down, or 0; and when it last acted. */
    int64_t deed_tick;
    bool by_pointer;
    bool crouches;
    const char *layer; /* That the intruder was last on, interned. */
} Steering;

typedef struct Gauges {
    GtkWidget *box;
    GtkWidget *light;
    GtkWidget *noise;
    GtkWidget *remarks;
} Gauges;

typedef struct StoreyBar {
    GtkWidget *box;
    GtkWidget *tilt;
    GtkWidget *buttons[MOST_STOREYS + 1]; /* The last is for all at once. */
    double key;                           /* Stands for the models that it was made for. */
    const RondaElement *followed;         /* What the cut last followed, and where that was. */
    RondaPoint followed_at;
    bool improvised; /* The cut is no storey's, and the designer did not choose it. */
} StoreyBar;

/* How far the bars reach in from either edge, in pixels. */
typedef struct BarWidths {
    int left;
    int right;
    RnBox shelf; /* The unfolded part of those on the left; it may be empty. */
} BarWidths;

typedef struct Slats {
    cairo_surface_t *shown;
    int density;
    GPtrArray *nodes;
} Slats;

struct _RondaCanvas {
    GtkWidget parent;
    RondaDocument *document;
    RondaPlayback *playback;
    Tools *tools;
    GtkToggleButton *folds[SHELF_COUNT]; /* The first shelf has none. */
    GtkLabel *hint;
    BarWidths bars;
    BarWidths painted_bars;

    /* Painting. */
    Cache *cache;
    Slats slats;
    Backdrops *backdrops;
    GPtrArray *painters;
    guint64 painted_revision;
    bool filtered; /* Something has been hidden, or a layer chosen. */
    gboolean shows[SWITCH_COUNT];
    guint clock;       /* The tick callback, while playing. */
    double usual_zoom; /* As it was when the level last changed. */
    guint readout;     /* The idle source that will notify of the zoom. */

    /* The view. */
    Viewport viewport;
    bool fitted;      /* Nobody has moved the view yet, so it fits the level to any new size. */
    Orbit last_orbit; /* To which the 3D view comes back. */
    RondaPoint pivot; /* Of the orbit in hand. */
    guint hurry;      /* The timer that runs while the view is moving. */
    StoreyBar storeys;

    /* Input. */
    RondaVector pointer; /* In pixels. */
    RondaVector cursor;  /* The keyboard's, on the sheet. */
    GdkModifierType modifiers;
    double pinch_zoom; /* The zoom as a pinch began. */
    bool pointer_inside;
    bool cursor_shown;
    bool pressed; /* The tools hold the button to be down. */
    bool panning;
    bool orbiting; /* The button went down on nothing in the 3D view. */
    RondaVector pressed_at;
    bool space_down;
    Steering steering;
    Gauges gauges;
};

/* canvas.c */
void canvas_choose_tool(RondaCanvas *self, ToolId tool);

/* Call after any input: redraws, and takes up the tool's hint and the pointer's shape. */
void canvas_refresh(RondaCanvas *self);

/* frame.c */
Scene canvas_scene(RondaCanvas *self);
void canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot);
void canvas_filter_changed(RondaCanvas *self);

/* Whether the last frame was the final one for its view. */
bool canvas_is_sharp(RondaCanvas *self);

/* layout.c */
GtkLayoutManager *canvas_layout_new(void);

/* An empty column at the start or the end, beside those that are there. */
GtkWidget *canvas_add_bar(RondaCanvas *self, GtkAlign side);
void canvas_show_tools(RondaCanvas *self, bool shown);

/* slats.c. It takes the frame. */
void slats_show(Slats *slats, GtkSnapshot *snapshot, cairo_surface_t *frame, int density);
void slats_clear(Slats *slats);

/* view.c. Pixels are the widget's. */
void canvas_follow_size(RondaCanvas *self);
void canvas_pan(RondaCanvas *self, RondaVector pixels);
void canvas_follow_scale(RondaCanvas *self);
void canvas_zoom_at(RondaCanvas *self, RondaVector pixel, double zoom);
void canvas_reveal(RondaCanvas *self, const RnBox *part);

/* Pans as little as brings a place into view. */
void canvas_keep_in_view(RondaCanvas *self, RondaVector place);

/* orbit.c */
Cutaway canvas_cutaway(RondaCanvas *self);

/* Call when the view changes so that models must be shaded anew: for a moment, they are rough. */
void canvas_hurry(RondaCanvas *self);

/* The ground in the middle of the view; and turning about a point as a drag would. */
RondaPoint canvas_pivot(RondaCanvas *self);
void canvas_orbit(RondaCanvas *self, RondaPoint pivot, RondaVector pixels);

/* storeys.c */
void canvas_add_storeys(RondaCanvas *self);
void canvas_refresh_storeys(RondaCanvas *self);

/* Moves the cut, if what stands at a point is not shown. */
void canvas_show_point(RondaCanvas *self, RondaPoint feet);

/* pointer.c */
void canvas_add_pointer_input(RondaCanvas *self);

/* The keyboard's cursor if it is shown, or else the pointer, as the tools see it. */
Pointer canvas_pointer(RondaCanvas *self);

/* The same on the sheet, or else the middle of the view; and the ground at a spot of the sheet. */
RondaVector canvas_spot(RondaCanvas *self);
RondaPoint canvas_ground(RondaCanvas *self, RondaVector spot);

/* Tells the tools that the pointer is at another place in the level. */
void canvas_pointer_moved(RondaCanvas *self);
void canvas_press(RondaCanvas *self, bool twice);
void canvas_release(RondaCanvas *self);

/* keys.c */
void canvas_add_key_input(RondaCanvas *self);

/* steering.c */
void canvas_add_steering(RondaCanvas *self);

/* gauges.c */
void canvas_add_gauges(RondaCanvas *self);

/* toolbar.c */
void canvas_add_tool_bar(RondaCanvas *self);

/* types.c: fills a column of the tool bar. */
void canvas_add_types(RondaCanvas *self, GtkBox *column);
