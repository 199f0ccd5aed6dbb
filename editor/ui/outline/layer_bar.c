/* The choice of the layer to work on, which shows only in a level that has layers. */
#include "ui/outline/layer_bar.h"

#include "base/i18n.h"
#include "document/view.h"
#include "ui/panels/chooser.h"
#include "ui/panels/layers.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

struct _RondaLayerBar {
    GtkBox parent;
    RondaChooser *chooser;
    guint64 revision;
    bool has_layers;
};

G_DEFINE_FINAL_TYPE(RondaLayerBar, ronda_layer_bar, GTK_TYPE_BOX)

static const char all_layers[] = " "; /* No id has a space. */

static void list_layers(gpointer self, GMenu *options) {
    chooser_offer(options, all_layers, _("All Layers"));
    offer_layers(options, ronda_document_get_level(panel_document(self)));
}

static void take_layer(gpointer self, const char *layer) {
    ronda_document_set_layer(panel_document(self), g_str_equal(layer, all_layers) ? NULL : layer);
}

/* A level without layers can only gain them through what was touched. */
static bool has_layers_now(RondaLayerBar *self, RondaDocument *document) {
    guint count = 0;
    RondaElement *const *touched =
        self->revision ? ronda_document_get_touched(document, self->revision, &count) : NULL;
    bool may_have = !touched || self->has_layers;
    for (guint i = 0; i < count && !may_have; i++)
        may_have = element_shows_layers(touched[i]);
    return may_have && level_has_layers(ronda_document_get_level(document));
}

void ronda_layer_bar_refresh(RondaLayerBar *self) {
    RondaDocument *document = panel_document(self);
    guint64 revision = ronda_document_get_revision(document);
    if (revision != self->revision && !ronda_document_in_step(document)) {
        self->has_layers = has_layers_now(self, document);
        self->revision = revision;
    }
    const char *layer = ronda_document_get_layer(document);
    gtk_widget_set_visible(GTK_WIDGET(self), self->has_layers || layer);
    if (layer)
        ronda_chooser_show(self->chooser, layer, *layer ? layer : _("Base Layer"));
    else
        ronda_chooser_show(self->chooser, all_layers, _("All Layers"));
}

static void ronda_layer_bar_class_init(RondaLayerBarClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "layers");
}

static void ronda_layer_bar_init(RondaLayerBar *self) {
    box_add(self, gtk_label_new(_("Layer")));
    self->chooser =
        box_add(self, ronda_chooser_new(_("Current Layer"), list_layers, take_layer, self));
    gtk_widget_set_hexpand(GTK_WIDGET(self->chooser), TRUE);
}

RondaLayerBar *ronda_layer_bar_new(void) {
    return g_object_new(ronda_layer_bar_get_type(), "spacing", 8, "visible", FALSE, NULL);
}
