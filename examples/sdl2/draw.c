/* The picture: torchlight, walls, doors and keys, guards with their moods, and the score. */
#include "draw.h"

#include <stdio.h>
#include <string.h>

enum {
    RAYS = 96,
    TILES = 96, /* Of light, across the level. */
    RIPPLE_TICKS = 24,
};

static const SDL_Color night = {18, 22, 36, 255};
static const SDL_Color stone = {78, 90, 122, 255};
static const SDL_Color glass = {44, 84, 118, 255};
static const SDL_Color uniform = {238, 134, 52, 255};
static const SDL_Color white = {240, 240, 250, 255};
static const SDL_Color green = {84, 214, 150, 255};
static const SDL_Color pink = {255, 120, 170, 255};
static const SDL_Color yellow = {255, 214, 120, 255};
static const SDL_Color red = {255, 84, 84, 255};
static const SDL_Color blue = {110, 190, 255, 255};

#define EACH_ELEMENT(element, game, kind)                                                          \
    for (const RondaElement *element = ronda_level_first((game)->level, kind); element;            \
         element = ronda_element_next(element))

static SDL_Color faded(SDL_Color colour, double share) {
    colour.a = (Uint8)(255 * share);
    return colour;
}

static double seconds_since(const Game *game, int64_t tick) {
    return (double)(ronda_world_tick(game->world) - tick) / RONDA_TICKS_PER_SECOND;
}

/* A key has the colour of the doors that its signal opens. */
static SDL_Color colour_of_signal(const Game *game, const char *signal) {
    const SDL_Color colours[] = {blue, pink, yellow};
    size_t keys = 0;
    EACH_ELEMENT (goal, game, "goal") {
        if (signal && is_key(goal) && strcmp(ronda_element_text(goal, "on-reach"), signal) == 0)
            return colours[keys % SDL_arraysize(colours)];
        keys += is_key(goal);
    }
    return uniform;
}

static void draw_goal(const View *view, const Game *game, const RondaElement *goal) {
    RondaVector at = toward(position_of(goal), 90, 1.5 * sin(3 * seconds_since(game, 0)));
    SDL_Color colour =
        is_key(goal) ? colour_of_signal(game, ronda_element_text(goal, "on-reach")) : green;
    paint_disc(view, position_of(goal), ronda_element_number(goal, "radius"), faded(colour, 0.15));
    if (is_key(goal)) {
        paint_ring(view, toward(at, 180, 5), 3, 1, colour);
        paint_box(view, toward(at, 0, 3), 11, 2.4, colour);
        paint_box(view, toward(at, 20, 7), 3, 4, colour);
    } else {
        const RondaVector gem[] = {toward(at, 90, 9), toward(at, 195, 10), toward(at, 235, 9),
                                   toward(at, 305, 9), toward(at, 345, 10)};
        paint_polygon(view, gem, SDL_arraysize(gem), colour);
    }
}

/* Guards see less far into the dark, and not at all into a hiding place. */
static void draw_floor(const View *view, const Game *game) {
    RondaVector least;
    RondaVector most;
    ronda_level_bounds(game->level, &least, &most);
    double side = fmax(most.x - least.x, most.y - least.y) / TILES;
    double usual = ronda_element_number(ronda_level_first(game->level, "level"), "light");
    const char *layer = ronda_element_text(game->intruder, "layer");
    for (int row = 0; usual < 1 && row * side < most.y - least.y; row++) {
        for (int column = 0; column * side < most.x - least.x; column++) {
            RondaVector at = {least.x + (column + 0.5) * side, least.y + (row + 0.5) * side};
            double light = ronda_world_light(game->world, layer, (RondaPoint){at.x, at.y, 0});
            if (light > usual)
                paint_box(view, at, side, side, faded(white, 0.2 * (light - usual)));
        }
    }
    EACH_ELEMENT (area, game, "area") {
        int32_t count;
        const RondaVector *corners = ronda_element_points(area, &count);
        if (ronda_element_number(area, "hiding"))
            paint_polygon(view, corners, count, faded(green, 0.25));
    }
}

