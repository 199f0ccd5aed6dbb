/* An open level: its report, the edits that change it, and their undo.
 *
 * Read the level freely, and change it only through these functions. They let in nothing that
 * would make the saved file unreadable. Elements are never freed, so a pointer to one stays good
 * through any undo, redo and reload.
 *
 * Signals:
 *   "changed" ()                 The level is different. Held back while a step is open.
 *   "selection-changed" ()       Likewise, and after "changed".
 *   "view-changed" ()            See view.h.
 *   "reveal" (const RnBox *)     Asks whoever shows the level to bring a place into view.
 *   "notice" (const char *)      A sentence for the designer, as plain text.
 *   "conflict" ()                See saving.h.
 *   "audited" ()                 See auditing.h.
 *   "baking" (), "baked" ()      See meshes.h.
 *
 * Read-only properties: "modified", "can-undo", "can-redo", "path" and "title". */
#pragma once

#include "base/runtime.h"
#include "level/elements.h"

#define RONDA_TYPE_DOCUMENT (ronda_document_get_type())
G_DECLARE_FINAL_TYPE(RondaDocument, ronda_document, RONDA, DOCUMENT, GObject)

/* An untitled document that takes over a level from base/runtime.h, or is empty for NULL. */
RondaDocument *ronda_document_new(RondaLevel *level);

RondaLevel *ronda_document_get_level(RondaDocument *self);

/* The graph, walls and problems of the level as it is now. The first call after a change checks
 * the level again, which frees the arrays of the report before. So an edit of many elements asks
 * once, first, and may read that report as it goes. */
const RnReport *ronda_document_get_report(RondaDocument *self);
const RnGraph *ronda_document_get_graph(RondaDocument *self);

/* Above 0, and greater after every change, undo included. */
guint64 ronda_document_get_revision(RondaDocument *self);

/* The elements that were set, added, moved or removed since a revision, some perhaps repeatedly.
 * NULL if that is too much to list: take everything to have changed. Valid until the next edit. */
RondaElement *const *ronda_document_get_touched(RondaDocument *self, guint64 since, guint *count);

/* Whether an element is in the level, rather than removed or inside one that is. */
gboolean ronda_document_holds(RondaDocument *self, const RondaElement *element);

void ronda_document_reveal(RondaDocument *self, RnBox box);
void ronda_document_notice(RondaDocument *self, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Steps. All that happens between begin and commit is undone as one, under the label of the
 * outermost begin (translated, such as "Move Nodes"). An edit outside any step is one by itself.
 * A step that leaves the level as it found it leaves nothing to undo. */
void ronda_document_begin(RondaDocument *self, const char *label);
void ronda_document_commit(RondaDocument *self);

/* Both put back the level and the selection of the innermost begin. Cancel also ends that step. */
void ronda_document_cancel(RondaDocument *self);
void ronda_document_rewind(RondaDocument *self);

/* Emits the signals that an open step holds back. A gesture is begin, then for each motion of the
 * pointer (rewind,) edit and publish, then commit or cancel; it takes no more memory for lasting.
 */
void ronda_document_publish(RondaDocument *self);
gboolean ronda_document_in_step(RondaDocument *self);

/* These two do nothing, and return FALSE, while a step is open. */
gboolean ronda_document_undo(RondaDocument *self);
gboolean ronda_document_redo(RondaDocument *self);

/* NULL when there is no such step. */
const char *ronda_document_get_undo_label(RondaDocument *self);
const char *ronda_document_get_redo_label(RondaDocument *self);

/* Whether the level differs from its file by any step. */
gboolean ronda_document_is_modified(RondaDocument *self);

/* Values. A number or a point is brought within its range. What cannot be made to fit (NaN, an id
 * with a space, a wall of one point, one enemy too many) changes nothing and gives FALSE.
 * Text and points are copied, so `value` may be of any level. Points that were set in an open step
 * last until they are set again or the step ends: ask the element anew. */
gboolean ronda_document_set(RondaDocument *self, RondaElement *element, RnValue value);
gboolean ronda_document_set_number(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, double number);
gboolean ronda_document_set_position(RondaDocument *self, RondaElement *element,
                                     RondaVector position);
gboolean ronda_document_set_points(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, const RondaVector *points, int32_t count);

/* NULL unsets. Setting an id does not make references follow. */
gboolean ronda_document_set_string(RondaDocument *self, RondaElement *element,
                                   RnAttribute attribute, const char *string);

/* FALSE for an attribute that the element must state. */
gboolean ronda_document_unset(RondaDocument *self, RondaElement *element, RnAttribute attribute);

/* Sets what a designer typed, where "1,5" is 1.5 and no text unsets what may be left out.
 * Nothing is brought within range here: the error says what is wrong. */
gboolean ronda_document_set_text(RondaDocument *self, RondaElement *element, RnAttribute attribute,
                                 const char *text, GError **error);

/* Elements. `parent` may be NULL for where that kind belongs, its section being made if need be,
 * and then a NULL `after` means after the others. With a parent, it means first. A section that a
 * step leaves empty is removed. */

/* A new element, whose required attributes hold stand-ins for the caller to replace. NULL if it
 * may not go there, as a second intruder may not. */
RondaElement *ronda_document_add(RondaDocument *self, RnKind kind, RondaElement *parent,
                                 RondaElement *after);

/* Moves an element, or puts in a detached one of this level, such as rn_element_copy gives.
 * FALSE if it may not go there, or if a file could not hold it. */
gboolean ronda_document_insert(RondaDocument *self, RondaElement *element, RondaElement *parent,
                               RondaElement *after);

/* With its children. References to it stay as they are. */
void ronda_document_remove(RondaDocument *self, RondaElement *element);

/* The selection. Undo and redo bring back the one from before and after their step. */
typedef enum SelectMode {
    SELECT_REPLACE,
    SELECT_ADD,
    SELECT_REMOVE,
    SELECT_TOGGLE,
} SelectMode;

/* RondaElements in the order that they were chosen. The array never changes, since a new selection
 * is a new array: g_ptr_array_ref keeps it. What a step removes drops out as it ends or publishes.
 */
GPtrArray *ronda_document_get_selection(RondaDocument *self);
gboolean ronda_document_is_selected(RondaDocument *self, const RondaElement *element);

/* Takes time for the whole selection, so give it many elements at once. */
void ronda_document_select(RondaDocument *self, RondaElement *const *elements, guint count,
                           SelectMode mode);

/* This element alone, or nothing for NULL. */
void ronda_document_select_only(RondaDocument *self, RondaElement *element);
