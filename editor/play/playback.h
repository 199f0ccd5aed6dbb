/* A document in play: a libronda world that follows its edits, and the clock that steps it.
 * Playing never changes the document.
 *
 * Signals:
 *   "changed" ()   It started, paused or was reset, or its speed, seed or run is different.
 *   "ticked" ()    The tick is different, or the world has come nearer to it.
 *   "watched" ()   Another enemy is being watched, or none.
 *
 * Properties: "playing", "speed" and "seed"; and "steering" and "immortal", for which see run.h. */
#pragma once

#include "document/document.h"
#include "nav/nav.h"
#include "play/chronicle.h"

#define RONDA_TYPE_PLAYBACK (ronda_playback_get_type())
G_DECLARE_FINAL_TYPE(RondaPlayback, ronda_playback, RONDA, PLAYBACK, GObject)

RondaPlayback *ronda_playback_new(RondaDocument *document);

/* The level as it is now, at the current tick, whether playing or not. The first call after an
 * edit makes a new world, so keep none. NULL for a level that cannot be played, which a "notice"
 * explains. During a delay it is not yet what it will be. */
const RondaWorld *ronda_playback_get_world(RondaPlayback *self);

/* Whether more than patrols is going on: there is a run, or a level is being played whose enemies
 * leave their routes by themselves. */
gboolean ronda_playback_is_lively(RondaPlayback *self);

/* What the clock of a lively playback is waiting for. The main loop brings it about. */
typedef enum Delay {
    DELAY_NONE,
    DELAY_BAKING,
    DELAY_CATCHING_UP,
} Delay;

Delay ronda_playback_get_delay(RondaPlayback *self);

/* Empty unless it is lively. */
const Chronicle *ronda_playback_get_chronicle(RondaPlayback *self);

/* The newest navmeshes; keep none. If the walls have changed, "ticked" will announce newer ones. */
const RnNav *ronda_playback_get_nav(RondaPlayback *self);

/* For the world's dice. 0 at first. */
void ronda_playback_set_seed(RondaPlayback *self, guint seed);
guint ronda_playback_get_seed(RondaPlayback *self);

/* From 0. */
int64_t ronda_playback_get_tick(RondaPlayback *self);

void ronda_playback_set_playing(RondaPlayback *self, gboolean playing);
gboolean ronda_playback_is_playing(RondaPlayback *self);

/* Playing, or paused past tick 0: when there are enemies to show away from their spawns. */
gboolean ronda_playback_is_active(RondaPlayback *self);

/* Times the real speed, from 1/64 to 64. */
void ronda_playback_set_speed(RondaPlayback *self, double speed);
double ronda_playback_get_speed(RondaPlayback *self);

/* Goes to a tick, or the nearest that there is, and plays on from there if it was playing. */
void ronda_playback_seek(RondaPlayback *self, int64_t tick);

/* Pauses, and goes so many ticks forward, or back if negative. */
void ronda_playback_step(RondaPlayback *self, int64_t ticks);

/* Pauses at tick 0. */
void ronda_playback_reset(RondaPlayback *self);

/* Call on each frame with its time in microseconds, as GdkFrameClock gives it. While playing, this
 * runs the ticks that have come due: 60 a second at any frame rate. Several widgets may call it. */
void ronda_playback_advance(RondaPlayback *self, gint64 frame_time);

/* The enemy whose mind the designer is looking into. A handle of zeros is none. It may name an
 * enemy that the world does not have at this tick, such as a minion yet to be called. */
void ronda_playback_watch(RondaPlayback *self, RondaEnemy enemy);
RondaEnemy ronda_playback_get_watched(RondaPlayback *self);
