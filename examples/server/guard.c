/* Judging what one client sends, before any of it reaches a zone. */
#include "guard.h"

#include <math.h>

/* No two clocks agree, so an honest client may be a little quick. */
static const double steps_a_second = 1.02 * RONDA_TICKS_PER_SECOND;

/* It starts with a second's worth in hand. */
Guard guard_new(double now) {
    return (Guard){.heard = now, .requests = REQUESTS_A_SECOND, .steps = steps_a_second};
}

static bool refuse(Farewell *farewell, Farewell reason) {
    *farewell = reason;
    return false;
}

bool guard_admit(Guard *guard, double now, const uint8_t *bytes, size_t size, Request *request,
                 Farewell *farewell) {
    double waited = now - guard->heard;
    guard->heard = now;
    guard->requests =
        fmin(guard->requests + waited * REQUESTS_A_SECOND, PATIENCE * REQUESTS_A_SECOND);
    guard->steps = fmin(guard->steps + waited * steps_a_second, PATIENCE * steps_a_second);

    if (size > REQUEST_LIMIT)
        return refuse(farewell, FAREWELL_OVERSIZED);
    if (!request_read(bytes, size, request) || guard->joined == (request->type == REQUEST_JOIN))
        return refuse(farewell, FAREWELL_MALFORMED);
    guard->joined = true;
    if (--guard->requests < 0)
        return refuse(farewell, FAREWELL_TOO_MANY);
    double step = request->type == REQUEST_STEP ? hypot(request->x, request->y) / FULL_STEP : 0;
    guard->steps -= step;
    return (step <= 1 && guard->steps >= 0) || refuse(farewell, FAREWELL_TOO_FAST);
}
