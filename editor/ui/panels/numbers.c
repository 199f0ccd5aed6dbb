/* Numbers and times as designers read and type them. */
#include "ui/panels/numbers.h"

#include "base/number.h"
#include "level/timing.h"

#include <locale.h>
#include <ronda/world.h>

char *number_text(double number) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    double rounded = g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.7g", number), NULL);
    char *text = g_strdup(rn_number_text(rounded).text);
    return *localeconv()->decimal_point == ',' ? g_strdelimit(text, ".", ',') : text;
}

gboolean number_read(const char *text, double *number) {
    g_autofree char *plain = g_strstrip(g_strdelimit(g_strdup(text), ",", '.'));
    return *plain && rn_number_scan(rn_text(plain), number) == strlen(plain) && isfinite(*number);
}

char *seconds_text(int64_t ticks) {
    return number_text(round((double)ticks * 100 / RONDA_TICKS_PER_SECOND) / 100);
}

char *clock_text(int64_t ticks) {
    const int64_t per_minute = 60 * RONDA_TICKS_PER_SECOND;
    long long minutes = ticks / per_minute;
    double seconds = (double)(ticks % per_minute) / RONDA_TICKS_PER_SECOND;
    if (minutes < 60)
        return g_strdup_printf("%lld:%05.2f", minutes, seconds);
    return g_strdup_printf("%lld:%02lld:%05.2f", minutes / 60, minutes % 60, seconds);
}

gboolean clock_read(const char *text, int64_t *ticks) {
    g_auto(GStrv) parts = g_strsplit(text, ":", 3);
    double seconds = 0;
    for (char **part = parts; *part; part++) {
        double number;
        if (!number_read(*part, &number) || number < 0 || **part == '-')
            return FALSE;
        seconds = seconds * 60 + number;
    }
    if (!*parts || seconds * RONDA_TICKS_PER_SECOND > (double)RONDA_LAST_TICK)
        return FALSE;
    *ticks = rn_wait_ticks(seconds);
    return TRUE;
}
