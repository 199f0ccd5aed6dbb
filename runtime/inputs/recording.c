/* Reading an inputs file, and feeding it to a world tick by tick. */
#include "inputs/recording.h"

#include "base/error.h"
#include "base/number.h"
#include "inputs/line.h"
#include "level/table.h"
#include "world/world.h"

#include <math.h>

/* Seconds that round to no ticks. In a RondaInput, an order for 0 has no end. */
static const double no_time = 0.001;

static bool read_type(const RnLine *line, RondaInput *input, RondaError *error) {
    const char *word = rn_line_member(line, "do").string;
    if (!word)
        return rn_fail(error, RONDA_ERROR_NO_INPUT_TYPE, NULL);
    for (input->type = 0; ronda_input_name(input->type); input->type++)
        if (rn_text_is(rn_text(word), ronda_input_name(input->type)))
            return true;
    const char *nearest = ronda_input_name(0);
    for (RondaInputType type = 1; ronda_input_name(type); type++)
        if (rn_text_distance(word, ronda_input_name(type)) < rn_text_distance(word, nearest))
            nearest = ronda_input_name(type);
    return rn_fail(error, RONDA_ERROR_UNKNOWN_INPUT, word, nearest);
}

static bool check_key(const char *key, const RondaInput *input, RondaError *error) {
    RnInputField field;
    bool known = rn_same_name(key, "tick") || rn_same_name(key, "do");
    for (int i = 0; !known && rn_input_field(input, i, &field); i++)
        known = field.key && rn_same_name(key, field.key);
    if (known)
        return true;
    const char *nearest = rn_text_distance(key, "do") ? "tick" : "do";
    for (int i = 0; rn_input_field(input, i, &field); i++)
        if (field.key && rn_text_distance(key, field.key) < rn_text_distance(key, nearest))
            nearest = field.key;
    return rn_fail(error, RONDA_ERROR_UNKNOWN_KEY, key, nearest);
}

static char *keep(RnArena *arena, const void *bytes, size_t size) {
    char *copy = rn_new(arena, char, size + 1);
    return copy && size ? memcpy(copy, bytes, size) : copy;
}

static RnMember as_string(RnArena *arena, RnMember member) {
    RnNumberText number = rn_number_text(member.number);
    member.string = member.type == RN_JSON_NUMBER ? keep(arena, number.text, (size_t)number.length)
                    : member.number               ? "true"
                                                  : "false";
    member.type = RN_JSON_STRING;
    return member;
}

static bool read_field(RnArena *arena, const RnLine *line, RnInputField field, RondaInput *input,
                       RondaError *error) {
    static const RondaErrorCode mismatches[] = {[RN_JSON_STRING] = RONDA_ERROR_KEY_TAKES_NAME,
                                                [RN_JSON_NUMBER] = RONDA_ERROR_KEY_TAKES_NUMBER,
                                                [RN_JSON_FLAG] = RONDA_ERROR_KEY_TAKES_FLAG};
    RnMember member = rn_line_member(line, field.key);
    if (member.type == RN_JSON_NULL)
        return field.optional ||
               rn_fail(error, RONDA_ERROR_MISSING_KEY, ronda_input_name(input->type), field.key);
    if (field.takes_any && member.type != field.type && isfinite(member.number))
        member = as_string(arena, member);
    if (member.type != field.type)
        return rn_fail(error, mismatches[field.type], field.key);
    if (field.type == RN_JSON_STRING && !field.optional && !field.takes_any && !*member.string)
        return rn_fail(error, RONDA_ERROR_NO_NAME, field.key);
    if (field.given)
        *((bool *)input + field.given) = true;
    void *place = (char *)input + field.offset;
    if (field.type == RN_JSON_STRING)
        *(const char **)place = member.string;
    else if (field.type == RN_JSON_NUMBER)
        *(double *)place = member.number;
    else
        *(bool *)place = member.number;
    return !arena->failed || rn_fail_memory(error);
}

static bool read_tick(const RondaRecording *recording, const RnLine *line, int64_t *tick,
                      RondaError *error) {
    RnMember member = rn_line_member(line, "tick");
    if (member.type != RN_JSON_NUMBER || member.number < 0 || member.number > RONDA_LAST_TICK ||
        member.number != floor(member.number))
        return rn_fail(error, RONDA_ERROR_BAD_TICK, NULL);
    *tick = (int64_t)member.number;
    int32_t count = recording->inputs.count;
    return !count || recording->inputs.items[count - 1].tick <= *tick ||
           rn_fail(error, RONDA_ERROR_TICK_ORDER, rn_number_text(member.number).text);
}

static bool opens_comment(const char *text) {
    return text[0] == '#' || (text[0] == '/' && (text[1] == '/' || text[1] == '*'));
}

static bool read_seed(RondaRecording *recording, RnMember seed, RondaError *error) {
    if (seed.type != RN_JSON_NUMBER || seed.number < 0 || seed.number > UINT32_MAX ||
        seed.number != floor(seed.number) || recording->has_seed || recording->inputs.count)
        return rn_fail(error, RONDA_ERROR_MALFORMED_LINE, "{\"seed\": 7}");
    recording->has_seed = true;
    recording->seed = (uint32_t)seed.number;
    return true;
}

