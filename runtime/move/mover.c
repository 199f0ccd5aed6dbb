/* A mover: the ways in which a body can get about, as its settings have them. */
#include "move/mover.h"

#include "level/timing.h"

#define SETTING(key) settings[RN_##key - RN_SPEED]

RnMover rn_mover_from(const double *settings, double scale) {
    double radius = rn_max(SETTING(RADIUS), RN_LEAST_RADIUS * scale);
    bool fixed = SETTING(MOVES) > RN_FLIES;
    return (RnMover){.moves = fixed ? RN_FLIES : (RnMoves)SETTING(MOVES),
                     .fixed = fixed,
                     .climbs = SETTING(CLIMBS) != 0,
                     .swims = SETTING(SWIMS) != 0,
                     .air = (int32_t)ceil(SETTING(AIR) * RONDA_TICKS_PER_SECOND),
                     .radius = radius,
                     .height = SETTING(BODY_HEIGHT) > 0 ? SETTING(BODY_HEIGHT) : 2 * radius,
                     .step_height = SETTING(STEP_HEIGHT),
                     .max_slope = SETTING(MAX_SLOPE),
                     .altitude = fixed ? 0 : SETTING(ALTITUDE),
                     .hop_height = SETTING(HOP_HEIGHT),
                     .jump_height = SETTING(JUMP_HEIGHT),
                     .jump_distance = SETTING(JUMP_DISTANCE)};
}

RnMover rn_mover_of(const RnInheritance *inheritance) {
    double settings[RN_AIR - RN_SPEED + 1] = {0};
    for (RnAttribute setting = RN_SPEED; setting <= RN_AIR; setting++)
        if (rn_type_is_number(rn_attributes[setting].type))
            settings[setting - RN_SPEED] = rn_setting(inheritance, setting);
    const char *moves = rn_string(rn_setting_source(inheritance, RN_MOVES), RN_MOVES);
    for (const char *const *choice = rn_attributes[RN_MOVES].choices; strcmp(*choice, moves) != 0;
         choice++)
        SETTING(MOVES)++;
    return rn_mover_from(settings, inheritance->scale);
}

RnMover rn_player_mover(const RondaLevel *level, double radius) {
    const RondaElement *defaults = rn_level_first(level, RN_KIND_DEFAULTS);
    double height = rn_number(defaults, RN_BODY_HEIGHT);
    return (RnMover){
        .swims = true,
        .is_player = true,
        .radius = radius,
        .height = height > 0 ? height : 2 * rn_max(radius, RN_LEAST_RADIUS * rn_level_scale(level)),
        .step_height = rn_number_in(level, defaults, RN_STEP_HEIGHT),
        .max_slope = rn_number(defaults, RN_MAX_SLOPE)};
}

/* A flyer has no use for the settings of those on foot, nor they for its altitude. */
RnMover rn_mover_weakest(RnMover a, RnMover b) {
    RnMover both = a.moves < b.moves ? a : b;
    both.fixed = a.fixed && b.fixed;
    both.radius = rn_max(a.radius, b.radius);
    both.height = rn_max(a.height, b.height);
    if ((a.moves == RN_FLIES) != (b.moves == RN_FLIES))
        return both;
    both.climbs = a.climbs && b.climbs;
    both.swims = a.swims && b.swims;
    both.step_height = rn_min(a.step_height, b.step_height);
    both.max_slope = rn_min(a.max_slope, b.max_slope);
    both.altitude = rn_min(a.altitude, b.altitude);
    both.hop_height = rn_min(a.hop_height, b.hop_height);
    both.jump_height = rn_min(a.jump_height, b.jump_height);
    both.jump_distance = rn_min(a.jump_distance, b.jump_distance);
    return both;
}

bool rn_needs_roadmap(const RnMover *mover, const RnScene *scene) {
    bool tops = scene->lowest_top < INFINITY;
    if (scene->models)
        return mover->moves == RN_FLIES;
    if (scene->removed)
        return true;
    if (scene->side)
        return mover->moves != RN_FLIES;
    if (mover->moves == RN_FLIES)
        return tops || scene->features & (RN_ROOF | RN_WATER);
    return (mover->swims && scene->features & RN_WATER) ||
           (tops && (mover->moves == RN_HOPS || (mover->climbs && scene->features & RN_LADDER)));
}

int32_t rn_hop_ticks(const RnMover *mover, double gravity) {
    return (int32_t)rn_max(2, (double)rn_wait_ticks(sqrt(8 * mover->hop_height / gravity)));
}

bool rn_same_mover(const RnMover *a, const RnMover *b) {
    return a->moves == b->moves && a->fixed == b->fixed && a->climbs == b->climbs &&
           a->swims == b->swims && a->radius == b->radius && a->height == b->height &&
           a->step_height == b->step_height && a->max_slope == b->max_slope &&
           a->altitude == b->altitude && a->hop_height == b->hop_height &&
           a->jump_height == b->jump_height && a->jump_distance == b->jump_distance;
}
