/* The runtime's debug views: paths, velocities, steering forces and rays. */
#include "base/i18n.h"
#include "draw/painters.h"

/* With more enemies than this to draw, only the watched one is. */
enum {
    MOST_PATHS = 60,
    MOST_OTHERS = 300,
};

typedef struct SteeringSheet {
    const Scene *scene;
    Pen *pen;
    Colour own; /* The enemy's. */
    bool has_path;
    RondaVector path_end;
} SteeringSheet;

static Colour opaque(uint32_t colour) {
    return colour | 0xFF000000;
}

static void paint_arrow(Pen *pen, RnSegment line, double width, Colour colour) {
    double length = rn_distance(line.from, line.to);
    if (length < 2)
        return;
    double head = rn_min(4 * width, length);
    RondaVector way = rn_scale(rn_subtract(line.to, line.from), 1 / length);
    pen_line(pen, line.from, rn_subtract(line.to, rn_scale(way, 0.7 * head)), width, colour);
    pen_arrowhead(pen, line.to, way, head, colour);
}

static void paint_line(void *context, const RondaLine *line) {
    SteeringSheet *sheet = context;
    const Scene *scene = sheet->scene;
    RnSegment pixels = {project(scene, line->from, line->from_z),
                        project(scene, line->to, line->to_z)};
    switch (line->mark) {
    case RONDA_MARK_CORNER:
    case RONDA_MARK_PATH:
        pen_dashes(sheet->pen, pixels.from, pixels.to, 1.75, sheet->own);
        if (line->mark == RONDA_MARK_CORNER)
            pen_ring(sheet->pen, pixels.to, 5, 1.5, sheet->own);
        sheet->has_path = true;
        sheet->path_end = pixels.to;
        break;
    case RONDA_MARK_RAY:
    case RONDA_MARK_RAY_IN_WALL:
        pen_line(sheet->pen, pixels.from, pixels.to, line->mark == RONDA_MARK_RAY ? 1 : 2,
                 opaque(line->colour));
        break;
    default:
        paint_arrow(sheet->pen, pixels, line->mark == RONDA_MARK_VELOCITY ? 1.5 : 2.25,
                    opaque(line->colour));
        break;
    }
}

/* A patrol's path is on the canvas already. */
static bool is_wanted(const RondaEnemies *enemies, int index, RnBox part, bool paths) {
    return enemies->handles[index].generation && rn_box_holds(part, enemies->positions[index]) &&
           enemies->states[index] != RONDA_STATE_DEAD &&
           !(paths && enemies->states[index] == RONDA_STATE_PATROL);
}

static void paint_views(const Scene *scene, Pen *pen, uint32_t views) {
    const RondaEnemies *enemies = ronda_world_enemies(scene->world);
    bool paths = views == RONDA_VIEW_PATH;
    RnBox part = painted_part(scene, pen, paths ? 400 : 100);
    int wanted = 0;
    for (int i = 0; i < enemies->count; i++)
        wanted += is_wanted(enemies, i, part, paths);
    bool all = wanted <= (paths ? MOST_PATHS : MOST_OTHERS);
    for (int i = 0; i < enemies->count; i++) {
        RondaEnemy enemy = enemies->handles[i];
        if (!enemy.generation ||
            !(is_watched(scene, enemy) || (all && is_wanted(enemies, i, part, paths))) ||
            enemy_showing(scene, enemy) != SHOWING_FULL)
            continue;
        SteeringSheet sheet = {scene, pen, colour_fade(enemy_colour(scene, i), 0.8)};
        ronda_enemy_draw(scene->world, enemy, views, paint_line, &sheet);
        if (sheet.has_path)
            pen_disc(pen, sheet.path_end, 3, sheet.own);
    }
}

void paint_ways(const Scene *scene, Pen *pen) {
    if (scene->world && scene->chronicle && !scene->hide_ways)
        paint_views(scene, pen, RONDA_VIEW_PATH);
}

/* In the top right corner, beside the storeys if there are any. */
static void paint_legend(const Scene *scene, Pen *pen) {
    static const struct {
        RondaView view;
        RondaMark mark;
        const char *name;
    } rows[] = {
        {RONDA_VIEW_VELOCITY, RONDA_MARK_VELOCITY, N_("Velocity")},
        {RONDA_VIEW_FORCES, RONDA_MARK_SEEK, N_("Seeking")},
        {RONDA_VIEW_FORCES, RONDA_MARK_SEPARATE, N_("Separation")},
        {RONDA_VIEW_FORCES, RONDA_MARK_SPREAD, N_("Spreading")},
        {RONDA_VIEW_FORCES, RONDA_MARK_WALLS, N_("Wall Avoidance")},
        {RONDA_VIEW_FORCES, RONDA_MARK_EDGE, N_("Edge Avoidance")},
        {RONDA_VIEW_RAYS, RONDA_MARK_RAY, N_("Ray")},
        {RONDA_VIEW_RAYS, RONDA_MARK_RAY_IN_WALL, N_("Ray in a Wall")},
    };
    RondaVector size = {0};
    for (int i = 0; i < RN_COUNT(rows); i++) {
        RondaVector text = pen_measure(pen, FONT_DETAIL, _(rows[i].name));
        if (scene->views & rows[i].view)
            size = (RondaVector){rn_max(size.x, text.x + 22), size.y + text.y};
    }
    RondaVector at = {scene->viewport.width - size.x - (scene->view.models ? 74 : 18), 18};
    pen_plate(pen, (RnBox){at, rn_add(at, size)}, 7, scene->palette->plate);
    for (int i = 0; i < RN_COUNT(rows); i++) {
        if (!(scene->views & rows[i].view))
            continue;
        double height = pen_measure(pen, FONT_DETAIL, _(rows[i].name)).y;
        pen_line(pen, (RondaVector){at.x + 2, at.y + height / 2},
                 (RondaVector){at.x + 15, at.y + height / 2}, 2.5,
                 opaque(ronda_mark_colour(rows[i].mark)));
        pen_text(pen, (RondaVector){at.x + 22, at.y}, FONT_DETAIL, _(rows[i].name),
                 scene->palette->text);
        at.y += height;
    }
}

void paint_steering(const Scene *scene, Pen *pen) {
    if (!scene->world || scene->resting || !scene->views)
        return;
    paint_views(scene, pen, scene->views);
    paint_legend(scene, pen);
}
