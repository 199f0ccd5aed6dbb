/* The small pictures that stand for a heist's things. `size` is about their radius in pixels. */
#pragma once

#include "draw/painters.h"

void paint_key(const Scene *scene, Pen *pen, RondaVector at, double size, double strength);
void paint_lever(const Scene *scene, Pen *pen, RondaVector at, double size, double strength);
void paint_lamp(const Scene *scene, Pen *pen, RondaVector at, double size, bool lit,
                double strength);

/* `way` is where it looks, with a length of 1. */
void paint_camera(const Scene *scene, Pen *pen, RondaVector at, RondaVector way, double size,
                  Colour colour);

/* A magnifying glass on a plate, for evidence and those who heed it. */
void paint_lens(const Scene *scene, Pen *pen, RondaVector at, double size, Colour colour);

void paint_shut_eye(Pen *pen, RondaVector at, double size, Colour colour);
void paint_sound(Pen *pen, RondaVector at, double size, Colour colour);
