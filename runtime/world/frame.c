/* A game's frames: running the ticks that are due, keeping their events, and blending. */
#include "base/angle.h"
#include "world/world.h"

/* Of a tick: so that three frames of a 180th of a second are never a hair short of one. */
static const double rounding = 1e-6;

static RnPoses poses_new(RnArena *arena, int32_t count) {
    RnPoses poses = {rn_new_unset(arena, RondaVector, count)};
    poses.facings = rn_new_unset(arena, double, count);
    poses.heights = rn_new_unset(arena, double, count);
    return poses;
}

static bool reserve_poses(RondaWorld *world) {
    RnFrame *frame = &world->frame;
    if (frame->room >= world->seat_count)
        return true;
    rn_arena_free(&frame->arena);
    frame->arena = (RnArena){.allocator = world->arena.allocator};
    frame->last_handles = rn_new_unset(&frame->arena, RondaEnemy, world->seat_count);
    frame->last = poses_new(&frame->arena, world->seat_count);
    frame->blended = poses_new(&frame->arena, world->seat_count);
    frame->room = frame->arena.failed ? 0 : world->seat_count;
    return frame->room;
}

/* A smaller move is a correction, which is blended as any step is. */
static bool is_teleport(const RondaWorld *world, const RnInput *input) {
    return input->type == RONDA_INPUT_PLACE && input->subject < world->view.count &&
           rn_distance(input->place.position, world->view.positions[input->subject]) >
               world->minds.field.bodies.items[input->subject].radius;
}

/* With no memory for them, the frame goes unblended. */
static void keep_poses(RondaWorld *world) {
    RnFrame *frame = &world->frame;
    const RondaEnemies *view = &world->view;
    frame->last_count = reserve_poses(world) ? view->count : 0;
    size_t count = (size_t)frame->last_count;
    if (!count)
        return;
    memcpy(frame->last_handles, view->handles, count * sizeof *view->handles);
    memcpy(frame->last.positions, view->positions, count * sizeof *view->positions);
    memcpy(frame->last.facings, view->facings, count * sizeof *view->facings);
    memcpy(frame->last.heights, view->heights, count * sizeof *view->heights);
    for (int32_t i = 0; i < world->inputs.count; i++)
        if (is_teleport(world, &world->inputs.items[i]))
            frame->last_handles[world->inputs.items[i].subject] = (RondaEnemy){0};
}

static void show_poses(RondaWorld *world, RnPoses poses) {
    world->view.blended_positions = poses.positions;
    world->view.blended_facings = poses.facings;
    world->view.blended_heights = poses.heights;
}

void rn_world_drop_blend(RondaWorld *world) {
    world->frame.is_latest = false;
    const RnRiding *riding = &world->riding;
    world->frame.last_count = 0;
    show_poses(world, (RnPoses){riding->positions, riding->facings, riding->heights});
}

static double blend_facing(double from, double to, double share) {
    return from == to ? to : rn_angle_wrap(from + rn_angle_between(from, to) * share);
}

/* A newcomer or one who was teleported has come from nowhere, and is drawn where it is. */
static void blend(RondaWorld *world) {
    const RnFrame *frame = &world->frame;
    const RondaEnemies *view = &world->view;
    double share = ronda_world_blend(world);
    RnPoses now = {world->riding.positions, world->riding.facings, world->riding.heights};
    for (int32_t i = 0; i < view->count; i++) {
        bool stayed = i < frame->last_count &&
                      frame->last_handles[i].generation == view->handles[i].generation;
        const RnPoses *last = stayed ? &frame->last : &now;
        frame->blended.positions[i] = rn_mix(last->positions[i], now.positions[i], share);
        frame->blended.facings[i] = blend_facing(last->facings[i], now.facings[i], share);
        frame->blended.heights[i] = last->heights[i] + (now.heights[i] - last->heights[i]) * share;
    }
    show_poses(world, frame->blended);
}

/* A later tick of the frame may give a name's memory to a newcomer, so each is copied. */
static void copy_name(RondaWorld *world, const char **name) {
    if (!*name)
        return;
    RnFrame *frame = &world->frame;
    size_t size = strlen(*name) + 1;
    if (!rn_reserve(&world->arena.allocator, &frame->names, frame->names.count + (int64_t)size)) {
        *name = NULL;
        return;
    }
    memcpy(frame->names.items + frame->names.count, *name, size);
    frame->names.count += (int32_t)size;
}

static void point_at_copy(const char **name, const char **next) {
    if (!*name)
        return;
    *name = *next;
    *next += strlen(*next) + 1;
}

static void run_ticks(RondaWorld *world, int32_t due) {
    RnEvents *events = &world->events;
    int32_t copied = events->list.count = world->frame.names.count = 0;
    for (; due > 0; due--) {
        for (; copied < events->list.count; copied++) {
            copy_name(world, &events->list.items[copied].name);
            copy_name(world, &events->list.items[copied].by);
        }
        rn_world_drop_blend(world);
        if (due == 1)
            keep_poses(world);
        rn_world_run_tick(world);
    }
    const char *next = world->frame.names.items;
    for (int32_t i = 0; i < copied; i++) {
        point_at_copy(&events->list.items[i].name, &next);
        point_at_copy(&events->list.items[i].by, &next);
    }
}

int32_t ronda_world_advance(RondaWorld *world, double seconds) {
    RnFrame *frame = &world->frame;
    frame->owed += (seconds > 0 ? rn_min(seconds, 1) : 0) * RONDA_TICKS_PER_SECOND;
    int32_t due = (int32_t)(frame->owed + rounding);
    frame->owed -= due;
    run_ticks(world, due);
    frame->ticks = due;
    frame->is_latest = true;
    if (frame->last_count)
        blend(world);
    return due;
}

double ronda_world_blend(const RondaWorld *world) {
    return world->view.count && !world->frame.last_count ? 1 : rn_max(world->frame.owed, 0);
}
