/* Exporting a level as one web page that plays it. */
#pragma once

#include "document/export.h"

/* An Exporter. The page holds the export for games, the level's notes, the plans of its storeys and
 * the runtime, and asks the network for nothing. */
GBytes *level_export_page(const RondaLevel *level, const char *level_path, const char *path,
                          GCancellable *cancellable, GError **error);
