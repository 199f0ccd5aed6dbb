/* A strip of bars along time, with a playhead: what those of routes and of waves share. It keeps
 * its picture, so that playing redraws only the playhead, and makes each drag one undo step. It
 * goes in a panel. */
#pragma once

#include "draw/colour.h"

#include <gtk/gtk.h>
#include <stdbool.h>

#define RONDA_TYPE_STRIP (ronda_strip_get_type())
G_DECLARE_DERIVABLE_TYPE(RondaStrip, ronda_strip, RONDA, STRIP, GtkWidget)

struct _RondaStripClass {
    GtkWidgetClass parent_class;

    /* All but the playhead. `layout` is for snapshot_write. */
    void (*draw)(RondaStrip *self, GtkSnapshot *snapshot, PangoLayout *layout);

    /* Its tick, or -1 for none. */
    int64_t (*playhead)(RondaStrip *self);

    /* The pointer is at a place, which is far outside once it has left. */
    void (*point)(RondaStrip *self, double x, double y);

    /* Selects what is there. Returns the label of the step that dragging it makes, or NULL. */
    const char *(*press)(RondaStrip *self, double x, double y);

    /* Edits the level as it was at the press, for a drag by so many ticks. */
    void (*drag)(RondaStrip *self, int64_t ticks, GdkModifierType held);

    /* Returns whether it took the key. */
    bool (*key)(RondaStrip *self, guint key, GdkModifierType held);
};

/* These take a strip of any type. */

/* Redraws, with room for so many ticks. The scale holds during a drag. */
void strip_show(gpointer strip, int64_t length);
void strip_redraw(gpointer strip);

double strip_x(gpointer strip, int64_t tick);
int64_t strip_tick(gpointer strip, double x);

void snapshot_fill(GtkSnapshot *snapshot, Colour colour, double left, double right, double top,
                   double bottom);

/* Writes nothing, and returns false, unless it fits. */
bool snapshot_write(GtkSnapshot *snapshot, PangoLayout *layout, const char *text, Colour colour,
                    double left, double right, double middle);
