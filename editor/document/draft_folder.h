/* One draft on disk: a folder with the level and what is known about it, which its editor keeps
 * locked. */
#pragma once

#include "base/runtime.h"

typedef struct DraftLabel {
    char *path; /* NULL for an untitled level, as is `base`. */
    char *title;
    char *base; /* The checksum of the file that the edits were made to. */
} DraftLabel;

void draft_label_clear(DraftLabel *label);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DraftLabel, draft_label_clear)

/* For a label's `base`. NULL for NULL. */
char *draft_checksum(GBytes *contents);

/* Makes and locks the folder first, if `*lock` is -1. */
gboolean draft_folder_write(const char *folder, int *lock, const DraftLabel *label, GBytes *level,
                            GError **error);

/* What cannot be read is left NULL. */
DraftLabel draft_folder_label(const char *folder);

/* The level's file. Free with g_free. */
char *draft_folder_level(const char *folder);

void draft_folder_delete(const char *folder);
