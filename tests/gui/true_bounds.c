/* Preloaded into the editor, so that the tests point at where its widgets really are.
 *
 * From 4.10 on, GTK tells AT-SPI a widget's place by adding up its ancestors' offsets, and leaves
 * out each one's border and padding. This gives it offsets that add up. */
#include <gtk/gtk.h>

#if GTK_CHECK_VERSION(4, 10, 0)

static gboolean get_bounds(GtkAccessible *accessible, int *x, int *y, int *width, int *height) {
    GtkWidget *widget = GTK_WIDGET(accessible);
    GtkWidget *parent = gtk_widget_get_parent(widget) ? gtk_widget_get_parent(widget) : widget;
    graphene_rect_t own;
    graphene_rect_t around;
    if (!gtk_widget_compute_bounds(widget, parent, &own) ||
        !gtk_widget_compute_bounds(parent, parent, &around))
        return FALSE;
    *x = (int)(own.origin.x - around.origin.x);
    *y = (int)(own.origin.y - around.origin.y);
    *width = (int)own.size.width;
    *height = (int)own.size.height;
    return TRUE;
}

/* Before any subclass has copied the interface. */
__attribute__((constructor)) static void replace_get_bounds(void) {
    gpointer widgets = g_type_class_ref(GTK_TYPE_WIDGET);
    GtkAccessibleInterface *interface =
        g_type_interface_peek(widgets, g_type_from_name("GtkAccessible"));
    interface->get_bounds = get_bounds;
    g_unsetenv("LD_PRELOAD"); /* It is not for the programs that GTK starts. */
}

#endif

/* What the editor starts, such as a browser, has neither GTK nor the sanitizers to offer this. */
__attribute__((constructor)) static void spare_other_programs(void) {
    g_unsetenv("LD_PRELOAD");
}
