/* What floats over the canvas: the tool bar, with its rarer tools folded away, and the hint. */
#include "base/i18n.h"
#include "document/view.h"
#include "ui/canvas/private.h"

/* A click leaves the keyboard with the canvas. */
static GtkWidget *button_new(const char *icon, const char *label, const char *tip) {
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "focus-on-click", FALSE, "tooltip-text", tip, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                   -1);
    return button;
}

static GtkWidget *tool_button_new(RondaCanvas *self, const ToolRow *row) {
    g_autofree char *icon = g_strdup_printf("ronda-tool-%s-symbolic", row->name);
    /* Translators: a tool's name and its key. */
    g_autofree char *tip = g_strdup_printf(_("%s (%c)"), _(row->label), g_ascii_toupper(row->key));
    GtkWidget *button = button_new(icon, _(row->label), row->key ? tip : _(row->label));
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", row->name);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "canvas.tool");
    gtk_widget_add_css_class(button, "tool");
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(gtk_widget_grab_focus), self);
    return button;
}

static GtkWidget *column_new(RondaCanvas *self, Shelf shelf) {
    GtkWidget *column = canvas_add_bar(self, GTK_ALIGN_START);
    for (ToolId tool = 0; tool < TOOL_COUNT; tool++)
        if (tool_rows[tool].shelf == shelf)
            gtk_box_append(GTK_BOX(column), tool_button_new(self, &tool_rows[tool]));
    return column;
}

static void unfold_for_tool(RondaCanvas *self) {
    Shelf shelf = tool_rows[tools_current(self->tools)].shelf;
    if (tools_current(self->tools) == TOOL_SPAWN)
        shelf = SHELF_ENEMIES;
    if (shelf != SHELF_USUAL)
        gtk_toggle_button_set_active(self->folds[shelf], TRUE);
}

/* They unfold into one place. */
static void fold_the_others(GtkToggleButton *fold, RondaCanvas *self) {
    for (Shelf shelf = SHELF_MORE; gtk_toggle_button_get_active(fold) && shelf < SHELF_COUNT;
         shelf++)
        if (self->folds[shelf] != fold)
            gtk_toggle_button_set_active(self->folds[shelf], FALSE);
}

static GtkWidget *fold_button_new(RondaCanvas *self, Shelf shelf, const char *icon,
                                  const char *label) {
    GtkWidget *column = column_new(self, shelf);
    if (shelf == SHELF_ENEMIES)
        canvas_add_types(self, GTK_BOX(column));
    GtkWidget *button = button_new(icon, label, label);
    g_object_bind_property(button, "active", column, "visible", G_BINDING_SYNC_CREATE);
    g_signal_connect(button, "toggled", G_CALLBACK(fold_the_others), self);
    self->folds[shelf] = GTK_TOGGLE_BUTTON(button);
    return button;
}

static GtkWidget *snap_button_new(RondaCanvas *self) {
    ronda_document_set_snapping(self->document, ronda_document_keeps_to_grid(self->document));
    GtkWidget *button = button_new("ronda-snap-symbolic", _("Snap"),
                                   _("Snap to the Grid, Corners and Walls (Ctrl+G)"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.snap");
    gtk_widget_add_css_class(button, "snap");
    return button;
}

void canvas_add_tool_bar(RondaCanvas *self) {
    GtkBox *usual = GTK_BOX(column_new(self, SHELF_USUAL));
    gtk_box_append(usual, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(usual,
                   fold_button_new(self, SHELF_ENEMIES, "ronda-enemies-symbolic", _("Enemies")));
    gtk_box_append(
        usual, fold_button_new(self, SHELF_STEALTH, "ronda-stealth-symbolic", _("Stealth Tools")));
    gtk_box_append(
        usual, fold_button_new(self, SHELF_MORE, "view-more-horizontal-symbolic", _("More Tools")));
    gtk_box_append(usual, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(usual, snap_button_new(self));
    g_signal_connect(self, "notify::tool", G_CALLBACK(unfold_for_tool), NULL);

    self->hint = g_object_ref_sink(g_object_new(
        GTK_TYPE_LABEL, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_END, "can-target", FALSE,
        "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "ellipsize",
        PANGO_ELLIPSIZE_END, "lines", 4, NULL));
    gtk_widget_add_css_class(GTK_WIDGET(self->hint), "hint");
    gtk_widget_set_parent(GTK_WIDGET(self->hint), GTK_WIDGET(self));
}
