/* The picture of a game. */
#pragma once

#include "paint.h"

void game_draw(const Game *game, SDL_Renderer *renderer);
