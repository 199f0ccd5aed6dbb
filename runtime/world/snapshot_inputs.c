/* The inputs that are queued for the next step, in a snapshot. */
#include "mind/orders.h"
#include "mind/pool.h"
#include "mind/walls.h"
#include "world/snapshot.h"

static int32_t first_unused_seat(const RondaWorld *world) {
    return rn_free_seat(&world->minds, world->riding.count) == RN_NONE
               ? world->seat_count
               : rn_free_seat(&world->minds, world->riding.count);
}

static bool suits(const RondaWorld *world, const RnInput *input) {
    int32_t subject = input->subject;
    bool has_node = input->node && rn_graph_find(&world->graph, input->node) != RN_NONE;
    const RnField *field = &world->minds.field;
    bool enemy = rn_is_seated(world, subject);
    bool player = rn_is_player(field, subject) && subject < field->bodies.count;
    switch (input->type) {
    case RONDA_INPUT_MOVE:
    case RONDA_INPUT_LEAVE:
        return player;
    case RONDA_INPUT_OPEN:
    case RONDA_INPUT_SHUT:
        return subject < field->scene->doors.wall_count;
    case RONDA_INPUT_OBSTACLE:
        return subject >= field->scene->doors.edge_count &&
               subject < field->overlay.obstacles.count;
    case RONDA_INPUT_DAMAGE:
    case RONDA_INPUT_HEAL:
        return enemy || player || rn_is_structure(field, subject);
    case RONDA_INPUT_PAUSE:
    case RONDA_INPUT_RESUME:
    case RONDA_INPUT_REMOVE:
    case RONDA_INPUT_PLACE:
    case RONDA_INPUT_PUSH:
        return enemy;
    case RONDA_INPUT_ORDER:
        return enemy && (has_node || input->order != RN_ORDER_ROUTE);
    case RONDA_INPUT_SPAWN:
        return subject >= world->placed_count && subject <= first_unused_seat(world) &&
               rn_free_seat(&world->minds, subject) == subject && input->faction != RN_NONE &&
               strlen(input->name) <= RN_GAME_ID_LIMIT &&
               input->element < world->graph.symbol_count &&
               world->minds.archetypes[input->element];
    case RONDA_INPUT_REMOVE_WALL:
    case RONDA_INPUT_RESTORE_WALL:
    case RONDA_INPUT_WAVE:
    case RONDA_INPUT_NOISE:
    case RONDA_INPUT_SIGNAL:
    case RONDA_INPUT_SHOOT:
    case RONDA_INPUT_GRENADE:
    case RONDA_INPUT_SET:
        return true;
    }
    return false;
}

/* False where something that it names has gone. */
static bool code_particulars(RnSnapshot *snapshot, RnInput *input) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    if (input->type == RONDA_INPUT_SPAWN && !rn_code_name(snapshot, &input->name) && codec->in)
        return false;
    bool kept = rn_code_symbol(snapshot, &input->element);
    kept &= rn_code_symbol(snapshot, &input->node);
    rn_code_count(codec, input->order, RN_ORDER_INVESTIGATE);
    rn_code_index(codec, input->faction, snapshot->census.counts[RN_LISTED_FACTIONS]);
    rn_code_index(codec, input->ticks, INT32_MAX);
    if (!codec->in)
        return true;
    input->faction = rn_patched(snapshot->patch, RN_LISTED_FACTIONS, input->faction);
    if (input->type == RONDA_INPUT_REMOVE_WALL || input->type == RONDA_INPUT_RESTORE_WALL)
        rn_code_allocated(snapshot, rn_walls_reserve(&world->minds.field));
    if (input->type >= RONDA_INPUT_REMOVE_WALL && input->type <= RONDA_INPUT_WAVE)
        kept &= rn_find_element(world, input);
    if (input->type == RONDA_INPUT_SPAWN)
        kept &= input->element < world->graph.symbol_count &&
                world->minds.archetypes[input->element] && input->faction != RN_NONE;
    kept &= !input->node || rn_graph_find(&world->graph, input->node) != RN_NONE;
    if (!kept && rn_code_require(codec, snapshot->patch))
        rn_patch_tell(snapshot->patch, RONDA_CHANGE_DROPPED, "input", "");
    return kept;
}

/* False for one about something that has gone. */
static bool code_input(RnSnapshot *snapshot, int32_t index) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    RnInput *input = &world->inputs.items[index];
    RnRecord outer = rn_item_open(codec);
    rn_code_count(codec, input->type, UINT8_MAX);
    if (input->type != RONDA_INPUT_SIGNAL)
        rn_code_count(codec, input->subject, INT32_MAX / 2);
    else if (rn_code_name(snapshot, &input->name))
        input->subject = rn_symbols_find(&snapshot->world->level->symbols, rn_text(input->name));
    rn_code_index(codec, input->by, rn_saved_bodies(snapshot));
    rn_code_place(snapshot, &input->place, (RondaVector){0});
    rn_code_first_height(snapshot, &input->place);
    rn_code_number(codec, input->radius, 0, 0, RN_DISTANCE_LIMIT);
    rn_code_amount(codec, input->amount, 0);
    rn_code_flag(codec, input->immortal, false);
    bool kept = input->type != RONDA_INPUT_SET || rn_code_tweak(snapshot, &input->tweak, index);
    rn_code_flag(codec, input->replaces, false);
    kept &= code_particulars(snapshot, input);
    rn_code_amount(codec, input->height, 0);
    rn_code_flag(codec, input->crouching, false);
    rn_code_number(codec, input->visibility, 1, 0, RN_VISIBILITY_LIMIT);
    rn_item_close(codec, outer);
    if (!codec->in)
        return true;
    if (snapshot->version == 1) {
        input->by = rn_first_body(snapshot, input->by);
        input->subject = rn_input_is_for_body(input->type) ? rn_first_body(snapshot, input->subject)
                                                           : input->subject;
    }
    kept = kept && !codec->failed && (!snapshot->patch || rn_patch_input(snapshot->patch, input)) &&
           rn_code_require(codec, suits(world, input));
    if (kept)
        rn_claim_seat(world, input);
    return kept;
}

void rn_code_inputs(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    int32_t count = world->inputs.count;
    rn_code_count(codec, count, (int64_t)rn_min((double)codec->size / sizeof(uint64_t), INT32_MAX));
    if (!rn_code_allocated(snapshot,
                           rn_reserve(&snapshot->world->arena.allocator, &world->inputs, count)))
        return;
    int32_t kept = 0;
    for (int32_t i = 0; i < count && !codec->failed; i++)
        kept += code_input(snapshot, kept);
    world->inputs.count = kept;
}
