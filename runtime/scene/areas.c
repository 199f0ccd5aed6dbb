/* What a level's areas say of a place. */
#include "scene/areas.h"

static double stated(const RondaElement *area, RnAttribute attribute) {
    return rn_value(area, attribute) ? rn_number(area, attribute) : NAN;
}

bool rn_survey_covers(RnScene *scene, RnArena *arena) {
    const RondaLevel *level = scene->level;
    scene->light = rn_number(level->root, RN_LIGHT);
    scene->footsteps = rn_number(level->root, RN_FOOTSTEPS);
    scene->muffling = rn_number(level->root, RN_MUFFLING);
    scene->usual_speed =
        rn_number_in(level, rn_level_first(level, RN_KIND_INTRUDER), RN_INTRUDER_SPEED);
    scene->dark = scene->light < 1;
    scene->covers = rn_new(arena, RnCover, scene->areas.wall_count);
    for (int32_t i = 0; scene->covers && i < scene->areas.wall_count; i++) {
        const RondaElement *area = scene->areas.walls[i].element;
        RnCover cover = {stated(area, RN_AREA_LIGHT), stated(area, RN_LOUDNESS),
                         rn_flag(area, RN_HIDING)};
        scene->covers[i] = cover;
        scene->dark |= cover.light < 1;
        scene->has_hiding |= cover.hides;
    }
    return !arena->failed;
}

bool rn_area_holds(const RnScene *scene, int32_t area, RnPlace place, double height) {
    const RnWall *shape = &scene->areas.walls[area];
    return shape->layer == place.layer &&
           rn_is_beside(scene, shape, rn_slice(place, place, height)) &&
           rn_wall_holds(&scene->areas, area, place.position);
}

static int32_t last_area(const RnScene *scene, RnPlace place, double height,
                         bool (*counts)(const RnCover *)) {
    int32_t last = RN_NONE;
    RnBoxSearch search =
        rn_search_box(&scene->areas.wall_tree, (RnBox){place.position, place.position});
    rn_search_layer(&search, place.layer);
    for (int32_t i; (i = rn_search_next(&search)) != RN_NONE;)
        if (i > last && counts(&scene->covers[i]) && rn_area_holds(scene, i, place, height))
            last = i;
    return last;
}

static bool states_light(const RnCover *cover) {
    return !isnan(cover->light);
}

static bool states_loudness(const RnCover *cover) {
    return !isnan(cover->loudness);
}

static bool hides(const RnCover *cover) {
    return cover->hides;
}

double rn_ambient_light(const RnScene *scene, RnPlace place, double height) {
    int32_t area = last_area(scene, place, height, states_light);
    return area == RN_NONE ? scene->light : scene->covers[area].light;
}

double rn_floor_loudness(const RnScene *scene, RnPlace place, double height) {
    int32_t area = last_area(scene, place, height, states_loudness);
    return area == RN_NONE ? 1 : scene->covers[area].loudness;
}

int32_t rn_hiding_place_at(const RnScene *scene, RnPlace place, double height) {
    return scene->has_hiding ? last_area(scene, place, height, hides) : RN_NONE;
}
