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

/* The shortest decimal that reads back as this finite number. */
RnNumberText rn_number_text(double number);

/* A whole number with its thousands set off, for stating a limit: "2,000,000". */
RnNumberText rn_limit_text(double number);
