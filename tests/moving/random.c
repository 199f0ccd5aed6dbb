/* The rules of movement, for every way of moving and in both views, on seeded random levels in
 * which the game shuts doors and drops obstacles. */
#include "move/step.h"
#include "moving/random_levels.h"
#include "moving/referee.h"
#include "world/world.h"

enum {
    VISIT_TICKS = 1500,
    CELL = 8,
    COLUMNS = FIELD_WIDTH / CELL,
    ROWS = FIELD_HEIGHT / CELL,
};

static void tell(const Play *play, RondaInputType type, const char *name, RondaVector position,
                 double radius) {
    RondaInput input = {sizeof input,    type, name, .position = position, .radius = radius,
                        .immortal = true};
    RondaError error;
    require(ronda_world_tell(play->world, &input, &error), "%s", error.message);
}

static RondaVector anywhere(GRand *dice) {
    double x = g_rand_double_range(dice, 0, FIELD_WIDTH);
    return (RondaVector){x, g_rand_double_range(dice, 0, FIELD_HEIGHT)};
}

/* Most obstacles land on an enemy, or just beside one. */
static void meddle(Referee *referee, GRand *dice) {
    const RondaEnemies *enemies = ronda_world_enemies(referee->play->world);
    int deed = g_rand_int_range(dice, 0, 400);
    RondaVector near = enemies->positions[g_rand_int_range(dice, 0, enemies->count)];
    near.x += g_rand_double_range(dice, -60, 60);
    near.y += g_rand_double_range(dice, -20, 20);
    if (deed < MOST_DISCS)
        referee_set_disc(referee, deed, (Disc){near, 6 * g_rand_int_range(dice, 0, 5)});
    else if (deed < 8)
        tell(referee->play, deed % 2 ? RONDA_INPUT_OPEN : RONDA_INPUT_SHUT, deed < 6 ? "d0" : "d1",
             near, 0);
    else if (deed < 10)
        tell(referee->play, RONDA_INPUT_NOISE, NULL, anywhere(dice), 400);
}

static void add_post(GString *nodes, GRand *dice, const char *ground, const char *settings) {
    RondaVector post = random_post(dice, ground, settings);
    int id = (int)nodes->len;
    g_string_append_printf(nodes,
                           "<node id='g%d' next='g%d' x='%.17g' y='%.17g' spawn='true' %s/>\n", id,
                           id, post.x, post.y, settings);
}

static void show_level(const GString *ground, const GString *nodes) {
    if (g_getenv("RONDA_SHOW"))
        g_printerr("%s<nodes>%s</nodes></level>\n", ground->str, nodes->str);
}

TEST_EACH(all_keep_to_the_rules_and_get_home, seeds(120)) {
    static const char *const tempers[] = {"", "aggro-radius='250'", "aggro-radius='900'",
                                          "aggro-radius='120' coward='true'",
                                          "aggro-radius='250' enemy='lunger'"};
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) ground = random_ground(dice, _i % 2);
    g_autoptr(GString) nodes = g_string_new(NULL);
    for (int left = g_rand_int_range(dice, 1, 9); left > 0; left--) {
        const char *mover = random_mover(dice, _i % 2);
        g_autofree char *settings = g_strconcat(mover, " damage='0' grudges='false' ",
                                                tempers[g_rand_int_range(dice, 0, 5)], NULL);
        add_post(nodes, dice, ground->str, settings);
    }
    show_level(ground, nodes);
    g_autoptr(Play) play = random_play(ground->str, nodes->str);
    Referee referee = {play};
    RondaVector player = random_post(dice, ground->str, "");
    RondaVector aim = player;
    for (int tick = 0; tick < VISIT_TICKS; tick++) {
        if (tick % 250 == 0)
            aim = random_post(dice, ground->str, "swims='true'");
        player = rn_mix(player, aim, rn_min(1, 2.5 / rn_max(rn_distance(player, aim), 1e-9)));
        tell(play, RONDA_INPUT_MOVE, "p1", player, 0);
        meddle(&referee, dice);
        referee_until(&referee, tick);
    }
    tell(play, RONDA_INPUT_LEAVE, "p1", player, 0);
    tell(play, RONDA_INPUT_OPEN, "d0", player, 0);
    tell(play, RONDA_INPUT_OPEN, "d1", player, 0);
    for (int i = 0; i < MOST_DISCS; i++)
        referee_set_disc(&referee, i, (Disc){0});
    referee_see_home(&referee, 6000);
}

TEST_EACH(a_crowd_comes_to_rest, seeds(40)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) ground = random_ground(dice, _i % 2);
    g_autoptr(GString) nodes = g_string_new(NULL);
    for (int left = g_rand_int_range(dice, 1, 4); left > 0; left--) {
        const char *mover = random_mover(dice, _i % 2);
        int count = g_rand_int_range(dice, 3, 9);
        g_autofree char *settings =
            g_strdup_printf("%s aggro-radius='900' count='%d' separate-radius='%d'", mover, count,
                            g_rand_int_range(dice, 0, 4) ? 0 : 30);
        add_post(nodes, dice, ground->str, settings);
    }
    show_level(ground, nodes);
    g_autoptr(Play) play = random_play(ground->str, nodes->str);
    Referee referee = {play};
    tell(play, RONDA_INPUT_MOVE, "p1", random_post(dice, ground->str, ""), 0);
    referee_until(&referee, 3000);
    referee_expect_rest(&referee, 180);
    tell(play, RONDA_INPUT_LEAVE, "p1", (RondaVector){0}, 0);
    referee_see_home(&referee, 6000);
}

