/* A button that lists what a behaviour tree can be made of, each with what it does. */
#include "ui/inspector/palette.h"

#include "base/i18n.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    WIDTH = 320,
    MOST_HEIGHT = 440,
};

typedef struct Offer {
    RnKind kind;
    const char *name;
} Offer;

typedef struct PartPalette {
    GtkMenuButton *button;
    PaletteKinds kinds;
    PaletteTake take;
    gpointer owner;
    Offer offers[RN_LEAF_COUNT + 4]; /* With the selector, the sequence and the game's two. */
    int count;
} PartPalette;

static void offer(PartPalette *self, GtkListBox *list, Offer what, const char *title,
                  const char *description) {
    self->offers[self->count++] = what;
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    box_add(words, label_new(title, NULL));
    box_add(words, paragraph_new(description, "rung"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", words, NULL);
    widget_set_name(row, title);
    gtk_list_box_append(list, row);
}

static void offer_leaves(PartPalette *self, GtkListBox *list, RnKind kind) {
    bool asks = kind == RN_KIND_CONDITION;
    for (RnLeaf leaf = 0; leaf < RN_LEAF_COUNT; leaf++)
        if (rn_leaves[leaf].kind == kind)
            offer(self, list, (Offer){kind, rn_leaves[leaf].name}, leaf_label(leaf),
                  translate(rn_leaves[leaf].description));
    offer(self, list, (Offer){kind, RN_GAME_LEAF_PREFIX},
          asks ? _("A Condition of the Game’s") : _("An Action of the Game’s"),
          _("One that the game’s own code supplies. Type its name."));
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
    const Offer *offer = &((PartPalette *)data)->offers[gtk_list_box_row_get_index(row)];
    if (!offer->name || (before && offer[-1].kind == offer->kind))
        return;
    const char *heading = offer->kind == RN_KIND_CONDITION ? _("Conditions") : _("Actions");
    gtk_list_box_row_set_header(row, label_new(heading, "heading"));
}

static void on_activated(PartPalette *self, GtkListBoxRow *row) {
    Offer taken = self->offers[gtk_list_box_row_get_index(row)];
    gtk_menu_button_popdown(self->button);
    self->take(self->owner, taken.kind, taken.name);
}

static void list_parts(GtkMenuButton *button, gpointer data) {
    PartPalette *self = data;
    RnKinds kinds = self->kinds(self->owner);
    GtkListBox *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(on_activated), self);
    self->count = 0;
    for (RnKind kind = RN_KIND_SELECTOR; kind <= RN_KIND_ACTION; kind++) {
        if (kinds & RN_BIT(kind) && rn_kind_takes(kind, RN_LEAF))
            offer_leaves(self, list, kind);
        else if (kinds & RN_BIT(kind))
            offer(self, list, (Offer){kind}, translate(rn_kinds[kind].label),
                  translate(rn_kinds[kind].description));
    }
    gtk_list_box_set_header_func(list, head_row, self, NULL);
    GtkWidget *scroller = g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request", WIDTH,
        "min-content-height", MOST_HEIGHT / 2, "max-content-height", MOST_HEIGHT,
        "propagate-natural-height", TRUE, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", list, NULL), NULL);
    GtkWidget *popover =
        g_object_new(GTK_TYPE_POPOVER, "child", scroller, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(popover, "palette");
    gtk_menu_button_set_popover(button, popover);
}

GtkMenuButton *palette_new(const char *name, GtkWidget *face, PaletteKinds kinds, PaletteTake take,
                           gpointer owner) {
    PartPalette *self = g_new(PartPalette, 1);
    *self =
        (PartPalette){g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, "tooltip-text", name, NULL),
                      kinds, take, owner};
    widget_set_name(self->button, name);
    gtk_menu_button_set_create_popup_func(self->button, list_parts, self, g_free);
    return self->button;
}
