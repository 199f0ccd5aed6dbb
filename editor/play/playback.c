/* A document in play. The clock only counts ticks; the world catches up when it is asked for. */
#include "base/i18n.h"
#include "play/private.h"

enum {
    PROPERTY_PLAYING = 1,
    PROPERTY_SPEED,
    PROPERTY_SEED,
    PROPERTY_STEERING,
    PROPERTY_IMMORTAL,
};

enum {
    SPEED_LIMIT = 64,
    LONGEST_FRAME = G_USEC_PER_SEC / 4, /* A lively world that cannot keep up slows down. */
};

G_DEFINE_FINAL_TYPE(RondaPlayback, ronda_playback, G_TYPE_OBJECT)

static void finalize(GObject *object) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    playback_world_clear(self);
    recording_free(self->recording);
    g_array_unref(self->carried);
    g_free(self->shelf);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ronda_playback_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    if (id == PROPERTY_PLAYING)
        g_value_set_boolean(value, self->playing);
    else if (id == PROPERTY_SPEED)
        g_value_set_double(value, self->speed);
    else if (id == PROPERTY_SEED)
        g_value_set_uint(value, self->seed);
    else if (id == PROPERTY_STEERING)
        g_value_set_boolean(value, self->steering);
    else if (id == PROPERTY_IMMORTAL)
        g_value_set_boolean(value, self->immortal);
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *property) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    if (id == PROPERTY_PLAYING)
        ronda_playback_set_playing(self, g_value_get_boolean(value));
    else if (id == PROPERTY_SPEED)
        ronda_playback_set_speed(self, g_value_get_double(value));
    else if (id == PROPERTY_SEED)
        ronda_playback_set_seed(self, g_value_get_uint(value));
    else if (id == PROPERTY_STEERING)
        ronda_playback_set_steering(self, g_value_get_boolean(value));
    else if (id == PROPERTY_IMMORTAL)
        ronda_playback_set_immortal(self, g_value_get_boolean(value));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
}

static void ronda_playback_class_init(RondaPlaybackClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->finalize = finalize;
    object_class->get_property = get_property;
    object_class->set_property = set_property;

    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[] = {
        [PROPERTY_PLAYING] = g_param_spec_boolean("playing", NULL, NULL, FALSE, flags),
        [PROPERTY_SPEED] =
            g_param_spec_double("speed", NULL, NULL, 1.0 / SPEED_LIMIT, SPEED_LIMIT, 1, flags),
        [PROPERTY_SEED] = g_param_spec_uint("seed", NULL, NULL, 0, G_MAXUINT, 0, flags),
        [PROPERTY_STEERING] = g_param_spec_boolean("steering", NULL, NULL, FALSE, flags),
        [PROPERTY_IMMORTAL] = g_param_spec_boolean("immortal", NULL, NULL, FALSE, flags),
    };
    g_object_class_install_properties(object_class, G_N_ELEMENTS(properties), properties);
    const char *const signals[] = {"changed", "ticked", "watched"};
    for (gsize i = 0; i < G_N_ELEMENTS(signals); i++)
        g_signal_new(signals[i], RONDA_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                     G_TYPE_NONE, 0);
}

static void ronda_playback_init(RondaPlayback *self) {
    self->speed = 1;
    self->recording = recording_new();
    self->carried = g_array_new(FALSE, FALSE, sizeof(Carried));
}

RondaPlayback *ronda_playback_new(RondaDocument *document) {
    RondaPlayback *self = g_object_new(RONDA_TYPE_PLAYBACK, NULL);
    self->document = g_object_ref(document);
    playback_world_init(self);
    return self;
}

int64_t ronda_playback_get_tick(RondaPlayback *self) {
    return self->tick;
}

void ronda_playback_set_playing(RondaPlayback *self, gboolean playing) {
    if (self->playing == !!playing)
        return;
    self->playing = !!playing;
    self->last_frame = RN_NONE;
    /* Half a tick in hand, so that the jitter of a 60 Hz display never gives a frame none or two.
     */
    self->owed = 0.5;
    g_object_notify(G_OBJECT(self), "playing");
    g_signal_emit_by_name(self, "changed");
}

gboolean ronda_playback_is_playing(RondaPlayback *self) {
    return self->playing;
}

