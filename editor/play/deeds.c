/* What a designer can have the intruder do. Its distances go by its radius, so that they suit a
 * level in any units. */
#include "play/deeds.h"

#include "base/i18n.h"
#include "body/field.h"

enum {
    /* In radii. */
    NOISE_CARRIES = 20,
    STRIKE_REACH = 4,
    GRENADE_BLAST = 8,

    /* Health. */
    STRIKE_DAMAGE = 25,
    SHOT_DAMAGE = 15,
    GRENADE_DAMAGE = 60,
    HEALING = 25,
};

static double intruder_number(const RondaLevel *level, RnAttribute attribute) {
    return rn_number_in(level, rn_level_first(level, RN_KIND_INTRUDER), attribute);
}

gboolean intruder_find(const RondaWorld *world, RondaPlayer *intruder) {
    *intruder = (RondaPlayer){.size = sizeof *intruder};
    return ronda_world_player(world, 0, intruder) && intruder->present;
}

static gboolean is_taken(const RondaWorld *world, const RondaLevel *level, const char *name) {
    RondaPlayer player = {.size = sizeof player};
    for (int32_t i = 0; ronda_world_player(world, i, &player); i++)
        if (g_str_equal(player.name, name))
            return TRUE;
    return rn_level_find(level, RN_KIND_NODE, name) != NULL;
}

static void add_player(const RondaWorld *world, const RondaLevel *level, const char *stem,
                       Move *move) {
    g_strlcpy(move->name, stem, sizeof move->name);
    for (int number = 2; is_taken(world, level, move->name); number++)
        g_snprintf(move->name, sizeof move->name, "%s-%d", stem, number);
    move->input.type = RONDA_INPUT_MOVE;
    move->input.name = move->name;
}

gboolean intruder_enter(const RondaWorld *world, const RondaLevel *level, Move *move) {
    RondaIntruder start = {.size = sizeof start};
    if (!ronda_world_steer(world, &start, NULL, &start))
        return FALSE;
    move->input = intruder_move(level, NULL, &start, false);
    add_player(world, level, INTRUDER_NAME, move);
    RondaPlayer gone = {.size = sizeof gone};
    if (ronda_world_player(world, 0, &gone))
        move->input.name = gone.name;
    return TRUE;
}

static RondaPoint feet_of(const RondaPlayer *player) {
    return rn_point(player->position, player->z);
}

RondaControls course_controls(const RondaLevel *level, Course course, RondaVector position) {
    RondaControls controls = {sizeof controls, course.way, course.crouches};
    double length = rn_length(course.way);
    double stride = intruder_number(level, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND *
                    (course.crouches ? intruder_number(level, RN_CROUCH_PACE) : 1);
    if (length > 0)
        controls.way = rn_scale(course.way, 1 / length);
    else if (course.seeks)
        controls.way = rn_scale(rn_subtract(course.place, position), 1 / stride);
    return controls;
}

/* Without models it states no height, and so stands on the ground as that is after any edit. */
RondaInput intruder_move(const RondaLevel *level, const char *name, const RondaIntruder *state,
                         bool crouching) {
    return (RondaInput){.type = RONDA_INPUT_MOVE,
                        .name = name,
                        .position = state->position,
                        .layer = state->layer,
                        .z = level->triangles ? state->z : 0,
                        .stance = crouching ? "crouch" : NULL};
}

bool is_throw(const RondaLevel *level, const RondaInput *input) {
    return input->type == RONDA_INPUT_NOISE &&
           input->radius == intruder_number(level, RN_THROW_NOISE);
}

/* Without models, the designer aims on the plan, and heights do not count. */
static double gap_between(const RondaLevel *level, RondaPoint a, RondaPoint b) {
    return level->triangles ? rn_distance3(a, b) : rn_distance(rn_on_plan(a), rn_on_plan(b));
}

static RondaPoint place_of(const RondaWorld *world, int32_t enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    return rn_point(enemies->positions[enemy], enemies->heights[enemy]);
}

/* Of the living, on one layer. */
static RondaEnemy nearest_enemy(const RondaWorld *world, const RondaLevel *level, const char *layer,
                                RondaPoint place, double reach) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RondaEnemy nearest = {0};
    for (int32_t i = 0; i < enemies->count; i++) {
        RondaEnemy enemy = enemies->handles[i];
        if (!enemy.generation || enemies->states[i] == RONDA_STATE_DEAD ||
            !g_str_equal(layer, ronda_enemy_layer(world, enemy)))
            continue;
        double gap = gap_between(level, place, place_of(world, i)) -
                     ronda_enemy_setting(world, enemy, "radius");
        if (gap <= reach) {
            reach = gap;
            nearest = enemy;
        }
    }
    return nearest;
}

RondaEnemy enemy_near(const RondaWorld *world, const Cutaway *view, RondaVector spot,
                      double reach) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RondaEnemy nearest = {0};
    for (int32_t i = 0; i < enemies->count; i++) {
        RondaPoint feet = place_of(world, i);
        RnSegment body = {to_sheet(&view->orbit, feet),
                          to_sheet(&view->orbit, rn_add3(feet, (RondaPoint){.z = view->stature}))};
        double gap = rn_distance(spot, rn_segment_nearest(body, spot)) -
                     ronda_enemy_setting(world, enemies->handles[i], "radius");
        if (enemies->handles[i].generation && gap <= reach && cutaway_shows(view, feet)) {
            reach = gap;
            nearest = enemies->handles[i];
        }
    }
    return nearest;
}

