/* Walls that the game takes away and puts back. One that is away stops nothing. */
#include "mind/walls.h"

#include "mind/control.h"

bool rn_walls_reserve(RnField *field) {
    if (field->own_scene)
        return true;
    const RnWalls *walls = &field->scene->walls;
    RnScene *scene = rn_new(&field->arena, RnScene, 1);
    RnWall *copies = rn_new_unset(&field->arena, RnWall, walls->wall_count);
    field->breaches = rn_new_unset(&field->arena, int32_t, walls->wall_count);
    if (!scene || !copies || !field->breaches)
        return false;
    *scene = *field->scene;
    scene->walls.walls = memcpy(copies, walls->walls, (size_t)walls->wall_count * sizeof *copies);
    field->scene = field->overlay.scene = field->own_scene = scene;
    return true;
}

int32_t rn_find_wall(const RnField *field, RnSymbol id) {
    for (int32_t i = 0; id && !field->scene->models && i < field->scene->walls.wall_count; i++)
        if (rn_symbol(field->scene->walls.walls[i].element, RN_ID) == id &&
            !rn_is_cliff(&field->scene->walls.walls[i]))
            return i;
    return RN_NONE;
}

static void close_breach(RnField *field, int32_t wall) {
    int32_t last = --field->own_scene->removed;
    int32_t i = last;
    while (field->breaches[i] != wall)
        i--;
    field->breaches[i] = field->breaches[last];
}

void rn_mark_wall(RnField *field, int32_t index, bool away) {
    uint8_t stops = field->riding->rails.graph->scene->walls.walls[index].stops;
    if (!stops || rn_wall_is_away(field, index) == away)
        return;
    field->own_scene->walls.walls[index].stops = away ? 0 : stops;
    if (away)
        field->breaches[field->own_scene->removed++] = index;
    else
        close_breach(field, index);
    field->own_scene->revision++;
}

void rn_set_wall(RnMinds *minds, int32_t wall, bool away) {
    RnField *field = &minds->field;
    if (rn_wall_is_away(field, wall) == away)
        return;
    rn_mark_wall(field, wall, away);
    RN_EACH_BIT (i, &minds->begun) {
        RnAgent agent = rn_agent(minds, i);
        RnPathFollower *follower = &agent.mind->follower;
        follower->surroundings = (RnSurroundings){0};
        if (rn_is_riding(&agent) || !agent.body->present)
            continue;
        rn_forget_path(follower);
        rn_stop_coasting(&agent.body->course);
        bool cut_off = follower->leaping && !away &&
                       rn_parts(&field->overlay, agent.body->place, follower->leap.to.position);
        if (cut_off || rn_overlapping_wall(field->scene, agent.body->mover, agent.body->place, 0))
            rn_put_enemy(&agent, agent.body->place);
    }
}

void rn_restore_walls(RnMinds *minds) {
    RnField *field = &minds->field;
    while (field->scene->removed)
        rn_mark_wall(field, field->breaches[field->scene->removed - 1], false);
}
