/* Telling a world what happens in the game, and playing it a file of such inputs. */
#include "world.h"

#include <string.h>

bool inputs_tell(GdWorld *world, const char *type, GdValue fields, const char *field,
                 GdValue name) {
    int number = words_find(&input_type_words, type, "input");
    if (number < 0 || !world_to_tell(world))
        return false;
    GdSpace space = world_space(world);
    RondaInput input = {.size = sizeof input, .type = number};
    uint32_t numbers = 0;
    if (field)
        field_write(&space, form_find(&input_form, &space, field), name, &input);
    if (!form_fill(&input_form, &space, fields, &input, &numbers))
        return false;
    const char *lacking = ronda_input_lacks(&input, numbers);
    if (lacking) {
        bool is_axis = strcmp(lacking, "x") == 0, is_offset = strcmp(lacking, "dx") == 0;
        return gd_fail(gd_format("“%s” needs the field “%s”", type,
                                 is_axis     ? "position"
                                 : is_offset ? "offset"
                                             : lacking));
    }
    RondaError error;
    return ronda_world_tell(world->inner, &input, &error) || gd_fail(error.message);
}

/** func tell(input: String, fields: Dictionary = {}) -> bool: Queues an input for the next tick, as
 * in `tell("noise", {position = where, radius = 200})`. An enemy's node may stand for its name.
 * {inputs} */
bool world_tell(GdWorld *world, const char *input, GdValue fields) {
    return inputs_tell(world, input, fields, NULL, GD_NULL);
}

/** func play_inputs(path: String) -> bool: Replays an inputs file, such as a run that Ronda's
 * editor has saved. Players' nodes are passed over meanwhile. An empty path ends the replay. */
bool world_play_inputs(GdWorld *world, const char *path) {
    if (!world_to_tell(world))
        return false;
    RondaRecording *recording = NULL;
    if (*path && !gd_to_bool(GD_STATIC("FileAccess", "file_exists", gd_text(path))))
        return gd_fail(gd_format("%s: there is no such file", path));
    if (*path) {
        size_t size;
        const uint8_t *bytes =
            gd_to_bytes(GD_STATIC("FileAccess", "get_file_as_bytes", gd_text(path)), &size);
        RondaError error;
        if (!(recording = ronda_recording_parse(bytes, size, path, NULL, &error)))
            return gd_fail(error.message);
    }
    ronda_recording_free(world->recording);
    world->recording = recording;
    world->fed_tick = -1;
    return true;
}

/* A frame may be too short for a tick, and each tick is fed once. */
void inputs_feed_recording(GdWorld *world) {
    int64_t next = ronda_world_tick(world->inner) + 1;
    RondaError error;
    if (world->fed_tick != next && !ronda_recording_feed(world->recording, world->inner, &error))
        gd_fail(error.message);
    world->fed_tick = next;
}
