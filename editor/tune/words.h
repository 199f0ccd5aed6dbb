/* Tunings and suggestions in sentences, translated and as plain text. Free each with g_free. */
#pragma once

#include "tune/suggest.h"
#include "tune/tuning.h"

/* A level's difficulty in a word or two, to set beside another: "1.50 s", or "no way". */
char *difficulty_text(const Analysis *analysis);

/* What came of it, or how near it came. */
char *tuning_summary(const Tuning *tuning);

/* With the node's name, and without. */
char *retiming_text(const Retiming *change);
char *retiming_tag(const Retiming *change);

char *suggestion_summary(const Suggestion *suggestion);
