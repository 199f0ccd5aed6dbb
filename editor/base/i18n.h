/* Translations, for both programs. Include this where you would <glib/gi18n.h>. */
#pragma once

#undef N_ /* The runtime has its own, which marks the same. */
#include <glib/gi18n.h>

/* Call early in main: takes up the user's locale and finds the catalogues. */
void i18n_init(void);

/* gettext, as an RnTranslate. */
const char *translate(const char *english);
