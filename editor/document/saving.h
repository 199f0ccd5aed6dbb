/* A document and its file: opening, saving, and keeping up with changes that others make to it.
 *
 * The file is watched through the main loop. When it changes and the document has no edits, the
 * document reloads and says so in a "notice". With edits it emits "conflict", to be answered by
 * ronda_document_reload, by ronda_document_save, or by carrying on. */
#pragma once

#include "document/document.h"

RondaDocument *ronda_document_open(const char *path, GError **error);

/* Absolute, or NULL while untitled. */
const char *ronda_document_get_path(RondaDocument *self);

/* For people: the file's name without ".ronda", or else the level's name, or "Untitled Level". */
const char *ronda_document_get_title(RondaDocument *self);

/* Saves whatever problems the level has, to `path` or for NULL to its own file. Under a new path,
 * the paths that the level stores are rewritten to name the same files. A level of a newer format
 * is never overwritten, and a change on disk that nobody was told of fails the first attempt.
 * On failure, the file and the level are as they were. */
gboolean ronda_document_save(RondaDocument *self, const char *path, GError **error);

/* Reads the file anew, giving up edits and undo. On failure the document is as it was. */
gboolean ronda_document_reload(RondaDocument *self, GError **error);

/* For a level that exists nowhere else, such as an import: counts as modified until saved. */
void ronda_document_mark_modified(RondaDocument *self);

/* Call when the designer is done with it, saved or not: stops watching and deletes its draft. */
void ronda_document_close(RondaDocument *self);
