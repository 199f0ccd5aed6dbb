/* Numbers and times as designers read and type them. Free the strings with g_free. */
#pragma once

#include <glib.h>
#include <stdint.h>

/* To seven digits, with the locale's decimal mark. */
char *number_text(double number);

/* Takes "1.5" and "1,5". FALSE for anything but one finite number. */
gboolean number_read(const char *text, double *number);

/* Ticks as seconds to two decimals, which tell every tick apart: "12.42". */
char *seconds_text(int64_t ticks);

/* Ticks as "0:07.35", and back. Hours may come first, and plain seconds will do. */
char *clock_text(int64_t ticks);
gboolean clock_read(const char *text, int64_t *ticks);
