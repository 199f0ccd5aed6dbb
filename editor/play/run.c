/* A playback's run: recording what the designer does as the intruder, and keeping it in files. */
#include "base/files.h"
#include "base/i18n.h"
#include "base/shelf.h"
#include "document/saving.h"
#include "play/private.h"
#include "replay/inputs.h"

gboolean ronda_playback_has_run(RondaPlayback *self) {
    return self->recording->inputs->len > 0;
}

int64_t ronda_playback_get_run_length(RondaPlayback *self) {
    guint count = self->recording->inputs->len;
    return count ? recording_at(self->recording, count - 1)->tick : 0;
}

gboolean ronda_playback_is_barred(RondaPlayback *self) {
    return self->barred_at && self->barred_at <= self->tick;
}

/* How many of the carried states are from this tick or before. */
static guint count_carried(RondaPlayback *self) {
    guint count = self->carried->len;
    while (count && g_array_index(self->carried, Carried, count - 1).tick > self->tick)
        count--;
    return count;
}

RondaIntruder ronda_playback_get_intruder(RondaPlayback *self) {
    RondaIntruder state = {.size = sizeof state};
    const RondaWorld *world = ronda_playback_get_world(self);
    RondaPlayer player;
    if (!world || !intruder_find(world, &player))
        return state;
    guint count = count_carried(self);
    if (count && g_array_index(self->carried, Carried, count - 1).tick == self->tick)
        state = g_array_index(self->carried, Carried, count - 1).state;
    state.present = true;
    state.position = player.position;
    state.layer = player.layer;
    state.z = player.z;
    return state;
}

static void carry(RondaPlayback *self, RondaIntruder state) {
    g_array_set_size(self->carried, count_carried(self));
    if (!state.airborne && !state.crossing && !state.lost && !state.at_gap)
        return;
    state.landing_layer = g_string_chunk_insert_const(self->recording->names, state.landing_layer);
    g_array_append_vals(self->carried, &(Carried){self->tick + 1, state}, 1);
}

int ronda_playback_get_throws_left(RondaPlayback *self) {
    const RondaLevel *level = ronda_document_get_level(self->document);
    int left = (int)rn_number(rn_level_first(level, RN_KIND_INTRUDER), RN_THROWS);
    for (guint i = recording_find(self->recording, self->tick + 1); left > 0 && i-- > 0;)
        left -= is_throw(level, &recording_at(self->recording, i)->input);
    return left;
}

/* Drops the inputs from a tick on, but for the trials, of which none is left later than `next`. */
static void cut_inputs(Recording *recording, int64_t first, int64_t next) {
    guint kept = recording_find(recording, first);
    for (guint i = kept; i < recording->inputs->len; i++) {
        RecordedInput recorded = *recording_at(recording, i);
        recorded.tick = MIN(recorded.tick, next);
        if (is_trial(&recorded.input, NULL))
            g_array_index(recording->inputs, RecordedInput, kept++) = recorded;
    }
    g_array_set_size(recording->inputs, kept);
}

/* What came after a barred move never happened, so it goes too. */
static void cut_future(RondaPlayback *self) {
    int64_t next = self->tick + 1;
    cut_inputs(self->recording, ronda_playback_is_barred(self) ? self->barred_at : next, next);
    self->barred_at = 0;
    playback_forget_future(self);
}

static void record(RondaPlayback *self, const RondaInput *input) {
    recording_add(self->recording, self->tick + 1, input, 0);
    self->unsaved = TRUE;
}

/* Whether the intruder's last move, the only input that can, made it immortal. */
static gboolean was_immortal(RondaPlayback *self, const char *name) {
    for (guint i = recording_find(self->recording, self->tick + 1); i-- > 0;) {
        const RondaInput *input = &recording_at(self->recording, i)->input;
        if (input->type == RONDA_INPUT_MOVE && g_str_equal(input->name, name))
            return input->immortal;
    }
    return FALSE;
}

