/* A world's ticks: running one, and putting the world at one without running any. */
#include "base/angle.h"
#include "body/doors.h"
#include "body/harm.h"
#include "mind/evidence.h"
#include "mind/gravity.h"
#include "mind/hiding.h"
#include "mind/parallel.h"
#include "mind/pool.h"
#include "mind/sleep.h"
#include "mind/states.h"
#include "mind/surround.h"
#include "mind/threat.h"
#include "mind/turn.h"
#include "mind/walls.h"
#include "world/world.h"

enum {
    SEARCHES = 256, /* For ways, in any tick; and one more for each so many enemies. */
    ENEMIES_A_SEARCH = 48,
};

void rn_world_reset_enemies(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RN_EACH_BIT (i, &minds->begun) {
        if (i < world->placed_count) {
            world->riding.handles[i] = rn_placed_handle(world, i);
            rn_enemy_reset(minds, i);
        } else {
            rn_threat_clear(minds, i);
            minds->field.bodies.items[i] = (RnBody){0};
            minds->generations[i - world->placed_count] = 0;
        }
    }
    for (int32_t i = world->riding.count; i < world->seat_count; i++) {
        world->riding.handles[i] = (RondaEnemy){0};
        world->states[i] = RONDA_STATE_DEAD;
    }
    rn_drop_claims(world);
    minds->strays = 0;
    minds->rivals_counted = false;
    rn_clear_bits(&minds->begun);
    rn_clear_bits(&minds->unfound);
    rn_clear_bits(&minds->field.nearby.awake);
    minds->field.nearby.awake_count = 0;
    minds->field.nearby.sorted = false;
}

void rn_world_reset_play(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RnField *field = &minds->field;
    field->tick = world->tick;
    field->seed = world->seed;
    field->missiles.count = field->hazards.count = field->wounds.count = 0;
    field->hazard_grid.count = world->joined = 0;
    rn_release_slots(world);
    field->bodies.count = field->first_player;
    rn_field_count_obstacles(field, field->scene->doors.edge_count);
    memset(world->goals_reached, 0, (size_t)world->goal_count * sizeof(bool));
    memset(field->planning.destinations, 0, sizeof field->planning.destinations);
    rn_doors_reset(field);
    for (int32_t i = 0; i < field->scene->lamp_count; i++)
        field->overlay.lit[i] = field->scene->lamps[i].lit;
    rn_structures_raise(field);
    rn_waves_reset(&world->waves);
    rn_world_reset_enemies(world);
    rn_restore_walls(&world->minds);
    for (int32_t i = 0; world->level_seats > world->placed_count && i < world->graph.node_count;
         i++) {
        const RnNode *node = &world->graph.nodes[i];
        minds->spawned[i] = node->spawn ? (int32_t)rn_number(node->element, RN_ENEMY_COUNT) : 0;
    }
    rn_sleep_measure(minds);
}

/* One that starts late is simply behind on its clock, or still idle. */
void rn_delay_start(RnMinds *minds, int32_t enemy, int64_t tick) {
    RnRiding *riding = minds->riding;
    int64_t start = rn_start_tick(rn_profile_of(minds, enemy));
    if (start == 0)
        return;
    bool started = start != RN_NONE && tick >= start;
    int64_t clock = riding->seats[enemy].head_start + (started ? tick - start : 0);
    rn_riding_seat(riding, enemy, clock, riding->tick);
    rn_enemy_reset(minds, enemy);
    RnAgent agent = rn_agent(minds, enemy);
    RnMind *mind = agent.mind;
    if (started) {
        mind->changed = start;
        mind->reason = RONDA_REASON_DELAY_OVER;
    } else {
        rn_riding_park(riding, enemy);
        rn_take_home_from_rails(&agent);
        minds->states[enemy] = mind->state = RONDA_STATE_IDLE;
    }
}

