/* The panel that tells why the watched enemy is doing what it does. */
#include "ui/play/mind.h"

#include "base/i18n.h"
#include "ui/play/words.h"

struct _RondaMindPanel {
    RondaPanel parent;
    GtkWidget *card;
    GtkLabel *name;
    GtkLabel *type;
    GtkGrid *grid;
};

G_DEFINE_FINAL_TYPE(RondaMindPanel, ronda_mind_panel, RONDA_TYPE_PANEL)

static void show_text(gpointer label, const char *text) {
    g_autofree char *words = panel_in_words(label, text);
    if (!g_str_equal(gtk_label_get_text(label), words))
        gtk_label_set_text(label, words);
}

static void refresh(RondaPanel *panel) {
    RondaMindPanel *self = RONDA_MIND_PANEL(panel);
    RondaPlayback *playback = panel_playback(self);
    Witness witness = {.enemy = ronda_playback_get_watched(playback),
                       .mind = {.size = sizeof witness.mind}};
    if (witness.enemy.generation && ronda_playback_is_lively(playback))
        witness.world = ronda_playback_get_world(playback);
    gtk_widget_set_visible(self->card, witness.world != NULL);
    if (!witness.world)
        return;

    bool there = ronda_enemy_mind(witness.world, witness.enemy, &witness.mind);
    const RondaElement *type = ronda_enemy_type(witness.world, witness.enemy);
    show_text(self->name,
              there ? ronda_enemy_id(witness.world, witness.enemy) : _("Not here at this moment"));
    show_text(self->type, type ? rn_string(type, RN_ID) : "");
    g_autoptr(GString) text = g_string_new(NULL);
    for (int row = 0; row < FACET_COUNT; row++) {
        g_string_truncate(text, 0);
        if (there)
            facets[row].describe(text, &witness);
        show_text(gtk_grid_get_child_at(self->grid, 1, row), text->str);
        for (int column = 0; column < 2; column++)
            gtk_widget_set_visible(gtk_grid_get_child_at(self->grid, column, row), text->len > 0);
    }
}

static void on_ticked(RondaMindPanel *self) {
    if (ronda_playback_get_watched(panel_playback(self)).generation)
        panel_queue_refresh(self);
}

static void on_close(RondaMindPanel *self) {
    ronda_playback_watch(panel_playback(self), (RondaEnemy){0});
}

static void on_selected(RondaMindPanel *self) {
    GPtrArray *selection = ronda_document_get_selection(panel_document(self));
    RondaPlayback *playback = panel_playback(self);
    const RondaWorld *world = selection->len == 1 && ronda_playback_is_lively(playback)
                                  ? ronda_playback_get_world(playback)
                                  : NULL;
    if (!world ||
        ronda_enemy_spawn(world, ronda_playback_get_watched(playback)) == *selection->pdata)
        return;
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; i < enemies->count; i++) {
        if (ronda_enemy_spawn(world, enemies->handles[i]) == *selection->pdata) {
            ronda_playback_watch(playback, enemies->handles[i]);
            return;
        }
    }
}

static void ronda_mind_panel_class_init(RondaMindPanelClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_css_name(widget, "mind");
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/play/mind.ui");
    gtk_widget_class_bind_template_child(widget, RondaMindPanel, card);
    gtk_widget_class_bind_template_child(widget, RondaMindPanel, name);
    gtk_widget_class_bind_template_child(widget, RondaMindPanel, type);
    gtk_widget_class_bind_template_child(widget, RondaMindPanel, grid);
    gtk_widget_class_bind_template_callback(widget, on_close);
}

static void ronda_mind_panel_init(RondaMindPanel *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int row = 0; row < FACET_COUNT; row++) {
        GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(facets[row].title), "xalign",
                                        0.0, "yalign", 0.0, NULL);
        gtk_widget_add_css_class(title, "note");
        gtk_grid_attach(self->grid, title, 0, row, 1, 1);
        gtk_grid_attach(self->grid,
                        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                     "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, NULL),
                        1, row, 1, 1);
    }
}

GtkWidget *ronda_mind_panel_new(RondaDocument *document, RondaPlayback *playback) {
    GtkWidget *self = ronda_panel_new(ronda_mind_panel_get_type(), document, playback);
    g_signal_connect_swapped(document, "selection-changed", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(playback, "watched", G_CALLBACK(panel_queue_refresh), self);
    g_signal_connect_swapped(playback, "changed", G_CALLBACK(on_ticked), self);
    g_signal_connect_swapped(playback, "ticked", G_CALLBACK(on_ticked), self);
    return self;
}
