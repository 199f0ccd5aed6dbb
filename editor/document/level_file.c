/* A level's file as bytes. */
#include "document/level_file.h"

#include "base/error.h"
#include "base/files.h"
#include "base/number.h"
#include "level/sharing.h"

enum {
    SIZE_LIMIT = RN_FILE_LIMIT_MIB << 20,
    HEAD_SIZE = 256 << 10, /* Enough to hold the <level> tag, without parsing a whole big file. */
};

RondaLevel *level_file_read(const char *path, GBytes **contents, GError **error) {
    g_autoptr(GBytes) bytes = file_read_plain(path, NULL);
    RondaLevel *level =
        bytes ? level_parse(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path, error)
              : level_load(path, error);
    if (level)
        *contents = g_steal_pointer(&bytes);
    return level;
}

static gboolean holds_newer_level(const char *path, RondaError *cause) {
    g_autoptr(GBytes) old = file_read_plain(path, NULL);
    if (!old)
        return FALSE;
    gsize size = MIN(g_bytes_get_size(old), HEAD_SIZE);
    g_autoptr(RondaLevel) level =
        ronda_level_parse(g_bytes_get_data(old, NULL), size, path, NULL, cause);
    return !level && cause->code == RONDA_ERROR_NEWER_VERSION;
}

gboolean level_file_may_replace(const char *path, GBytes *contents, GError **error) {
    RondaError cause;
    if (g_bytes_get_size(contents) > SIZE_LIMIT)
        rn_fail(&cause, RONDA_ERROR_FILE_LIMIT, rn_limit_text(RN_FILE_LIMIT_MIB).text);
    else if (!holds_newer_level(path, &cause))
        return TRUE;
    set_runtime_error(error, &cause, path);
    return FALSE;
}

gboolean level_file_replace(const char *path, GBytes *contents, GError **error) {
    return level_file_may_replace(path, contents, error) && file_replace(path, contents, error);
}
