/* A button that shows the present choice, and lists the options only when it is pressed. */
#include "ui/panels/chooser.h"

#include "ui/panels/widgets.h"

struct _RondaChooser {
    AdwBin parent;
    ChooserList list;
    ChooserTake take;
    gpointer owner;
    GtkWidget *label;
    GSimpleAction *choose; /* Its state is the present value. */
};

G_DEFINE_FINAL_TYPE(RondaChooser, ronda_chooser, ADW_TYPE_BIN)

static const char no_value[] = "#"; /* No id or choice has one. */

void chooser_offer(GMenu *options, const char *value, const char *label) {
    g_autoptr(GString) text = g_string_new(label);
    g_string_replace(text, "_", "__", 0); /* A single one marks a mnemonic. */
    g_autoptr(GMenuItem) item = g_menu_item_new(text->str, NULL);
    g_menu_item_set_action_and_target(item, "chooser.choose", "s", value);
    g_menu_append_item(options, item);
}

static void list_options(GtkMenuButton *button, gpointer data) {
    RondaChooser *self = data;
    g_autoptr(GMenu) options = g_menu_new();
    self->list(self->owner, options);
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(options));
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(button), FALSE);
}

static void on_choose(RondaChooser *self, GVariant *value) {
    self->take(self->owner, g_variant_get_string(value, NULL));
}

void ronda_chooser_show(RondaChooser *self, const char *value, const char *label) {
    if (g_action_get_state_type(G_ACTION(self->choose)))
        g_simple_action_set_state(self->choose, g_variant_new_string(value ? value : no_value));
    gtk_widget_show(self->label);
    gtk_label_set_label(GTK_LABEL(self->label), label);
}

static void ronda_chooser_class_init(RondaChooserClass *class) {
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chooser");
}

static void ronda_chooser_init(RondaChooser *self) {
    self->label = label_new("", NULL);
    gtk_label_set_max_width_chars(GTK_LABEL(self->label), 4);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
    gtk_widget_set_hexpand(box_add(content, self->label), TRUE);
    box_add(content, gtk_image_new_from_icon_name("pan-down-symbolic"));
    GtkMenuButton *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", content, NULL);
    gtk_widget_set_halign(gtk_widget_get_parent(content), GTK_ALIGN_FILL);
    gtk_menu_button_set_create_popup_func(button, list_options, self, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(button));
    gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

static RondaChooser *chooser_new(const char *name, ChooserList list, ChooserTake take,
                                 gpointer owner, GVariant *state) {
    RondaChooser *self = g_object_new(ronda_chooser_get_type(), NULL);
    self->list = list;
    self->take = take;
    self->owner = owner;
    widget_set_name(adw_bin_get_child(ADW_BIN(self)), name);

    g_autoptr(GSimpleAction) choose =
        state ? g_simple_action_new_stateful("choose", G_VARIANT_TYPE_STRING, state)
              : g_simple_action_new("choose", G_VARIANT_TYPE_STRING);
    g_signal_connect_object(choose, "activate", G_CALLBACK(on_choose), self, G_CONNECT_SWAPPED);
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(choose));
    gtk_widget_insert_action_group(GTK_WIDGET(self), "chooser", G_ACTION_GROUP(actions));
    self->choose = choose;
    return self;
}

RondaChooser *ronda_chooser_new(const char *name, ChooserList list, ChooserTake take,
                                gpointer owner) {
    return chooser_new(name, list, take, owner, g_variant_new_string(no_value));
}

GtkWidget *ronda_chooser_new_menu(const char *name, ChooserList list, ChooserTake take,
                                  gpointer owner) {
    RondaChooser *self = chooser_new(name, list, take, owner, NULL);
    gtk_widget_set_visible(self->label, FALSE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self), name);
    return GTK_WIDGET(self);
}
