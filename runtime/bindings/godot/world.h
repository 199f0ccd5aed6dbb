/* A world as a node, with a node for each of its enemies and players. */
#pragma once

#include "level.h"

/* What stands in the scene for one enemy. The game may free either node at any time. */
typedef struct GdFigure {
    RondaEnemy handle;
    GdValue id;
    GDObjectInstanceID root;  /* Of its scene. */
    GDObjectInstanceID enemy; /* The RondaEnemy2D or 3D, which is that root or within it. */
    GdEnemy *living;          /* The same, or NULL once that has been freed. */
    bool has_entered;
} GdFigure;

typedef struct GdFigures {
    GdFigure *items;
    int32_t count;
} GdFigures;

typedef struct GdBehaviour GdBehaviour;

/* What the world is in the middle of, while a script is called. */
typedef enum GdBusy {
    GD_IDLE,
    GD_SHOWING,  /* It is adding nodes. Their scripts may ask and tell, but not step. */
    GD_STEPPING, /* A behaviour may only ask. */
} GdBusy;

struct GdWorld {
    GdInstance instance;
    GdWorld *next; /* Among those in a tree. */
    GdLoaded *loaded;
    GdLoaded *refused; /* An edit of the level that it could not go on in. */
    RondaWorld *inner; /* NULL without a level. */
    GdSpace local;
    bool is_stale; /* Its level or seed has been set, and it is to start again. */
    GdBusy busy;
    GdFigures figures; /* By the enemies' indices. */
    GdFigures leaving; /* Those that have gone, until their last signals are sent. */
    int64_t shown_tick;
    GdBehaviour *behaviours;
    RondaRecording *recording;
    int64_t fed_tick;
    GDObjectInstanceID overlays[2]; /* For the routes, and for what moves. */
    bool has_drawn;                 /* Since its level or any property changed. */
    uint32_t drawn_views;
};

struct GdEnemy {
    GdInstance instance;
    GDObjectInstanceID world;
    RondaEnemy handle;
    GdValue id;
    GdValue type;
    RondaPoint shown; /* Where its scene was last put, in the world node's coordinates. */
    double shown_facing;
    double height; /* At the last tick that was shown, */
    double rise;   /* and how fast that was growing. */
    bool is_mirrored;
    bool turns; /* These two copy its properties, which are slower to read. */
    bool is_moved_by_game;
};

struct GdPlayer {
    GdInstance instance;
    GdPlayer *next;                /* Among those in a tree. */
    GDObjectInstanceID world;      /* The nearest, once that has been found. */
    GDObjectInstanceID told_world; /* The one that knows it, or 0, */
    GdValue told_name;             /* and by which name. */
    bool is_refused;               /* So that an error is not repeated in every frame. */
};

static inline GdValue world_value(const GdWorld *world, int property) {
    return world->instance.values[property];
}

/* world.c. These give the world that is in play, or NULL after an error. */
RondaWorld *world_to_ask(GdWorld *world);
RondaWorld *world_to_tell(GdWorld *world);
RondaWorld *world_to_step(GdWorld *world);

GdWorld *world_with(GDObjectInstanceID id);
GdWorld *world_nearest(GdValue node, bool is_3d);
GdSpace world_space(GdWorld *world); /* Global. The world must be in play. */

/* After a seek, a restore or a reload, in which handles may change. */
void world_show_anew(GdWorld *world);

/* scenes.c. The first three give the inspector a property for each enemy type. */
GdProperty *scenes_list(void *self, int *count);
bool scenes_get(void *self, const char *name, GdValue *value);
bool scenes_set(void *self, const char *name, GdValue value);
GdValue scenes_instantiate(const GdWorld *world, GdValue type); /* Null if it has none. */

/* nodes.c */
void nodes_show(GdWorld *world);
void nodes_match_by_id(GdWorld *world);
void nodes_dismiss_all(GdWorld *world);
void nodes_free_leavers(GdWorld *world);
void nodes_finish(GdWorld *world);
GdValue nodes_enemy(GdWorld *world, RondaEnemy handle); /* Null if it has no node. */

/* events.c. It comes last in a step, since whoever hears a signal may free the world. */
void events_send(GdWorld *world);

/* inputs.c. `name` is the value of `field` unless the fields have another. */
bool inputs_tell(GdWorld *world, const char *type, GdValue fields, const char *field, GdValue name);
void inputs_feed_recording(GdWorld *world);

/* questions.c */
RondaPoint world_look_in(const GdWorld *world, const char *layer, RondaPoint from, RondaPoint to);
RondaPoint place_of_element(const RondaElement *element);

/* behaviours.c */
void behaviours_add_again(GdWorld *world);
void behaviours_finish(GdWorld *world);

/* player.c */
void players_move(GdWorld *world);
GdValue players_named(const GdWorld *world, const char *name);

/* overlay.c */
void overlay_draw(GdWorld *world);
