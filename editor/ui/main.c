/* ronda-editor [FILE...] */
#include "base/i18n.h"
#include "base/platform/platform.h"
#include "ui/application.h"

int main(int argc, char **argv) {
    /* GApplication reads the arguments anew where it must. */
    if (platform_hand_over(platform_start(argv)))
        return EXIT_SUCCESS;
    i18n_init();
    gtk_disable_setlocale();
    g_autoptr(RondaApplication) application = ronda_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
