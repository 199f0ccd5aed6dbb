/* The wording of every error, and filling in a RondaError. */
#pragma once

#include "base/text.h"

/* The English pattern of an error, for rn_text_expand with the error's details.
 * NULL for a number that is no code. */
const char *rn_error_pattern(RondaErrorCode code);

/* Fills in the error, if there is one, and returns false. Takes up to three strings as details:
 * `return rn_fail(error, RONDA_ERROR_MISSING_ATTRIBUTE, "node", "x");` */
#define rn_fail(error, code, ...) rn_fail_with(error, code, (const char *[3]){__VA_ARGS__})
#define rn_fail_memory(error) rn_fail(error, RONDA_ERROR_OUT_OF_MEMORY, NULL)

void rn_error_set(RondaError *error, RondaErrorCode code, const char *const details[3]);

/* Puts "file:line: " before the message, or "file: " for line 0. */
void rn_error_locate(RondaError *error, const char *file, int line);

static inline bool rn_fail_with(RondaError *error, RondaErrorCode code,
                                const char *const details[3]) {
    rn_error_set(error, code, details);
    return false;
}
