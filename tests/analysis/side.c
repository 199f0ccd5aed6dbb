/* The analysis of a side view, where the intruder has gravity and a jump. */
#include "support.h"

/* The intruder jumps 64 high and, on level ground, 90 far. */
#define STAGE(goal, walls, rest)                                                                   \
    "<level version='1' view='side' bounds='0,0 400,300'><intruder x='30' y='240' speed='120'/>"   \
    "<goals><goal " goal "/></goals><walls>" walls "</walls>" rest "</level>"
#define FAR_END "x='370' y='242'"
#define FLOOR "<wall points='0,250 400,250'/>"
#define FENCE(top) "<wall points='200,250 200," top "'/>"
#define PIT(far) "<wall points='0,250 100,250'/><wall points='" far ",250 400,250'/>"
#define AREA(terrain, points)                                                                      \
    "<areas><area id='a' terrain='" terrain "' points='" points "'/></areas>"
#define SENTRY(more) "<nodes><node id='g' next='g' spawn='1' x='200' y='242' " more "/></nodes>"

static const struct {
    const char *level;
    Cause cause;
} stages[] = {
    {STAGE(FAR_END, FLOOR, ""), CAUSE_NONE},
    {"<level version='1' view='side' bounds='0,0 220,140'><walls><wall points='0,110 53,110'/>"
     "<wall points='53,109.75 172,110 220,110'/><wall points='178,110 178,101.75'/>"
     "<wall points='61,46 91,46' kind='platform'/><wall points='147.75,56 177.75,56' "
     "kind='platform'/></walls>"
     "<intruder x='15' y='100' speed='154' jump-height='50.5' analysis-cell='4'/>"
     "<goals><goal x='205' y='102'/></goals></level>",
     CAUSE_NONE},
    {STAGE(FAR_END, FLOOR FENCE("200"), ""), CAUSE_NONE},
    {STAGE(FAR_END, FLOOR FENCE("140"), ""), CAUSE_WALLS},
    {STAGE(FAR_END, FLOOR FENCE("0"), ""), CAUSE_WALLS},
    {STAGE(FAR_END, FLOOR FENCE("140"), AREA("ladder", "170,130 190,130 190,250 170,250")),
     CAUSE_NONE},
    {STAGE(FAR_END, FLOOR FENCE("140") "<wall kind='platform' points='130,195 180,195'/>", ""),
     CAUSE_NONE},
    {STAGE(FAR_END, PIT("180"), ""), CAUSE_NONE},
    {STAGE(FAR_END, PIT("300"), ""), CAUSE_WALLS},
    {STAGE(FAR_END, PIT("300"), AREA("water", "100,255 300,255 300,299 100,299")), CAUSE_NONE},
    {STAGE(FAR_END, PIT("300"), "<gaps><gap points='90,242 310,242'/></gaps>"), CAUSE_NONE},
    {STAGE("x='200' y='185' radius='6'", FLOOR, ""), CAUSE_NONE},
    {STAGE("x='200' y='120' radius='6'", FLOOR, ""), CAUSE_WALLS},
    {STAGE("x='370' y='192'", "<wall points='0,250 100,250 200,200 400,200'/>", ""), CAUSE_NONE},
    {STAGE(FAR_END, FLOOR, SENTRY("facing='0' sight-range='10'")), CAUSE_NONE},
    {STAGE(FAR_END, FLOOR "<wall points='100,0 100,215 300,215 300,0'/>",
           SENTRY("facing='180' sight-angle='170' sight-range='90'")),
     CAUSE_GUARDS},
    {STAGE(FAR_END, FLOOR FENCE("0") "<wall points='0,250 400,250' layer='back'/>",
           "<gaps><gap points='100,242 100,242' to-layer='back'/>"
           "<gap points='300,242 300,242' to-layer='back'/></gaps>"),
     CAUSE_NONE},
    {STAGE("x='370' y='282'",
           "<wall kind='platform' points='0,250 400,250'/><wall points='0,290 400,290'/>", ""),
     CAUSE_NONE},
};

TEST_EACH(a_route_from_the_side_is_one_that_can_be_played, RN_COUNT(stages)) {
    g_autoptr(Analysis) analysis = analyse(stages[_i].level, 0, 15);
    ck_assert_int_eq(analysis->cause, stages[_i].cause);
}

/* The goal is in a sentry's view, in a tunnel too low to jump in. */
#define TUNNEL(kerb)                                                                               \
    STAGE("x='100' y='242' radius='4'",                                                            \
          FLOOR "<wall points='0,232 130,232' blocks-sight='0'/>" kerb,                            \
          "<nodes><node id='g' next='g' spawn='1' x='200' y='242' facing='180' "                   \
          "sight-range='160'/></nodes>")

TEST(from_the_side_a_low_wall_hides_one_who_crouches) {
    g_autoptr(Analysis) bare = analyse(TUNNEL(""), 0, 10);
    g_autoptr(Analysis) covered = analyse(TUNNEL("<wall points='125,250 125,243'/>"), 0, 10);
    ck_assert_int_eq(bare->answer, ANSWER_CLOSED);
    ck_assert_int_eq(covered->answer, ANSWER_ROUTE);
    ck_assert(route_end(covered->route)->figure.crouched);
}

TEST(a_route_walks_where_a_jump_gains_nothing) {
    g_autoptr(Analysis) analysis = analyse(STAGE(FAR_END, FLOOR, ""), 0, 15);
    for (int32_t tick = 0; tick <= route_ticks(analysis->route); tick++)
        require(fabs(route_position(analysis->route, tick).y - 242) < 1e-6, "it jumps at %d", tick);
}
