/* The canvas among models: the bar that chooses a storey or the 3D view, and a cut that follows the
 * selection. A level without models has none of it in sight. */
#include "base/i18n.h"
#include "document/view.h"
#include "level/units.h"
#include "ui/canvas/private.h"

#define CUT_STEP 0.25 /* In statures. */

static void choose_storey(RondaCanvas *self, int storey) {
    const Storeys *storeys = ronda_document_get_storeys(self->document);
    if (storeys)
        ronda_document_set_cut(self->document,
                               storey < storeys->count
                                   ? storeys->cuts[MAX(storey, 0)]
                                   : whole_cut(ronda_document_get_cut(self->document).floor));
}

void ronda_canvas_step_storey(RondaCanvas *self, int way) {
    const Storeys *storeys = ronda_document_get_storeys(self->document);
    if (!storeys)
        return;
    double top = ronda_document_get_cut(self->document).top;
    int below = 0;
    while (below < storeys->count && storeys->cuts[below].top < top)
        below++;
    bool is_on_one = below < storeys->count && storeys->cuts[below].top == top;
    choose_storey(self, way < 0 ? below - 1 : below + is_on_one);
}

void ronda_canvas_step_cut(RondaCanvas *self, int way) {
    Cutaway view = canvas_cutaway(self);
    if (!view.models)
        return;
    RnVolume bounds = view.models->bounds;
    double top = rn_min(view.cut.top, bounds.most.z) + way * CUT_STEP * view.stature;
    ronda_document_set_cut(self->document, top > bounds.most.z
                                               ? whole_cut(view.cut.floor)
                                               : cut_at(rn_max(top, bounds.least.z), view.stature));
}

void canvas_show_point(RondaCanvas *self, RondaPoint feet) {
    const Storeys *storeys = ronda_document_get_storeys(self->document);
    if (!storeys)
        return;
    Cutaway view = canvas_cutaway(self);
    /* A cut that was only made for one spot gives way to a storey as soon as that will do. */
    Cutaway own = view;
    own.cut = storeys->cuts[storey_at(storeys, feet.z)];
    bool returns = self->storeys.improvised && cutaway_shows(&own, feet);
    Cut cut = returns ? own.cut : cut_showing(&view, storeys, feet);
    if (cuts_equal(cut, view.cut))
        return;
    ronda_document_set_cut(self->document, cut);
    self->storeys.improvised = storey_of_cut(storeys, cut) == RN_NONE;
}

/* Only when the selection is new or has moved, so that a storey that was chosen since then stays.
 */
static void follow_selection(RondaCanvas *self) {
    const GPtrArray *selection = ronda_document_get_selection(self->document);
    const RondaElement *last = selection->len ? selection->pdata[selection->len - 1] : NULL;
    StoreyBar *bar = &self->storeys;
    if (!last || !rn_kind_takes(last->kind, RN_Z) || !ronda_document_get_storeys(self->document)) {
        bar->followed = NULL;
        return;
    }
    Cutaway view = canvas_cutaway(self);
    RondaPoint feet = rn_point(box_middle(element_box(last)), element_foot(&view, last));
    if (last == bar->followed && rn_distance3(feet, bar->followed_at) == 0)
        return;
    bar->followed = last;
    bar->followed_at = feet;
    /* What is dragged in the 3D view would slip from under the pointer. */
    if (self->pressed && is_tilted(&view.orbit))
        return;
    for (guint i = 0; i < selection->len; i++)
        if (cutaway_shows_element(&view, selection->pdata[i]))
            return;
    canvas_show_point(self, feet);
}

static void follow_watched(RondaCanvas *self) {
    RondaEnemy enemy = ronda_playback_get_watched(self->playback);
    const RondaWorld *world = enemy.generation ? ronda_playback_get_world(self->playback) : NULL;
    if (!world || !ronda_enemy_id(world, enemy))
        return;
    const RondaEnemies *enemies = ronda_world_enemies(world);
    canvas_show_point(self,
                      rn_point(enemies->positions[enemy.index], enemies->heights[enemy.index]));
}

static void on_storey(GtkWidget *button, RondaCanvas *self) {
    choose_storey(self, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "storey")));
}

