/* A level in the usual units and its copy in others, played side by side. */
#include "units/twins.h"

#include "bake/bake.h"
#include "level/elements.h"
#include "level/sharing.h"
#include "level/units.h"

RondaLevel *level_in_units(const RondaLevel *level, double units_per_metre) {
    g_autoptr(RondaLevel) model = level_new();
    rn_set(model, model->root, rn_number_value(RN_UNITS_PER_METRE, units_per_metre));
    RondaLevel *copy = rn_level_copy(level);
    level_rescale_for(copy, model);
    return copy;
}

Twins twins_new(const RondaLevel *level, double units_per_metre, double tolerance) {
    Twins twins = {{rn_level_copy(level), level_in_units(level, units_per_metre)},
                   .scale = units_per_metre / rn_number(level->root, RN_UNITS_PER_METRE),
                   .tolerance = tolerance};
    if (level->triangles)
        level_share(twins.levels[1], NULL, NULL);
    for (int i = 0; i < 2; i++) {
        ck_assert(bake_level(twins.levels[i], NULL, NULL));
        twins.worlds[i] = ronda_world_new(twins.levels[i], NULL, NULL);
        ck_assert_ptr_nonnull(twins.worlds[i]);
    }
    return twins;
}

void twins_clear(Twins *twins) {
    for (int i = 0; i < 2; i++) {
        ronda_world_free(twins->worlds[i]);
        ronda_level_free(twins->levels[i]);
    }
}

void twins_tell(const Twins *twins, RondaInput input) {
    input.size = sizeof input;
    bool taken = ronda_world_tell(twins->worlds[0], &input, NULL);
    input.position = rn_scale(input.position, twins->scale);
    input.z *= twins->scale;
    input.radius *= twins->scale;
    input.dx *= twins->scale;
    input.dy *= twins->scale;
    require(ronda_world_tell(twins->worlds[1], &input, NULL) == taken, "only one takes an input");
}

static bool same_length(const Twins *twins, double usual, double scaled) {
    return fabs(usual - scaled / twins->scale) <= twins->tolerance;
}

static bool same_point(const Twins *twins, RondaVector usual, RondaVector scaled) {
    return same_length(twins, usual.x, scaled.x) && same_length(twins, usual.y, scaled.y);
}

static bool same_event(const Twins *twins, const RondaEvent *a, const RondaEvent *b) {
    bool is_length = a->type == RONDA_EVENT_BLAST;
    return a->type == b->type && a->enemy.index == b->enemy.index && a->from == b->from &&
           a->to == b->to && a->reason == b->reason && g_strcmp0(a->name, b->name) == 0 &&
           g_strcmp0(id_of(a->element), id_of(b->element)) == 0 &&
           same_point(twins, a->position, b->position) &&
           (is_length ? same_length(twins, a->amount, b->amount) : a->amount == b->amount);
}

static const char *compare_events(const Twins *twins) {
    int32_t counts[2];
    const RondaEvent *usual = ronda_world_events(twins->worlds[0], &counts[0]);
    const RondaEvent *scaled = ronda_world_events(twins->worlds[1], &counts[1]);
    if (counts[0] != counts[1])
        return "the number of events";
    for (int32_t i = 0; i < counts[0]; i++)
        if (!same_event(twins, &usual[i], &scaled[i]))
            return "an event";
    return NULL;
}

static const char *compare_enemies(const Twins *twins) {
    const RondaEnemies *usual = ronda_world_enemies(twins->worlds[0]);
    const RondaEnemies *scaled = ronda_world_enemies(twins->worlds[1]);
    if (usual->count != scaled->count)
        return "the number of enemies";
    for (int32_t i = 0; i < usual->count; i++) {
        if (!same_point(twins, usual->positions[i], scaled->positions[i]))
            return "a position";
        if (!same_length(twins, usual->heights[i], scaled->heights[i]))
            return "a height";
        if (twins->tolerance == 0 && usual->facings[i] != scaled->facings[i])
            return "a facing";
        if (twins->tolerance == 0 &&
            !same_point(twins, usual->velocities[i], scaled->velocities[i]))
            return "a velocity";
    }
    return NULL;
}

const char *twins_step(const Twins *twins) {
    ronda_world_step(twins->worlds[0]);
    ronda_world_step(twins->worlds[1]);
    const char *difference = compare_events(twins);
    return difference ? difference : compare_enemies(twins);
}
