/* Checking what a game asks about, and keeping the reason for a refusal until the game takes it. */
#include "base/error.h"
#include "base/number.h"
#include "world/world.h"

/* Where a reason goes, or NULL while an earlier one is there. It is no state of the world's. */
static RondaError *vacant_refusal(const RondaWorld *world) {
    return world->refusal.code ? NULL : &((RondaWorld *)world)->refusal;
}

bool rn_check_number(const char *name, double number, double least, double most,
                     RondaError *error) {
    if (!isfinite(number))
        return rn_fail(error, RONDA_ERROR_NOT_A_NUMBER, name, isnan(number) ? "nan" : "inf");
    if (number >= least && number <= most)
        return true;
    return rn_fail(error, number < least ? RONDA_ERROR_TOO_SMALL : RONDA_ERROR_TOO_LARGE, name,
                   rn_number_text(number).text, rn_limit_text(number < least ? least : most).text);
}

RnSymbol rn_layer_asked(const RondaWorld *world, const char *name) {
    RnSymbol layer = rn_layer_named(world, name);
    if (layer == RN_NONE)
        rn_fail(vacant_refusal(world), RONDA_ERROR_UNKNOWN_NAME, "layer", name);
    return layer;
}

bool rn_is_sound_number(const RondaWorld *world, const char *name, double number, double least,
                        double most) {
    return (number >= least && number <= most) ||
           rn_check_number(name, number, least, most, vacant_refusal(world));
}

static bool is_sound_coordinate(const RondaWorld *world, const char *name, double number) {
    return rn_is_sound_number(world, name, number, -RN_DISTANCE_LIMIT, RN_DISTANCE_LIMIT);
}

bool rn_is_sound_point(const RondaWorld *world, RondaVector point) {
    return is_sound_coordinate(world, "x", point.x) && is_sound_coordinate(world, "y", point.y);
}

bool rn_is_sound_place(const RondaWorld *world, RnPlace place) {
    return place.layer != RN_NONE && rn_is_sound_point(world, place.position) &&
           is_sound_coordinate(world, "z", place.z);
}

bool ronda_world_take_error(RondaWorld *world, RondaError *error) {
    bool refused = world->refusal.code;
    if (refused && error)
        *error = world->refusal;
    world->refusal.code = RONDA_OK;
    return refused;
}