static void draw_level(const View *view, const Game *game) {
    draw_floor(view, game);
    EACH_ELEMENT (door, game, "door")
        paint_shape(view, door,
                    faded(colour_of_signal(game, ronda_element_text(door, "open-on")),
                          ronda_world_door_is_open(game->world, door) ? 0.12 : 1));
    EACH_ELEMENT (wall, game, "wall")
        paint_shape(view, wall, ronda_element_number(wall, "blocks-sight") ? stone : glass);
    EACH_ELEMENT (goal, game, "goal")
        if (!game_holds_key(game, goal))
            draw_goal(view, game, goal);
}

/* What there is to draw of one guard. */
typedef struct Guard {
    RondaEnemy handle;
    RondaVector position;
    double facing;
    double radius;
    double eye_radius;
    RondaMind mind;
} Guard;

/* False for one that is dead or gone. */
static bool read_guard(const Game *game, int32_t index, Guard *guard) {
    const RondaEnemies *guards = ronda_world_enemies(game->world);
    double radius = ronda_enemy_setting(game->world, guards->handles[index], "radius");
    *guard = (Guard){.handle = guards->handles[index],
                     .position = guards->positions[index],
                     .facing = guards->facings[index],
                     .radius = radius,
                     .eye_radius = radius / 4,
                     .mind.size = sizeof guard->mind};
    return ronda_enemy_mind(game->world, guard->handle, &guard->mind) &&
           guard->mind.state != RONDA_STATE_DEAD;
}

static bool is_hunting(const Guard *guard) {
    return guard->mind.state == RONDA_STATE_CHASE || guard->mind.state == RONDA_STATE_ATTACK;
}

static void draw_torchlight(const View *view, const Game *game, const Guard *guard) {
    double range = ronda_enemy_setting(game->world, guard->handle, "sight-range");
    double width = ronda_enemy_setting(game->world, guard->handle, "sight-angle");
    const char *layer = ronda_enemy_layer(game->world, guard->handle);
    RondaVector cone[RAYS + 2] = {guard->position};
    for (int i = 0; i <= RAYS; i++) {
        double angle = guard->facing + width * ((double)i / RAYS - 0.5);
        cone[i + 1] = ronda_world_look(game->world, layer, cone[0], toward(cone[0], angle, range));
    }
    SDL_Color light = guard->mind.state == RONDA_STATE_SEARCH ? uniform : yellow;
    paint_polygon(view, cone, RAYS + 2,
                  is_hunting(guard) ? faded(red, 0.35)
                                    : faded(light, 0.22 + 0.3 * fmin(guard->mind.awareness, 1)));
}

/* Draws what goes with an animation, and bends the guard's pose to it. */
static void act_out(const View *view, const char *name, double seconds, Guard *guard) {
    if (strcmp(name, "look") == 0) {
        guard->eye_radius *= 1.3 + 0.3 * sin(6 * seconds);
    } else if (strcmp(name, "sniff") == 0) {
        guard->position = toward(guard->position, guard->facing, 3 * fabs(sin(12 * seconds)));
    } else {
        /* A yawn stretches and lets off bubbles. Admiration, and any other name, sends up pink. */
        bool yawns = strcmp(name, "yawn") == 0;
        for (int i = 0; i < 3; i++) {
            double age = fmod(seconds + i / 3.0, 1);
            double angle = yawns ? 300 : 240 + 30 * i;
            paint_disc(view, toward(guard->position, angle, guard->radius + 20 * age), 1 + 3 * age,
                       faded(yawns ? white : pink, 1 - age));
        }
        guard->radius *= 1 + 0.25 * yawns * fabs(sin(2 * seconds));
    }
}

static void draw_face(const View *view, RondaVector centre, double facing, double radius,
                      double eye_radius, SDL_Color colour) {
    paint_disc(view, centre, radius, colour);
    for (int side = -38; side <= 38; side += 76)
        paint_disc(view, toward(centre, facing + side, 0.58 * radius), eye_radius, night);
}