gboolean ronda_playback_is_active(RondaPlayback *self) {
    return self->playing || self->tick > 0;
}

void ronda_playback_set_speed(RondaPlayback *self, double speed) {
    speed = rn_clamp(speed, 1.0 / SPEED_LIMIT, SPEED_LIMIT);
    if (speed == self->speed)
        return;
    self->speed = speed;
    g_object_notify(G_OBJECT(self), "speed");
    g_signal_emit_by_name(self, "changed");
}

double ronda_playback_get_speed(RondaPlayback *self) {
    return self->speed;
}

void ronda_playback_set_seed(RondaPlayback *self, guint seed) {
    if (seed == self->seed)
        return;
    self->seed = seed;
    playback_world_discard(self);
    g_object_notify(G_OBJECT(self), "seed");
    g_signal_emit_by_name(self, "changed");
}

guint ronda_playback_get_seed(RondaPlayback *self) {
    return self->seed;
}

void ronda_playback_seek(RondaPlayback *self, int64_t tick) {
    tick = CLAMP(tick, 0, RONDA_LAST_TICK);
    if (tick == self->tick)
        return;
    gboolean was_active = ronda_playback_is_active(self);
    self->tick = tick;
    if (was_active != ronda_playback_is_active(self))
        g_signal_emit_by_name(self, "changed");
    g_signal_emit_by_name(self, "ticked");
}

void ronda_playback_step(RondaPlayback *self, int64_t ticks) {
    ronda_playback_set_playing(self, FALSE);
    ronda_playback_seek(self, self->tick + MIN(ticks, RONDA_LAST_TICK));
}

void ronda_playback_reset(RondaPlayback *self) {
    ronda_playback_step(self, -self->tick);
}

static void announce(RondaPlayback *self, const LogEntry *entry) {
    RondaDocument *document = self->document;
    if (entry->kind == LOG_GOAL && entry->what)
        ronda_document_notice(document, _("“%s” has reached the goal “%s”."), entry->who,
                              entry->what);
    else if (entry->kind == LOG_GOAL)
        ronda_document_notice(document, _("“%s” has reached a goal."), entry->who);
    else if (entry->kind == LOG_DEATH)
        ronda_document_notice(document, _("“%s” has died. Go back in time to try another way."),
                              entry->who);
    else if (entry->kind == LOG_FALL)
        ronda_document_notice(document, _("“%s” has been destroyed."), entry->who);
}

void playback_go_on(RondaPlayback *self, int64_t tick) {
    if (tick == self->tick)
        return;
    int64_t first = self->tick == 0 ? 0 : self->tick + 1;
    ronda_playback_seek(self, tick);
    if (!ronda_playback_has_run(self))
        return;
    const Chronicle *chronicle = ronda_playback_get_chronicle(self);
    for (guint i = chronicle_count_before(chronicle, first);
         i < chronicle->log->len && chronicle_entry(chronicle, i)->tick <= tick; i++)
        announce(self, chronicle_entry(chronicle, i));
    if (first <= self->barred_at && ronda_playback_is_barred(self))
        ronda_document_notice(self->document,
                              _("The run stops here, since the level no longer lets it through."));
}

void ronda_playback_advance(RondaPlayback *self, gint64 frame_time) {
    if (!self->playing || frame_time <= self->last_frame)
        return;
    gint64 elapsed = self->last_frame == RN_NONE ? 0 : frame_time - self->last_frame;
    self->last_frame = frame_time;
    if (ronda_playback_get_delay(self) != DELAY_NONE)
        return;
    if (ronda_playback_is_lively(self))
        elapsed = MIN(elapsed, LONGEST_FRAME);
    self->owed += (double)elapsed * self->speed * RONDA_TICKS_PER_SECOND / G_USEC_PER_SEC;
    int64_t due = MAX((int64_t)floor(self->owed), 0);
    self->owed -= (double)due;
    if (!self->steering)
        playback_go_on(self, self->tick + due);
    for (int64_t i = 0; self->steering && i < due; i++)
        run_take_turn(self);
}

void ronda_playback_watch(RondaPlayback *self, RondaEnemy enemy) {
    self->watched = enemy;
    g_signal_emit_by_name(self, "watched");
}

RondaEnemy ronda_playback_get_watched(RondaPlayback *self) {
    return self->watched;
}
