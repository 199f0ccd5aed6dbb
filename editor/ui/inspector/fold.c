/* A heading that folds away what is under it. */
#include "ui/inspector/fold.h"

#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

static void on_toggled(GtkToggleButton *toggle, GtkWidget *body) {
    gboolean open = gtk_toggle_button_get_active(toggle);
    gtk_widget_set_visible(body, open);
    gtk_accessible_update_state(GTK_ACCESSIBLE(toggle), GTK_ACCESSIBLE_STATE_EXPANDED, open, -1);
    panel_queue_refresh(toggle);
}

Fold fold_new(const char *title) {
    Fold fold = {.box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0)};
    gtk_widget_add_css_class(fold.box, "fold");
    fold.heading = box_add(fold.box, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    fold.body = box_add(fold.box, gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_widget_set_visible(fold.body, FALSE);

    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    box_add(content, gtk_image_new_from_icon_name("pan-end-symbolic"));
    fold.title = box_add(content, label_new("", NULL));
    fold.note = box_add(content, label_new("", "note"));
    fold.toggle = box_add(fold.heading, g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", content,
                                                     "has-frame", FALSE, "hexpand", TRUE, NULL));
    gtk_widget_add_css_class(fold.toggle, "unfold");
    g_signal_connect(fold.toggle, "toggled", G_CALLBACK(on_toggled), fold.body);
    fold_show(&fold, title, "");
    return fold;
}

void fold_show(const Fold *fold, const char *title, const char *note) {
    gtk_label_set_label(GTK_LABEL(fold->title), title);
    gtk_label_set_label(GTK_LABEL(fold->note), note);
    widget_set_name(fold->toggle, title);
}

bool fold_is_open(const Fold *fold) {
    return gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(fold->toggle));
}

void fold_open(const Fold *fold) {
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(fold->toggle), TRUE);
}