/* A footstep is as loud as the speed since the last move, so there standing is recorded too. */
static gboolean tells_anything(RondaPlayback *self, const RondaPlayer *intruder,
                               const RondaInput *move) {
    return !intruder->present || !rn_same(move->position, intruder->position) ||
           !g_str_equal(move->layer, intruder->layer) ||
           (move->z != intruder->z && ronda_document_get_level(self->document)->triangles) ||
           !!move->stance != intruder->crouching ||
           was_immortal(self, intruder->name) != self->immortal ||
           ronda_document_get_graph(self->document)->scene->footsteps > 0;
}

/* Records the intruder's move in the next tick, if it has one. What was recorded for later stands
 * until the designer takes over. `deed` is NULL for none. */
static void record_move(RondaPlayback *self, const Deed *deed) {
    const RondaLevel *level = ronda_document_get_level(self->document);
    gboolean takes_over = deed || self->course.seeks || rn_length(self->course.way) > 0;
    if (!takes_over && ronda_playback_get_run_length(self) > self->tick)
        return;
    RondaPlayer intruder;
    Move move;
    if (intruder_find(self->world, &intruder)) {
        RondaIntruder state = ronda_playback_get_intruder(self);
        RondaControls controls = course_controls(level, self->course, state.position);
        controls.jump = deed && *deed == DEED_JUMP;
        controls.cross = deed && *deed == DEED_CROSS;
        if (intruder.health <= 0 || !ronda_world_steer(self->world, &state, &controls, &state))
            return;
        carry(self, state);
        move.input = intruder_move(level, intruder.name, &state, controls.crouch);
    } else if (!intruder_enter(self->world, level, &move)) {
        return;
    }
    move.input.immortal = self->immortal;
    gboolean differs = tells_anything(self, &intruder, &move.input);
    if (differs || takes_over)
        cut_future(self);
    if (differs)
        record(self, &move.input);
}

/* A run is only ever recorded against the world that it will be replayed in. */
static gboolean can_record(RondaPlayback *self) {
    return self->steering && self->tick < RONDA_LAST_TICK && ronda_playback_get_world(self) &&
           ronda_playback_get_delay(self) == DELAY_NONE;
}

void run_take_turn(RondaPlayback *self) {
    if (!can_record(self))
        return;
    gboolean had_run = ronda_playback_has_run(self);
    record_move(self, NULL);
    playback_go_on(self, self->tick + 1);
    if (had_run != ronda_playback_has_run(self))
        g_signal_emit_by_name(self, "changed");
}

static const char *refusal_of(RondaPlayback *self, Deed deed) {
    if (deed == DEED_THROW && ronda_playback_get_throws_left(self) == 0)
        return _("There is nothing left to throw. “Things to Throw” is a setting of the intruder.");
    RondaIntruder state = ronda_playback_get_intruder(self);
    if (deed == DEED_CROSS && !state.at_gap && !state.crossing)
        return _("No gap link starts here.");
    return NULL;
}

void ronda_playback_act(RondaPlayback *self, Deed deed, const RondaPoint *aim) {
    RondaPlayer intruder;
    if (!can_record(self) || !intruder_find(self->world, &intruder) || intruder.health <= 0)
        return;
    Move move;
    gboolean is_input = deed <= DEED_THROW;
    const char *refusal = refusal_of(self, deed);
    if (!refusal && is_input)
        refusal = intruder_do(self->world, ronda_document_get_level(self->document), &intruder,
                              deed, aim, &move);
    if (refusal) {
        ronda_document_notice(self->document, "%s", refusal);
        return;
    }
    record_move(self, &deed);
    if (is_input)
        record(self, &move.input);
    self->owed--;
    playback_go_on(self, self->tick + 1);
}

void ronda_playback_steer(RondaPlayback *self, Course course) {
    self->course = course;
}

void ronda_playback_set_immortal(RondaPlayback *self, gboolean immortal) {
    self->immortal = !!immortal;
    g_object_notify(G_OBJECT(self), "immortal");
}

gboolean ronda_playback_is_steering(RondaPlayback *self) {
    return self->steering;
}

