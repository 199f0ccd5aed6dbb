/* The palette of the level's enemy types, with ready-made ones to add. Choosing one arms the spawn
 * tool with it, and shows it in the inspector. */
#include "edit/types.h"
#include "base/i18n.h"
#include "draw/badges.h"
#include "edit/add.h"
#include "ui/canvas/private.h"
#include "ui/panels/chooser.h"
#include "ui/panels/panel.h"
#include "ui/panels/widgets.h"

enum {
    BADGE_SIZE = 24,
    MOST_HEIGHT = 9 * 36,
    MOST_LISTED = 200, /* Others are chosen in the inspector. */
};

G_DECLARE_FINAL_TYPE(RondaTypes, ronda_types, RONDA, TYPES, RondaPanel)

struct _RondaTypes {
    RondaPanel parent;
    RondaCanvas *canvas;
    GtkWidget *list;
    RondaChooser *adder;
};

G_DEFINE_FINAL_TYPE(RondaTypes, ronda_types, RONDA_TYPE_PANEL)

static RondaTypes *palette_of(gpointer widget) {
    return RONDA_TYPES(gtk_widget_get_ancestor(widget, ronda_types_get_type()));
}

/* By its id, so that nothing here outlasts the level that it is from. NULL for the plain guard. */
static RondaElement *type_of(GtkWidget *button) {
    const char *id = g_object_get_data(G_OBJECT(button), "type");
    const RondaLevel *level = ronda_document_get_level(panel_document(palette_of(button)));
    return id ? rn_level_find(level, RN_KIND_ENEMY_TYPE, id) : NULL;
}

static void choose(RondaTypes *self, RondaElement *type) {
    RondaCanvas *canvas = self->canvas;
    tools_choose_type(canvas->tools, type);
    if (tools_current(canvas->tools) != TOOL_ROUTE || type_is_fixed(type))
        canvas_choose_tool(canvas, TOOL_SPAWN);
    if (type && ronda_document_holds(canvas->document, type))
        ronda_document_select_only(canvas->document, type);
    gtk_widget_grab_focus(GTK_WIDGET(canvas));
    canvas_refresh(canvas);
    panel_queue_refresh(self);
}

static void on_clicked(GtkWidget *button) {
    choose(palette_of(button), type_of(button));
}

static void draw_badge(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                       gpointer button) {
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * density, height * density);
    cairo_surface_set_device_scale(image, density, density);
    Scene scene = canvas_scene(palette_of(area)->canvas);
    Pen pen = pen_for_paths(image, (RnBox){.most = {width, height}}, NULL);
    RondaVector middle = {width / 2.0, height / 2.0};
    const RondaElement *type = type_of(button);
    if (type) {
        Badge badge = badge_of(&scene, type);
        paint_badge(&pen, &badge, middle, BADGE_SIZE / 2.0 - 1.5, scene.palette->rim);
    } else {
        pen_diamond(&pen, middle, 10, scene.palette->outline);
        pen_diamond(&pen, middle, 8, scene.palette->spawn);
    }
    pen_finish(&pen);
    cairo_set_source_surface(cairo, image, 0, 0);
    cairo_paint(cairo);
    cairo_surface_destroy(image);
}

static GtkWidget *button_new(void) {
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", line, "has-frame", FALSE,
                                     "focus-on-click", FALSE, NULL);
    GtkDrawingArea *badge =
        box_add(line, g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", BADGE_SIZE,
                                   "content-height", BADGE_SIZE, NULL));
    gtk_drawing_area_set_draw_func(badge, draw_badge, button, NULL);
    gtk_label_set_max_width_chars(box_add(line, label_new("", NULL)), 12);
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), NULL);
    return button;
}

/* A button is used again where there is one. Returns the next. */
static GtkWidget *show_type(RondaTypes *self, GtkWidget *button, const RondaElement *type) {
    button = button ? button : box_add(self->list, button_new());
    GtkWidget *line = gtk_button_get_child(GTK_BUTTON(button));
    g_autofree char *title = type ? type_title(type) : g_strdup(_("No Type"));
    g_object_set_data_full(G_OBJECT(button), "type", g_strdup(id_of(type)), g_free);
    GtkLabel *label = GTK_LABEL(gtk_widget_get_last_child(line));
    if (!g_str_equal(title, gtk_label_get_text(label))) {
        gtk_label_set_text(label, title);
        gtk_widget_set_tooltip_text(button, title);
        widget_set_name(button, title);
    }
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 type == tools_type(self->canvas->tools));
    gtk_widget_queue_draw(gtk_widget_get_first_child(line));
    return gtk_widget_get_next_sibling(button);
}

static void refresh(RondaPanel *panel) {
    RondaTypes *self = RONDA_TYPES(panel);
    if (!self->canvas)
        return;
    GtkWidget *button = show_type(self, gtk_widget_get_first_child(self->list), NULL);
    const RondaLevel *level = ronda_document_get_level(panel_document(self));
    int listed = 0;
    RN_EACH (type, level, RN_KIND_ENEMY_TYPE) {
        if (listed++ == MOST_LISTED)
            break;
        if (rn_level_find(level, RN_KIND_ENEMY_TYPE, id_of(type)) == type)
            button = show_type(self, button, type);
    }
    for (GtkWidget *next; button; button = next) {
        next = gtk_widget_get_next_sibling(button);
        gtk_box_remove(GTK_BOX(self->list), button);
    }
}

static void list_ready(gpointer self, GMenu *options) {
    const RondaLevel *level = ronda_document_get_level(panel_document(self));
    for (const ReadyType *ready = ready_types; ready->id; ready++)
        if (!rn_level_find(level, RN_KIND_ENEMY_TYPE, ready->id))
            chooser_offer(options, ready->id, _(ready->label));
    g_autoptr(GMenu) last = g_menu_new();
    chooser_offer(last, "", _("Blank Type"));
    g_menu_append_section(options, NULL, G_MENU_MODEL(last));
}

static void add_ready(gpointer self, const char *id) {
    const ReadyType *ready = ready_types;
    while (ready->id && !g_str_equal(ready->id, id))
        ready++;
    RondaDocument *document = panel_document(self);
    RondaElement *type =
        ready->id ? edit_add_ready_type(document, ready) : edit_add(document, RN_KIND_ENEMY_TYPE);
    if (type)
        choose(self, type);
    else
        ronda_document_notice(document, _("The level has too many enemy types."));
}

static void ronda_types_class_init(RondaTypesClass *class) {
    RONDA_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "types");
}

static void ronda_types_init(RondaTypes *self) {
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
    box_add(column, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "vscrollbar-policy", GTK_POLICY_EXTERNAL,
                                 "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                                 "max-content-height", MOST_HEIGHT, NULL));
    self->adder =
        box_add(column, ronda_chooser_new_menu(_("Add a Type"), list_ready, add_ready, self));
    ronda_chooser_show(self->adder, NULL, _("Add a Type"));
    gtk_widget_set_size_request(column, 128, -1);
    adw_bin_set_child(ADW_BIN(self), column);
}

void canvas_add_types(RondaCanvas *self, GtkBox *column) {
    RondaTypes *types = ronda_panel_new(ronda_types_get_type(), self->document, self->playback);
    types->canvas = self;
    gtk_box_append(column, GTK_WIDGET(types));
    panel_queue_refresh(types);
}
