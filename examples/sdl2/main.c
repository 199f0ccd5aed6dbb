/* The window, the controls, the watch on the level's file, and the clock: 60 ticks a second,
 * however fast the display draws. */
#include "draw.h"
#include "keys.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum {
    WIDTH = 1200,
    HEIGHT = 800,
    CATCH_UP_TICKS = 10, /* After a longer stall the game loses time, so as not to leap. */
};

/* Returns false when the player quits. */
static bool read_controls(Game *game, SDL_Renderer *renderer, Controls *controls) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        SDL_Keycode key = event.type == SDL_KEYDOWN && !event.key.repeat ? event.key.keysym.sym : 0;
        if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
            return false;
        if (key == SDLK_r) {
            game_restart(game);
        } else if (key == SDLK_SPACE) {
            controls->throws = true;
            controls->aim = toward(game->now.player, game->now.facing, THROW_RANGE);
        } else if (event.type == SDL_MOUSEBUTTONDOWN) {
            View view = view_of(game->level, renderer);
            controls->throws = true;
            controls->aim = view_place(&view, event.button.x, event.button.y);
        }
    }
    controls->heading = steering();
    return true;
}

static int64_t clock_ticks(void) {
    return (int64_t)SDL_GetTicks64() * RONDA_TICKS_PER_SECOND / 1000;
}

/* Whether a file is other than it was when last seen. */
static bool has_changed(const char *path, struct stat *seen) {
    struct stat now;
    if (stat(path, &now) != 0)
        return false;
    bool changed = now.st_mtime != seen->st_mtime || now.st_size != seen->st_size ||
                   now.st_ino != seen->st_ino;
    *seen = now;
    return changed;
}

static bool play(Game *game) {
    struct stat file = {0};
    has_changed(game->path, &file);
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, SDL_WINDOW_RESIZABLE, &window, &renderer) != 0)
        return false;
    SDL_SetWindowTitle(window, "Sneak");
    Controls controls = {0};
    for (int64_t done = clock_ticks(); read_controls(game, renderer, &controls); SDL_Delay(1)) {
        int64_t due = clock_ticks();
        if (done == due)
            continue;
        if (has_changed(game->path, &file))
            game_reload(game);
        for (done = SDL_max(done, due - CATCH_UP_TICKS); done < due; done++) {
            game_step(game, controls);
            controls.throws = false;
        }
        game_draw(game, renderer);
        SDL_RenderPresent(renderer);
    }
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    return true;
}

/* Needs no display. */
static bool take_picture(Game *game, int64_t tick, const char *path) {
    while (ronda_world_tick(game->world) < tick && game->now.ending == PLAYING)
        game_step(game, (Controls){0});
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
