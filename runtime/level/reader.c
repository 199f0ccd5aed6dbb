/* Building a level from the events of an XML parser, and refusing what the format does not allow.
 */
#include "level/reader.h"

#include "base/error.h"
#include "base/number.h"
#include "level/parse.h"

#include <limits.h>

bool rn_reader_begin(RnReader *reader, const RondaAllocator *allocator) {
    *reader = (RnReader){.level = rn_level_new(allocator)};
    if (!reader->level)
        return rn_fail_memory(&reader->error);
    rn_element_detach(reader->level->root);
    reader->open = reader->level->file;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++)
        for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++)
            reader->required[kind] += rn_is_required(kind, attribute);
    return true;
}

static bool refuse_element(RnReader *reader, const char *name) {
    const char *nearest = NULL;
    int least = INT_MAX;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        bool fits = rn_kinds[kind].parents & RN_BIT(reader->open->kind);
        if (rn_kinds[kind].traits & RN_VERBATIM || (!fits && reader->open->kind == RN_KIND_FILE))
            continue;
        int distance = 2 * rn_text_distance(name, rn_kinds[kind].name) + !fits;
        if (distance < least) {
            least = distance;
            nearest = rn_kinds[kind].name;
        }
    }
    return rn_fail(&reader->error, RONDA_ERROR_UNKNOWN_ELEMENT, name, nearest);
}

static bool refuse_attribute(RnReader *reader, RnKind kind, const char *name) {
    const char *nearest = NULL;
    int least = INT_MAX;
    for (RnAttribute attribute = 0; attribute < RN_ATTRIBUTE_COUNT; attribute++) {
        if (!rn_kind_takes(kind, attribute))
            continue;
        int distance = rn_text_distance(name, rn_attributes[attribute].name);
        if (distance < least) {
            least = distance;
            nearest = rn_attributes[attribute].name;
        }
    }
    RondaErrorCode code = nearest ? RONDA_ERROR_UNKNOWN_ATTRIBUTE : RONDA_ERROR_MISPLACED_ATTRIBUTE;
    return rn_fail(&reader->error, code, name, rn_kinds[kind].name, nearest);
}

/* Comes before all else, since a newer level may hold names that this reader does not know. */
static bool check_version(RnReader *reader, const RnRawAttribute *attributes, int count) {
    for (int i = 0; i < count; i++) {
        RnText text = rn_text_trim(attributes[i].value);
        double version = 0;
        if (strcmp(attributes[i].name, "version") != 0 || !rn_number_scan(text, &version) ||
            version <= RN_FORMAT_VERSION)
            continue;
        char stated[32];
        rn_text_copy(stated, sizeof stated, text);
        return rn_fail(&reader->error, RONDA_ERROR_NEWER_VERSION, stated,
                       rn_number_text(RN_FORMAT_VERSION).text);
    }
    return true;
}

static bool check_required(RnReader *reader, const RondaElement *element) {
    int stated = 0;
    for (int i = 0; i < element->value_count; i++)
        stated += rn_is_required(element->kind, element->values[i].attribute);
    if (stated == reader->required[element->kind])
        return true;
    RnAttribute missing = 0;
    while (!rn_is_required(element->kind, missing) || rn_value(element, missing))
        missing++;
    return rn_fail(&reader->error, RONDA_ERROR_MISSING_ATTRIBUTE, rn_kinds[element->kind].name,
                   rn_attributes[missing].name);
}

/* Neighbouring elements mostly spell out the same attributes in the same order. */
static RnAttribute recognise(RnReader *reader, RnKind kind, const char *name, int position) {
    uint8_t *recent = &reader->recent[position % RN_COUNT(reader->recent)];
    if (rn_kind_takes(kind, *recent) && rn_same_name(rn_attributes[*recent].name, name))
        return *recent;
    RnAttribute attribute = rn_attribute_named(kind, name);
    *recent = attribute == RN_ATTRIBUTE_COUNT ? 0 : attribute;
    return attribute;
}

/* Each value is read into the room after the last, which in a canonical file is its place. */
static bool read_attributes(RnReader *reader, RondaElement *element,
                            const RnRawAttribute *attributes, int count) {
    if (count && !rn_element_reserve(reader->level, element, element->value_count + count))
        return rn_fail_memory(&reader->error);
    for (int i = 0; i < count; i++) {
        RnAttribute attribute = recognise(reader, element->kind, attributes[i].name, i);
        if (attribute == RN_ATTRIBUTE_COUNT)
            return refuse_attribute(reader, element->kind, attributes[i].name);
        RnValue *value = &element->values[element->value_count];
        if (!rn_value_parse(reader->level, attribute, attributes[i].value, value, &reader->error))
            return false;
        if (attribute == RN_POINTS)
            reader->points += value->count;
        if ((!element->value_count || value[-1].attribute < attribute) && !rn_says_nothing(value))
            element->value_count++;
        else if (!rn_set(reader->level, element, *value))
            return rn_fail_memory(&reader->error);
    }
    return check_required(reader, element);
}

static bool check_limits(RnReader *reader, const RondaElement *element) {
    if (element->kind == RN_KIND_NODE && rn_flag(element, RN_SPAWN))
        reader->enemies += (int64_t)rn_number(element, RN_ENEMY_COUNT);
    RondaErrorCode code = RONDA_OK;
    if (++reader->elements[element->kind] > RN_COUNT_LIMIT)
        code = RONDA_ERROR_ELEMENT_LIMIT;
    else if (reader->enemies > RN_COUNT_LIMIT)
        code = RONDA_ERROR_ENEMY_LIMIT;
    else if (reader->points > RN_COUNT_LIMIT)
        code = RONDA_ERROR_POINT_LIMIT;
    return !code || rn_fail(&reader->error, code, rn_limit_text(RN_COUNT_LIMIT).text,
                            rn_kinds[element->kind].name);
}

