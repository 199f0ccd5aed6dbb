/* A button that lists what a behaviour tree can be made of, each with what it does. Typing
 * searches the list. */
#include "ui/inspector/palette.h"

#include "base/i18n.h"
#include "ui/panels/matching.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

enum {
    WIDTH = 320,
    MOST_HEIGHT = 440,
};

typedef struct Offer {
    RnKind kind;
    const char *name;
    const char *title;
    const char *description;
} Offer;

/* Any branch or action takes these as settings. They are listed since people look for them here. */
static const Offer decorated[] = {
    {RN_KIND_SEQUENCE, "remember", N_("Sequence That Remembers"),
     N_("Once begun, it goes on from where it was, and does not ask its conditions again.")},
    {RN_KIND_SEQUENCE, "chance", N_("Chance"),
     N_("A sequence that starts only some of the time, at random.")},
    {RN_KIND_SEQUENCE, "cooldown", N_("Cooldown"),
     N_("A sequence that cannot be repeated until some time has passed.")},
};

typedef struct PartPalette {
    GtkMenuButton *button;
    PaletteKinds kinds;
    PaletteTake take;
    gpointer owner;
    Offer offers[RN_LEAF_COUNT + RN_COUNT(decorated) +
                 5]; /* With three branches, and the game's two. */
    int count;
    GtkEditable *search;
    GtkListBox *list;
} PartPalette;

static void offer(PartPalette *self, Offer what) {
    self->offers[self->count++] = what;
    GtkWidget *words = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    box_add(words, label_new(what.title, NULL));
    box_add(words, paragraph_new(what.description, "rung"));
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", words, NULL);
    widget_set_name(row, what.title);
    gtk_list_box_append(self->list, row);
}

static void offer_branches(PartPalette *self) {
    for (RnKind kind = RN_KIND_SELECTOR; kind <= RN_KIND_PARALLEL; kind++)
        offer(self, (Offer){kind, NULL, translate(rn_kinds[kind].label),
                            translate(rn_kinds[kind].description)});
    for (const Offer *each = decorated; each < decorated + RN_COUNT(decorated); each++)
        offer(self, (Offer){each->kind, each->name, _(each->title), _(each->description)});
}

static void offer_leaves(PartPalette *self, RnKind kind) {
    bool asks = kind == RN_KIND_CONDITION;
    for (RnLeaf leaf = 0; leaf < RN_LEAF_COUNT; leaf++)
        if (rn_leaves[leaf].kind == kind)
            offer(self, (Offer){kind, rn_leaves[leaf].name, leaf_label(leaf),
                                translate(rn_leaves[leaf].description)});
    offer(self, (Offer){kind, RN_GAME_LEAF_PREFIX,
                        asks ? _("A Condition of the Game’s") : _("An Action of the Game’s"),
                        _("One that the game’s own code supplies. Type its name.")});
}

static const Offer *offer_of(const PartPalette *self, GtkListBoxRow *row) {
    return &self->offers[gtk_list_box_row_get_index(row)];
}

static void head_row(GtkListBoxRow *row, GtkListBoxRow *before, gpointer self) {
    RnKind kind = offer_of(self, row)->kind;
    bool heads = rn_kind_takes(kind, RN_LEAF) && (!before || offer_of(self, before)->kind != kind);
    const char *heading = kind == RN_KIND_CONDITION ? _("Conditions") : _("Actions");
    gtk_list_box_row_set_header(row, heads ? label_new(heading, "heading") : NULL);
}

static WordFit row_fit(const PartPalette *self, GtkListBoxRow *row) {
    const Offer *offer = offer_of(self, row);
    const char *query = gtk_editable_get_text(self->search);
    return *query ? fit_of(query, offer->title, offer->name, offer->description) : FIT_WHOLE;
}

static gboolean is_found(GtkListBoxRow *row, gpointer self) {
    return row_fit(self, row) != FIT_NONE;
}

/* The first of those that fit best; NULL if none does. */
static GtkListBoxRow *best_row(const PartPalette *self) {
    GtkListBoxRow *best = NULL;
    for (int i = 0; i < self->count; i++) {
        GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, i);
        if (row_fit(self, row) > (best ? row_fit(self, best) : FIT_NONE))
            best = row;
    }
    return best;
}

static void on_activated(PartPalette *self, GtkListBoxRow *row) {
    Offer taken = *offer_of(self, row);
    gtk_menu_button_popdown(self->button);
    self->take(self->owner, taken.kind, taken.name);
}

/* The row that Enter would take is marked. */
static void on_search(PartPalette *self) {
    gtk_list_box_invalidate_filter(self->list);
    gtk_list_box_select_row(self->list, best_row(self));
}

static void take_best(PartPalette *self) {
    if (best_row(self))
        on_activated(self, best_row(self));
}

static gboolean on_search_key(PartPalette *self, guint key) {
    return key == GDK_KEY_Down && best_row(self) &&
           gtk_widget_grab_focus(GTK_WIDGET(best_row(self)));
}

static GtkWidget *search_new(PartPalette *self) {
    self->search =
        g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text", _("Search"), "margin-top", 6, NULL);
    widget_on_key(self->search, G_CALLBACK(on_search_key), self);
    widget_set_name(self->search, _("Search the Parts"));
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_search), self);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(take_best), self);
    g_signal_connect_swapped(self->search, "stop-search", G_CALLBACK(gtk_menu_button_popdown),
                             self->button);
    return GTK_WIDGET(self->search);
}

static void drop_list(gpointer data) {
    g_autoptr(GtkMenuButton) button = data;
    GtkPopover *popover = gtk_menu_button_get_popover(button);
    if (popover && !gtk_widget_get_visible(GTK_WIDGET(popover)))
        gtk_menu_button_set_popover(button, NULL);
}

/* GTK 4.8 loses the next click on the place of a list that is kept. */
static void on_closed(GtkMenuButton *button) {
    g_idle_add_once(drop_list, g_object_ref(button));
}

static void list_parts(GtkMenuButton *button, gpointer data) {
    PartPalette *self = data;
    RnKinds kinds = self->kinds(self->owner);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    box_add(content, search_new(self));
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_SINGLE, NULL);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(on_activated), self);
    self->count = 0;
    if (kinds & RN_BIT(RN_KIND_SEQUENCE))
        offer_branches(self);
    for (RnKind kind = RN_KIND_CONDITION; kind <= RN_KIND_ACTION; kind++)
        if (kinds & RN_BIT(kind))
            offer_leaves(self, kind);
    gtk_list_box_set_header_func(self->list, head_row, self, NULL);
    gtk_list_box_set_filter_func(self->list, is_found, self, NULL);
    gtk_list_box_set_placeholder(self->list, label_new(_("Nothing matches."), "dim-label"));
    box_add(content,
            g_object_new(
                GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "width-request",
                WIDTH, "min-content-height", MOST_HEIGHT / 2, "max-content-height", MOST_HEIGHT,
                "propagate-natural-height", TRUE, "child",
                g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", self->list, NULL),
                NULL));
    GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", content, "has-arrow", FALSE, NULL);
    gtk_widget_add_css_class(popover, "palette");
    g_signal_connect_object(popover, "closed", G_CALLBACK(on_closed), button, G_CONNECT_SWAPPED);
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
