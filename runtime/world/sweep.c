/* A look through the bodies that a game asks about. */
#include "world/sweep.h"

/* A sleeper's body is not kept up to date, so an enemy's place is taken from the rails. */
static void try_body(const RnBodySweep *sweep, int32_t i, RondaThing thing) {
    const RnField *field = &sweep->world->minds.field;
    const RnBody *body = &field->bodies.items[i];
    RnPlace place = thing == RONDA_THING_ENEMY ? rn_riding_place(field->riding, i) : body->place;
    if (body->present && place.layer == sweep->layer &&
        (body->health > 0 || sweep->mask & RONDA_MASK_DEAD))
        sweep->meet(sweep->context,
                    &(RnCylinder){{thing, body->handle, body->name, place.position, .z = place.z},
                                  body->radius,
                                  rn_height_of(field, body)});
}

/* The enemies' grid serves while it is sorted, and holds only the living. */
static void sweep_enemies(const RnBodySweep *sweep) {
    const RnField *field = &sweep->world->minds.field;
    const RnNearby *nearby = &field->nearby;
    const RondaVector *positions = field->riding->positions;
    RnBox box = rn_box_grow(sweep->box, nearby->widest);
    if (!nearby->sorted || sweep->mask & RONDA_MASK_DEAD) {
        for (int32_t i = 0, count = field->riding->count; i < count; i++)
            if (rn_box_holds(box, positions[i]))
                try_body(sweep, i, RONDA_THING_ENEMY);
        return;
    }
    for (int32_t faction = 0; faction < field->faction_count; faction++) {
        RnGridSearch search =
            rn_grid_search(&nearby->grids[faction], rn_box_grow(box, rn_drift(nearby)));
        for (const RnGridItem *item; (item = rn_grid_next(&search));)
            try_body(sweep, item->id, RONDA_THING_ENEMY);
    }
}

void rn_sweep_bodies(const RnBodySweep *sweep) {
    const RnField *field = &sweep->world->minds.field;
    if (sweep->mask & RONDA_MASK_ENEMIES)
        sweep_enemies(sweep);
    if (sweep->mask & RONDA_MASK_STRUCTURES)
        for (int32_t i = field->first_structure; i < field->first_player; i++)
            try_body(sweep, i, RONDA_THING_STRUCTURE);
    if (sweep->mask & RONDA_MASK_PLAYERS)
        for (int32_t i = field->first_player; i < field->bodies.count; i++)
            try_body(sweep, i, RONDA_THING_PLAYER);
}
