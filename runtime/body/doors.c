/* Doors: walls that come and go. */
#include "body/doors.h"

static void show(RnField *field, int32_t i, bool open) {
    const RnWall *shape = &field->scene->doors.walls[i];
    if (open != field->overlay.open[i])
        rn_events_add(
            field->events,
            (RondaEvent){.type = RONDA_EVENT_DOOR, .element = shape->element, .amount = open});
    field->overlay.open[i] = open;
}

static void place_obstacles(RnField *field) {
    for (int32_t i = 0; i < field->scene->doors.edge_count; i++) {
        const RnEdge *edge = &field->scene->doors.edges[i];
        const RnDoor *door = &field->doors[edge->wall];
        field->overlay.obstacles.items[i] =
            (RnObstacle){.core = edge->segment,
                         .layer = field->scene->doors.walls[edge->wall].layer,
                         .present = door->locked && !door->open};
        if (field->scene->models) {
            field->overlay.obstacles.items[i].bottom = field->scene->doors.walls[edge->wall].bottom;
            field->overlay.obstacles.items[i].top = field->scene->doors.walls[edge->wall].top;
        }
    }
    field->planning.door_changes++;
}

void rn_doors_resume(RnField *field) {
    place_obstacles(field);
    field->indexed = RN_NONE;
    rn_field_index_obstacles(field);
}

void rn_doors_reset(RnField *field) {
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++) {
        const RondaElement *element = field->scene->doors.walls[i].element;
        bool open = rn_flag(element, RN_OPEN);
        field->doors[i] = (RnDoor){.open = open, .locked = rn_flag(element, RN_LOCKED)};
        field->overlay.open[i] = open;
    }
    field->revision = 0;
    rn_doors_resume(field);
}

void rn_door_set(RnField *field, int32_t door, bool open) {
    RnDoor *state = &field->doors[door];
    if (state->open == open)
        return;
    *state = (RnDoor){.open = open, .passed = state->passed, .locked = state->locked};
    show(field, door, open);
    if (state->locked) {
        place_obstacles(field);
        field->revision++;
    }
}

/* The next door on the storey that the search's own segment meets. */
static int32_t next_door(const RnField *field, RnBoxSearch *search, RnSlice body) {
    const RnWalls *shapes = &field->scene->doors;
    double share;
    for (int32_t i; (i = rn_search_next(search)) != RN_NONE;)
        if (shapes->walls[shapes->edges[i].wall].layer == body.layer &&
            rn_is_beside(field->scene, &shapes->walls[shapes->edges[i].wall], body) &&
            rn_segments_meet(search->segment, shapes->edges[i].segment, &share))
            return shapes->edges[i].wall;
    return RN_NONE;
}

void rn_doors_pass(RnField *field, const RnBody *body, RondaVector direction) {
    double length = rn_length(direction);
    if (length == 0)
        return;
    double arm = RN_ARM_LENGTH * field->scene->scale;
    RondaVector reach = rn_scale(direction, (body->radius + arm) / length);
    RnSegment line = {rn_subtract(body->place.position, reach),
                      rn_add(body->place.position, reach)};
    RnBoxSearch search = rn_search_segment(&field->scene->doors.edge_tree, line, 0);
    for (int32_t i;
         (i = next_door(field, &search, rn_body_slice(body->mover, body->place))) != RN_NONE;)
        field->doors[i].passed = !field->doors[i].locked;
}

void rn_doors_settle(RnField *field) {
    for (int32_t i = 0; i < field->scene->doors.wall_count; i++) {
        RnDoor *door = &field->doors[i];
        show(field, i, door->open || door->passed || door->lingers);
        if (door->passed)
            door->lingers = (int32_t)rn_wait_ticks(
                rn_number(field->scene->doors.walls[i].element, RN_DOOR_LINGER));
        else if (door->lingers)
            door->lingers--;
        door->passed = false;
    }
}