static bool read_line(RondaRecording *recording, char *text, int number, RondaError *error) {
    RnLine line;
    RnRecorded recorded = {.line = number, .input.size = sizeof(RondaInput)};
    if (!rn_line_parse(&text, &line))
        return rn_fail(error,
                       opens_comment(text) ? RONDA_ERROR_JSON_COMMENT : RONDA_ERROR_MALFORMED_LINE,
                       "{\"tick\": 0, \"do\": \"move\", \"player\": \"p1\", \"x\": 0, \"y\": 0}");
    if (line.count == 1 && rn_same_name(line.members[0].key, "seed"))
        return read_seed(recording, line.members[0], error);
    if (!read_type(&line, &recorded.input, error))
        return false;
    for (int i = 0; i < line.count; i++)
        if (!check_key(line.members[i].key, &recorded.input, error))
            return false;
    if (!read_tick(recording, &line, &recorded.tick, error))
        return false;
    recorded.input.kind = rn_line_member(&line, "kind").string;
    recorded.input.order = rn_line_member(&line, "order").string;
    recorded.input.node = rn_line_member(&line, "node").string;
    RnInputField field;
    for (int i = 0; rn_input_field(&recorded.input, i, &field); i++)
        if (field.key && !read_field(&recording->arena, &line, field, &recorded.input, error))
            return false;
    if (rn_line_member(&line, "for").type == RN_JSON_NUMBER && recorded.input.seconds == 0)
        recorded.input.seconds = no_time;
    return rn_push(&recording->arena.allocator, &recording->inputs, recorded) ||
           rn_fail_memory(error);
}

/* The inputs' names stay in the text. `number` ends as that of the line at fault. */
static bool read_lines(RondaRecording *recording, char *text, const char *end, int *number,
                       RondaError *error) {
    if (strncmp(text, "\uFEFF", strlen("\uFEFF")) == 0)
        text += strlen("\uFEFF");
    while (text < end) {
        char *line = text;
        char *stop = line + strcspn(line, "\r\n");
        ++*number;
        if (!*stop && stop < end)
            return rn_fail(error, RONDA_ERROR_NOT_UTF8, NULL);
        text = stop + 1 + (stop[0] == '\r' && stop[1] == '\n');
        *stop = 0;
        if (rn_text_trim(rn_text(line)).length && !read_line(recording, line, *number, error))
            return false;
    }
    return true;
}

static bool read_file(RondaRecording *recording, const void *bytes, size_t size, int *line,
                      RondaError *error) {
    if (size && !bytes)
        return rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "bytes");
    if (size > (size_t)RN_FILE_LIMIT_MIB << 20)
        return rn_fail(error, RONDA_ERROR_FILE_LIMIT, rn_limit_text(RN_FILE_LIMIT_MIB).text);
    char *text = keep(&recording->arena, bytes, size);
    if (recording->arena.failed)
        return rn_fail_memory(error);
    return read_lines(recording, text, text + size, line, error);
}

RondaRecording *ronda_recording_parse(const void *bytes, size_t size, const char *name,
                                      const RondaAllocator *allocator, RondaError *error) {
    name = name ? name : "inputs";
    RnArena arena = {.allocator = allocator ? *allocator : (RondaAllocator){0}};
    RondaRecording *recording = rn_new(&arena, RondaRecording, 1);
    if (!recording) {
        rn_fail_memory(error);
        return NULL;
    }
    recording->name = keep(&arena, name, strlen(name));
    recording->arena = arena;
    int line = 0;
    if (read_file(recording, bytes, size, &line, error))
        return recording;
    rn_error_locate(error, name, line);
    ronda_recording_free(recording);
    return NULL;
}

void ronda_recording_free(RondaRecording *recording) {
    if (!recording)
        return;
    rn_free(&recording->arena.allocator, recording->inputs.items);
    rn_arena_free(&recording->arena);
}

static int32_t first_from(const RondaRecording *recording, int64_t tick) {
    int32_t low = 0;
    int32_t high = recording->inputs.count;
    while (low < high) {
        int32_t middle = low + (high - low) / 2;
        if (recording->inputs.items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool ronda_recording_feed(const RondaRecording *recording, RondaWorld *world, RondaError *error) {
    int64_t tick = ronda_world_tick(world) + 1;
    if (tick == 0 && recording->has_seed && world->seed != recording->seed) {
        rn_world_reseed(world, recording->seed);
        rn_world_jump(world, -1);
    }
    const RnRecorded *inputs = recording->inputs.items;
    for (int32_t i = first_from(recording, tick);
         i < recording->inputs.count && inputs[i].tick == tick; i++) {
        if (!ronda_world_tell(world, &inputs[i].input, error)) {
            rn_error_locate(error, recording->name, inputs[i].line);
            return false;
        }
    }
    return true;
}
