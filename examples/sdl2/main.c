/* The window and the clock: 60 ticks a second, at whatever rate the display draws. */
#include "game.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    WIDTH = 1200,
    HEIGHT = 800,
};

static RondaVector steering(void) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    return (RondaVector){down[SDL_SCANCODE_RIGHT] - down[SDL_SCANCODE_LEFT],
                         down[SDL_SCANCODE_DOWN] - down[SDL_SCANCODE_UP]};
}

static bool wants_to_quit(void) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type == SDL_QUIT ||
            (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE))
            return true;
    return false;
}

static bool play(Game *game) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return false;
    SDL_SetWindowTitle(window, "Sneak: the arrow keys move you");
    for (Uint64 start = SDL_GetTicks64(); !wants_to_quit(); SDL_Delay(1)) {
        int64_t due = (int64_t)(SDL_GetTicks64() - start) * RONDA_TICKS_PER_SECOND / 1000;
        while (ronda_world_tick(game->world) < due)
            game_step(game, steering());
        game_draw(game, renderer);
        SDL_RenderPresent(renderer);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return true;
}

/* Needs no display. */
static bool take_picture(Game *game, int64_t tick, const char *path) {
    while (ronda_world_tick(game->world) < tick)
        game_step(game, (RondaVector){0, 0});
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(picture);
    if (renderer) {
        game_draw(game, renderer);
        SDL_RenderPresent(renderer);
    }
    bool saved = renderer && SDL_SaveBMP(picture, path) == 0;
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
    return saved;
}

int main(int argc, char **argv) {
    if (argc != 2 && argc != 4) {
        fputs("Usage: sneak LEVEL.xml [TICK PICTURE.bmp]\n", stderr);
        return 2;
    }
    Game game;
    bool done = game_open(&game, argv[1]);
    if (done) {
        done = argc == 2 ? play(&game) : take_picture(&game, strtoll(argv[2], NULL, 10), argv[3]);
        if (!done)
            fprintf(stderr, "%s\n", SDL_GetError());
    }
    game_close(&game);
    SDL_Quit();
    return done ? 0 : 1;
}
