/* Plays an example level with bots, and prints their inputs for `ronda simulate --inputs`. */
#include "bot.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    if (argc != 3 || (strcmp(argv[1], "boss") != 0 && strcmp(argv[1], "infighting") != 0)) {
        fputs("Usage: recorder boss|infighting EXPORT.xml > INPUTS.jsonl\n", stderr);
        return 2;
    }
    RondaError error;
    RondaLevel *level = ronda_level_load(argv[2], NULL, &error);
    RondaWorld *world = level ? ronda_world_new(level, NULL, &error) : NULL;
    bool won = world && (strcmp(argv[1], "boss") == 0 ? play_boss : play_infighting)(world, level);
    if (!won)
        fprintf(stderr, "%s\n", world ? "The bots did not reach the goal." : error.message);
    ronda_world_free(world);
    ronda_level_free(level);
    return won ? 0 : 1;
}
