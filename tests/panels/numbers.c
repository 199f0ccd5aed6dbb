/* Numbers and times as designers read and type them. */
#include "ui/panels/numbers.h"
#include "support/test.h"

TEST(a_number_may_have_a_point_or_a_comma) {
    double number = 0;
    ck_assert(number_read(" 1,5 ", &number) && number == 1.5);
    ck_assert(number_read("-.25", &number) && number == -0.25);
    const char *refused[] = {"", "1,5,5", "2 s", "nan", "1e999"};
    for (int i = 0; i < RN_COUNT(refused); i++)
        ck_assert_msg(!number_read(refused[i], &number), "took “%s”", refused[i]);
}

TEST(a_number_shows_without_rounding_noise) {
    g_autofree char *text = number_text(0.1 + 0.2);
    ck_assert_str_eq(text, "0.3");
}

TEST(every_tick_reads_back_from_the_clock) {
    for (int64_t tick = 0; tick < RONDA_LAST_TICK; tick += 1 + tick / 5000) {
        g_autofree char *text = clock_text(tick);
        int64_t read = -1;
        require(clock_read(text, &read) && read == tick, "“%s” is not %lld", text, (long long)tick);
    }
}

TEST(a_time_is_seconds_with_any_minutes_and_hours_before) {
    int64_t tick = 0;
    ck_assert(clock_read("90", &tick) && tick == 5400);
    ck_assert(clock_read("1:30,5", &tick) && tick == 5430);
    ck_assert(clock_read("1:00:00", &tick) && tick == 216000);
    const char *refused[] = {"", ":", "-1", "-0:30", "1:2:3:4", "soon", "1e30"};
    for (int i = 0; i < RN_COUNT(refused); i++)
        ck_assert_msg(!clock_read(refused[i], &tick), "took “%s”", refused[i]);
}
