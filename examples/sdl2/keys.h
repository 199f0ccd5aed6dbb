/* The way that the arrows or WASD point. */
#pragma once

#include <SDL.h>
#include <ronda/base.h>

static inline RondaVector steering(void) {
    const Uint8 *down = SDL_GetKeyboardState(NULL);
    int right = down[SDL_SCANCODE_RIGHT] | down[SDL_SCANCODE_D];
    int left = down[SDL_SCANCODE_LEFT] | down[SDL_SCANCODE_A];
    int below = down[SDL_SCANCODE_DOWN] | down[SDL_SCANCODE_S];
    int above = down[SDL_SCANCODE_UP] | down[SDL_SCANCODE_W];
    return (RondaVector){right - left, below - above};
}