static bool open_element(RnReader *reader, const char *name, const RnRawAttribute *attributes,
                         int count, int line) {
    RondaElement *parent = reader->open;
    const RondaElement *sibling = parent->last_child;
    bool repeats = sibling && rn_same_name(name, rn_kinds[sibling->kind].name);
    RnKind kind = repeats ? sibling->kind : rn_kind_named(name);
    if (kind == RN_KIND_COUNT || (parent->kind == RN_KIND_FILE && kind != RN_KIND_LEVEL))
        return refuse_element(reader, name);
    if (!(rn_kinds[kind].parents & RN_BIT(parent->kind)))
        return rn_fail(&reader->error, RONDA_ERROR_MISPLACED_ELEMENT, name,
                       rn_kinds[parent->kind].name, rn_kinds[rn_kind_home(kind)].name);
    if (kind == RN_KIND_LEVEL && !check_version(reader, attributes, count))
        return false;

    /* A section that comes twice, as a merge can leave it, carries on where it left off. */
    unsigned traits = rn_kinds[kind].traits;
    RondaElement *element =
        traits & (RN_SECTION | RN_SINGLE) ? rn_element_child(parent, kind) : NULL;
    if (element && traits & RN_SINGLE)
        return rn_fail(&reader->error, RONDA_ERROR_REPEATED_ELEMENT, name,
                       rn_number_text(element->line).text);
    if (!element) {
        element = rn_element_new(reader->level, kind);
        if (!element)
            return rn_fail_memory(&reader->error);
        element->line = line;
        rn_element_attach(element, parent, parent->last_child);
    }
    reader->open = element;
    if (kind == RN_KIND_LEVEL)
        reader->level->root = element;
    return read_attributes(reader, element, attributes, count) && check_limits(reader, element);
}

/* After a refusal the parser goes on while tags only open, so that a file that is wrong by being
 * nested too deeply is told so. */
bool rn_reader_open(RnReader *reader, const char *name, const RnRawAttribute *attributes, int count,
                    int line) {
    if (++reader->depth > RN_NESTING_LIMIT) {
        rn_fail(&reader->error, RONDA_ERROR_NESTING_LIMIT, rn_limit_text(RN_NESTING_LIMIT).text);
        reader->error.line = line;
        return false;
    }
    if (!reader->error.code && !open_element(reader, name, attributes, count, line))
        reader->error.line = line;
    return true;
}

bool rn_reader_close(RnReader *reader) {
    if (reader->error.code)
        return false;
    reader->depth--;
    reader->open = reader->open->parent;
    return true;
}

const char *rn_conflict_marker(RnText text) {
    static const char *const markers[] = {"<<<<<<<", "|||||||", "=======", ">>>>>>>"};
    for (int i = 0; i < RN_COUNT(markers); i++)
        if (text.length >= 7 && memcmp(text.start, markers[i], 7) == 0)
            return markers[i];
    return NULL;
}

bool rn_reader_text(RnReader *reader, RnText text, int line) {
    RnText words = rn_text_trim(text);
    if (!words.length || reader->error.code)
        return true;
    for (const char *c = words.start; c < text.start + text.length; c++)
        line -= *c == '\n';
    if (rn_conflict_marker(words))
        return rn_reader_refuse(reader, line, RONDA_ERROR_CONFLICT_MARKER,
                                rn_conflict_marker(words));
    const char *line_end = memchr(words.start, '\n', words.length);
    if (line_end)
        words.length = (size_t)(line_end - words.start);
    char quoted[48];
    rn_text_copy(quoted, sizeof quoted, words);
    rn_fail(&reader->error, RONDA_ERROR_STRAY_TEXT, quoted, rn_kinds[reader->open->kind].name);
    reader->error.line = line;
    return false;
}

bool rn_reader_verbatim(RnReader *reader, RnText content) {
    if (reader->error.code)
        return false;
    RondaElement *element = rn_element_new(reader->level, RN_KIND_COMMENT);
    RnValue value;
    if (!element || !rn_element_reserve(reader->level, element, 1) ||
        !rn_text_value(reader->level, RN_CONTENT, content, &value) ||
        !rn_set(reader->level, element, value))
        return rn_fail_memory(&reader->error);
    rn_element_attach(element, reader->open, reader->open->last_child);
    return check_limits(reader, element);
}

bool rn_reader_refuse(RnReader *reader, int line, RondaErrorCode code, const char *detail) {
    if (!reader->error.code) {
        rn_fail(&reader->error, code, detail);
        reader->error.line = line;
    }
    return false;
}

RondaLevel *rn_reader_end(RnReader *reader, const char *file, RondaError *error) {
    RondaLevel *level = reader->level;
    if (!reader->elements[RN_KIND_LEVEL])
        rn_reader_refuse(reader, 0, RONDA_ERROR_EMPTY_FILE, NULL);
    if (!reader->error.code)
        return level;
    if (error) {
        *error = reader->error;
        rn_error_locate(error, file, error->line);
    }
    ronda_level_free(level);
    return NULL;
}
