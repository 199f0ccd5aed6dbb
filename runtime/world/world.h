/* What a world holds, and the parts of its life. */
#pragma once

#include "world/directory.h"
#include "world/frame.h"
#include "world/tweaks.h"
#include "world/waves.h"

#include <ronda/ronda.h>

/* An input with its names looked up. */
typedef struct RnInput {
    RondaInputType type;
    int32_t subject; /* A body, a door, an obstacle, a wall, a wave, or the symbol of a signal. */
    int32_t by;
    RnPlace place;
    double radius;
    double height;
    double amount;
    double visibility;
    bool crouching;
    bool immortal;
    bool replaces; /* A first move, into the slot of a player who has left. */
    const char *name;
    RnTweak tweak;
    RnSymbol element; /* The id of a new enemy's type, a wall or a wave. */
    RnSymbol node;
    int32_t order;
    int32_t faction; /* This and the next are RN_NONE where none is given. */
    int64_t ticks;
} RnInput;

static inline bool rn_input_is_for_enemy(RondaInputType type) {
    return type == RONDA_INPUT_PAUSE || type == RONDA_INPUT_RESUME || type == RONDA_INPUT_REMOVE ||
           type == RONDA_INPUT_PLACE || type == RONDA_INPUT_PUSH || type == RONDA_INPUT_ORDER;
}

static inline bool rn_input_is_for_body(RondaInputType type) {
    return type == RONDA_INPUT_MOVE || type == RONDA_INPUT_LEAVE || type == RONDA_INPUT_DAMAGE ||
           type == RONDA_INPUT_HEAL || rn_input_is_for_enemy(type);
}

typedef struct RnBuffer {
    uint8_t *bytes;
    size_t size;
    size_t room;
} RnBuffer;

/* What a restore into an edited level could not carry over as it was. */
typedef struct RnChanges {
    RN_ARRAY(RondaChange) list;
    RnArena arena; /* For their ids. */
} RnChanges;

struct RondaWorld {
    RnArena arena;
    const RondaLevel *level;
    const bool *layers; /* For each of its symbols, whether that names a layer. */
    uint64_t seed;
    RondaWorkers workers;
    int64_t tick;
    RnGraph graph;
    RnRiding riding;
    RnEvents events;

    RnIdentity *identities;
    uint8_t *states;
    RondaEnemies view;
    int32_t placed_count; /* The enemies that the level starts with. */
    int32_t level_seats;  /* With those of the pool that its waves and minions need. */
    int32_t seat_count;   /* With those for the game to spawn, too. */
    int32_t origin_count; /* The nodes that waves come from. */
    const char *faction_names[RN_FACTION_LIMIT];

    RnMinds minds;
    RN_ARRAY(RondaExtension) extensions; /* As the game gave them, for a reload. */
    RnDirectory directory;
    RN_ARRAY(const char *) obstacle_names; /* Beside the field's obstacles. */
    RN_ARRAY(RnInput) inputs;
    int32_t joined; /* The players that exist: not those whose first move is still queued. */
    bool *goals_reached;
    int32_t goal_count;
    RnWaves waves;
    RnTweaks tweaks;
    RnFrame frame;
    RnPlanning game_planning; /* For the paths that the game asks for. */
    RondaError refusal;       /* Of the first question since the game last looked. */

    bool restless;  /* Things may happen with no input, so only stepping reaches a tick. */
    bool prepared;  /* Its planners are. */
    bool disturbed; /* It has had an input since it was last sought. */

    uint64_t fingerprint; /* Of the level; 0 until a snapshot needs it. */
    RnBuffer catalogue;   /* Likewise. */
    RnBuffer spare;       /* The world as it was, while a snapshot is being restored over it. */
    RnChanges changes;
    uint32_t reloads;
    uint32_t *generations; /* Of the placed enemies' handles; NULL, for all 1, until a reload. */
};

static inline RondaEnemy rn_placed_handle(const RondaWorld *world, int32_t seat) {
    return (RondaEnemy){seat, world->generations ? world->generations[seat] : 1};
}

/* As ronda_world_new, for a level whose navmeshes were baked apart from it. They must outlive the
 * world. A graph of the level, from a check, saves finding its paths again. Either may be NULL. */
RondaWorld *rn_world_new(const RondaLevel *level, const RnNav *nav, const RnGraph *graph,
                         const RondaWorldOptions *options, RondaError *error);

/* The enemy that a handle names, or RN_NONE. */
int32_t rn_world_index(const RondaWorld *world, RondaEnemy enemy);

/* refusal.c: what a game asks about. Each of these notes why it is refused, if it is. */

/* RN_NONE for a layer that the level does not have. */
RnSymbol rn_layer_asked(const RondaWorld *world, const char *name);

/* Whether it is a number, and near enough to reckon with. */
bool rn_is_sound_number(const RondaWorld *world, const char *name, double number, double least,
                        double most);
bool rn_is_sound_point(const RondaWorld *world, RondaVector point);
bool rn_is_sound_place(const RondaWorld *world, RnPlace place);

