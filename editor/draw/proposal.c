/* Painting what tuning or a suggestion would change. */
#include "draw/proposal.h"

#include "draw/painters.h"
#include "tune/words.h"

static void paint_changes(const Scene *scene, Pen *pen, const Tuning *tuning) {
    for (int32_t i = 0; i < tuning->changes.count; i++) {
        const Retiming *change = &tuning->changes.items[i];
        bool is_second = i && change[-1].node == change->node;
        RondaVector at = floor_pixel(scene, change->position);
        g_autofree char *tag = retiming_tag(change);
        pen_ring(pen, at, SPAWN_RADIUS + 4, 2.5, scene->palette->selection);
        paint_tag(scene, pen, (RondaVector){at.x, at.y + (is_second ? 38 : 18)}, tag,
                  scene->palette->selection);
    }
}

static void paint_patrol(const Scene *scene, Pen *pen, const RondaElement *spawn) {
    Colour colour = scene->palette->selection;
    for (const RondaElement *node = spawn, *next; node; node = next) {
        next = rn_element_next(node);
        RondaVector at = floor_pixel(scene, rn_position(node));
        RondaVector way = screen_way(scene, rn_number(node, RN_FACING));
        pen_dashes(pen, at, floor_pixel(scene, rn_position(next ? next : spawn)), 2, colour);
        pen_line(pen, at, rn_add(at, rn_scale(way, 20)), 2.5, colour);
        pen_arrowhead(pen, rn_add(at, rn_scale(way, 28)), way, 10, colour);
    }
    for (const RondaElement *node = spawn; node; node = rn_element_next(node))
        paint_node(scene, pen, floor_pixel(scene, rn_position(node)), node == spawn, 1, 1);
}

static void paint_proposal(const Scene *scene, Pen *pen, void *data) {
    const Proposal *proposal = data;
    if (proposal->marked && !is_tilted(&scene->view.orbit)) {
        RnBox box = box_to_screen(&scene->viewport, proposal->box);
        pen_box(pen, box, colour_fade(scene->palette->selection, 0.12));
        pen_border(pen, box, 3, 1.5, scene->palette->selection);
    }
    if (proposal->tuning)
        paint_changes(scene, pen, proposal->tuning);
    if (proposal->suggestion)
        paint_patrol(scene, pen, proposal->suggestion->spawn);
}

Painter proposal_painter(Proposal *proposal) {
    return (Painter){PAINT_ON_TOP, paint_proposal, proposal};
}
