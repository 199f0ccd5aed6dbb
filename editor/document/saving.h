/* A document and its file: opening, saving, and keeping up with changes that others make to it.
 *
 * The file is watched through the main loop. The document takes in a change as one step, merged
 * with any edits, and says so in a "notice". Where it cannot merge them it emits "conflict", to be
 * answered by ronda_document_merge, ronda_document_reload or ronda_document_save, or by carrying
 * on. */
#pragma once

#include "document/document.h"

RondaDocument *ronda_document_open(const char *path, GError **error);

/* Absolute, or NULL while untitled. */
const char *ronda_document_get_path(RondaDocument *self);

/* For people: the file's name without ".ronda", or else the level's name, or "Untitled Level". */
const char *ronda_document_get_title(RondaDocument *self);

/* Saves whatever problems the level has, to `path` or for NULL to its own file. Under a new path,
 * the paths that the level stores are rewritten to name the same files. A level of a newer format
 * is never overwritten, and a change on disk that nobody was told of is merged in first, or else
 * fails the first attempt with G_IO_ERROR_WRONG_ETAG. On failure, the file is as it was. */
gboolean ronda_document_save(RondaDocument *self, const char *path, GError **error);

/* Makes the level what its file holds, as one step. On failure the document is as it was. */
gboolean ronda_document_reload(RondaDocument *self, GError **error);

/* Which stands, where an edit and a change to the file clash. */
typedef enum Winner {
    WINNER_NONE,
    WINNER_EDITS,
    WINNER_FILE,
} Winner;

/* Adds the file's changes to the edits, as one step. FALSE, with nothing changed, if it cannot. */
gboolean ronda_document_merge(RondaDocument *self, Winner winner);

/* A phrase for each such clash, or NULL if there can be no merge at all. */
GPtrArray *ronda_document_list_clashes(RondaDocument *self);

/* For a level that exists nowhere else, such as an import: counts as modified until saved. */
void ronda_document_mark_modified(RondaDocument *self);

/* Call when the designer is done with it, saved or not: stops watching and deletes its draft. */
void ronda_document_close(RondaDocument *self);
