/* Commands that drive the playback. */
#include "base/i18n.h"
#include "ui/commands/command.h"

static void play_or_pause(Workspace *workspace) {
    ronda_inspector_commit(workspace->inspector);
    ronda_playback_set_playing(workspace->playback,
                               !ronda_playback_is_playing(workspace->playback));
}

static void reset(Workspace *workspace) {
    ronda_playback_reset(workspace->playback);
}

static void step(Workspace *workspace, int ticks) {
    ronda_playback_step(workspace->playback, ticks);
}

static const Command commands[] = {
    {"play", N_("Play or Pause"), "F5", NEEDS_LEVEL, play_or_pause},
    {"reset", N_("Back to the Start"), "<Shift>F5", NEEDS_LEVEL, reset},
    {"step-forward", N_("One Tick Forward"), "period", NEEDS_LEVEL, .run_with = step, 1},
    {"step-back", N_("One Tick Back"), "comma", NEEDS_LEVEL, .run_with = step, -1},
    {0},
};

const Topic play_topic = {N_("Playing"), commands, .only_looks = TRUE};
