/* What the files of the playback share. */
#pragma once

#include "document/meshes.h"
#include "play/checkpoints.h"
#include "play/run.h"
#include "play/trials.h"

/* What the intruder carried out of a tick, beside its place. */
typedef struct Carried {
    int64_t tick;
    RondaIntruder state;
} Carried;

struct _RondaPlayback {
    GObject parent_instance;
    RondaDocument *document;
    RondaEnemy watched;

    /* The clock. */
    int64_t tick;
    gboolean playing;
    double speed;
    gint64 last_frame; /* RN_NONE until the first frame of this run. */
    double owed;       /* The part of a tick that is due already. */

    /* The stage. */
    RondaWorld *world;
    guint64 built_at; /* The document's revision that the world is of. */
    guint seed;
    gboolean refused;
    gboolean restless;  /* Things happen in the level with no input. */
    gboolean navigates; /* The world was given the navmeshes. */
    guint catching_up;  /* The idle source that steps a world which is far behind the clock. */
    Chronicle *chronicle;
    Checkpoints *checkpoints; /* Of the world while it navigates. */

    /* The run. */
    Recording *recording;
    gboolean steering;
    gboolean immortal;
    Course course;
    GArray *carried;   /* In order, for the ticks in which it was not simply on foot. */
    int64_t barred_at; /* The tick from which this world is told only of trials; or 0. */
    gboolean unsaved;  /* The designer has added to the run since it was last in a file. */
    char *shelf;       /* NULL for none. */
};

/* playback.c. Goes on to a later tick, and tells the designer what befell the players meanwhile. */
void playback_go_on(RondaPlayback *self, int64_t tick);

/* world.c */
void playback_world_init(RondaPlayback *self);
void playback_world_clear(RondaPlayback *self);

/* Drops the world and its log, since things will go otherwise from the start. */
void playback_world_discard(RondaPlayback *self);

/* Drops what is known of the ticks after the clock's, since they will go otherwise. */
void playback_forget_future(RondaPlayback *self);

/* run.c. Runs the next tick, with the intruder on its course. */
void run_take_turn(RondaPlayback *self);

/* trials.c. With NULL, whether the input is any trial. */
gboolean is_trial(const RondaInput *input, const Trial *trial);