static void start_over(RondaPlayback *self) {
    g_array_set_size(self->carried, 0);
    playback_world_discard(self);
    ronda_playback_reset(self);
}

/* False if there is nobody to steer. */
static gboolean take_over(RondaPlayback *self) {
    const RondaWorld *world = ronda_playback_get_world(self);
    RondaPlayer intruder;
    gboolean there = world && intruder_find(world, &intruder);
    if (!(there && intruder.health > 0) &&
        !rn_level_first(ronda_document_get_level(self->document), RN_KIND_INTRUDER)) {
        ronda_document_notice(self->document,
                              _("The level has no intruder. Press I and click where it starts."));
        return FALSE;
    }
    if (self->tick == 0 || (there && intruder.health <= 0)) {
        ronda_playback_shelve_run(self);
        cut_inputs(self->recording, 0, 1);
        start_over(self);
    }
    cut_future(self);
    g_array_set_size(self->carried, count_carried(self));
    return TRUE;
}

void ronda_playback_set_steering(RondaPlayback *self, gboolean steering) {
    if (self->steering == !!steering)
        return;
    self->steering = steering && take_over(self);
    self->course = (Course){0};
    if (self->steering == !!steering)
        ronda_playback_set_playing(self, steering);
    g_object_notify(G_OBJECT(self), "steering");
    g_signal_emit_by_name(self, "changed");
}

static void replace_run(RondaPlayback *self, Recording *recording) {
    recording_free(self->recording);
    self->recording = recording;
    self->unsaved = FALSE;
    start_over(self);
    ronda_playback_set_steering(self, FALSE);
    g_signal_emit_by_name(self, "changed");
}

void ronda_playback_discard_run(RondaPlayback *self) {
    ronda_playback_shelve_run(self);
    replace_run(self, recording_new());
}

/* One that inputs can be tried on. */
static RondaWorld *spare_world_new(RondaPlayback *self, GError **error) {
    RondaError cause;
    RondaWorld *world = ronda_world_new(ronda_document_get_level(self->document), NULL, &cause);
    if (!world)
        set_runtime_error(error, &cause, NULL);
    return world;
}

gboolean ronda_playback_open_run(RondaPlayback *self, const char *path, GError **error) {
    g_autoptr(Recording) recording = inputs_load(path, error);
    g_autoptr(RondaWorld) world = recording ? spare_world_new(self, error) : NULL;
    if (!world || !recording_suits(recording, world, path, error))
        return FALSE;
    ronda_playback_shelve_run(self);
    ronda_playback_set_seed(self, recording->seed); /* 0 where it states none, as for `simulate`. */
    replace_run(self, g_steal_pointer(&recording));
    return TRUE;
}

gboolean ronda_playback_save_run(RondaPlayback *self, const char *path, GError **error) {
    g_autoptr(RondaWorld) world = spare_world_new(self, error);
    if (!world)
        return FALSE;
    g_autoptr(Recording) taken = recording_new();
    taken->has_seed = self->seed != 0;
    taken->seed = self->seed;
    for (guint i = 0; i < self->recording->inputs->len; i++) {
        const RecordedInput *recorded = recording_at(self->recording, i);
        if (ronda_world_tell(world, &recorded->input, NULL))
            recording_add(taken, recorded->tick, &recorded->input, 0);
    }
    g_autoptr(GBytes) text = inputs_write(taken);
    if (!file_replace(path, text, error))
        return FALSE;
    self->unsaved = FALSE;
    return TRUE;
}

void ronda_playback_use_shelf(RondaPlayback *self, const char *folder) {
    g_free(self->shelf);
    self->shelf = g_strdup(folder);
}

void ronda_playback_shelve_run(RondaPlayback *self) {
    if (!self->shelf || !self->unsaved || !ronda_playback_has_run(self))
        return;
    g_autofree char *path =
        shelf_make_room(self->shelf, ronda_document_get_title(self->document), ".jsonl");
    g_autoptr(GError) error = NULL;
    if (!ronda_playback_save_run(self, path, &error))
        ronda_document_notice(self->document, "%s", error->message);
    self->unsaved = FALSE;
}