/* The same test, with an error of the caller's. */
bool rn_check_number(const char *name, double number, double least, double most, RondaError *error);

/* show.c: brings the arrays that a game reads up to date, after a tick or after a leap in time. */
void rn_world_show_awake(RondaWorld *world);
void rn_world_show_all(RondaWorld *world);

/* frame.c: makes the blended arrays those of the last tick. */
void rn_world_drop_blend(RondaWorld *world);

/* Whether an enemy has had a seat, or is about to. */
static inline bool rn_is_seated(const RondaWorld *world, int32_t seat) {
    return seat >= 0 && seat < world->seat_count &&
           (seat < world->riding.count || world->identities[seat].claimant);
}

/* roster.c: seats the level's enemies. */
bool rn_world_add_enemies(RondaWorld *world, RondaError *error);

/* Gives the world, and the enemies that the level places, the dice of another seed. */
void rn_world_reseed(RondaWorld *world, uint64_t seed);

/* tick.c */

/* Runs the next tick, and adds its events to those that there are. */
void rn_world_run_tick(RondaWorld *world);

/* Puts the world as it is after a tick, or before the first for -1, if never disturbed. */
void rn_world_jump(RondaWorld *world, int64_t tick);

/* Holds back an enemy that starts late or on a signal, as it is after so many ticks. */
void rn_delay_start(RnMinds *minds, int32_t enemy, int64_t tick);

/* Forgets all that has happened, but for the tick and the rails. */
void rn_world_reset_play(RondaWorld *world);

/* Puts those who have had a mind back as the level has them, and empties the pool. */
void rn_world_reset_enemies(RondaWorld *world);

/* setup.c: reads the archetypes and factions, and makes room for every mind and body. */
bool rn_world_set_up(RondaWorld *world, RondaError *error);

/* Makes the roadmaps once an enemy could leave its rails, so that no step has to. False when out of
 * memory. */
bool rn_world_prepare_planners(RondaWorld *world);

/* apply.c */

void rn_world_apply_inputs(RondaWorld *world);

/* input.c */

/* RN_NONE for a layer that the level does not have. */
RnSymbol rn_layer_named(const RondaWorld *world, const char *name);

/* naming.c */

/* Who has a name, once the queued inputs are applied; or RN_NONE. */
int32_t rn_body_named(RondaWorld *world, const char *name);

/* Whether a name that nobody has is one that somebody has had, or may yet. */
bool rn_name_is_known(RondaWorld *world, const char *name);

/* The index of a faction, or RN_NONE. */
int32_t rn_faction_named(const RondaWorld *world, const char *name);

/* Lets the directory forget the names that are no longer needed. */
void rn_sweep_names(RondaWorld *world);

/* input_control.c */

/* Looks up the rest of a spawn, an order, a push, a wall or a wave. */
bool rn_read_control(RondaWorld *world, const RondaInput *given, RnInput *input, RondaError *error);

/* Finds the subject of an input for a wall or a wave, from its element. False if there is none. */
bool rn_find_element(const RondaWorld *world, RnInput *input);

/* Notes what a queued input will do to a seat; and forgets all such inputs. */
void rn_claim_seat(RondaWorld *world, const RnInput *input);
void rn_drop_claims(RondaWorld *world);

/* slots.c */

/* Both give a new name a slot, which becomes the input's subject. */
bool rn_add_player(RondaWorld *world, const char *name, RnInput *input, RondaError *error);
bool rn_add_obstacle(RondaWorld *world, const char *name, RnInput *input, RondaError *error);

/* As rn_field_count_obstacles, with room for their names. */
bool rn_count_obstacles(RondaWorld *world, int32_t count);

/* Gives up the slots of those at the end, once no input is queued. */
void rn_drop_lifted_obstacles(RondaWorld *world);

/* Parts every player and obstacle from its name. */
void rn_release_slots(RondaWorld *world);

/* setting.c: all of an input's tweak but the seat of an enemy. */
bool rn_tweak_read(const RondaLevel *level, const RondaInput *given, RnTweak *tweak,
                   RondaError *error);

/* defence.c */

/* Gives each structure its body, at full health. */
void rn_structures_raise(RnField *field);

/* At the end of a tick, tells of the structures that have fallen and the waves that are cleared. */
void rn_world_settle_defence(RondaWorld *world);

/* signals.c */

void rn_world_signal(RondaWorld *world, RnSymbol signal, const char *name);

/* Sends those of the enemies who have noticed a hostile in this tick, and of their trees. */
void rn_world_send_notices(RondaWorld *world);

/* Sends the signal that an attribute names, if it is stated. */
void rn_world_send(RondaWorld *world, const RondaElement *sender, RnAttribute attribute);

/* Sends the signals of the areas that a player has entered or left, and of the goals that it has
 * reached. `from` is NULL for one who has just come, and `to` for one who has gone. */
void rn_world_cross(RondaWorld *world, int32_t player, const RnPlace *from, const RnPlace *to);
