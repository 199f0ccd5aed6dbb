/* A game's own leaves, states and claims, as Callables. */
#include "world.h"

#include <stdlib.h>

/* It is kept as it was given, since a world that starts afresh is given it again. */
struct GdBehaviour {
    GdBehaviour *next;
    GdWorld *world;
    RondaSocket socket;
    GdValue callable;
    GdValue fields;
};

static RondaOutcome ask(const GdBehaviour *behaviour, RondaEnemy enemy, double value,
                        RondaIntent *intent) {
    GdWorld *world = behaviour->world;
    if (!gd_to_bool(GD_ASK(behaviour->callable, "is_valid")))
        return RONDA_OUTCOME_FAILED;
    GdSpace space = world_space(world);
    space.layer = ronda_enemy_layer(world->inner, enemy);
    GdValue wish = record_new(world, &space, &intent_form, intent);
    GdValue answer =
        GD_CALL(behaviour->callable, "call", nodes_enemy(world, enemy), wish, gd_float(value));
    int outcome = words_find(&outcome_words, gd_to_text(answer), "outcome");
    RondaIntent changed = *intent;
    if (outcome < 0 || !record_store(wish, &space, &intent_form, &changed))
        return RONDA_OUTCOME_FAILED;
    *intent = changed;
    return outcome;
}

static RondaOutcome behave(void *context, const RondaWorld *world, RondaEnemy enemy, double value,
                           RondaIntent *intent) {
    (void)world;
    size_t scope = gd_enter();
    RondaOutcome outcome = ask(context, enemy, value, intent);
    gd_leave(scope);
    return outcome;
}

static bool add(GdBehaviour *behaviour) {
    GdWorld *world = behaviour->world;
    RondaExtension extension = {sizeof extension, behaviour->socket, .behave = behave,
                                .context = behaviour};
    RondaError error;
    return form_fill(&extension_form, &world->local, behaviour->fields, &extension,
                     &(uint32_t){0}) &&
           (ronda_world_extend(world->inner, &extension, &error) || gd_fail(error.message));
}

static void free_behaviour(GdBehaviour *behaviour) {
    gd_keep(&behaviour->callable, GD_NULL);
    gd_keep(&behaviour->fields, GD_NULL);
    free(behaviour);
}

/** func extend(socket: String, behave: Callable, fields: Dictionary = {}) -> bool: Adds behaviour
 * of your own, as in `extend("leaf", wave, {name = "game:wave"})`. `behave` takes a [RondaEnemyN],
 * a [RondaIntentN] to fill in, and the leaf's value as a float. It may ask the world but not change
 * it, and returns an outcome. {sockets} */
bool world_extend(GdWorld *world, const char *socket, GdValue callable, GdValue fields) {
    int number = words_find(&socket_words, socket, "socket");
    if (number < 0 || !world_to_tell(world))
        return false;
    GdBehaviour *behaviour = gd_allocate(1, sizeof *behaviour);
    *behaviour = (GdBehaviour){.world = world, .socket = number};
    gd_keep(&behaviour->callable, callable);
    gd_keep(&behaviour->fields, GD_ASK(fields, "duplicate"));
    if (!add(behaviour)) {
        free_behaviour(behaviour);
        return false;
    }
    GdBehaviour **last = &world->behaviours;
    while (*last)
        last = &(*last)->next;
    *last = behaviour;
    return true;
}

void behaviours_add_again(GdWorld *world) {
    for (GdBehaviour *behaviour = world->behaviours; behaviour; behaviour = behaviour->next)
        add(behaviour);
}

void behaviours_finish(GdWorld *world) {
    while (world->behaviours) {
        GdBehaviour *first = world->behaviours;
        world->behaviours = first->next;
        free_behaviour(first);
    }
}
