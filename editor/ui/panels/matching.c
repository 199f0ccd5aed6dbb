/* How well the words that a designer typed fit the name of something. */
#include "ui/panels/matching.h"

#include "base/i18n.h"
#include "ui/panels/kinds.h"
#include "ui/panels/words.h"

/* Appends the words of a text in lower case and without accents, each after a space. */
static void append_words(GString *words, const char *text) {
    g_autofree char *folded = g_utf8_casefold(text ? text : "", -1);
    g_autofree char *apart = g_utf8_normalize(folded, -1, G_NORMALIZE_ALL);
    bool in_word = false;
    for (const char *at = apart; *at; at = g_utf8_next_char(at)) {
        gunichar letter = g_utf8_get_char(at);
        if (g_unichar_ismark(letter))
            continue;
        if (g_unichar_isalnum(letter))
            g_string_append_unichar(in_word ? words : g_string_append_c(words, ' '), letter);
        in_word = g_unichar_isalnum(letter);
    }
}

static bool holds_each(const GString *words, const GString *query, bool at_starts) {
    g_auto(GStrv) wanted = g_strsplit(query->str + 1, " ", -1);
    for (char **word = wanted; *word; word++) {
        g_autofree char *part = g_strconcat(at_starts ? " " : "", *word, NULL);
        if (!strstr(words->str, part))
            return false;
    }
    return true;
}

WordFit fit_of(const char *query, const char *title, const char *aliases, const char *description) {
    g_autoptr(GString) wanted = g_string_new("");
    g_autoptr(GString) words = g_string_new("");
    append_words(wanted, query);
    append_words(words, title);
    if (!wanted->len)
        return FIT_NONE;
    if (g_str_has_prefix(words->str, wanted->str))
        return words->len == wanted->len ? FIT_WHOLE : FIT_START;
    if (holds_each(words, wanted, false))
        return holds_each(words, wanted, true) ? FIT_WORDS : FIT_INSIDE;
    append_words(words, aliases);
    if (holds_each(words, wanted, true))
        return FIT_ALIAS;
    append_words(words, description);
    return holds_each(words, wanted, true) ? FIT_DESCRIPTION : FIT_NONE;
}

WordFit attribute_fit(const char *query, RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    if (row->group == RN_GROUP_HIDDEN)
        return FIT_NONE;
    g_autoptr(GString) aliases = g_string_new(row->name);
    if (row->group > RN_GROUP_MORE)
        g_string_append_printf(aliases, " %s", group_title(row->group));
    for (int i = 0; row->type == RN_TYPE_CHOICE && row->choices[i]; i++)
        g_string_append_printf(aliases, " %s", choice_label(attribute, row->choices[i]));
    return fit_of(query, translate(row->label), aliases->str, translate(row->description));
}

WordFit kind_fit(const char *query, RnKind kind) {
    return fit_of(query, kind_heading(kind), translate(rn_kinds[kind].label),
                  translate(rn_kinds[kind].description));
}
