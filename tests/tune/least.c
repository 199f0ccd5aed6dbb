/* Tuning against a search of every smaller change, on seeded random levels. */
#include "levels.h"
#include "tune/dials.h"
#include "tune/tuning.h"

enum {
    STEP = 6, /* Ticks between the turns of one dial that are tried, and of two. */
    PAIR_STEP = 30,
};

/* Two rooms, and guards who pace about the doorway between them and stop to look at it. */
static RondaLevel *random_rooms(GRand *dice) {
    g_autoptr(GString) text = g_string_new(
        "<level version='1' bounds='0,0 300,120'><intruder x='10' y='60' speed='100' radius='5' "
        "analysis-cell='10' analysis-time='20'/><goals><goal x='290' y='60'/></goals>"
        "<walls><wall points='150,0 150,45'/><wall points='150,75 150,120'/></walls><nodes>");
    for (int guard = 0; guard < 2; guard++) {
        int side = g_rand_boolean(dice) ? 1 : -1;
        int x = 150 + side * g_rand_int_range(dice, 35, 55);
        int y = g_rand_int_range(dice, 45, 76);
        g_string_append_printf(text, "<node id='a%d' x='%d' y='%d' next='b%d' facing='%d'", guard,
                               x, y, guard, side > 0 ? 180 : 0);
        g_string_append_printf(text, " spawn='1' sight-range='80' wait='%d'",
                               g_rand_int_range(dice, 1, 5));
        g_string_append_printf(text, " phase='%d'/>", g_rand_int_range(dice, 0, 5));
        g_string_append_printf(text, "<node id='b%d' x='%d' next='a%d'", guard,
                               x + side * g_rand_int_range(dice, 0, 30), guard);
        g_string_append_printf(text, " y='%d'", g_rand_boolean(dice) ? 10 : 110);
        g_string_append_printf(text, " wait='%d'/>", g_rand_int_range(dice, 1, 5));
    }
    g_string_append(text, "</nodes></level>");
    return test_level(text->str);
}

static bool has_margin(Rehearsal *rehearsal, const Dials *dials, const Turn turns[2],
                       int32_t margin) {
    bool is_valid = true;
    for (const Turn *turn = turns; turn < turns + 2; turn++)
        is_valid &=
            turn->by >= dials->items[turn->dial].least && turn->by <= dials->items[turn->dial].most;
    for (int i = 1; is_valid && i >= 0; i--)
        dial_turn(rehearsal->level, &rehearsal->site.graph, &dials->items[turns[i].dial],
                  turns[i].by);
    if (!is_valid)
        return false;
    rehearsal_begin(rehearsal);
    bool has = rehearsal_has_margin(rehearsal, margin - STEP / 2, false) &&
               !rehearsal_has_margin(rehearsal, margin + STEP / 2 + 1, false);
    for (int i = 0; i < 2; i++)
        dial_turn(rehearsal->level, &rehearsal->site.graph, &dials->items[turns[i].dial], 0);
    return has;
}

/* Of one dial or two, by ticks that add up to `cost`. */
static bool some_change_will_do(Rehearsal *rehearsal, const Dials *dials, int32_t cost,
                                int32_t margin) {
    for (int32_t second = 0; second < (cost % PAIR_STEP ? 1 : cost); second += PAIR_STEP)
        for (int32_t a = 0; a < dials->count; a++)
            for (int32_t b = second ? a + 1 : a; b < (second ? dials->count : a + 1); b++)
                for (int signs = 0; signs < (second ? 4 : 2); signs++)
                    if (has_margin(rehearsal, dials,
                                   (Turn[]){{a, signs & 1 ? second - cost : cost - second},
                                            {b, signs & 2 ? -second : second}},
                                   margin))
                        return true;
    return false;
}

TEST_EACH(no_much_smaller_change_gives_the_margin, seeds(4)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(RondaLevel) level = random_rooms(dice);
    Job job = {0};
    g_autoptr(Rehearsal) rehearsal = rehearsal_new(level, &(AnalysisOptions){0}, &job);
    int32_t before = MAX(analysis_best_margin(rehearsal->before), 0);
    int32_t margin = _i % 2 && before > 90 ? before - 60 : before + 60;
    g_autoptr(Tuning) tuning =
        tuning_new(level, (TuningAim){.margin = margin / 60.0}, &(AnalysisOptions){0}, NULL);
    ck_assert(tuning->reached);
    double ticks = 0;
    for (int32_t i = 0; i < tuning->changes.count; i++)
        ticks += 60 * fabs(tuning->changes.items[i].to - tuning->changes.items[i].from);
    Dials dials = dials_list(&rehearsal->site.graph);
    for (int32_t cost = STEP; cost < 0.9 * ticks - STEP; cost += STEP)
        require(!some_change_will_do(rehearsal, &dials, cost, margin),
                "%d ticks will do, and tuning took %g", cost, ticks);
    g_free(dials.items);
}

/* Each guard stays at the doorway for longer than the other is away. */
TEST_EACH(two_guards_at_a_doorway_are_timed_to_close_it, seeds(4)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(RondaLevel) level = random_rooms(dice);
    g_autoptr(Tuning) tuning =
        tuning_new(level, (TuningAim){.close = true}, &(AnalysisOptions){0}, NULL);
    tuning_apply(tuning, level);
    g_autoptr(Analysis) analysis = analyse_level(level, 0, 0);
    ck_assert_int_eq(analysis->answer, ANSWER_CLOSED);
}
