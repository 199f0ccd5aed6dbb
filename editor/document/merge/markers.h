/* Git's conflict markers. */
#pragma once

#include "base/runtime.h"

/* Both texts between markers, but for the lines that both end with, which follow. */
void markers_append(GString *text, RnText ours, RnText theirs);

/* The text with one version of each conflict kept. NULL if the markers are nested or incomplete. */
GString *markers_resolve(RnText text, gboolean keep_ours);
