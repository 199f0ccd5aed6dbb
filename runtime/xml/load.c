/* Reading a level's file into memory, within the limit on its size. */
#include "base/error.h"
#include "base/number.h"
#include "level/level.h"

#include <errno.h>
#include <stdio.h>

#ifdef _WIN32
#include <windows.h>
#endif

typedef RN_ARRAY(char) Bytes;

static bool refuse_size(RondaError *error) {
    return rn_fail(error, RONDA_ERROR_FILE_LIMIT, rn_limit_text(RN_FILE_LIMIT_MIB).text);
}

/* A pipe cannot tell its size, so the limit is also tested as the bytes come. */
static bool read_all(FILE *file, const RondaAllocator *allocator, Bytes *bytes, RondaError *error) {
    const long limit = (long)RN_FILE_LIMIT_MIB << 20;
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    rewind(file);
    do {
        long wanted = size <= limit && size > bytes->count ? size : bytes->count;
        if (!rn_reserve(allocator, bytes, wanted + 1))
            return rn_fail_memory(error);
        size_t room = (size_t)(bytes->capacity - bytes->count);
        bytes->count += (int32_t)fread(bytes->items + bytes->count, 1, room, file);
        if (ferror(file))
            return rn_fail(error, RONDA_ERROR_UNREADABLE_FILE, strerror(errno));
        if (size > limit || bytes->count > limit)
            return refuse_size(error);
    } while (!feof(file));
    return true;
}

#ifdef _WIN32
/* Paths are UTF-8, which fopen would take for the system's own code page. */
static FILE *open_to_read(const char *path, const RondaAllocator *allocator) {
    RN_ARRAY(wchar_t) wide = {0};
    int length = MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, NULL, 0);
    if (!length || !rn_reserve(allocator, &wide, length)) {
        errno = length ? ENOMEM : EILSEQ;
        return NULL;
    }
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.items, length);
    FILE *file = _wfopen(wide.items, L"rb");
    int failure = errno;
    rn_free(allocator, wide.items);
    errno = failure;
    return file;
}
#else
static FILE *open_to_read(const char *path, const RondaAllocator *allocator) {
    (void)allocator;
    return fopen(path, "rb");
}
#endif

RondaLevel *ronda_level_load(const char *path, const RondaLevelOptions *options,
                             RondaError *error) {
    if (!path) {
        rn_fail(error, RONDA_ERROR_BAD_ARGUMENT, "path");
        return NULL;
    }
    RondaLevelOptions known = {.size = sizeof known};
    rn_copy_sized(&known, options);

    Bytes bytes = {0};
    FILE *file = open_to_read(path, &known.allocator);
    bool read = file              ? read_all(file, &known.allocator, &bytes, error)
                : errno == ENOMEM ? rn_fail_memory(error)
                                  : rn_fail(error, RONDA_ERROR_UNREADABLE_FILE, strerror(errno));
    if (file)
        fclose(file);
    RondaLevel *level = NULL;
    if (read)
        level = ronda_level_parse(bytes.items, (size_t)bytes.count, path, &known, error);
    else
        rn_error_locate(error, path, 0);
    rn_free(&known.allocator, bytes.items);
    return level;
}
