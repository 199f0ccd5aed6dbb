/* Stretches of text, and messages made from patterns. */
#pragma once

#include <ronda/base.h>

#include <string.h>

/* Marks English for translators. The runtime never translates; the editor looks it up. */
#ifndef N_
#define N_(text) (text)
#endif

/* Bytes that belong to someone else, with no NUL at the end. */
typedef struct RnText {
    const char *start;
    size_t length;
} RnText;

static inline RnText rn_text(const char *string) {
    return (RnText){string, strlen(string)};
}

static inline bool rn_is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline RnText rn_text_trim(RnText text) {
    while (text.length && rn_is_space(text.start[0])) {
        text.start++;
        text.length--;
    }
    while (text.length && rn_is_space(text.start[text.length - 1]))
        text.length--;
    return text;
}

/* For names of a few letters, on which calling strcmp costs more than comparing. */
static inline bool rn_same_name(const char *a, const char *b) {
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
}

/* Whether the text is this lower-case word, in any letter case. */
bool rn_text_is(RnText text, const char *word);

/* How many letters must change to turn one name into the other, letter case aside. */
int rn_text_distance(const char *a, const char *b);

/* Copies text as a string. What does not fit gives way to "…", between two characters. */
void rn_text_copy(char *buffer, size_t size, RnText text);

/* Writes the pattern with "{0}", "{1}" and "{2}" replaced by the details. */
void rn_text_expand(char *buffer, size_t size, const char *pattern, const char *const details[3]);
