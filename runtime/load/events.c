/* Loading a level from the events of the host's own XML parser. */
#include "load/events.h"

#include "base/error.h"
#include "level/mesh_data.h"
#include "nav/nav.h"

#include <ronda/reader.h>

struct RondaReader {
    RnReader inner;
    RondaAllocator allocator;
    RN_ARRAY(RnRawAttribute) attributes;
};

RondaLevel *rn_load_end(RnReader *reader, const char *file, RondaError *error) {
    if (!reader->error.code && reader->elements[RN_KIND_GEOMETRY])
        rn_level_read_geometry(reader->level, &reader->error);
    if (!reader->error.code && reader->elements[RN_KIND_NAVMESH])
        rn_nav_verify(reader->level, &reader->error);
    return rn_reader_end(reader, file ? file : "level", error);
}

RondaReader *ronda_reader_new(const RondaLevelOptions *options) {
    RondaLevelOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);
    RondaReader *reader = rn_reallocate(&known.allocator, NULL, sizeof *reader);
    if (reader) {
        *reader = (RondaReader){.allocator = known.allocator};
        rn_reader_begin(&reader->inner, &known.allocator);
    }
    return reader;
}

static bool refuse_argument(RondaReader *reader, int32_t line, const char *name) {
    return rn_reader_refuse(&reader->inner, line, RONDA_ERROR_BAD_ARGUMENT, name);
}

bool ronda_reader_open(RondaReader *reader, const char *name, const char *const *attributes,
                       int32_t count, int32_t line) {
    if (!reader || reader->inner.error.code)
        return false;
    if (!name || count < 0 || (count && !attributes))
        return refuse_argument(reader, line, name ? "attributes" : "name");
    if (!rn_reserve(&reader->allocator, &reader->attributes, count))
        return rn_fail_memory(&reader->inner.error);
    for (int32_t i = 0; i < count; i++, attributes += 2) {
        if (!attributes[0] || !attributes[1])
            return refuse_argument(reader, line, "attributes");
        reader->attributes.items[i] = (RnRawAttribute){attributes[0], rn_text(attributes[1])};
    }
    rn_reader_open(&reader->inner, name, reader->attributes.items, count, line);
    return !reader->inner.error.code;
}

bool ronda_reader_text(RondaReader *reader, const char *text, int32_t line) {
    if (!reader || reader->inner.error.code)
        return false;
    if (rn_reader_text(&reader->inner, rn_text(text ? text : ""), line))
        return true;
    if (!line)
        reader->inner.error.line = 0;
    return false;
}

bool ronda_reader_close(RondaReader *reader) {
    if (!reader)
        return false;
    return reader->inner.depth ? rn_reader_close(&reader->inner)
                               : refuse_argument(reader, 0, "reader");
}

void ronda_reader_refuse(RondaReader *reader, RondaErrorCode code, const char *detail,
                         int32_t line) {
    if (reader && code != RONDA_OK && rn_error_pattern(code))
        rn_reader_refuse(&reader->inner, line, code, detail);
    else if (reader)
        refuse_argument(reader, line, "code");
}

RondaLevel *ronda_reader_finish(RondaReader *reader, const char *name, RondaError *error) {
    if (!reader) {
        rn_fail_memory(error);
        return NULL;
    }
    RnReader *inner = &reader->inner;
    if (inner->depth)
        rn_reader_refuse(inner, 0, RONDA_ERROR_CUT_OFF_FILE, rn_kinds[inner->open->kind].name);
    RondaLevel *level = rn_load_end(inner, name, error);
    RondaAllocator allocator = reader->allocator;
    rn_free(&allocator, reader->attributes.items);
    rn_free(&allocator, reader);
    return level;
}
