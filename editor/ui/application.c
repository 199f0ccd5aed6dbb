/* The editor as a whole: its command line, its settings and its windows, one for each level. */
#include "ui/application.h"

struct _RondaApplication {
    AdwApplication parent;
};

G_DEFINE_FINAL_TYPE(RondaApplication, ronda_application, ADW_TYPE_APPLICATION)

static void activate(GApplication *application) {
    GtkWidget *window = gtk_application_window_new(GTK_APPLICATION(application));
    gtk_window_set_title(GTK_WINDOW(window), "Ronda");
    gtk_window_present(GTK_WINDOW(window));
}

static void ronda_application_class_init(RondaApplicationClass *class) {
    G_APPLICATION_CLASS(class)->activate = activate;
}

static void ronda_application_init(RondaApplication *self G_GNUC_UNUSED) {}

RondaApplication *ronda_application_new(void) {
    return g_object_new(RONDA_TYPE_APPLICATION, "application-id", RONDA_APPLICATION_ID, NULL);
}
