/* The server's limits on a client, just above and below, with a clock of the test's own. */
#include "server/guard.h"
#include "support/test.h"

static Farewell farewell;

static bool admits(Guard *guard, double now, Request request) {
    uint8_t bytes[REQUEST_LIMIT];
    size_t size = request_write(&request, bytes);
    return guard_admit(guard, now, bytes, size, &request, &farewell);
}

static Guard joined(void) {
    Guard guard = guard_new(0);
    ck_assert(admits(&guard, 0, (Request){REQUEST_JOIN, "yard"}));
    return guard;
}

static bool lasts_an_hour(double rate, Request request) {
    Guard guard = joined();
    for (int i = 0; i < 3600 * rate; i++)
        if (!admits(&guard, i / rate, request))
            return false;
    return true;
}

TEST(a_clock_that_runs_a_little_fast_is_no_offence) {
    ck_assert(lasts_an_hour(61, (Request){REQUEST_STEP, .x = -600, 800}));
    ck_assert(!lasts_an_hour(62, (Request){REQUEST_STEP, .x = -600, 800}));
    ck_assert_int_eq(farewell, FAREWELL_TOO_FAST);
    ck_assert(lasts_an_hour(120, (Request){REQUEST_SHOOT, .x = 1}));
    ck_assert(!lasts_an_hour(121, (Request){REQUEST_SHOOT, .x = 1}));
    ck_assert_int_eq(farewell, FAREWELL_TOO_MANY);
}

TEST(steps_that_the_network_held_up_may_come_at_once_but_cannot_be_saved_for_long) {
    Guard guard = joined();
    int count = 0;
    while (admits(&guard, 1000, (Request){REQUEST_STEP, .x = FULL_STEP}))
        count++;
    ck_assert(count >= PATIENCE * 60 && count < (PATIENCE + 1) * 60);
}

TEST(a_zones_name_is_never_a_path_and_comes_first) {
    const char *names[] = {"", "../yard", "a/b", "yard.xml", "a b"};
    for (int i = 0; i < RN_COUNT(names); i++) {
        Guard guard = guard_new(0);
        Request request = {REQUEST_JOIN};
        g_strlcpy(request.zone, names[i], NAME_SIZE);
        ck_assert(!admits(&guard, 0, request) && farewell == FAREWELL_MALFORMED);
    }
    Guard guard = guard_new(0);
    ck_assert(!admits(&guard, 0, (Request){REQUEST_STEP}));
    ck_assert(admits(&guard, 0, (Request){REQUEST_JOIN, "Thirty-two_letters_0123456789012"}));
}
