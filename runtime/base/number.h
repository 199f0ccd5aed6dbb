/* Numbers as text, the same in every locale. */
#pragma once

#include "base/text.h"

typedef struct RnNumberText {
    char text[32];
    int length;
} RnNumberText;

/* Reads a decimal such as "-1.5", "+5", ".5" or "1e2" from the start of the text. Returns the
 * bytes that it took, 0 if there is none. One too large for a double reads as infinite. */
size_t rn_number_scan(RnText text, double *number);

/* Takes a text that is all one short number without an exponent, as nearly every one in a level is.
 * Its digits and its power of ten are both exact, so their quotient is correctly rounded. */
static inline bool rn_number_scan_plain(RnText text, double *number) {
    if (!text.length || text.length > 15)
        return false;
    size_t start = text.length > 1 && *text.start == '-';
    int64_t whole = 0;
    int64_t power = 0; /* Until the point. */
    for (size_t i = start; i < text.length; i++) {
        unsigned digit = (unsigned char)text.start[i] - (unsigned)'0';
        if (digit <= 9) {
            whole = whole * 10 + digit;
            power *= 10;
        } else if (text.start[i] == '.' && !power && i > start) {
            power = 1;
        } else {
            return false;
        }
    }
    whole = start ? -whole : whole;
    *number = power ? (double)whole / (double)power : (double)whole;
    return true;
}

/* The shortest decimal that reads back as this finite number. */
RnNumberText rn_number_text(double number);

/* A whole number with its thousands set off, for stating a limit: "2,000,000". */
RnNumberText rn_limit_text(double number);
