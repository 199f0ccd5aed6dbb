/* The page of a window with no level: ways to begin, the examples and the recent files. */
#include "ui/welcome.h"

#include "bake/bake.h"
#include "base/folders.h"
#include "base/i18n.h"
#include "base/runtime.h"
#include "draw/picture.h"
#include "level/sharing.h"
#include "ui/look.h"
#include "ui/opening.h"
#include "ui/settings.h"

enum {
    THUMBNAIL_WIDTH = 180,
    THUMBNAIL_HEIGHT = 150,
    SHRINKAGE = 3,
};

struct _RondaWelcome {
    AdwBin parent;
    GtkWidget *example_group;
    GtkGrid *examples;
    GtkWidget *recent_group;
    GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE(RondaWelcome, ronda_welcome, ADW_TYPE_BIN)

static void opens(GtkWidget *widget, const char *action, const char *path, const char *name) {
    gtk_actionable_set_action_target_value(GTK_ACTIONABLE(widget), g_variant_new_bytestring(path));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(widget), action);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

/* Painted larger and shrunk, so that nodes and arrows are in proportion to the small picture. */
static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cr, int width, int height,
                           gpointer level) {
    g_auto(RnReport) report = {0};
    bake_for_links(level, NULL, NULL);
    rn_check(&report, level);
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    Scene scene = {
        .report = &report,
        .palette = look_palette(),
        .world = world,
        .hide_grid = true,
        .hide_labels = true,
    };
    scene.viewport = picture_viewport(&scene, width * SHRINKAGE, height * SHRINKAGE);
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(area));
    cairo_surface_t *image = picture_image(&scene, density);
    cairo_surface_set_device_scale(image, density * SHRINKAGE, density * SHRINKAGE);
    cairo_set_source_surface(cr, image, 0, 0);
    cairo_paint(cr);
    cairo_surface_destroy(image);
}

/* Takes over the level. */
static GtkWidget *example_new(RondaLevel *level, const char *path) {
    g_autofree char *file_name = g_filename_display_basename(path);
    const char *name = rn_string(level->root, RN_LEVEL_NAME);
    if (!name)
        name = file_name;
    GtkWidget *thumbnail = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL_WIDTH,
                                        "content-height", THUMBNAIL_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(thumbnail), draw_thumbnail, level,
                                   (GDestroyNotify)ronda_level_free);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), thumbnail, G_CONNECT_SWAPPED);

    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
    gtk_box_append(box, thumbnail);
    gtk_box_append(box,
                   g_object_new(GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END,
                                "margin-top", 8, "margin-bottom", 8, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                                     "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(button, "card");
    opens(button, "win.open-example", path, name);
    return button;
}

static int compare_paths(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void list_examples(RondaWelcome *self) {
    g_autofree char *folder = data_folder(DATA_EXAMPLES);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; listing && (name = g_dir_read_name(listing));)
        if (g_str_has_suffix(name, ".ronda"))
            g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
    g_ptr_array_sort(paths, compare_paths);

    int count = 0;
    for (guint i = 0; i < paths->len; i++) {
        RondaLevel *level = level_load(paths->pdata[i], NULL);
        if (!level)
            continue;
        gtk_grid_attach(self->examples, example_new(level, paths->pdata[i]), count % 4, count / 4,
                        1, 1);
        count++;
    }
    gtk_widget_set_visible(self->example_group, count > 0);
}

static void list_recent(RondaWelcome *self) {
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->recent, 0));)
        gtk_list_box_remove(self->recent, GTK_WIDGET(row));
    g_auto(GStrv) paths = settings_list_recent();
    for (char **path = paths; *path; path++) {
        g_autofree char *name = g_filename_display_basename(*path);
        g_autofree char *folder = folder_for_display(*path);
        GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
        g_object_set(row, "title", name, "subtitle", folder, "activatable", TRUE, NULL);
        opens(row, "win.open-path", *path, name);
        gtk_list_box_append(self->recent, row);
    }
    gtk_widget_set_visible(self->recent_group, *paths != NULL);
}

static void ronda_welcome_class_init(RondaWelcomeClass *class) {
    GtkWidgetClass *widget = GTK_WIDGET_CLASS(class);
    gtk_widget_class_set_template_from_resource(widget, "/org/ronda/Editor/welcome.ui");
    gtk_widget_class_bind_template_child(widget, RondaWelcome, example_group);
    gtk_widget_class_bind_template_child(widget, RondaWelcome, examples);
    gtk_widget_class_bind_template_child(widget, RondaWelcome, recent_group);
    gtk_widget_class_bind_template_child(widget, RondaWelcome, recent);
}

/* Only once it is seen: a window that opens on a level need not read the examples. */
static void on_realize(RondaWelcome *self) {
    list_examples(self);
    list_recent(self);
    g_signal_connect_object(settings_get(), "changed::recent-files", G_CALLBACK(list_recent), self,
                            G_CONNECT_SWAPPED);
}

static void ronda_welcome_init(RondaWelcome *self) {
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect(self, "realize", G_CALLBACK(on_realize), NULL);
}

GtkWidget *ronda_welcome_new(void) {
    return g_object_new(ronda_welcome_get_type(), NULL);
}