static void draw_guard(const View *view, const Game *game, Guard *guard) {
    int32_t index = guard->handle.index;
    Animation animation = index < CAST_LIMIT ? game->now.animations[index] : (Animation){0};
    if (animation.name)
        act_out(view, animation.name, seconds_since(game, animation.start), guard);
    draw_face(view, guard->position, guard->facing, guard->radius, guard->eye_radius,
              is_hunting(guard) ? red : uniform);
    RondaVector overhead = toward(guard->position, 270, guard->radius + 14);
    if (is_hunting(guard))
        paint_text(view, overhead, 3, "!", red);
    else if (guard->mind.state == RONDA_STATE_SEARCH)
        paint_text(view, overhead, 3, "?", yellow);
    if (guard->mind.awareness > 0)
        paint_ring(view, guard->position, guard->radius + 4, fmin(guard->mind.awareness, 1), red);
}

/* One in the pocket trails behind the player. */
static void draw_pebble(const View *view, const Game *game, int index) {
    const Pebble *pebble = &game->now.pebbles[index];
    int64_t tick = ronda_world_tick(game->world);
    if (!pebble->thrown) {
        paint_disc(view, toward(game->now.player, game->now.facing + 150 + 30 * index, 10), 1.6,
                   white);
        return;
    }
    double flown = fmin((double)(tick - pebble->left) / (double)(pebble->lands - pebble->left), 1);
    double ripple = (double)(tick - pebble->lands) / RIPPLE_TICKS;
    paint_disc(view,
               toward(pebble->from, bearing(pebble->from, pebble->to),
                      flown * distance(pebble->from, pebble->to)),
               2.4 + 8 * flown * (1 - flown), white);
    if (ripple > 0 && ripple < 1)
        paint_ring(view, pebble->to, NOISE_RADIUS * sqrt(ripple), 1, faded(white, 1 - ripple));
}

static void draw_words(const View *view, const Game *game) {
    double dot = 2 / view->scale;
    RondaVector middle = view_place(view, view->size.x / 2, view->size.y / 2);
    paint_text(view, view_place(view, view->size.x / 2, 20), dot,
               "ARROWS OR WASD TO SNEAK     CLICK OR SPACE TO THROW A PEBBLE     R TO START AGAIN",
               faded(white, 0.7));
    if (game->now.ending == PLAYING)
        return;
    char score[80];
    snprintf(score, sizeof score, "SECONDS %.0f     TIMES SEEN %d     R TO PLAY AGAIN",
             seconds_since(game, 0), game->now.alarms);
    const char *praise = game->now.alarms ? "YOU MADE IT!" : "LIKE A GHOST!";
    paint_box(view, middle, view->size.x / view->scale, 80 * dot, faded(night, 0.85));
    paint_text(view, toward(middle, 270, 10 * dot), 6 * dot,
               game->now.ending == WON ? praise : "CAUGHT!", game->now.ending == WON ? green : red);
    paint_text(view, toward(middle, 90, 22 * dot), 1.5 * dot, score, white);
}

void game_draw(const Game *game, SDL_Renderer *renderer) {
    View view = view_of(game->level, renderer);
    int32_t guards = ronda_world_enemies(game->world)->count;
    Guard guard;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
    SDL_RenderClear(renderer);
    draw_level(&view, game);
    for (int32_t i = 0; i < guards; i++)
        if (read_guard(game, i, &guard))
            draw_torchlight(&view, game, &guard);
    for (int32_t i = 0; i < guards; i++)
        if (read_guard(game, i, &guard))
            draw_guard(&view, game, &guard);
    if (!game->intruder)
        return;
    double radius = ronda_element_number(game->intruder, "radius");
    draw_face(&view, game->now.player, game->now.facing, radius, radius / 4, white);
    for (int i = 0; i < PEBBLES; i++)
        draw_pebble(&view, game, i);
    draw_words(&view, game);
}
