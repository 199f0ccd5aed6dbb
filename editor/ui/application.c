/* The editor as a whole: its command line, its look, and its windows. */
#include "ui/application.h"

#include "base/i18n.h"
#include "base/platform/platform.h"
#include "ui/motion.h"
#include "ui/opening.h"
#include "ui/recovery.h"
#include "ui/settings.h"
#include "ui/window.h"

struct _RondaApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(RondaApplication, ronda_application, ADW_TYPE_APPLICATION)

static void apply_color_scheme(GSettings *settings) {
    g_autofree char *name = g_settings_get_string(settings, "color-scheme");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       g_str_equal(name, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                                       : g_str_equal(name, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                                   : ADW_COLOR_SCHEME_DEFAULT);
}

static void startup(GApplication *application) {
    G_APPLICATION_CLASS(ronda_application_parent_class)->startup(application);
    platform_toolkit_started();
    ignore_made_up_motion();
    gtk_window_set_default_icon_name(RONDA_APPLICATION_ID);

    GSettings *settings = settings_get();
    g_autoptr(GAction) color_scheme = g_settings_create_action(settings, "color-scheme");
    g_action_map_add_action(G_ACTION_MAP(application), color_scheme);
    g_signal_connect(settings, "changed::color-scheme", G_CALLBACK(apply_color_scheme), NULL);
    apply_color_scheme(settings);
}

static void open_files(GApplication *application, GFile **files, int count,
                       const char *hint G_GNUC_UNUSED) {
    GtkWindow *window = gtk_application_get_active_window(GTK_APPLICATION(application));
    gboolean first = !window;
    if (first)
        window = ronda_window_new(GTK_APPLICATION(application));
    for (int i = 0; i < count; i++)
        open_file(window, files[i]);
    if (count == 0 || !gtk_widget_get_visible(GTK_WIDGET(window)))
        gtk_window_present(window);
    if (first)
        offer_drafts(window);
}

static void activate(GApplication *application) {
    open_files(application, NULL, 0, "");
}

static int handle_local_options(GApplication *application G_GNUC_UNUSED, GVariantDict *options) {
    if (!g_variant_dict_contains(options, "version"))
        return -1;
    g_print("ronda-editor %s\n", RONDA_VERSION);
    return EXIT_SUCCESS;
}

static void ronda_application_class_init(RondaApplicationClass *class) {
    GApplicationClass *application = G_APPLICATION_CLASS(class);
    application->startup = startup;
    application->activate = activate;
    application->open = open_files;
    application->handle_local_options = handle_local_options;
}

static void ronda_application_init(RondaApplication *self) {
    GApplication *application = G_APPLICATION(self);
    g_application_add_main_option(application, "version", 0, 0, G_OPTION_ARG_NONE,
                                  _("Show the version"), NULL);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_set_option_context_summary(
        application, _("Draw, check and play enemy patrols. Each level opens in a tab."));
}

RondaApplication *ronda_application_new(void) {
    g_set_application_name("Ronda");
    return g_object_new(RONDA_TYPE_APPLICATION, "application-id", RONDA_APPLICATION_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
