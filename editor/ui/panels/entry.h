/* An entry that shows a value and lets the user type another. What is typed applies on Enter and
 * on leaving, Esc or Ctrl+Z takes it back, and nothing shown meanwhile disturbs it. */
#pragma once

#include <gtk/gtk.h>

G_DECLARE_FINAL_TYPE(RondaEntry, ronda_entry, RONDA, ENTRY, GtkEntry)

/* Takes what was typed, or refuses it. The cause is then in the entry's "cause" property. */
typedef gboolean (*EntryApply)(gpointer owner, const char *text, GError **error);

/* The value that lies a number of steps from this text, for the up and down keys. */
typedef char *(*EntryStep)(gpointer owner, const char *text, double steps);

/* `step` may be NULL. */
RondaEntry *ronda_entry_new(const char *name, EntryApply apply, EntryStep step, gpointer owner);

void ronda_entry_show(RondaEntry *self, const char *text);

/* Applies what has been typed, if anything. False if that is refused. */
gboolean ronda_entry_commit(RondaEntry *self);

/* Whether it is for a number, and one has just been entered, so that no letter is meant for it. */
gboolean ronda_entry_has_its_number(RondaEntry *self);

/* Drops what has been typed. */
void ronda_entry_revert(RondaEntry *self);

/* Why the text was refused, or NULL. */
const char *ronda_entry_get_cause(RondaEntry *self);

/* A label that shows that cause while there is one. */
GtkWidget *ronda_entry_new_cause_label(RondaEntry *self);

/* A widget that holds the entry, with a unit or a button inside its right end. */
GtkWidget *ronda_entry_wrap(RondaEntry *self, GtkWidget *suffix);
