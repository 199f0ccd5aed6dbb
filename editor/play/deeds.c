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
    const RondaElement *start = rn_level_first(level, RN_KIND_INTRUDER);
    if (!start)
        return FALSE;
    move->input = (RondaInput){.position = rn_position(start), .layer = rn_string(start, RN_LAYER)};
    add_player(world, level, "intruder", move);
    RondaPlayer gone = {.size = sizeof gone};
    if (ronda_world_player(world, 0, &gone))
        move->input.name = gone.name;
    return TRUE;
}

RondaInput intruder_walk(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                         Course course) {
    double stride = intruder_number(level, RN_INTRUDER_SPEED) / RONDA_TICKS_PER_SECOND;
    RondaVector way = course.way;
    if (course.seeks && rn_length(way) == 0) {
        way = rn_subtract(course.place, intruder->position);
        stride = rn_min(stride, rn_length(way));
    }
    RondaInput input = {.type = RONDA_INPUT_MOVE,
                        .name = intruder->name,
                        .position = intruder->position,
                        .layer = intruder->layer,
                        .z = intruder->z};
    if (rn_length(way) > 0)
        input.position =
            ronda_world_slide(world, intruder->layer, intruder->position,
                              rn_add(intruder->position, rn_scale(way, stride / rn_length(way))),
                              intruder_number(level, RN_INTRUDER_RADIUS));
    return input;
}

/* On one layer, or on any for NULL. */
static RondaEnemy nearest_enemy(const RondaWorld *world, const char *layer, RondaVector place,
                                double reach, gboolean or_dead) {
    const RondaEnemies *enemies = ronda_world_enemies(world);
    RondaEnemy nearest = {0};
    for (int32_t i = 0; i < enemies->count; i++) {
        RondaEnemy enemy = enemies->handles[i];
        if (!enemy.generation || (!or_dead && enemies->states[i] == RONDA_STATE_DEAD) ||
            (layer && !g_str_equal(layer, ronda_enemy_layer(world, enemy))))
            continue;
        double gap =
            rn_distance(place, enemies->positions[i]) - ronda_enemy_setting(world, enemy, "radius");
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
        RnPoint feet = rn_point(enemies->positions[i], enemies->heights[i]);
        RnSegment body = {to_sheet(&view->orbit, feet),
                          to_sheet(&view->orbit, rn_add3(feet, (RnPoint){.z = view->stature}))};
        double gap = rn_distance(spot, rn_segment_nearest(body, spot)) -
                     ronda_enemy_setting(world, enemies->handles[i], "radius");
        if (enemies->handles[i].generation && gap <= reach && cutaway_shows(view, feet)) {
            reach = gap;
            nearest = enemies->handles[i];
        }
    }
    return nearest;
}

static RondaVector place_of(const RondaWorld *world, RondaEnemy enemy) {
    return ronda_world_enemies(world)->positions[enemy.index];
}

/* NULL for none. */
static const char *enemy_to_strike(RondaWorld *world, const RondaPlayer *intruder, double reach) {
    RondaEnemy enemy = nearest_enemy(world, intruder->layer, intruder->position, reach, FALSE);
    if (!enemy.generation)
        return NULL;
    RondaVector place = place_of(world, enemy);
    RondaVector seen = ronda_world_look(world, intruder->layer, intruder->position, place);
    return rn_same(seen, place) ? ronda_enemy_id(world, enemy) : NULL;
}

static const char *one_to_heal(const RondaWorld *world, const RondaPlayer *intruder,
                               const RondaVector *aim, double radius) {
    if (!aim)
        return intruder->name;
    RondaPlayer player = {.size = sizeof player};
    for (int32_t i = 0; ronda_world_player(world, i, &player); i++)
        if (player.present && rn_distance(player.position, *aim) <= 1.5 * radius)
            return player.name;
    const char *id =
        ronda_enemy_id(world, nearest_enemy(world, intruder->layer, *aim, radius / 2, FALSE));
    return id ? id : intruder->name;
}

/* Just short of a wall, so that the blast is on the thrower's side. */
static RondaVector landing(RondaWorld *world, const RondaPlayer *intruder, RondaVector aim) {
    RondaVector end = ronda_world_look(world, intruder->layer, intruder->position, aim);
    return rn_same(end, aim) ? aim : rn_mix(intruder->position, end, 0.98);
}

const char *intruder_do(RondaWorld *world, const RondaLevel *level, const RondaPlayer *intruder,
                        Deed deed, const RondaVector *aim, Move *move) {
    double radius = intruder_number(level, RN_INTRUDER_RADIUS);
    radius = radius > 0 ? radius : rn_number(level->root, RN_INTRUDER_RADIUS);
    RondaEnemy nearest = nearest_enemy(world, intruder->layer, intruder->position, INFINITY, FALSE);
    RondaVector target = aim                  ? *aim
                         : nearest.generation ? place_of(world, nearest)
                                              : intruder->position;
    RondaInput *input = &move->input;
    *input = (RondaInput){
        .by = intruder->name, .position = intruder->position, .layer = intruder->layer};
    switch (deed) {
    case DEED_NOISE:
        input->type = RONDA_INPUT_NOISE;
        input->radius = NOISE_CARRIES * radius;
        return NULL;
    case DEED_STRIKE:
        input->type = RONDA_INPUT_DAMAGE;
        input->amount = STRIKE_DAMAGE;
        input->name = enemy_to_strike(world, intruder, STRIKE_REACH * radius);
        return input->name ? NULL : _("No enemy is near enough to strike.");
    case DEED_SHOOT:
        input->type = RONDA_INPUT_SHOOT;
        input->amount = SHOT_DAMAGE;
        input->position = target;
        return NULL;
    case DEED_GRENADE:
        input->type = RONDA_INPUT_GRENADE;
        input->amount = GRENADE_DAMAGE;
        input->radius = GRENADE_BLAST * radius;
        input->position = landing(world, intruder, target);
        return NULL;
    case DEED_HEAL:
        input->type = RONDA_INPUT_HEAL;
        input->amount = HEALING;
        input->name = one_to_heal(world, intruder, aim, radius);
        return NULL;
    case DEED_DUMMY:
        break;
    }
    *input = (RondaInput){.position = aim ? *aim : intruder->position, .layer = intruder->layer};
    add_player(world, level, "dummy", move);
    RondaPlayer player = {.size = sizeof player};
    int32_t present = 0;
    for (int32_t i = 0; ronda_world_player(world, i, &player); i++)
        present += player.present;
    return present == RN_PLAYER_LIMIT ? _("There is no room for another player.") : NULL;
}
