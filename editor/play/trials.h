/* Trials: settings that the designer changes during play. Each is an input in the run, so it takes
 * hold from that moment and replays, and the level stays as it is until the trials are kept. */
#pragma once

#include "play/playback.h"
#include "replay/recording.h"

/* One setting of an enemy type, a weapon, a spawn node or the defaults. */
typedef struct Trial {
    RnKind kind;
    const char *id; /* NULL for the defaults. */
    RnAttribute setting;
} Trial;

/* Whether it can change in play, and more than patrols is being played. */
gboolean ronda_playback_takes_trial(RondaPlayback *self, Trial trial);

/* From the next tick on. Refuses what the level would. */
gboolean ronda_playback_try(RondaPlayback *self, Trial trial, const char *text, GError **error);

/* The same for every enemy: on the defaults, and on each type and node that states the setting.
 * `text` must be a value that it takes. */
void ronda_playback_try_everywhere(RondaPlayback *self, RnAttribute setting, const char *text);

/* The run's last input for it, or NULL. */
const RecordedInput *ronda_playback_find_trial(RondaPlayback *self, Trial trial);

gboolean ronda_playback_has_trials(RondaPlayback *self);

/* The same, unless the run is as a file holds it. */
gboolean ronda_playback_has_unsaved_trials(RondaPlayback *self);

/* These take trials out of the run: one, or all. Keeping first writes them into the level, as one
 * undo step. */
void ronda_playback_drop_trial(RondaPlayback *self, Trial trial);
void ronda_playback_drop_trials(RondaPlayback *self);
void ronda_playback_keep_trials(RondaPlayback *self);