/* The share of the way to someone's feet that the intruder sees. Among models it looks from waist
 * to waist. */
static double share_seen(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                         RondaPoint to) {
    RondaPoint from = feet_of(intruder);
    RondaPoint end;
    if (level->triangles) {
        from.z += intruder->height / 2;
        to.z += intruder->height / 2;
        end = ronda_world_look_3d(world, NULL, from, to);
    } else {
        end = rn_point(ronda_world_look(world, intruder->layer, intruder->position, rn_on_plan(to)),
                       0);
    }
    return gap_between(level, end, to) == 0
               ? 1
               : gap_between(level, from, end) / gap_between(level, from, to);
}

/* NULL for none. */
static const char *enemy_to_strike(RondaWorld *world, const RondaLevel *level,
                                   const RondaPlayer *intruder, double reach) {
    RondaEnemy enemy = nearest_enemy(world, level, intruder->layer, feet_of(intruder), reach);
    bool is_seen = enemy.generation &&
                   share_seen(world, level, intruder, place_of(world, (int32_t)enemy.index)) == 1;
    return is_seen ? ronda_enemy_id(world, enemy) : NULL;
}

static const char *one_to_heal(const RondaWorld *world, const RondaLevel *level,
                               const RondaPlayer *intruder, const RondaPoint *aim, double radius) {
    if (!aim)
        return intruder->name;
    RondaPlayer player = {.size = sizeof player};
    for (int32_t i = 0; ronda_world_player(world, i, &player); i++)
        if (player.present && gap_between(level, feet_of(&player), *aim) <= 1.5 * radius)
            return player.name;
    const char *id =
        ronda_enemy_id(world, nearest_enemy(world, level, intruder->layer, *aim, radius / 2));
    return id ? id : intruder->name;
}

/* Just short of a wall, so that the blast is on the thrower's side. */
static RondaPoint landing(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                          RondaPoint aim) {
    double share = share_seen(world, level, intruder, aim);
    return share == 1 ? aim : rn_mix3(feet_of(intruder), aim, 0.98 * share);
}

static void aim_input(RondaInput *input, const RondaLevel *level, RondaPoint point) {
    input->position = rn_on_plan(point);
    input->z = level->triangles ? point.z : 0;
}

/* On the plan, a shot at an enemy goes to its height, and any other along the ground. */
static double height_aimed_at(const RondaWorld *world, const RondaLevel *level,
                              const RondaPlayer *intruder, RondaPoint aim) {
    RondaEnemy enemy = nearest_enemy(world, level, intruder->layer, aim, intruder->height / 2);
    return enemy.generation ? place_of(world, enemy.index).z : 0;
}

const char *intruder_do(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                        Deed deed, const RondaPoint *aim, Move *move) {
    double radius = intruder_number(level, RN_INTRUDER_RADIUS);
    radius = radius > 0 ? radius : rn_number(level->root, RN_INTRUDER_RADIUS);
    RondaEnemy nearest = nearest_enemy(world, level, intruder->layer, feet_of(intruder), INFINITY);
    RondaPoint target = aim                  ? *aim
                        : nearest.generation ? place_of(world, (int32_t)nearest.index)
                                             : feet_of(intruder);
    RondaInput *input = &move->input;
    *input = (RondaInput){.by = intruder->name, .layer = intruder->layer};
    aim_input(input, level, feet_of(intruder));
    switch (deed) {
    case DEED_NOISE:
        input->type = RONDA_INPUT_NOISE;
        input->radius = NOISE_CARRIES * radius;
        return NULL;
    case DEED_STRIKE:
        input->type = RONDA_INPUT_DAMAGE;
        input->amount = STRIKE_DAMAGE;
        input->name = enemy_to_strike(world, level, intruder, STRIKE_REACH * radius);
        return input->name ? NULL : _("No enemy is near enough to strike.");
    case DEED_SHOOT:
        input->type = RONDA_INPUT_SHOOT;
        input->amount = SHOT_DAMAGE;
        aim_input(input, level, target);
        if (!level->triangles)
            input->z = height_aimed_at(world, level, intruder, target);
        return NULL;
    case DEED_GRENADE:
        input->type = RONDA_INPUT_GRENADE;
        input->amount = GRENADE_DAMAGE;
        input->radius = GRENADE_BLAST * radius;
        aim_input(input, level, landing(world, level, intruder, target));
        return NULL;
    case DEED_HEAL:
        input->type = RONDA_INPUT_HEAL;
        input->amount = HEALING;
        input->name = one_to_heal(world, level, intruder, aim, radius);
        return NULL;
    case DEED_THROW:
        input->type = RONDA_INPUT_NOISE;
        input->radius = intruder_number(level, RN_THROW_NOISE);
        aim_input(input, level,
                  ronda_world_throw(world, intruder->layer, feet_of(intruder), target));
        return NULL;
    default:
        break;
    }
    *input = (RondaInput){.layer = intruder->layer};
    aim_input(input, level, aim ? *aim : feet_of(intruder));
    add_player(world, level, "dummy", move);
    RondaPlayer player = {.size = sizeof player};
    int32_t present = 0;
    for (int32_t i = 0; ronda_world_player(world, i, &player); i++)
        present += player.present;
    return present == RN_PLAYER_LIMIT ? _("There is no room for another player.") : NULL;
}
