/* A recording: the inputs of a run in tick order, which replay it exactly. */
#include "replay/recording.h"

enum {
    LONGEST_WAIT = 600 * RONDA_TICKS_PER_SECOND, /* Between two inputs, in a trial of them. */
};

Recording *recording_new(void) {
    Recording *recording = g_new(Recording, 1);
    *recording =
        (Recording){g_array_new(FALSE, FALSE, sizeof(RecordedInput)), g_string_chunk_new(256)};
    return recording;
}

void recording_free(Recording *recording) {
    g_array_unref(recording->inputs);
    g_string_chunk_free(recording->names);
    g_free(recording);
}

static const char *keep(Recording *recording, const char *name) {
    return name ? g_string_chunk_insert_const(recording->names, name) : NULL;
}

void recording_add(Recording *recording, int64_t tick, const RondaInput *input, int line) {
    RecordedInput recorded = {tick, line, *input};
    recorded.input.size = sizeof recorded.input;
    recorded.input.name = keep(recording, input->name);
    recorded.input.by = keep(recording, input->by);
    recorded.input.layer = keep(recording, input->layer);
    recorded.input.kind = keep(recording, input->kind);
    recorded.input.setting = keep(recording, input->setting);
    recorded.input.value = keep(recording, input->value);
    recorded.input.enemy_type = keep(recording, input->enemy_type);
    recorded.input.node = keep(recording, input->node);
    recorded.input.order = keep(recording, input->order);
    recorded.input.faction = keep(recording, input->faction);
    recorded.input.stance = keep(recording, input->stance);
    g_array_insert_val(recording->inputs, recording_find(recording, tick + 1), recorded);
}

guint recording_find(const Recording *recording, int64_t tick) {
    guint low = 0;
    guint high = recording->inputs->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (recording_at(recording, middle)->tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void recording_feed(const Recording *recording, RondaWorld *world) {
    int64_t tick = ronda_world_tick(world) + 1;
    for (guint i = recording_find(recording, tick);
         i < recording->inputs->len && recording_at(recording, i)->tick == tick; i++)
        ronda_world_tell(world, &recording_at(recording, i)->input, NULL);
}

/* Whether there is room for a new enemy, and its id is free, depends on who has died by then. */
static bool spawns(const Recording *recording) {
    for (guint i = 0; i < recording->inputs->len; i++)
        if (recording_at(recording, i)->input.type == RONDA_INPUT_SPAWN)
            return true;
    return false;
}

gboolean recording_suits(const Recording *recording, RondaWorld *world, const char *path,
                         GError **error) {
    bool plays = spawns(recording);
    for (guint i = 0; i < recording->inputs->len; i++) {
        int64_t wait =
            recording_at(recording, i)->tick - (i ? recording_at(recording, i - 1)->tick : 0);
        for (int64_t tick = 0; plays && tick < MIN(wait, LONGEST_WAIT); tick++)
            ronda_world_step(world);
        RondaError cause;
        if (!ronda_world_tell(world, &recording_at(recording, i)->input, &cause)) {
            cause.line = recording_at(recording, i)->line;
            set_runtime_error(error, &cause, path);
            return FALSE;
        }
    }
    return TRUE;
}
