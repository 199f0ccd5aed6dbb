/* A document in play. The clock only counts ticks; the world catches up when it is asked for. */
#include "document/playback.h"

#include "base/i18n.h"

enum {
    PROPERTY_PLAYING = 1,
    PROPERTY_SPEED,
};

enum {
    SPEED_LIMIT = 64,
    STEP_LIMIT = 2, /* Past this many ticks, seeking is quicker. */
};

struct _RondaPlayback {
    GObject parent_instance;
    RondaDocument *document;
    RondaWorld *world;
    guint64 built_at; /* The document's revision that the world is of. */
    gboolean refused;
    RondaEnemy watched;

    int64_t tick;
    gboolean playing;
    double speed;
    gint64 last_frame; /* RN_NONE until the first frame of this run. */
    double owed;       /* The part of a tick that is due already. */
};

G_DEFINE_FINAL_TYPE(RondaPlayback, ronda_playback, G_TYPE_OBJECT)

static void drop_world(RondaPlayback *self) {
    g_clear_pointer(&self->world, ronda_world_free);
    self->built_at = 0;
}

/* A world must not outlive its level. */
static void drop_stale_world(RondaPlayback *self) {
    if (self->built_at != ronda_document_get_revision(self->document))
        drop_world(self);
}

static void finalize(GObject *object) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    drop_world(self);
    g_object_unref(self->document);
    G_OBJECT_CLASS(ronda_playback_parent_class)->finalize(object);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *property) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    if (id == PROPERTY_PLAYING)
        g_value_set_boolean(value, self->playing);
    else if (id == PROPERTY_SPEED)
        g_value_set_double(value, self->speed);
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *property) {
    RondaPlayback *self = RONDA_PLAYBACK(object);
    if (id == PROPERTY_PLAYING)
        ronda_playback_set_playing(self, g_value_get_boolean(value));
    else if (id == PROPERTY_SPEED)
        ronda_playback_set_speed(self, g_value_get_double(value));
    else
        G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, property);
}

static void ronda_playback_class_init(RondaPlaybackClass *class) {
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->finalize = finalize;
    object_class->get_property = get_property;
    object_class->set_property = set_property;

    GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS;
    g_object_class_install_property(object_class, PROPERTY_PLAYING,
                                    g_param_spec_boolean("playing", NULL, NULL, FALSE, flags));
    g_object_class_install_property(
        object_class, PROPERTY_SPEED,
        g_param_spec_double("speed", NULL, NULL, 1.0 / SPEED_LIMIT, SPEED_LIMIT, 1, flags));
    g_signal_new("changed", RONDA_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("ticked", RONDA_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("watched", RONDA_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void ronda_playback_init(RondaPlayback *self) {
    self->speed = 1;
}

RondaPlayback *ronda_playback_new(RondaDocument *document) {
    RondaPlayback *self = g_object_new(RONDA_TYPE_PLAYBACK, NULL);
    self->document = g_object_ref(document);
    g_signal_connect_object(document, "replaced", G_CALLBACK(drop_stale_world), self,
                            G_CONNECT_SWAPPED);
    return self;
}

static void build_world(RondaPlayback *self) {
    RondaError cause;
    drop_world(self);
    self->built_at = ronda_document_get_revision(self->document);
    self->world = ronda_world_new(ronda_document_get_level(self->document), NULL, &cause);
    gboolean known = self->refused;
    self->refused = !self->world;
    if (self->refused && !known) {
        g_autoptr(GError) error = NULL;
        set_runtime_error(&error, &cause, NULL);
        ronda_document_notice(self->document, _("The level cannot be played: %s"), error->message);
    }
}

const RondaWorld *ronda_playback_get_world(RondaPlayback *self) {
    if (self->built_at != ronda_document_get_revision(self->document))
        build_world(self);
    if (!self->world)
        return NULL;
    int64_t behind = self->tick - ronda_world_tick(self->world);
    if (behind < 0 || behind > STEP_LIMIT)
        ronda_world_seek(self->world, self->tick);
    while (ronda_world_tick(self->world) < self->tick)
        ronda_world_step(self->world);
    return self->world;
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

void ronda_playback_advance(RondaPlayback *self, gint64 frame_time) {
    if (!self->playing || frame_time <= self->last_frame)
        return;
    gint64 elapsed = self->last_frame == RN_NONE ? 0 : frame_time - self->last_frame;
    self->last_frame = frame_time;
    self->owed += (double)elapsed * self->speed * RONDA_TICKS_PER_SECOND / G_USEC_PER_SEC;
    double due = floor(self->owed);
    self->owed -= due;
    ronda_playback_seek(self, self->tick + (int64_t)due);
}

void ronda_playback_watch(RondaPlayback *self, RondaEnemy enemy) {
    self->watched = enemy;
    g_signal_emit_by_name(self, "watched");
}

RondaEnemy ronda_playback_get_watched(RondaPlayback *self) {
    return self->watched;
}
