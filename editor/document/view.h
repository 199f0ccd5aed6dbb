/* What of a document is shown and can be picked, and snapping. None of it is saved or undone.
 * Each change emits "view-changed". */
#pragma once

#include "document/document.h"
#include "level/cutaway.h"

/* Given a node, the setters apply to every node of its route; given a section, to all that it
 * holds. What is hidden or locked leaves the selection. */
void ronda_document_set_hidden(RondaDocument *self, RondaElement *element, gboolean hidden);
void ronda_document_set_locked(RondaDocument *self, RondaElement *element, gboolean locked);
void ronda_document_hide_all(RondaDocument *self, const GPtrArray *elements, gboolean hidden);
void ronda_document_lock_all(RondaDocument *self, const GPtrArray *elements, gboolean locked);
gboolean ronda_document_is_hidden(RondaDocument *self, const RondaElement *element);
gboolean ronda_document_is_locked(RondaDocument *self, const RondaElement *element);

/* The layer being worked on: its id, "" for the base layer, or NULL (at first) for all at once. */
void ronda_document_set_layer(RondaDocument *self, const char *layer);
const char *ronda_document_get_layer(RondaDocument *self);

/* On another layer than the one being worked on. */
gboolean ronda_document_is_faint(RondaDocument *self, const RondaElement *element);

/* Neither hidden, locked nor faint. Like the other questions here, it takes constant time. */
gboolean ronda_document_is_pickable(RondaDocument *self, const RondaElement *element);

/* NULL for a level without models. */
const Storeys *ronda_document_get_storeys(RondaDocument *self);

/* Where the models are cut: at first, over the usual storey. When they change, a cut that was a
 * storey's becomes that of the storey which is then at its height. */
void ronda_document_set_cut(RondaDocument *self, Cut cut);
Cut ronda_document_get_cut(RondaDocument *self);

/* It lasts as long as the report. */
Cutaway ronda_document_get_cutaway(RondaDocument *self, Orbit orbit);

/* Off at first. */
void ronda_document_set_snapping(RondaDocument *self, gboolean snapping);
gboolean ronda_document_get_snapping(RondaDocument *self);

/* Whether at least half of the level's nodes and walls lie on the grid or midway between its lines,
 * as they do in a new level. The editor opens such a level with snapping on. */
gboolean ronda_document_keeps_to_grid(RondaDocument *self);

/* The spacing is the level's own RN_GRID, so setting that is an edit like any other. */
double ronda_document_get_grid(RondaDocument *self);

/* The nearest point of the grid while snapping is on, and otherwise the point itself. */
RondaVector ronda_document_snap(RondaDocument *self, RondaVector point);
