/* Translations, for both programs. */
#include "base/i18n.h"

#include "base/folders.h"

#include <locale.h>
#include <string.h>

void i18n_init(void) {
    setlocale(LC_ALL, "");
    /* Jansson aborts on a decimal point of several bytes, as Pashto has. */
    if (strlen(localeconv()->decimal_point) > 1)
        setlocale(LC_NUMERIC, "C");
    g_autofree char *catalogues = data_folder(DATA_CATALOGUES);
    bindtextdomain(GETTEXT_PACKAGE, catalogues);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

const char *translate(const char *english) {
    return english && *english ? gettext(english) : english;
}
