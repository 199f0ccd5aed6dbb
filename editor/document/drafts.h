/* Drafts: copies of unsaved work, kept apart from the designer's files to outlive a crash. */
#pragma once

#include "document/document.h"

/* Where the editor keeps them, under the user's state folder. Free with g_free. */
char *drafts_folder(void);

/* From now on, through the main loop, the folder holds a draft of the document within two seconds
 * of any change, for as long as it is modified and not closed. */
void ronda_document_keep_drafts(RondaDocument *self, const char *folder);

/* One that an editor left behind. */
typedef struct SavedDraft {
    char *file;  /* The draft's own. */
    char *path;  /* The level's, or NULL for an untitled one. */
    char *title; /* As ronda_document_get_title gave it. */
    GDateTime *time;
    int lock; /* Keeps other editors from finding it too, until it is freed. */
} SavedDraft;

/* The Drafts that no living editor keeps, newest first. The array frees them. */
GPtrArray *drafts_find(const char *folder);

/* A modified document with the level's path, which carries on keeping this same draft. */
RondaDocument *draft_restore(SavedDraft *draft, GError **error);

/* Deletes it. One that is neither restored nor discarded is found again next time. */
void draft_discard(SavedDraft *draft);
