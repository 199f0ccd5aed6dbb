/* Translations, for both programs. */
#include "base/i18n.h"

#include <locale.h>
#include <string.h>

gboolean running_uninstalled(void) {
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    return program && g_str_has_prefix(program, BUILD_DIR G_DIR_SEPARATOR_S);
}

void i18n_init(void) {
    setlocale(LC_ALL, "");
    /* Jansson aborts on a decimal point of several bytes, as Pashto has. */
    if (strlen(localeconv()->decimal_point) > 1)
        setlocale(LC_NUMERIC, "C");
    bindtextdomain(GETTEXT_PACKAGE, running_uninstalled() ? BUILD_DIR "/po" : LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *translate(const char *english) {
    return english && *english ? gettext(english) : english;
}
