/* The runtime in GLib's terms: automatic clean-up, GError, and messages in the user's language.
 *
 * Levels made here use GLib's allocator, which never returns NULL. So editor code need not test
 * the runtime's functions for lack of memory, and frees the strings that they return by g_free. */
#pragma once

#include "check/check.h"
#include "level/writer.h"

#include <gio/gio.h>
#include <ronda/ronda.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(RondaLevel, ronda_level_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RondaWorld, ronda_world_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RnReport, rn_report_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(RnArena, rn_arena_free)

extern const RondaAllocator glib_allocator;
extern const RondaLevelOptions glib_level_options;

/* Its codes are RondaErrorCode. */
#define RONDA_ERROR (ronda_error_quark())
GQuark ronda_error_quark(void);

/* Sets a translated "file:line: cause", or the cause alone if `file` is NULL. */
void set_runtime_error(GError **error, const RondaError *cause, const char *file);

RondaLevel *level_new(void);
RondaLevel *level_parse(const char *text, gsize length, const char *name, GError **error);
GBytes *level_write(const RondaLevel *level, RnAudience audience);

/* Both translated. Free with g_free. */
char *problem_message(const RnReport *report, const RnProblem *problem);
char *route_title(const RnGraph *graph, int32_t route);
