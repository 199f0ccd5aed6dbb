/* The bodies of each game's player and monsters. A radius is half the width of the game's box, and
 * a jump is what the speed of its leap gives under the game's gravity. */
#include "import/quake/bodies.h"

/* Quake moves every monster through the world as one of two boxes, whatever box shots hit. */
static const QuakeBody quake_monsters[] = {
    {"monster_army", 16, 56, 24, 49},
    {"monster_enforcer", 16, 56, 24, 49},
    {"monster_knight", 16, 56, 24, 49},
    {"monster_hell_knight", 16, 56, 24, 49},
    {"monster_zombie", 16, 56, 24, 49},
    {"monster_tarbaby", 16, 56, 24, 49, QUAKE_WALKS, 25, 300},
    {"monster_dog", 32, 88, 24, 49, QUAKE_WALKS, 25, 150},
    {"monster_demon1", 32, 88, 24, 49, QUAKE_WALKS, 39, 375},
    {"monster_ogre*", 32, 88, 24, 49},
    {"monster_shalrath", 32, 88, 24, 49},
    {"monster_shambler", 32, 88, 24, 49},
    {"monster_wizard", 16, 56, 24, 49, QUAKE_FLIES},
    {"monster_fish", 16, 56, 24, 34, QUAKE_SWIMS},
    {NULL},
};

static const QuakeBody quake_2_monsters[] = {
    {"monster_soldier*", 16, 56, 24, 49},
    {"monster_infantry", 16, 56, 24, 49},
    {"monster_gunner", 16, 56, 24, 49},
    {"monster_berserk", 16, 56, 24, 49},
    {"monster_brain", 16, 56, 24, 49},
    {"monster_chick", 16, 56, 0, 25},
    {"monster_parasite", 16, 48, 24, 48},
    {"monster_medic", 24, 56, 24, 49},
    {"monster_mutant", 32, 72, 24, 49, QUAKE_WALKS, 39, 375},
    {"monster_gladiator", 32, 88, 24, 49},
    {"monster_tank*", 32, 88, 16, 41},
    {"monster_makron", 30, 90, 0, 25},
    {"monster_supertank", 64, 112, 0, 25},
    {"monster_jorg", 80, 140, 0, 25},
    {"monster_flyer", 16, 56, 24, 49, QUAKE_FLIES},
    {"monster_floater", 24, 56, 24, 49, QUAKE_FLIES},
    {"monster_hover", 24, 56, 24, 49, QUAKE_FLIES},
    {"monster_boss2", 56, 80, 0, 25, QUAKE_FLIES},
    {"monster_flipper", 16, 32, 0, 10, QUAKE_SWIMS},
    {NULL},
};

/* Its people do not leap. But they walk off ledges, and their boxes bridge any crack narrower than
 * themselves, which maps rely on at the heads of stairs. Here both take a jump of two widths. */
static const QuakeBody dark_mod_monsters[] = {
    {"atdm:ai_rat*", 6, 12, 0, 6},
    {"atdm:ai_spider_huge*", 47, 48, 0, 24},
    {"atdm:ai_spider*", 16, 24, 0, 16},
    {"atdm:ai_elemental*", 16, 32, 0, 16, QUAKE_FLIES},
    {"atdm:ai_*", 16, 68, 0, 64, QUAKE_WALKS, 16, 64},
    {NULL},
};

const QuakeRules *quake_rules(QuakeGame game) {
    static const QuakeRules rules[] = {
        [QUAKE_1] = {32, 800, 18, true, {"", 16, 56, 24, 46}, quake_monsters},
        [QUAKE_2] = {32, 800, 18, false, {"", 16, 56, 24, 46}, quake_2_monsters},
        [QUAKE_3] = {32, 800, 18, false, {"", 15, 56, 24, 50}, quake_2_monsters},
        [QUAKE_DOOM_3] = {40, 1066, 16, false, {"", 16, 74, 0, 68}, dark_mod_monsters},
    };
    return &rules[game];
}

static const QuakeBody *look_up(const QuakeBody *body, const char *class) {
    while (body->class && !g_pattern_match_simple(body->class, class))
        body++;
    return body->class ? body : NULL;
}

/* Newer tools let a map for the first Quake keep its textures in folders too. */
const QuakeBody *quake_body(const QuakeRules *rules, const char *class) {
    g_autofree char *valid = g_utf8_make_valid(class, -1);
    const QuakeBody *body = look_up(rules->monsters, valid);
    if (!body && rules->monsters == quake_2_monsters)
        body = look_up(quake_monsters, valid);
    return body ? body : &rules->player;
}
