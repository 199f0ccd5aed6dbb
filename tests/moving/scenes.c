/* The pieces that the tests of moving build their levels from, and watching an enemy in one. */
#include "moving/scenes.h"

#include "bake/bake.h"
#include "geometry/segment.h"

RondaLevel *scene_level(const char *level) {
    RondaLevel *made = test_level(level);
    if (g_str_has_prefix(level, SIDE))
        rn_set_string(made, made->root, RN_VIEW, "side");
    return made;
}

Play *scene_new(const char *level, const char *script) {
    Play *play = play_new("", script);
    ronda_world_free(play->world);
    ronda_level_free(play->level);
    play->level = scene_level(level);
    require(bake_level(play->level, NULL, NULL), "the level does not bake");
    play->world = ronda_world_new(play->level, NULL, NULL);
    return play;
}

void place_player(const Play *play, double x, double y) {
    RondaInput move = {sizeof move, RONDA_INPUT_MOVE, "p", .position = {x, y}, .immortal = true};
    require(ronda_world_tell(play->world, &move, NULL), "the move is refused");
}

double scene_height(const Play *play, const char *id) {
    return ronda_world_enemies(play->world)->heights[play_enemy(play, id).index];
}

static bool is_level_with(const RondaElement *wall, double z) {
    double base = rn_number(wall, RN_Z);
    return (!rn_value(wall, RN_WALL_HEIGHT) || z < base + rn_number(wall, RN_WALL_HEIGHT) - 1e-6) &&
           (z > base || !g_str_equal(rn_string(wall, RN_WALL_KIND), "roof"));
}

bool goes_through_wall(const RondaLevel *level, RondaVector from, double from_z, RondaVector to,
                       double to_z, const char *layer) {
    RN_EACH (wall, level, RN_KIND_WALL) {
        const char *own = rn_string(wall, RN_LAYER);
        if (!g_str_equal(own ? own : "", layer) ||
            g_str_equal(rn_string(wall, RN_WALL_KIND), "platform"))
            continue;
        const RnValue *shape = rn_value(wall, RN_POINTS);
        bool closed = rn_flag(wall, RN_CLOSED);
        bool inside = false;
        for (int32_t i = 0; i < shape->count - !closed; i++) {
            RnSegment edge = {shape->points[i], shape->points[(i + 1) % shape->count]};
            double share;
            if (rn_segments_meet((RnSegment){from, to}, edge, &share) &&
                is_level_with(wall, from_z) && is_level_with(wall, to_z))
                return true;
            inside ^= closed && rn_segment_is_right_of(edge, to);
        }
        if (inside && is_level_with(wall, to_z))
            return true;
    }
    return false;
}

static void watch_step(Play *play, Watch *watch) {
    RondaVector from = play_position(play, "g");
    double from_z = scene_height(play, "g");
    const char *layer = ronda_enemy_layer(play->world, play_enemy(play, "g"));
    play_until(play, ronda_world_tick(play->world) + 1);
    RondaVector to = play_position(play, "g");
    double z = scene_height(play, "g");
    bool changes_lane = rn_level_first(play->level, RN_KIND_GAP);
    require(changes_lane || !goes_through_wall(play->level, from, from_z, to, z, layer),
            "tick %d: it goes through a wall, from %g,%g,%g to %g,%g,%g",
            (int)ronda_world_tick(play->world), from.x, from.y, from_z, to.x, to.y, z);
    *watch =
        (Watch){rn_box_with(watch->ground, to), rn_min(watch->lowest, z), rn_max(watch->highest, z),
                rn_max(watch->longest_step, hypot(rn_distance(from, to), z - from_z))};
}

static const Watch unwatched = {
    {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}}, INFINITY, -INFINITY, 0};

Watch watch_until_state(Play *play, RondaState state) {
    Watch watch = unwatched;
    int64_t last = ronda_world_tick(play->world) + 6000;
    do {
        RondaVector at = play_position(play, "g");
        require(ronda_world_tick(play->world) < last,
                "it never comes to “%s”: it is %s at %g,%g,%g", ronda_state_name(state),
                ronda_state_name(play_mind(play, "g").state), at.x, at.y, scene_height(play, "g"));
        watch_step(play, &watch);
    } while (play_mind(play, "g").state != state);
    return watch;
}

Watch watch_until(Play *play, int64_t tick) {
    Watch watch = unwatched;
    while (ronda_world_tick(play->world) < tick)
        watch_step(play, &watch);
    return watch;
}
