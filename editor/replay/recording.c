/* A recording: the inputs of a run in tick order, which replay it exactly. */
#include "replay/recording.h"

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

void recording_cut(Recording *recording, int64_t tick) {
    g_array_set_size(recording->inputs, recording_find(recording, tick));
}

void recording_feed(const Recording *recording, RondaWorld *world) {
    int64_t tick = ronda_world_tick(world) + 1;
    for (guint i = recording_find(recording, tick);
         i < recording->inputs->len && recording_at(recording, i)->tick == tick; i++)
        ronda_world_tell(world, &recording_at(recording, i)->input, NULL);
}

gboolean recording_suits(const Recording *recording, RondaWorld *world, const char *path,
                         GError **error) {
    for (guint i = 0; i < recording->inputs->len; i++) {
        RondaError cause;
        if (!ronda_world_tell(world, &recording_at(recording, i)->input, &cause)) {
            cause.line = recording_at(recording, i)->line;
            set_runtime_error(error, &cause, path);
            return FALSE;
        }
    }
    return TRUE;
}