static void describe(GtkWidget *button, const char *label) {
    gtk_widget_set_tooltip_text(button, label);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
}

static void mark(GtkWidget *button, const char *class, bool on) {
    (on ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(button, class);
}

void canvas_refresh_storeys(RondaCanvas *self) {
    StoreyBar *bar = &self->storeys;
    const Storeys *storeys = ronda_document_get_storeys(self->document);
    gtk_widget_set_visible(bar->box, storeys != NULL);
    if (!storeys) {
        ronda_canvas_set_tilted(self, FALSE);
        return;
    }
    Cut cut = ronda_document_get_cut(self->document);
    int places = MAX(unit_places(rn_level_scale(ronda_document_get_level(self->document))), 0);
    for (int i = 0; i < MOST_STOREYS; i++) {
        gtk_widget_set_visible(bar->buttons[i], i < storeys->count);
        if (i >= storeys->count)
            continue;
        g_autofree char *label = g_strdup_printf(_("Storey %d, at a height of %.*f"), i + 1, places,
                                                 storeys->cuts[i].floor + 0.0);
        describe(bar->buttons[i], label);
        mark(bar->buttons[i], "chosen", storey_of_cut(storeys, cut) == i);
        mark(bar->buttons[i], "near", isfinite(cut.top) && storey_at(storeys, cut.floor) == i);
    }
    mark(bar->buttons[MOST_STOREYS], "chosen", isinf(cut.top));
    mark(bar->tilt, "chosen", is_tilted(&self->viewport.orbit));
}

static void on_view_changed(RondaCanvas *self) {
    self->storeys.improvised = false;
    canvas_refresh_storeys(self);
}

/* The bar is made over only when the models are others. */
static void on_edit(RondaCanvas *self) {
    const RondaLevel *level = ronda_document_get_level(self->document);
    double key = level->triangles ? (double)level->triangles->hash / level_stature(level) : 0;
    if (key != self->storeys.key)
        canvas_refresh_storeys(self);
    self->storeys.key = key;
    follow_selection(self);
}

static void on_tilt(RondaCanvas *self) {
    ronda_canvas_set_tilted(self, !ronda_canvas_is_tilted(self));
}

/* A click leaves the keyboard with the canvas. The label is a child, so that the name can differ.
 */
static GtkWidget *add_button(RondaCanvas *self, const char *text) {
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", gtk_label_new(text), "has-frame",
                                     FALSE, "focus-on-click", FALSE, NULL);
    gtk_box_append(GTK_BOX(self->storeys.box), button);
    return button;
}

void canvas_add_storeys(RondaCanvas *self) {
    StoreyBar *bar = &self->storeys;
    bar->box = canvas_add_bar(self, GTK_ALIGN_END);
    gtk_widget_set_visible(bar->box, FALSE);
    gtk_widget_add_css_class(bar->box, "storeys");

    bar->tilt = add_button(self, _("3D"));
    describe(bar->tilt, _("3D View (F3)"));
    g_signal_connect_swapped(bar->tilt, "clicked", G_CALLBACK(on_tilt), self);
    gtk_box_append(GTK_BOX(bar->box), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    for (int i = MOST_STOREYS; i >= 0; i--) {
        g_autofree char *number = g_strdup_printf("%d", i + 1);
        /* Translators: on a narrow button, for all storeys at once. */
        bar->buttons[i] = add_button(self, i < MOST_STOREYS ? number : _("All"));
        g_object_set_data(G_OBJECT(bar->buttons[i]), "storey", GINT_TO_POINTER(i));
        g_signal_connect(bar->buttons[i], "clicked", G_CALLBACK(on_storey), self);
    }
    describe(bar->buttons[MOST_STOREYS], _("All Storeys"));

    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_edit), self);
    g_signal_connect_swapped(self->document, "selection-changed", G_CALLBACK(follow_selection),
                             self);
    g_signal_connect_swapped(self->document, "view-changed", G_CALLBACK(on_view_changed), self);
    g_signal_connect_swapped(self->playback, "watched", G_CALLBACK(follow_watched), self);
    on_edit(self);
}
