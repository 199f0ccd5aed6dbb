/* A behaviour tree in the inspector. */
#include "ui/inspector/tree.h"

#include "base/i18n.h"
#include "edit/edit.h"
#include "ui/inspector/form.h"
#include "ui/inspector/palette.h"
#include "ui/inspector/running.h"
#include "ui/inspector/tree_rows.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"
#include "ui/panels/words.h"

struct _RondaTree {
    GtkBox parent;
    RondaDocument *document;
    RondaPlayback *playback;
    RondaElement *tree;
    GtkMenuButton *add;
    GtkWidget *moves[PART_MOVE_COUNT];
    GtkWidget *remove;
    RondaTreeRows *rows;
    GtkWidget *runner;
    GtkWidget *description;
    GtkWidget *problem;
    RondaForm *form;
};

G_DEFINE_FINAL_TYPE(RondaTree, ronda_tree, GTK_TYPE_BOX)

static const struct {
    const char *icon;
    const char *name;
    guint key; /* With Alt. */
} moves[PART_MOVE_COUNT] = {
    [PART_UP] = {"go-up-symbolic", N_("Move Up"), GDK_KEY_Up},
    [PART_DOWN] = {"go-down-symbolic", N_("Move Down"), GDK_KEY_Down},
    [PART_OUT] = {"format-indent-less-symbolic", N_("Move Out of Its Branch"), GDK_KEY_Left},
    [PART_IN] = {"format-indent-more-symbolic", N_("Move Into the Branch Above"), GDK_KEY_Right},
};

static RondaElement *chosen(RondaTree *self) {
    return ronda_tree_rows_get_chosen(self->rows);
}

static void show_text(GtkWidget *label, const char *text) {
    gtk_label_set_label(GTK_LABEL(label), text ? text : "");
    gtk_widget_set_visible(label, text != NULL);
}

static void show_running(RondaTree *self) {
    Running running = tree_running(self->document, self->playback, self->tree);
    ronda_tree_rows_light(self->rows, running.leaf);
    g_autofree char *enemy = panel_in_words(self, running.enemy);
    /* Translators: %s is an enemy, whose present action is lit in the tree. */
    g_autofree char *text = enemy ? g_strdup_printf(_("Showing what “%s” is doing."), enemy) : NULL;
    show_text(self->runner, text);
}

static void on_played(RondaTree *self) {
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        show_running(self);
}

void ronda_tree_show(RondaTree *self, RondaElement *tree) {
    self->tree = tree;
    ronda_tree_rows_show(self->rows, tree, ronda_document_get_report(self->document));
    RondaElement *part = chosen(self);
    for (PartMove move = 0; move < PART_MOVE_COUNT; move++)
        gtk_widget_set_sensitive(self->moves[move], part_destination(part, move).parent != NULL);
    gtk_widget_set_sensitive(self->remove, part != tree);
    show_text(self->description, part_description(part));
    show_text(self->problem, ronda_tree_rows_get_problem(self->rows));
    gtk_widget_set_visible(GTK_WIDGET(self->form), part != tree);
    if (part != tree)
        ronda_form_show_one(self->form, part, part->kind);
    show_running(self);
}

void ronda_tree_lead_to(RondaTree *self, RondaElement *part) {
    ronda_tree_rows_choose(self->rows, part);
    ronda_tree_show(self, self->tree);
    ronda_tree_rows_focus(self->rows);
}

/* Keys can come faster than frames, so each edit looks again first: an undo may have taken the
 * chosen part, or the tree. NULL in that last case. */
static RondaElement *part_to_edit(RondaTree *self) {
    if (!ronda_document_holds(self->document, self->tree))
        return NULL;
    ronda_tree_show(self, self->tree);
    return chosen(self);
}

static void move_to(RondaTree *self, RondaElement *part, const PartPlace *place) {
    g_autoptr(GError) error = NULL;
    if (!edit_move_part(self->document, part, *place, &error))
        ronda_document_notice(self->document, "%s", error->message);
    ronda_tree_lead_to(self, part);
}

static void move_chosen(RondaTree *self, PartMove move) {
    RondaElement *part = part_to_edit(self);
    PartPlace place = part ? part_destination(part, move) : (PartPlace){0};
    if (place.parent)
        move_to(self, part, &place);
}

static void on_move(RondaTree *self, GtkWidget *button) {
    for (PartMove move = 0; move < PART_MOVE_COUNT; move++)
        if (button == self->moves[move])
            move_chosen(self, move);
}

static void on_remove(RondaTree *self) {
    RondaElement *part = part_to_edit(self);
    if (!part || part == self->tree)
        return;
    edit_delete(self->document, &part, 1);
    ronda_tree_lead_to(self, NULL);
}

