/* Inputs files: a recording as JSON Lines, one input a line. */
#include "replay/inputs.h"

#include "inputs/forms.h"
#include "inputs/recording.h"
#include "replay/events.h"
#include "replay/lines.h"

Recording *inputs_load(const char *path, GError **error) {
    g_auto(LineReader) lines = {0};
    if (!lines_open(&lines, path, error))
        return NULL;
    RondaError cause;
    RondaRecording *file =
        ronda_recording_parse(lines.text, strlen(lines.text), path, &glib_allocator, &cause);
    if (!file) {
        set_runtime_error(error, &cause, path);
        return NULL;
    }
    Recording *recording = recording_new();
    recording->has_seed = file->has_seed;
    recording->seed = file->seed;
    for (int32_t i = 0; i < file->inputs.count; i++) {
        const RnRecorded *recorded = &file->inputs.items[i];
        recording_add(recording, recorded->tick, &recorded->input, recorded->line);
    }
    ronda_recording_free(file);
    return recording;
}

static void write_field(GString *text, const RondaInput *input, RnInputField field) {
    const void *place = (const char *)input + field.offset;
    if (field.type == RN_JSON_NUMBER) {
        if (!field.optional || *(const double *)place != 0 ||
            (field.given && *((const bool *)input + field.given)))
            json_line_number(text, field.key, *(const double *)place);
    } else if (field.type == RN_JSON_STRING) {
        const char *name = *(const char *const *)place;
        if (name && (*name || !field.optional))
            json_line_string(text, field.key, name);
    } else if (*(const bool *)place) {
        g_string_append_printf(text, ", \"%s\": true", field.key);
    }
}

GBytes *inputs_write(const Recording *recording) {
    GString *text = g_string_new(NULL);
    if (recording->has_seed)
        g_string_append_printf(text, "{\"seed\": %u}\n", recording->seed);
    for (guint i = 0; i < recording->inputs->len; i++) {
        const RecordedInput *recorded = recording_at(recording, i);
        json_line_begin(text, recorded->tick);
        json_line_string(text, "do", ronda_input_name(recorded->input.type));
        RnInputField field;
        for (int j = 0; rn_input_field(&recorded->input, j, &field); j++)
            if (field.key)
                write_field(text, &recorded->input, field);
        g_string_append(text, "}\n");
    }
    return g_string_free_to_bytes(text);
}
