/* The client's picture: the level's walls, and the actors where the replica has them. */
#include "scene.h"

#include <string.h>

static const SDL_Color night = {18, 22, 36, 255};
static const SDL_Color stone = {78, 90, 122, 255};
static const SDL_Color ash = {90, 90, 96, 255};
static const SDL_Color orange = {238, 134, 52, 255};
static const SDL_Color red = {255, 84, 84, 255};
static const SDL_Color danger = {255, 84, 84, 60};
static const SDL_Color white = {240, 240, 250, 255};
static const SDL_Color blue = {110, 190, 255, 255};
static const SDL_Color green = {84, 214, 150, 255};
static const SDL_Color yellow = {255, 214, 120, 255};
static const SDL_Color shadow = {0, 0, 0, 120};

static bool is_on(const RondaElement *element, const char *layer) {
    const char *own = ronda_element_text(element, "layer");
    return strcmp(own ? own : "", layer) == 0;
}

static SDL_Color colour_of(const RondaActor *actor, const Link *link) {
    if (actor->state == RONDA_STATE_DEAD)
        return ash;
    if (actor->kind == RONDA_ACTOR_PLAYER)
        return strcmp(actor->name, link->player) == 0 ? white : blue;
    if (actor->kind == RONDA_ACTOR_STRUCTURE)
        return green;
    return actor->state == RONDA_STATE_CHASE || actor->state == RONDA_STATE_ATTACK ? red : orange;
}

/* One in the air is drawn above its shadow. */
static void draw_body(const View *view, const RondaActor *actor, SDL_Color colour) {
    RondaVector centre = toward(actor->position, 270, actor->z / 2);
    double radius = fmax(actor->radius, 3 / view->scale);
    paint_disc(view, actor->position, radius, shadow);
    paint_disc(view, centre, radius, colour);
    if (actor->state == RONDA_STATE_DEAD)
        return;
    for (int side = -38; side <= 38 && actor->kind == RONDA_ACTOR_ENEMY; side += 76)
        paint_disc(view, toward(centre, actor->facing + side, 0.58 * radius), radius / 4, night);
    if (actor->health < 1)
        paint_ring(view, centre, radius + 3, actor->health, green);
    for (int i = 0; i < SDL_min(actor->phase, 32); i++)
        paint_disc(view, toward(centre, 270 + 16 * i - 8 * (actor->phase - 1), radius + 9), 2,
                   yellow);
}

static void draw_actor(const View *view, const RondaLevel *level, const Link *link,
                       const RondaActor *actor) {
    if (actor->kind == RONDA_ACTOR_DOOR)
        paint_shape(view, ronda_level_find(level, "door", actor->name), orange);
    else if (actor->kind == RONDA_ACTOR_MISSILE)
        paint_line(view, toward(actor->position, actor->facing, -8), actor->position, 2, yellow);
    else if (actor->kind == RONDA_ACTOR_GRENADE)
        paint_ring(view, actor->position, actor->radius, 1, red);
    else if (actor->kind == RONDA_ACTOR_HAZARD)
        paint_disc(view, actor->position, actor->radius, danger);
    else if (actor->kind == RONDA_ACTOR_LAMP)
        paint_ring(view, actor->position, actor->radius, 1, yellow);
    else if (actor->kind != RONDA_ACTOR_NONE)
        draw_body(view, actor, colour_of(actor, link));
}

static void draw_level(const View *view, const RondaLevel *level, const char *layer) {
    for (const RondaElement *area = ronda_level_first(level, "area"); area;
         area = ronda_element_next(area)) {
        int32_t count;
        const RondaVector *points = ronda_element_points(area, &count);
        if (is_on(area, layer) && ronda_element_number(area, "hazard") > 0)
            paint_polygon(view, points, count, danger);
    }
    for (const RondaElement *wall = ronda_level_first(level, "wall"); wall;
         wall = ronda_element_next(wall))
        if (is_on(wall, layer))
            paint_shape(view, wall, stone);
}

void scene_draw(const View *view, const RondaLevel *level, const Link *link) {
    SDL_SetRenderDrawBlendMode(view->renderer, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(view->renderer, night.r, night.g, night.b, night.a);
    SDL_RenderClear(view->renderer);
    RondaActor own;
    bool playing = link_find_player(link, &own);
    const char *layer = playing ? own.layer : "";
    draw_level(view, level, layer);
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(link->replica, i, &actor); i++)
        if (strcmp(actor.layer, layer) == 0)
            draw_actor(view, level, link, &actor);
    const char *words = !playing ? "CONNECTING"
                        : own.state == RONDA_STATE_DEAD
                            ? "BACK IN A MOMENT"
                            : "ARROWS OR WASD TO WALK     CLICK TO SHOOT";
    paint_text(view, view_place(view, view->size.x / 2, 14), 2 / view->scale, words, white);
}