/* The places that a slow search reaches: those of a lattice, at rest and with room to spare. */
typedef struct Flood {
    const RnOverlay *overlay;
    RnMover mover;
    GArray *places;
} Flood;

static bool passes(const Flood *flood, RnPlace from, RnPlace to) {
    const RnScene *scene = flood->overlay->scene;
    if (!rn_is_grounded(&flood->mover, scene))
        return rn_places_apart(from, to) <= 3 * CELL &&
               rn_is_straight(flood->overlay, &flood->mover, from, to);
    if (fabs(to.position.x - from.position.x) > flood->mover.jump_distance)
        return false;
    RnPassage passage = rn_side_passage(scene, &flood->mover, from, to);
    return passage.kind &&
           !rn_passage_obstacle(&flood->overlay->obstacles, passage, from, to, flood->mover.radius);
}

static void lay_places(Flood *flood) {
    const RnScene *scene = flood->overlay->scene;
    bool grounded = rn_is_grounded(&flood->mover, scene);
    for (int column = 0; column < COLUMNS; column += 2)
        for (int row = 0, last = -1; row < ROWS; row += 2) {
            RnPlace place = {{CELL * (column + 0.5), CELL * (row + 0.5)}};
            if (!rn_come_to_rest(scene, &flood->mover, &place) ||
                (grounded && (int)place.position.y == last) ||
                !rn_has_room(flood->overlay, &flood->mover, place))
                continue;
            last = (int)place.position.y;
            g_array_append_val(flood->places, place);
        }
}

/* Those that are reached gather at the array's start. */
static bool slow_way_exists(Flood *flood, RnPlace from, RnPlace to) {
    g_autoptr(GArray) list = flood->places = g_array_new(FALSE, FALSE, sizeof(RnPlace));
    g_array_append_val(list, from);
    lay_places(flood);
    RnPlace *places = (RnPlace *)list->data;
    for (guint i = 0, reached = 1; i < reached; i++) {
        if (passes(flood, places[i], to))
            return true;
        for (guint k = reached; k < list->len; k++)
            if (passes(flood, places[i], places[k])) {
                RnPlace place = places[k];
                places[k] = places[reached];
                places[reached++] = place;
            }
    }
    return false;
}

/* The slow search is for a mover that is a little less able, so that no way is a matter of luck. */
TEST_EACH(nobody_who_has_a_way_is_stuck, seeds(160)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_autoptr(GString) ground = random_ground(dice, _i % 2);
    g_autoptr(GString) nodes = g_string_new(NULL);
    const char *mover = random_mover(dice, _i % 2);
    g_autofree char *settings = g_strconcat(mover, " aggro-radius='900' reckless='true'", NULL);
    add_post(nodes, dice, ground->str, settings);
    show_level(ground, nodes);
    g_autoptr(Play) play = random_play(ground->str, nodes->str);
    Referee referee = {play};
    for (int i = 0; i < MOST_DISCS; i++)
        referee_set_disc(
            &referee, i,
            (Disc){random_post(dice, ground->str, ""), 6 * g_rand_int_range(dice, 0, 4)});
    if (g_rand_boolean(dice))
        tell(play, RONDA_INPUT_SHUT, "d1", (RondaVector){0}, 0);
    referee_until(&referee, 0);

    const RnField *field = &play->world->minds.field;
    Flood flood = {&field->overlay, *field->bodies.items[0].mover};
    flood.mover.radius += field->scene->side && flood.mover.moves != RN_FLIES ? 0 : 1;
    flood.mover.jump_height -= 8;
    flood.mover.jump_distance -= 24;
    RnPlace from = rn_as_planned(&flood.mover, field->scene, rn_riding_place(field->riding, 0));
    RnPlace to = {random_post(dice, ground->str, mover)};
    rn_come_to_rest(field->scene, &flood.mover, &to);
    bool has_way = rn_has_room(&field->overlay, &flood.mover, from) &&
                   rn_has_room(&field->overlay, &flood.mover, to) &&
                   slow_way_exists(&flood, from, to);
    tell(play, RONDA_INPUT_MOVE, "p1", to.position, 0);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (int tick = 1; tick < (has_way ? 3600 : 600) && enemies->states[0] != RONDA_STATE_ATTACK;
         tick++)
        referee_until(&referee, tick);
    require(!has_way || enemies->states[0] == RONDA_STATE_ATTACK,
            "it is %s at %g,%g, and not at %g,%g", ronda_state_name(enemies->states[0]),
            enemies->positions[0].x, enemies->positions[0].y, to.position.x, to.position.y);
}
