/* The small pictures that stand for a heist's things. */
#include "draw/glyphs.h"

static RondaVector off(RondaVector at, double size, double x, double y) {
    return (RondaVector){at.x + size * x, at.y + size * y};
}

void paint_key(const Scene *scene, Pen *pen, RondaVector at, double size, double strength) {
    Colour colour = colour_fade(scene->palette->signal, strength);
    pen_disc(pen, at, size, colour_fade(scene->palette->plate, strength));
    pen_ring(pen, at, size, 1.75, colour);
    size = rn_min(size, 16);
    double width = rn_max(size / 6, 1.5);
    pen_ring(pen, off(at, size, -0.38, 0), size * 0.24, width, colour);
    pen_line(pen, off(at, size, -0.1, 0), off(at, size, 0.62, 0), width, colour);
    pen_line(pen, off(at, size, 0.58, 0), off(at, size, 0.58, 0.28), width, colour);
    pen_line(pen, off(at, size, 0.28, 0), off(at, size, 0.28, 0.22), width, colour);
}

void paint_lever(const Scene *scene, Pen *pen, RondaVector at, double size, double strength) {
    Colour colour = colour_fade(scene->palette->signal, strength);
    pen_plate(pen, rn_box_around(at, size - 3), 3, colour_fade(scene->palette->plate, strength));
    pen_border(pen, rn_box_around(at, size - 3), 3, 1.75, colour);
    pen_line(pen, off(at, size, -0.45, 0.5), off(at, size, 0.45, 0.5), size / 4, colour);
    pen_line(pen, off(at, size, -0.05, 0.45), off(at, size, 0.25, -0.3), size / 6, colour);
    pen_disc(pen, off(at, size, 0.28, -0.36), size / 4, colour);
}

void paint_lamp(const Scene *scene, Pen *pen, RondaVector at, double size, bool lit,
                double strength) {
    const Palette *palette = scene->palette;
    Colour ink = colour_fade(lit ? palette->warning : palette->dim_text, strength);
    for (int i = 0; lit && i < 8; i++)
        pen_line(pen, rn_add(at, toward(45 * i, size * 0.85)),
                 rn_add(at, toward(45 * i, size * 1.2)), size / 6, ink);
    pen_disc(pen, at, size * 0.55,
             colour_fade(lit ? palette->glow | 0xFF000000 : palette->floor, strength));
    pen_ring(pen, at, size * 0.55, size / 6, ink);
}

void paint_camera(const Scene *scene, Pen *pen, RondaVector at, RondaVector way, double size,
                  Colour colour) {
    static const RondaVector shape[] = {{-0.9, -0.5}, {0.5, -0.5}, {0.5, -0.2}, {1.15, -0.55},
                                        {1.15, 0.55}, {0.5, 0.2},  {0.5, 0.5},  {-0.9, 0.5}};
    RondaVector points[RN_COUNT(shape)];
    for (int i = 0; i < RN_COUNT(shape); i++)
        points[i] = rn_add(at, rn_add(rn_scale(way, size * shape[i].x),
                                      rn_scale(right_of(way), size * shape[i].y)));
    Colour rim = colour_fade(scene->palette->rim, (colour >> 24) / 255.0);
    for (int i = 0; i < RN_COUNT(points); i++)
        pen_line(pen, points[i], points[(i + 1) % RN_COUNT(points)], size / 3.5, rim);
    pen_polygon(pen, points, RN_COUNT(points), colour);
    pen_disc(pen, rn_subtract(at, rn_scale(way, size * 0.2)), size * 0.2, rim);
}

void paint_lens(const Scene *scene, Pen *pen, RondaVector at, double size, Colour colour) {
    pen_disc(pen, at, size, scene->palette->plate);
    pen_ring(pen, off(at, size, -0.15, -0.15), size * 0.42, size / 5, colour);
    pen_line(pen, off(at, size, 0.2, 0.2), off(at, size, 0.55, 0.55), size / 3.5, colour);
}

void paint_shut_eye(Pen *pen, RondaVector at, double size, Colour colour) {
    RondaVector centre = off(at, size, 0, -0.9);
    pen_arc(pen, centre, size, size / 5, 35, 110, colour);
    for (int angle = 54; angle <= 126; angle += 24)
        pen_line(pen, rn_add(centre, toward(angle, size)),
                 rn_add(centre, toward(angle, size * 1.42)), size / 6, colour);
}

void paint_sound(Pen *pen, RondaVector at, double size, Colour colour) {
    RondaVector source = off(at, size, -0.5, 0);
    pen_disc(pen, source, size / 5, colour);
    for (int i = 1; i <= 2; i++)
        pen_arc(pen, source, size * (0.1 + 0.5 * i), size / 5, -42, 84, colour);
}
