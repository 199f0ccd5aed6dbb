/* The picture: walls, torchlight, and guards acting out their animations. */
#include "game.h"

#include <math.h>
#include <string.h>

enum {
    SIDES = 48,
};

static const SDL_Color night = {18, 22, 36, 255};
static const SDL_Color stone = {122, 136, 170, 255};
static const SDL_Color torchlight = {255, 214, 120, 56};
static const SDL_Color uniform = {238, 134, 52, 255};
static const SDL_Color white = {240, 240, 250, 255};
static const SDL_Color green = {84, 214, 150, 255};
static const SDL_Color pink = {255, 120, 170, 255};

typedef struct View {
    SDL_Renderer *renderer;
    RondaVector origin;
    double scale;
} View;

/* Fits the level's bounds into the window. */
static View view_of(const Game *game, SDL_Renderer *renderer) {
    RondaVector least;
    RondaVector most;
    int width;
    int height;
    ronda_level_bounds(game->level, &least, &most);
    SDL_GetRendererOutputSize(renderer, &width, &height);
    double scale = fmin(width / (most.x - least.x), height / (most.y - least.y));
    return (View){renderer,
                  {(least.x + most.x - width / scale) / 2, (least.y + most.y - height / scale) / 2},
                  scale};
}

/* The triangles from the first point to each two neighbours among the others. */
static void fan(const View *view, const RondaVector *points, int count, SDL_Color colour) {
    for (int i = 2; i < count; i++) {
        const RondaVector corners[] = {points[0], points[i - 1], points[i]};
        SDL_Vertex vertices[3];
        for (int j = 0; j < 3; j++)
            vertices[j] = (SDL_Vertex){{(float)((corners[j].x - view->origin.x) * view->scale),
                                        (float)((corners[j].y - view->origin.y) * view->scale)},
                                       colour};
        SDL_RenderGeometry(view->renderer, NULL, vertices, 3, NULL, 0);
    }
}

static void disc(const View *view, RondaVector centre, double radius, SDL_Color colour) {
    RondaVector rim[SIDES];
    for (int i = 0; i < SIDES; i++)
        rim[i] = toward(centre, 360.0 * i / SIDES, radius);
    fan(view, rim, SIDES, colour);
}

static void stroke(const View *view, RondaVector a, RondaVector b, SDL_Color colour) {
    double across = atan2(b.y - a.y, b.x - a.x) / DEGREE + 90;
    const RondaVector corners[] = {toward(a, across + 45, 1.5), toward(b, across - 45, 1.5),
                                   toward(b, across + 45, -1.5), toward(a, across - 45, -1.5)};
    fan(view, corners, 4, colour);
}

static void draw_walls(const View *view, const RondaLevel *level) {
    for (const RondaElement *wall = ronda_level_first(level, "wall"); wall;
         wall = ronda_element_next(wall)) {
        int32_t count;
        const RondaVector *points = ronda_element_points(wall, &count);
        for (int32_t i = 1; i < count; i++)
            stroke(view, points[i - 1], points[i], stone);
        if (ronda_element_number(wall, "closed"))
            stroke(view, points[count - 1], points[0], stone);
    }
}

static void draw_torchlight(const View *view, const Game *game, int guard) {
    const RondaEnemies *guards = ronda_world_enemies(game->world);
    double range = ronda_enemy_setting(game->world, guards->handles[guard], "sight-range");
    double width = ronda_enemy_setting(game->world, guards->handles[guard], "sight-angle");
    RondaVector cone[SIDES + 2] = {guards->positions[guard]};
    for (int i = 0; i <= SIDES; i++) {
        double angle = guards->facings[guard] + width * ((double)i / SIDES - 0.5);
        cone[i + 1] =
            toward(cone[0], angle, game_reach(game, cone[0], angle, range, "blocks-sight"));
    }
    fan(view, cone, SIDES + 2, torchlight);
}

typedef struct Pose {
    RondaVector position;
    double facing;
    double radius;
} Pose;

/* Draws what goes with an animation, and returns the pose that it has come to. */
static Pose animate(const View *view, const char *name, double seconds, Pose pose) {
    if (strcmp(name, "look") == 0) {
        pose.facing += 60 * sin(5 * seconds);
    } else if (strcmp(name, "sniff") == 0) {
        pose.position = toward(pose.position, pose.facing, 3 * fabs(sin(12 * seconds)));
    } else {
        /* A yawn stretches and lets off bubbles. Admiration, and any other name, sends up pink. */
        bool yawns = strcmp(name, "yawn") == 0;
        for (int i = 0; i < 3; i++) {
            double age = fmod(seconds + i / 3.0, 1);
            disc(view, toward(pose.position, yawns ? 300 : 240 + 30 * i, pose.radius + 20 * age),
                 1 + 3 * age, yawns ? white : pink);
        }
        pose.radius *= 1 + 0.25 * yawns * fabs(sin(2 * seconds));
    }
    return pose;
}

static void draw_guard(const View *view, const Game *game, int guard) {
    const RondaEnemies *guards = ronda_world_enemies(game->world);
    const Animation *animation = &game->animations[guard];
    Pose pose = {guards->positions[guard], guards->facings[guard],
                 ronda_enemy_setting(game->world, guards->handles[guard], "radius")};
    double ticks = (double)(ronda_world_tick(game->world) - animation->start);
    if (animation->name)
        pose = animate(view, animation->name, ticks / RONDA_TICKS_PER_SECOND, pose);
    disc(view, pose.position, pose.radius, uniform);
    for (int side = -35; side <= 35; side += 70)
        disc(view, toward(pose.position, pose.facing + side, 0.6 * pose.radius), pose.radius / 4,
             night);
}

void game_draw(const Game *game, SDL_Renderer *renderer) {
    View view = view_of(game, renderer);
    int guards = ronda_world_enemies(game->world)->count;
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer, night.r, night.g, night.b, night.a);
    SDL_RenderClear(renderer);
    for (int guard = 0; guard < guards; guard++)
        draw_torchlight(&view, game, guard);
    draw_walls(&view, game->level);
    for (const RondaElement *goal = ronda_level_first(game->level, "goal"); goal;
         goal = ronda_element_next(goal))
        disc(&view, position_of(goal), ronda_element_number(goal, "radius"), green);
    for (int guard = 0; guard < guards; guard++)
        draw_guard(&view, game, guard);
    if (game->intruder)
        disc(&view, game->player, ronda_element_number(game->intruder, "radius"), white);
}
