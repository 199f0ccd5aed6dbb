/* Stretches of text, and messages made from patterns. */
#include "base/text.h"

enum {
    LONGEST_COMPARED = 48,
    LONGEST_MESSAGE = 2048,
};

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

bool rn_text_is(RnText text, const char *word) {
    size_t i = 0;
    while (i < text.length && word[i] && lower(text.start[i]) == word[i])
        i++;
    return i == text.length && !word[i];
}

/* Edit distance, in which swapping two neighbours counts once: "wiat" is next to "wait". */
int rn_text_distance(const char *a, const char *b) {
    int cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    int rows = least((int)strlen(a), LONGEST_COMPARED);
    int columns = least((int)strlen(b), LONGEST_COMPARED);
    int last = 0;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            last = i + j;
            if (i && j) {
                last = least(cost[i - 1][j], cost[i][j - 1]) + 1;
                last = least(last, cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                last = least(last, cost[i - 2][j - 2] + 1);
            cost[i][j] = last;
        }
    }
    return last;
}

void rn_text_copy(char *buffer, size_t size, RnText text) {
    const char *ending = "";
    if (text.length >= size) {
        ending = "…";
        text.length = size - sizeof "…";
        /* NOLINTNEXTLINE(clang-analyzer-core.*): it was longer still. */
        while (text.length && (text.start[text.length] & 0xC0) == 0x80)
            text.length--;
    }
    if (text.length)
        memcpy(buffer, text.start, text.length);
    memcpy(buffer + text.length, ending, strlen(ending) + 1);
}

void rn_text_expand(char *buffer, size_t size, const char *pattern, const char *const details[3]) {
    char whole[LONGEST_MESSAGE];
    size_t length = 0;
    for (const char *c = pattern; *c && length < sizeof whole; c++) {
        if (c[0] != '{' || c[1] < '0' || c[1] > '2' || c[2] != '}') {
            whole[length++] = *c;
            continue;
        }
        for (const char *d = details[c[1] - '0']; d && *d && length < sizeof whole; d++)
            whole[length++] = *d;
        c += 2;
    }
    rn_text_copy(buffer, size, (RnText){whole, length});
}
