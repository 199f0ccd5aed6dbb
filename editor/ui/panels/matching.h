/* How well the words that a designer typed fit the name of something. */
#pragma once

#include "level/table.h"

typedef enum WordFit {
    FIT_NONE,
    FIT_DESCRIPTION, /* Each word is somewhere in its names or its description. */
    FIT_ALIAS,       /* In its title or its other names. */
    FIT_INSIDE,      /* In its title. */
    FIT_WORDS,       /* Each begins a word of its title. */
    FIT_START,
    FIT_WHOLE,
} WordFit;

/* Letter case, accents and the order of words aside. The last two may be NULL. */
WordFit fit_of(const char *query, const char *title, const char *aliases, const char *description);

/* An attribute also goes by its name in the file, its choices and its group. */
WordFit attribute_fit(const char *query, RnAttribute attribute);
WordFit kind_fit(const char *query, RnKind kind);
