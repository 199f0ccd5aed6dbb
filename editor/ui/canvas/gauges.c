/* While the intruder is steered: how lit and how loud it is, and what else its player should know.
 * A level that has none of this shows nothing. */
#include "base/i18n.h"
#include "ui/canvas/private.h"

enum {
    GAUGE_STEPS = 20, /* So that a gauge is not laid out anew in every tick. */
    LOUDEST = 3,      /* Times the level's footsteps: a full gauge. */
};

static GtkWidget *add_gauge(GtkWidget *box, const char *name) {
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    gtk_box_append(GTK_BOX(row), gtk_label_new(name));
    gtk_box_append(GTK_BOX(row), bar);
    gtk_box_append(GTK_BOX(box), row);
    return bar;
}

static void show_gauge(GtkWidget *bar, bool counts, double share) {
    share = ceil(rn_min(share, 1) * GAUGE_STEPS - 1e-6) / GAUGE_STEPS;
    gtk_widget_set_visible(gtk_widget_get_parent(bar), counts);
    if (counts && share != gtk_progress_bar_get_fraction(GTK_PROGRESS_BAR(bar)))
        gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar), share);
}

static char *remarks_new(RondaCanvas *self, const RondaPlayer *player) {
    g_autoptr(GStrvBuilder) remarks = g_strv_builder_new();
    RondaIntruder state = ronda_playback_get_intruder(self->playback);
    int throws = ronda_playback_get_throws_left(self->playback);
    /* Translators: how many things the intruder has left to throw. */
    g_autofree char *left = g_strdup_printf(_("To throw: %d"), throws);
    if (player->hidden)
        g_strv_builder_add(remarks, C_("intruder", "Hidden"));
    if (player->crouching)
        g_strv_builder_add(remarks, C_("intruder", "Crouching"));
    if (state.at_gap)
        g_strv_builder_add(remarks, ronda_document_get_graph(self->document)->scene->models
                                        ? C_("intruder", "At a jump or a gap link")
                                        : C_("intruder", "At a gap link"));
    if (state.lost)
        g_strv_builder_add(remarks, _("Fallen out of the level. Go back in time to try again."));
    if (throws > 0)
        g_strv_builder_add(remarks, left);
    g_auto(GStrv) parts = g_strv_builder_end(remarks);
    return g_strjoinv(" · ", parts);
}

static void refresh(RondaCanvas *self) {
    Gauges *gauges = &self->gauges;
    RondaPlayer player;
    const RondaWorld *world = ronda_playback_is_steering(self->playback)
                                  ? ronda_playback_get_world(self->playback)
                                  : NULL;
    if (!world || !intruder_find(world, &player)) {
        gtk_widget_set_visible(gauges->box, FALSE);
        return;
    }
    const RnScene *scene = ronda_document_get_graph(self->document)->scene;
    bool is_heard = scene->footsteps > 0;
    show_gauge(gauges->light, scene->dark, player.light);
    show_gauge(gauges->noise, is_heard,
               is_heard ? player.loudness / (LOUDEST * scene->footsteps) : 0);
    g_autofree char *remarks = remarks_new(self, &player);
    if (!g_str_equal(remarks, gtk_label_get_text(GTK_LABEL(gauges->remarks))))
        gtk_label_set_text(GTK_LABEL(gauges->remarks), remarks);
    gtk_widget_set_visible(gauges->remarks, *remarks);
    gtk_widget_set_visible(gauges->box, scene->dark || is_heard || *remarks);
}

void canvas_add_gauges(RondaCanvas *self) {
    Gauges *gauges = &self->gauges;
    gauges->box = g_object_new(GTK_TYPE_BOX, "spacing", 16, "halign", GTK_ALIGN_CENTER, "valign",
                               GTK_ALIGN_START, "visible", FALSE, "can-target", FALSE, NULL);
    gtk_widget_add_css_class(gauges->box, "hint");
    gtk_widget_set_parent(gauges->box, GTK_WIDGET(self));
    gauges->light = add_gauge(gauges->box, _("Light"));
    gauges->noise = add_gauge(gauges->box, _("Noise"));
    gauges->remarks = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(gauges->box), gauges->remarks);
    g_signal_connect_swapped(self->playback, "notify::steering", G_CALLBACK(refresh), self);
    g_signal_connect_swapped(self->playback, "ticked", G_CALLBACK(refresh), self);
}