static void work_doors(RondaWorld *world) {
    RnField *field = &world->minds.field;
    if (!field->scene->doors.wall_count)
        return;
    rn_wake_those_at_doors(&world->minds);
    RN_EACH_BIT (i, &field->nearby.awake) {
        const RnBody *body = &field->bodies.items[i];
        if (!rn_is_alive(body))
            continue;
        RondaVector way = world->riding.seats[i].parked ? body->velocity : world->riding.spans[i];
        if (way.x == 0 && way.y == 0 && world->minds.states[i] == RONDA_STATE_ATTACK)
            way = rn_direction(body->facing); /* It holds open the door that it fights through. */
        rn_doors_pass(field, body, way);
    }
    rn_doors_settle(field);
}

void rn_world_jump(RondaWorld *world, int64_t tick) {
    RnMinds *minds = &world->minds;
    rn_tweaks_undo(&world->tweaks, minds);
    world->tick = tick;
    world->disturbed = false;
    world->view.count = world->riding.count = world->placed_count;
    rn_riding_jump(&world->riding, tick < 0 ? 0 : tick);
    rn_world_reset_play(world);
    for (int32_t i = 0; i < world->placed_count; i++)
        rn_delay_start(minds, i, tick);
    if (tick >= 0)
        work_doors(world);
    rn_world_show_all(world);
    world->events.list.count = 0;
}

static void take_turns(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RnField *field = &minds->field;
    rn_sort_players(field);
    rn_count_rivals(minds);
    rn_wake_those_concerned(minds);
    rn_evidence_show(minds);
    rn_minds_flinch(minds);
    rn_surround_coordinate(minds);
    rn_crowd_separate(&field->crowd, field->bodies.items, &field->nearby.awake, world->tick);
    rn_take_parallel_turns(minds);
    int32_t count = world->riding.count; /* Those who come meanwhile wait for the next tick. */
    field->searches_left = SEARCHES + count / ENEMIES_A_SEARCH;
    RN_EACH_BIT (i, &field->nearby.awake)
        if (i < count)
            rn_mind_take_turn(minds, i);
}

static void settle(RondaWorld *world) {
    RnMinds *minds = &world->minds;
    RnField *field = &minds->field;
    RN_EACH_BIT (i, &field->nearby.awake) {
        rn_follow_rails(field, i, &field->bodies.items[i]);
        if (world->riding.movers && field->bodies.items[i].present) {
            RnAgent agent = rn_agent(minds, i);
            rn_apply_gravity(&agent);
        }
    }
    rn_note_drift(field);
    work_doors(world);
    for (int32_t i = field->first_structure; i < field->bodies.count; i++)
        rn_body_tick(field, i, 0);
    rn_missiles_fly(field);
    rn_hazards_tick(field);
    rn_minds_react(minds);
    rn_world_send_notices(world);
    rn_forget_the_exposed(minds);
    rn_world_settle_defence(world);
    rn_field_index_obstacles(field);
    rn_world_show_awake(world);
    rn_let_sleep(minds);
}

void rn_world_run_tick(RondaWorld *world) {
    world->minds.field.planning.tick = world->minds.field.tick = ++world->tick;
    world->events.tick = world->tick;
    rn_world_apply_inputs(world);
    rn_field_index_obstacles(&world->minds.field);
    rn_waves_send(&world->waves, &world->minds);
    take_turns(world);
    rn_riding_step(&world->riding, world->tick, &world->events);
    settle(world);
    world->view.count = world->riding.count;
}

void ronda_world_step(RondaWorld *world) {
    world->events.list.count = 0;
    rn_world_drop_blend(world);
    rn_world_run_tick(world);
}

bool ronda_world_seek(RondaWorld *world, int64_t tick) {
    if (tick < 0 || tick > RONDA_LAST_TICK)
        return false;
    if (!world->restless)
        rn_world_jump(world, tick - 1);
    else if (world->disturbed || world->tick >= tick)
        rn_world_jump(world, -1);
    while (world->tick < tick)
        ronda_world_step(world);
    return true;
}
