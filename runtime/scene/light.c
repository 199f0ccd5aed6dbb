/* Lamps, and the light at a place. */
#include "scene/light.h"

#include "scene/ground.h"

static RnLamp lamp_of(const RnScene *scene, const RondaElement *element) {
    RnPlace said = {rn_position(element), rn_symbol(element, RN_LAYER), rn_number(element, RN_Z)};
    return (RnLamp){.element = element,
                    .foot = rn_above_ground(scene, said, 0),
                    .height = rn_number(element, RN_LAMP_HEIGHT),
                    .radius = rn_number(element, RN_LAMP_RADIUS),
                    .light = rn_number(element, RN_LAMP_LIGHT),
                    .lit = rn_flag(element, RN_LIT)};
}

bool rn_survey_lamps(RnScene *scene, RnArena *arena) {
    int32_t room = scene->level->made[RN_KIND_LAMP];
    scene->lamps = rn_new(arena, RnLamp, room);
    RnBox *boxes = rn_new(arena, RnBox, room);
    if (arena->failed)
        return false;
    RN_EACH (element, scene->level, RN_KIND_LAMP) {
        RnLamp lamp = lamp_of(scene, element);
        boxes[scene->lamp_count] = rn_box_around(lamp.foot.position, lamp.radius);
        scene->lamps[scene->lamp_count++] = lamp;
    }
    return rn_box_tree_build(&scene->lamp_tree, arena, boxes, scene->lamp_count);
}

double rn_lamp_share(const RnOverlay *overlay, int32_t lamp, RnPlace place, double height) {
    const RnLamp *source = &overlay->scene->lamps[lamp];
    double share = rn_lamp_falloff(source, rn_places_apart(source->foot, place));
    bool reaches = share > 0 && source->foot.layer == place.layer &&
                   !rn_blocks(overlay, RN_STOPS_EYES, rn_place_raised(source->foot, source->height),
                              rn_place_raised(place, RN_HEAD_SHARE * height));
    return reaches ? share : 0;
}

double rn_light_at(const RnOverlay *overlay, RnPlace place, double height) {
    const RnScene *scene = overlay->scene;
    if (!scene->dark)
        return 1;
    double light = rn_ambient_light(scene, place, height);
    RnBoxSearch search = rn_search_box(&scene->lamp_tree, (RnBox){place.position, place.position});
    for (int32_t i; light < 1 && (i = rn_search_next(&search)) != RN_NONE;)
        if (rn_lamp_is_lit(overlay, i))
            light += rn_lamp_share(overlay, i, place, height);
    return rn_min(light, 1);
}
