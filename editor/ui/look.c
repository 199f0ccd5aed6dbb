/* The editor's look. */
#include "ui/look.h"

#include <adwaita.h>

const Palette *look_palette(void) {
    bool dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    return dark ? &dark_palette : &light_palette;
}

void look_add_style(const char *resource) {
    g_autoptr(GtkCssProvider) style = gtk_css_provider_new();
    gtk_css_provider_load_from_resource(style, resource);
    gtk_style_context_add_provider_for_display(gdk_display_get_default(), GTK_STYLE_PROVIDER(style),
                                               GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}
