/* The part of a world that answers to players: starting it, and its share of each tick. */
#include "base/error.h"
#include "body/doors.h"
#include "mind/orders.h"
#include "mind/relief.h"
#include "mind/states.h"
#include "mind/surround.h"
#include "mind/turn.h"
#include "world/world.h"

void rn_play_empty_seats(RondaWorld *world, RnPlay *play, int32_t first) {
    RnMinds *minds = &play->minds;
    for (int32_t i = first; i < world->seat_count; i++) {
        minds->field.bodies.items[i] = (RnBody){0};
        minds->minds[i] = (RnMind){.threats = RN_NONE};
        minds->generations[i - world->placed_count] = 0;
    }
}

void rn_play_calm(RondaWorld *world, RnPlay *play) {
    RnMinds *minds = &play->minds;
    RnField *field = &minds->field;
    field->tick = world->tick;
    field->seed = world->seed;
    field->missiles.count = field->hazards.count = field->wounds.count = play->inputs.count = 0;
    field->sorted_hazards = play->joined = 0;
    rn_release_slots(play);
    field->bodies.count = field->first_player;
    rn_field_count_obstacles(field, field->scene->doors.edge_count);
    memset(play->goals_reached, 0, (size_t)play->goal_count * sizeof(bool));
    memset(field->destinations, 0, sizeof field->destinations);
    rn_doors_reset(field);
    rn_structures_raise(field);
    rn_waves_reset(&play->waves);

    for (int32_t i = 0; i < world->placed_count; i++)
        rn_mind_begin(minds, i, minds->minds[i].breed);
    for (int32_t i = 0; world->seat_count > world->placed_count && i < world->graph.node_count;
         i++) {
        const RnNode *node = &world->graph.nodes[i];
        minds->spawned[i] = node->spawn ? (int32_t)rn_number(node->element, RN_ENEMY_COUNT) : 0;
    }
    rn_play_empty_seats(world, play, world->placed_count);
}

bool rn_play_begin(RondaWorld *world, RondaError *error) {
    if (world->play)
        return true;
    RnArena arena = {.allocator = world->arena.allocator};
    RnPlay *play = rn_new(&arena, RnPlay, 1);
    if (!play)
        return rn_fail_memory(error);
    RnMinds *minds = &play->minds;
    *minds = (RnMinds){.field = {.arena = arena, .level = world->level, .scene = world->graph.scene, .events = &world->events},
                       .riding = &world->riding,
                       .identities = world->identities,
                       .states = world->states,
                       .first_pooled = world->placed_count,
                       .world = world};
    play->directory.allocator = arena.allocator;
    RN_EACH (goal, world->level, RN_KIND_GOAL)
        play->goal_count++;
    play->goals_reached = rn_new(&minds->field.arena, bool, play->goal_count);
    bool made = rn_field_lay(&minds->field, world->nav, error) &&
                rn_play_cast(world, play, error) &&
                ((rn_orders_build(minds) && rn_trees_build(minds) && rn_relief_reserve(minds) &&
                  play->goals_reached) ||
                 rn_fail_memory(error));
    if (!made) {
        rn_play_free(play);
        return false;
    }
    rn_play_calm(world, play);
    world->play = play;
    return true;
}

void rn_play_free(RnPlay *play) {
    if (!play)
        return;
    const RondaAllocator *allocator = &play->minds.field.arena.allocator;
    rn_directory_free(&play->directory);
    rn_free(allocator, play->obstacle_names.items);
    rn_free(allocator, play->inputs.items);
    rn_free(allocator, play->tweaks.shared.items);
    rn_free(allocator, play->minds.threats);
    rn_free(allocator, play->minds.extensions.items);
    rn_field_free(&play->minds.field); /* The play lies in this arena. */
}

/* One that starts late is simply behind on its clock, or still idle. */
static void delay_start(const RnSelf *self, int64_t tick) {
    RnRiding *riding = self->all->riding;
    int64_t start = rn_mind_start_tick(self->mind);
    if (start == 0)
        return;
    bool started = start != RN_NONE && tick >= start;
    int64_t clock = riding->seats[self->index].head_start + (started ? tick - start : 0);
    rn_riding_seat(riding, self->index, clock, riding->tick);
    rn_mind_begin(self->all, self->index, self->mind->breed);
    if (started) {
        self->mind->changed = start;
        self->mind->reason = RONDA_REASON_DELAY_OVER;
    } else {
        rn_riding_park(riding, self->index);
        self->all->states[self->index] = self->mind->state = RONDA_STATE_IDLE;
    }
}

static void work_doors(RondaWorld *world) {
    RnMinds *minds = &world->play->minds;
    if (!minds->field.scene->doors.wall_count)
        return;
    for (int32_t i = 0; i < world->riding.count; i++) {
        RnSelf self = rn_self(minds, i);
        if (rn_is_alive(self.body))
            rn_doors_pass(self.field, self.body,
                          rn_is_riding(&self) ? world->riding.spans[i] : self.body->velocity);
    }
    rn_doors_settle(&minds->field);
}

void rn_play_jump(RondaWorld *world, int64_t tick) {
    rn_play_calm(world, world->play);
    for (int32_t i = 0; i < world->placed_count; i++) {
        RnSelf self = rn_self(&world->play->minds, i);
        delay_start(&self, tick);
    }
    rn_relief_settle(&world->play->minds);
    if (tick >= 0)
        work_doors(world);
}

void rn_play_take_turns(RondaWorld *world) {
    RnMinds *minds = &world->play->minds;
    minds->field.tick = world->tick;
    minds->field.nearby.sorted = false;
    rn_play_apply_inputs(world->play);
    rn_waves_send(&world->play->waves, minds);
    rn_minds_flinch(minds);
    rn_surround_coordinate(minds);
    rn_crowd_press(&minds->field.crowd, minds->field.bodies.items, world->riding.count,
                   world->tick);
    for (int32_t i = 0, count = world->riding.count; i < count; i++)
        if (minds->field.bodies.items[i].present)
            rn_mind_take_turn(minds, i);
}

void rn_play_settle(RondaWorld *world) {
    RnMinds *minds = &world->play->minds;
    RnField *field = &minds->field;
    const RnRiding *riding = &world->riding;
    rn_relief_settle(minds);
    for (int32_t i = 0; i < riding->count; i++) {
        if (riding->seats[i].parked)
            continue;
        RnBody *body = &field->bodies.items[i];
        body->place = (RnPlace){riding->positions[i], riding->layers[i]};
        body->facing = riding->facings[i];
    }
    work_doors(world);
    field->nearby.sorted = false;
    for (int32_t i = field->first_structure; i < field->bodies.count; i++)
        rn_body_tick(field, i, 0);
    rn_missiles_fly(field);
    rn_hazards_tick(field);
    rn_minds_feel(minds);
    rn_play_take_stock(world->play);
}
