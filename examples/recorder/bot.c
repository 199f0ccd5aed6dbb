/* What a bot can do. Each deed goes to the world, and to the output as a line of an inputs file. */
#include "bot.h"

#include <stdio.h>

/* Hundredths keep the lines short, and the world is told exactly what a replay will read. */
static RondaVector rounded(RondaVector place) {
    return (RondaVector){round(place.x * 100) / 100, round(place.y * 100) / 100};
}

/* Tells the world, and prints as much of the line as all inputs share. */
static void tell(const Bot *bot, RondaInput input) {
    RondaError error;
    input.size = sizeof input;
    if (!ronda_world_tell(bot->world, &input, &error))
        fprintf(stderr, "%s\n", error.message);
    printf("{\"tick\": %lld, \"do\": \"%s\", ", (long long)ronda_world_tick(bot->world) + 1,
           ronda_input_name(input.type));
}

static void move(Bot *bot, RondaVector place) {
    bot->position = place;
    tell(bot,
         (RondaInput){.type = RONDA_INPUT_MOVE, .name = bot->name, .position = place, .z = bot->z});
    printf("\"player\": \"%s\", \"x\": %g, \"y\": %g", bot->name, place.x, place.y);
    if (bot->z != 0)
        printf(", \"z\": %g", bot->z);
    puts("}");
}

Bot bot_enter(const char *name, RondaWorld *world, const RondaLevel *level, RondaVector offset) {
    const RondaElement *intruder = ronda_level_first(level, "intruder");
    RondaVector start = position_of(intruder);
    Bot bot = {.name = name,
               .world = world,
               .radius = ronda_element_number(intruder, "radius"),
               .stride = ronda_element_number(intruder, "speed") / RONDA_TICKS_PER_SECOND};
    move(&bot, (RondaVector){start.x + offset.x, start.y + offset.y});
    return bot;
}

bool bot_walk(Bot *bot, RondaVector place) {
    RondaVector from = bot->position;
    if (distance(from, place) < bot->stride)
        return true;
    /* A hundredth short, so that rounding never takes it over its speed. */
    double share = (bot->stride - 0.01) / distance(from, place);
    RondaVector to = {from.x + (place.x - from.x) * share, from.y + (place.y - from.y) * share};
    RondaPoint feet = {from.x, from.y, bot->z};
    feet = ronda_world_slide_3d(bot->world, NULL, feet, to, bot->radius);
    bot->z = round(feet.z * 100) / 100;
    move(bot, rounded((RondaVector){feet.x, feet.y}));
    return false;
}

void bot_leave(const Bot *bot) {
    tell(bot, (RondaInput){.type = RONDA_INPUT_LEAVE, .name = bot->name});
    printf("\"player\": \"%s\"}\n", bot->name);
}

static void touch(const Bot *bot, RondaInputType type, const char *target, double amount) {
    tell(bot, (RondaInput){.type = type, .name = target, .by = bot->name, .amount = amount});
    printf("\"target\": \"%s\", \"by\": \"%s\", \"amount\": %g}\n", target, bot->name, amount);
}

void bot_strike(const Bot *bot, const char *target, double amount) {
    touch(bot, RONDA_INPUT_DAMAGE, target, amount);
}

void bot_heal(const Bot *bot, const char *target, double amount) {
    touch(bot, RONDA_INPUT_HEAL, target, amount);
}

void bot_shoot(const Bot *bot, RondaVector place, double amount) {
    place = rounded(place);
    tell(bot, (RondaInput){
                  .type = RONDA_INPUT_SHOOT, .by = bot->name, .position = place, .amount = amount});
    printf("\"by\": \"%s\", \"x\": %g, \"y\": %g, \"amount\": %g}\n", bot->name, place.x, place.y,
           amount);
}

static void open_door(const Bot *bot, const char *door) {
    tell(bot, (RondaInput){.type = RONDA_INPUT_OPEN, .name = door});
    printf("\"door\": \"%s\"}\n", door);
}

static double health_of_thief(const RondaWorld *world) {
    RondaPlayer player = {.size = sizeof player};
    return ronda_world_player(world, 0, &player) ? player.health : 0;
}

bool play_thief(RondaWorld *world, const RondaLevel *level, const Stop *stops, int count) {
    Bot thief = bot_enter("thief", world, level, (RondaVector){0, 0});
    ronda_world_step(world);
    for (const Stop *stop = stops; stop < stops + count; stop++) {
        for (; !bot_walk(&thief, stop->place); ronda_world_step(world))
            if (ronda_world_tick(world) >= LAST_TICK)
                return false;
        if (stop->door)
            open_door(&thief, stop->door);
        for (int i = 0; i < stop->wait * RONDA_TICKS_PER_SECOND; i++)
            ronda_world_step(world);
    }
    bool alive = health_of_thief(world) > 0;
    bot_leave(&thief);
    return alive;
}
