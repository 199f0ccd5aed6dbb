/* Chases through other people's levels. */
#include "bake/venue.h"
#include "level/sharing.h"
#include "mind/play.h"
#include "support/shared.h"

enum {
    GUARDS = 16,
    FURTHEST = 150, /* Radii, from a guard to the player. */
    CHASE_TICKS = 2400,
};

static const char *const models[] = {
    "meshes/recast/dungeon.obj",    "meshes/recast/nav_test.obj",
    "meshes/recast/undulating.obj", "meshes/three-pathfinding/level.glb",
    "meshes/godot-demos/zdm2.glb",  "meshes/godot-export/souls-castle.glb",
    "quake/id1/e1m1.map",           "quake/librequake/e0m2.map",
};

static RnPlace anywhere(const Venue *venue, GRand *dice) {
    return venue_place(venue, g_rand_int_range(dice, 0, venue->mesh->polygons.count), dice).ours;
}

/* Guards in pairs, each of which walks to the other's post and back. False if the player is
 * somewhere too small for that. */
static bool add_guards(GString *text, const Venue *venue, RnPlace player, GRand *dice) {
    int count = 0;
    g_string_append(text, "<nodes>");
    for (int tries = 0; count < GUARDS && tries < 1000; tries++) {
        RnPlace post = anywhere(venue, dice);
        RnPath path = rn_find_path(venue->finder, &venue->body, post, player);
        if (!path.count || path.length > FURTHEST * venue->body.radius ||
            path.length < 20 * venue->body.radius)
            continue;
        g_string_append_printf(
            text,
            "<node id='n%d' x='%.17g' y='%.17g' z='%.17g' next='n%d' link='path' spawn='true' "
            "damage='0' attack-range='%g' search-time='3'/>",
            count, post.position.x, post.position.y, post.z, count ^ 1, 3 * venue->body.radius);
        count++;
    }
    g_string_append(text, "</nodes></level>");
    return count == GUARDS;
}

static RondaPoint feet_of(const Play *play, int32_t enemy) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    return rn_point(enemies->positions[enemy], enemies->heights[enemy]);
}

/* No head passes through anything. */
static void step(Play *play, const Venue *venue) {
    RondaPoint before[GUARDS];
    for (int32_t i = 0; i < GUARDS; i++)
        before[i] = feet_of(play, i);
    play_until(play, ronda_world_tick(play->world) + 1);
    RondaPoint up = {0, 0, 0.75 * venue->body.height};
    for (int32_t i = 0; i < GUARDS; i++) {
        RondaPoint feet = feet_of(play, i);
        require(!rn_triangles_block(play->level->triangles, RN_FIRM, rn_add3(before[i], up),
                                    rn_add3(feet, up)),
                "on tick %d, %d went through the model from %g,%g,%g to %g,%g,%g",
                (int)ronda_world_tick(play->world), i, before[i].x, before[i].y, before[i].z,
                feet.x, feet.y, feet.z);
    }
}

TEST_EACH(guards_get_to_the_player_and_home_again, 2 * RN_COUNT(models)) {
    g_autofree char *relative = g_build_filename("corpus", models[_i % RN_COUNT(models)], NULL);
    g_autofree char *path = test_shared(relative);
    g_auto(Venue) venue = {0};
    require(venue_open(&venue, path, 0, NULL), "%s does not bake", path);
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    g_autoptr(GString) text = g_string_new(NULL);
    RnPlace player;
    do
        player = anywhere(&venue, dice);
    while (!add_guards(g_string_assign(text, venue.head), &venue, player, dice));
    RondaLevel *level = test_level(text->str);
    level_share(level, NULL, NULL);
    g_autofree char *script =
        g_strdup_printf("300 move p1 %.17g %.17g z=%.17g; %d leave p1", player.position.x,
                        player.position.y, player.z, CHASE_TICKS);
    g_autoptr(Play) play = play_level(level, script);
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    for (play_until(play, 0); ronda_world_tick(play->world) < CHASE_TICKS - 1;)
        step(play, &venue);
    for (int32_t i = 0; i < GUARDS; i++) {
        RondaPoint feet = feet_of(play, i);
        require(rn_distance3(feet, rn_point_of(player)) < 2.5 * GUARDS * venue.body.radius,
                "%d is in %s at %g,%g,%g, and the player at %g,%g,%g", i,
                ronda_state_name(enemies->states[i]), feet.x, feet.y, feet.z, player.position.x,
                player.position.y, player.z);
    }
    while (ronda_world_tick(play->world) < 2 * CHASE_TICKS + 600)
        step(play, &venue);
    for (int32_t i = 0; i < GUARDS; i++) {
        RondaPoint feet = feet_of(play, i);
        require(enemies->states[i] == RONDA_STATE_PATROL, "%d is still in %s at %g,%g,%g", i,
                ronda_state_name(enemies->states[i]), feet.x, feet.y, feet.z);
    }
}
