/* Exporting a level as one web page that plays it. */
#pragma once

#include "document/export.h"

/* An Exporter. The page holds the export for games, the level's chart with its pictures, and the
 * runtime, and asks the network for nothing. */
GBytes *level_export_page(const RondaLevel *level, const char *level_path, const char *path,
                          GCancellable *cancellable, GError **error);

/* The same with no analysis, which is quicker and gives nothing away. */
GBytes *level_export_page_without_route(const RondaLevel *level, const char *level_path,
                                        const char *path, GCancellable *cancellable,
                                        GError **error);
