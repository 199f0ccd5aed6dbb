/* Keeping a playback's world up with its document and its clock.
 *
 * Patrols are sought, at once. A lively world is stepped on the recorded inputs, from the nearest
 * checkpoint, and a slice at a time so that the window never waits for long. */
#include "world/world.h"
#include "base/i18n.h"
#include "play/barring.h"
#include "play/private.h"

enum {
    CHECKPOINT_BUDGET = 256 << 20, /* Bytes. */
    STEP_LIMIT = 2,                /* Past this many ticks, seeking is quicker. */
    FIRST_SLICE = 40 * 1000,  /* Microseconds. Most replays fit, and so never show their middle. */
    LATER_SLICES = 12 * 1000, /* With frames in between. */
};

static void drop_world(RondaPlayback *self) {
    g_clear_pointer(&self->world, ronda_world_free);
    g_clear_handle_id(&self->catching_up, g_source_remove);
    chronicle_rewind(self->chronicle);
}

void playback_world_discard(RondaPlayback *self) {
    drop_world(self);
    chronicle_cut(self->chronicle, 0);
    checkpoints_cut(self->checkpoints, 0);
    self->built_at = 0;
    self->barred_at = 0;
}

void playback_forget_future(RondaPlayback *self) {
    chronicle_cut(self->chronicle, self->tick + 1);
    checkpoints_cut(self->checkpoints, self->tick + 1);
    if (self->barred_at > self->tick)
        self->barred_at = 0;
}

/* A world must not outlive its level, nor its navmeshes. */
static void strike_if_stale(RondaPlayback *self) {
    if (self->built_at != ronda_document_get_revision(self->document))
        playback_world_discard(self);
}

static void on_baked(RondaPlayback *self) {
    playback_world_discard(self);
    g_signal_emit_by_name(self, "ticked");
}

void playback_world_init(RondaPlayback *self) {
    self->chronicle = chronicle_new();
    self->checkpoints = checkpoints_new(CHECKPOINT_BUDGET);
    g_signal_connect_object(self->document, "baked", G_CALLBACK(on_baked), self, G_CONNECT_SWAPPED);
}

void playback_world_clear(RondaPlayback *self) {
    drop_world(self);
    checkpoints_free(self->checkpoints);
    chronicle_free(self->chronicle);
}

static gboolean is_lively(RondaPlayback *self) {
    return self->steering || ronda_playback_has_run(self) ||
           (self->restless && ronda_playback_is_active(self));
}

static void build_world(RondaPlayback *self) {
    drop_world(self);
    self->built_at = ronda_document_get_revision(self->document);
    self->navigates = is_lively(self);
    RondaWorldOptions options = {.size = sizeof options, .seed = self->seed};
    RondaError cause;
    const RondaLevel *level = ronda_document_get_level(self->document);
    /* A world that is given none reads any that the level holds, which is too slow for a drag. */
    bool has_meshes = self->navigates || links_need_meshes(level);
    self->world = rn_world_new(level, has_meshes ? ronda_document_get_nav(self->document) : NULL,
                               ronda_document_get_graph(self->document), &options, &cause);
    self->restless = self->world && !ronda_world_seeks_at_once(self->world);
    gboolean known = self->refused;
    self->refused = !self->world;
    if (self->refused && !known) {
        g_autoptr(GError) error = NULL;
        set_runtime_error(&error, &cause, NULL);
        ronda_document_notice(self->document, _("The level cannot be played: %s"), error->message);
    }
}

static void feed(RondaPlayback *self) {
    const Recording *recording = self->recording;
    int64_t tick = ronda_world_tick(self->world) + 1;
    if (!self->barred_at && is_barred(recording, self->world))
        self->barred_at = tick;
    if (!self->barred_at || tick < self->barred_at) {
        recording_feed(recording, self->world);
        return;
    }
    for (guint i = recording_find(recording, tick); i < recording_find(recording, tick + 1); i++)
        if (is_trial(&recording_at(recording, i)->input, NULL))
            ronda_world_tell(self->world, &recording_at(recording, i)->input, NULL);
}

/* Whether the world has reached the clock. */
static gboolean step_for(RondaPlayback *self, gint64 microseconds) {
    gint64 end = g_get_monotonic_time() + microseconds;
    while (ronda_world_tick(self->world) < self->tick) {
        if (g_get_monotonic_time() > end)
            return FALSE;
        feed(self);
        ronda_world_step(self->world);
        chronicle_note(self->chronicle, self->world, self->recording);
        checkpoints_note(self->checkpoints, self->world);
    }
    return TRUE;
}

static gboolean catch_up(gpointer data) {
    RondaPlayback *self = data;
    gboolean current = self->built_at == ronda_document_get_revision(self->document);
    gboolean over = !current || step_for(self, LATER_SLICES);
    if (over)
        self->catching_up = 0;
    g_signal_emit_by_name(self, "ticked");
    return !over;
}

/* Goes to the checkpoint that leaves the fewest steps, yet enough to bring back the flashes. A
 * world that is past the clock and has none starts over. */
static void skip(RondaPlayback *self) {
    int64_t now = ronda_world_tick(self->world);
    if (checkpoints_restore(self->checkpoints, self->world, now > self->tick ? 0 : now + 1,
                            self->tick - FLASH_TICKS))
        chronicle_rewind(self->chronicle);
    else if (now > self->tick)
        build_world(self);
}

static void replay(RondaPlayback *self) {
    int64_t calm = self->tick;
    if (ronda_playback_has_run(self))
        calm = MIN(calm, recording_at(self->recording, 0)->tick - 1);
    if (!self->restless && ronda_world_tick(self->world) < calm)
        ronda_world_seek(self->world, calm);
    if (!self->catching_up && !step_for(self, FIRST_SLICE))
        self->catching_up = g_idle_add(catch_up, self);
}

static void seek(RondaPlayback *self) {
    int64_t behind = self->tick - ronda_world_tick(self->world);
    if (behind < 0 || behind > STEP_LIMIT)
        ronda_world_seek(self->world, self->tick);
    while (ronda_world_tick(self->world) < self->tick)
        ronda_world_step(self->world);
}

const RondaWorld *ronda_playback_get_world(RondaPlayback *self) {
    strike_if_stale(self);
    if (!self->built_at)
        build_world(self);
    /* Only a world can tell whether its level is restless, and so whether it needed navmeshes. */
    if (self->world && self->navigates != is_lively(self))
        build_world(self);
    if (self->world && self->navigates)
        skip(self);
    if (self->world)
        (self->navigates ? replay : seek)(self);
    return self->world;
}

gboolean ronda_playback_is_lively(RondaPlayback *self) {
    if (ronda_playback_is_active(self))
        ronda_playback_get_world(self);
    return is_lively(self);
}

Delay ronda_playback_get_delay(RondaPlayback *self) {
    if (!ronda_playback_is_lively(self) || !ronda_playback_get_world(self))
        return DELAY_NONE;
    if (ronda_document_is_baking(self->document))
        return DELAY_BAKING;
    return ronda_world_tick(self->world) < self->tick ? DELAY_CATCHING_UP : DELAY_NONE;
}

const RnNav *ronda_playback_get_nav(RondaPlayback *self) {
    strike_if_stale(self);
    return ronda_document_get_nav(self->document);
}

const Chronicle *ronda_playback_get_chronicle(RondaPlayback *self) {
    ronda_playback_get_world(self);
    return self->chronicle;
}
