/* Plays an example level with bots, and prints their inputs for `ronda simulate --inputs`. */
#include "bot.h"

#include <stdio.h>
#include <string.h>

typedef bool (*Script)(RondaWorld *world, const RondaLevel *level);

static Script script_named(const char *name) {
    if (strcmp(name, "boss") == 0)
        return play_boss;
    if (strcmp(name, "infighting") == 0)
        return play_infighting;
    return strcmp(name, "keep") == 0 ? play_keep : NULL;
}

int main(int argc, char **argv) {
    Script play = argc == 3 ? script_named(argv[1]) : NULL;
    if (!play) {
        fputs("Usage: recorder boss|infighting|keep EXPORT.xml > INPUTS.jsonl\n", stderr);
        return 2;
    }
    RondaError error;
    RondaLevel *level = ronda_level_load(argv[2], NULL, &error);
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    bool won = world && play(world, level);
    if (!won)
        fprintf(stderr, "%s\n", world ? "The bots did not reach the goal." : error.message);
    ronda_world_free(world);
    ronda_level_free(level);
    return won ? 0 : 1;
}
