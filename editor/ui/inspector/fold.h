/* A heading that folds away what is under it. */
#pragma once

#include <gtk/gtk.h>
#include <stdbool.h>

typedef struct Fold {
    GtkWidget *box;     /* The whole of it, to add to a parent. */
    GtkWidget *heading; /* A box, where buttons may follow the title. */
    GtkWidget *body;    /* A box, for what folds away. */
    GtkWidget *toggle;
    GtkWidget *title;
    GtkWidget *note;
} Fold;

/* Folded at first. Opening it refreshes the panel, so a folded body need not be kept up. */
Fold fold_new(const char *title);

/* The note stands after the title, dimmed. */
void fold_show(const Fold *fold, const char *title, const char *note);

bool fold_is_open(const Fold *fold);
void fold_open(const Fold *fold);
