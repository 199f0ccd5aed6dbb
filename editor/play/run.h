/* A playback's run: the inputs that the designer gave as the intruder, or that a file holds.
 *
 * Playing replays the run, on the level as it is now. Steering at an earlier tick replaces the rest
 * of it, but for its trials. The playback's "changed" tells when a run begins or goes, and when
 * steering does. */
#pragma once

#include "play/deeds.h"
#include "play/playback.h"

#define RUN_SHELF "runs"

/* Starts steering, and playing, from this tick on: from the start if the intruder is dead. A level
 * with no intruder refuses with a "notice". Ending it pauses. The property "steering". */
void ronda_playback_set_steering(RondaPlayback *self, gboolean steering);
gboolean ronda_playback_is_steering(RondaPlayback *self);

/* Holds for every tick that is played from now on. */
void ronda_playback_steer(RondaPlayback *self, Course course);

/* Runs the next tick with a deed in it, paused or not. `aim` may be NULL: see deeds.h. */
void ronda_playback_act(RondaPlayback *self, Deed deed, const RondaPoint *aim);

/* How it is moving at this tick. In a run from a file, it is always on foot. */
RondaIntruder ronda_playback_get_intruder(RondaPlayback *self);
int ronda_playback_get_throws_left(RondaPlayback *self);

/* From the next tick on, the intruder loses no health. The property "immortal". */
void ronda_playback_set_immortal(RondaPlayback *self, gboolean immortal);

gboolean ronda_playback_has_run(RondaPlayback *self);

/* The tick of the last input; 0 with no run. */
int64_t ronda_playback_get_run_length(RondaPlayback *self);

/* Whether the run has stopped by this tick, at a move that the level no longer allows. It is kept
 * whole until the designer steers on, so it plays through again once the way is clear. */
gboolean ronda_playback_is_barred(RondaPlayback *self);

/* From now on, a run that was steered and not saved goes into this folder before another takes its
 * place. Shelve it on closing, too. See base/shelf.h. */
void ronda_playback_use_shelf(RondaPlayback *self, const char *folder);
void ronda_playback_shelve_run(RondaPlayback *self);

/* Both end steering, and go back to the start. A file that is refused changes nothing. */
void ronda_playback_discard_run(RondaPlayback *self);
gboolean ronda_playback_open_run(RondaPlayback *self, const char *path, GError **error);

/* For `ronda simulate --inputs`. Like playing, it passes over inputs for what is no longer in the
 * level. */
gboolean ronda_playback_save_run(RondaPlayback *self, const char *path, GError **error);
