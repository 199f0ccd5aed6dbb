/* Judging what one client sends, before any of it reaches a zone. */
#pragma once

#include "protocol.h"

enum {
    REQUESTS_A_SECOND = 2 * RONDA_TICKS_PER_SECOND,
    PATIENCE = 10, /* Seconds: the longest silence, and so the most that may arrive all at once. */
};

/* Allowances that fill with time. */
typedef struct Guard {
    double heard; /* When it last sent anything, or connected. */
    double requests;
    double steps; /* Full ones. */
    bool joined;
} Guard;

Guard guard_new(double now);

/* Either fills in the request, or returns false with the reason to drop the client. */
bool guard_admit(Guard *guard, double now, const uint8_t *bytes, size_t size, Request *request,
                 Farewell *farewell);