static RnKinds every_kind(G_GNUC_UNUSED gpointer owner) {
    return ~(RnKinds)0;
}

static gboolean focus_what_it_needs(RondaTree *self) {
    return ronda_form_focus(self->form, RN_DESTINATION) ||
           ronda_form_focus(self->form, RN_LEAF_SIGNAL);
}

static void add_part(gpointer owner, RnKind kind, const char *name) {
    RondaTree *self = owner;
    RondaElement *at = part_to_edit(self);
    g_autoptr(GError) error = NULL;
    RondaElement *part = at ? edit_add_part(self->document, at, kind, name, &error) : NULL;
    if (error)
        ronda_document_notice(self->document, "%s", error->message);
    if (part)
        ronda_tree_lead_to(self, part);
    if (part && g_strcmp0(name, RN_GAME_LEAF_PREFIX) == 0)
        ronda_form_focus(self->form, RN_LEAF);
    else if (part)
        focus_what_it_needs(self);
}

static void on_activated(RondaTree *self) {
    RondaElement *part = part_to_edit(self);
    if (part && holds_parts(part))
        gtk_menu_button_popup(self->add);
    else if (part && !ronda_form_focus(self->form, RN_LEAF_VALUE) && !focus_what_it_needs(self))
        ronda_form_focus_first(self->form);
}

static gboolean on_key(RondaTree *self, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType modifiers) {
    for (PartMove move = 0; move < PART_MOVE_COUNT; move++) {
        if (modifiers & GDK_ALT_MASK && key == moves[move].key) {
            move_chosen(self, move);
            return GDK_EVENT_STOP;
        }
    }
    if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
        on_remove(self);
    else if (key == GDK_KEY_Insert || key == GDK_KEY_plus || key == GDK_KEY_KP_Add)
        gtk_menu_button_popup(self->add);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static GtkWidget *button_new(RondaTree *self, const char *icon, const char *name, guint key,
                             GdkModifierType modifiers, GCallback handler) {
    GtkWidget *button = icon_button_new(icon, name, handler, self);
    g_autofree char *keys = gtk_accelerator_get_label(key, modifiers);
    g_autofree char *tip = g_strdup_printf("%s (%s)", name, keys);
    gtk_widget_set_tooltip_text(button, tip);
    return button;
}

static GtkWidget *build_bar(RondaTree *self) {
    GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    GtkWidget *face = g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "list-add-symbolic",
                                   "label", _("Add"), NULL);
    self->add = box_add(bar, palette_new(_("Add to the Tree"), face, every_kind, add_part, self));
    g_object_set(self->add, "hexpand", TRUE, "halign", GTK_ALIGN_START, NULL);
    for (PartMove move = 0; move < PART_MOVE_COUNT; move++)
        self->moves[move] =
            box_add(bar, button_new(self, moves[move].icon, _(moves[move].name), moves[move].key,
                                    GDK_ALT_MASK, G_CALLBACK(on_move)));
    self->remove = box_add(bar, button_new(self, "user-trash-symbolic", _("Delete from the Tree"),
                                           GDK_KEY_Delete, 0, G_CALLBACK(on_remove)));
    return bar;
}

static void ronda_tree_class_init(RondaTreeClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "tree");
}

static void ronda_tree_init(RondaTree *self) {
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    box_add(self, build_bar(self));
    self->rows = box_add(self, ronda_tree_rows_new());
    widget_on_key(self->rows, G_CALLBACK(on_key), self);
    g_signal_connect(self->rows, "chosen", G_CALLBACK(panel_queue_refresh), NULL);
    g_signal_connect_swapped(self->rows, "activated", G_CALLBACK(on_activated), self);
    g_signal_connect_swapped(self->rows, "dropped", G_CALLBACK(move_to), self);
    self->runner = box_add(self, paragraph_new("", "runner"));
    self->description = box_add(self, paragraph_new("", "rung"));
    self->problem = box_add(self, paragraph_new("", "cause"));
}

RondaTree *ronda_tree_new(RondaDocument *document, RondaPlayback *playback) {
    RondaTree *self = g_object_new(ronda_tree_get_type(), NULL);
    self->document = document;
    self->playback = playback;
    self->form = box_add(self, ronda_form_new(document, playback, false));
    static const char *const signals[] = {"changed", "ticked", "watched"};
    for (int i = 0; i < RN_COUNT(signals); i++)
        g_signal_connect_object(playback, signals[i], G_CALLBACK(on_played), self,
                                G_CONNECT_SWAPPED);
    return self;
}
