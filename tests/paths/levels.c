/* The levels that the tests of path links try. */
#include "paths/levels.h"

#include "bake/bake.h"
#include "bake/bends.h"

RondaVector random_point(GRand *dice) {
    return (RondaVector){g_rand_int_range(dice, 0, 400), g_rand_int_range(dice, 0, 400)};
}

static double distance_to(RnSegment line, RondaVector point) {
    RondaVector along = rn_subtract(line.to, line.from);
    double share = rn_dot(rn_subtract(point, line.from), along) / MAX(rn_dot(along, along), 1e-30);
    return rn_distance(point, rn_mix(line.from, line.to, CLAMP(share, 0, 1)));
}

static bool parts(RnSegment line, RnSegment other) {
    RondaVector along = rn_subtract(line.to, line.from);
    return rn_cross(along, rn_subtract(other.from, line.from)) *
               rn_cross(along, rn_subtract(other.to, line.from)) <
           0;
}

double clearance_of(const RondaLevel *level, RnSymbol layer, RnSegment line) {
    double least = INFINITY;
    RN_EACH_IMPASSE (shape, level) {
        const RnValue *points = rn_value(shape, RN_POINTS);
        bool closed = rn_flag(shape, RN_CLOSED) || shape->kind == RN_KIND_AREA;
        bool inside = false;
        for (int i = 0; rn_symbol(shape, RN_LAYER) == layer && i < points->count - !closed; i++) {
            RnSegment edge = {points->points[i], points->points[(i + 1) % points->count]};
            if (parts(line, edge) && parts(edge, line))
                return 0;
            least = fmin(least, fmin(distance_to(line, edge.from), distance_to(line, edge.to)));
            least = fmin(least, fmin(distance_to(edge, line.from), distance_to(edge, line.to)));
            inside ^= closed && rn_segment_is_right_of(edge, line.from);
        }
        least = inside ? 0 : least;
    }
    return least;
}

static const char *random_layer(GRand *dice) {
    return g_rand_int_range(dice, 0, 5) ? "" : "up";
}

/* Some are blocks on a grid, which line up and touch; some repeat a point, or are only one. */
static void add_shape(RondaLevel *level, GRand *dice, int number) {
    RondaElement *shape = rn_level_add(level, number ? RN_KIND_WALL : RN_KIND_AREA);
    RondaVector points[4] = {random_point(dice)};
    int count = number ? g_rand_int_range(dice, 2, 5) : 3;
    for (int i = 1; i < count; i++) {
        RondaVector step = rn_subtract(random_point(dice), (RondaVector){200, 200});
        points[i] = rn_add(points[i - 1], rn_scale(step, g_rand_int_range(dice, 0, 6) / 7.0));
    }
    bool block = number % 3 == 1;
    RondaVector cell = {floor(points[0].x / 40), floor(points[0].y / 40)};
    for (int i = 0; block && i < 4; i++)
        points[i] = (RondaVector){40 * (cell.x + (i == 1 || i == 2)), 40 * (cell.y + 2 * (i > 1))};
    RnValue value;
    rn_points_value(level, RN_POINTS, points, block ? 4 : count, &value);
    rn_set(level, shape, value);
    rn_set_string(level, shape, RN_LAYER, random_layer(dice));
    if (number) {
        rn_set(level, shape, rn_number_value(RN_CLOSED, block || g_rand_boolean(dice)));
    } else {
        rn_set_string(level, shape, RN_ID, "pond");
        rn_set_string(level, shape, RN_TERRAIN, "water");
    }
}

static RondaVector random_spot(const RondaLevel *level, GRand *dice, RnSymbol layer, double room) {
    for (;;) {
        RondaVector point = random_point(dice);
        if (clearance_of(level, layer, (RnSegment){point, point}) >= room)
            return point;
    }
}

static void add_gap(RondaLevel *level, GRand *dice, double room) {
    RondaElement *gap = rn_level_add(level, RN_KIND_GAP);
    rn_set_string(level, gap, RN_TO_LAYER, g_rand_int_range(dice, 0, 3) ? "up" : "");
    RondaVector ends[] = {random_spot(level, dice, 0, room),
                          random_spot(level, dice, rn_symbol(gap, RN_TO_LAYER), room)};
    RnValue value;
    rn_points_value(level, RN_POINTS, ends, 2, &value);
    rn_set(level, gap, value);
    rn_set(level, gap, rn_number_value(RN_ONE_WAY, !g_rand_int_range(dice, 0, 3)));
}

static void vary(RondaLevel *level, RondaElement *node, GRand *dice) {
    static const struct {
        RnAttribute attribute;
        double least, most;
    } ranges[] = {{RN_WAIT, 0, 1},
                  {RN_PACE, 0.5, 3},
                  {RN_SPEED, 40, 900},
                  {RN_PHASE, 0, 9},
                  {RN_TURN_SPEED, 20, 400}};
    for (int i = 0; i < (rn_flag(node, RN_SPAWN) ? RN_COUNT(ranges) : 2); i++)
        if (g_rand_boolean(dice))
            rn_set(level, node,
                   rn_number_value(ranges[i].attribute,
                                   g_rand_double_range(dice, ranges[i].least, ranges[i].most)));
}

RondaLevel *random_level(GRand *dice, bool roomy, bool varied) {
    RondaLevel *level = test_level("<level version='1' bounds='0,0 400,400'/>");
    double radius = g_rand_int_range(dice, 1, 14);
    double room = roomy ? 1.05 * radius : 0;
    RondaElement *defaults = rn_level_add(level, RN_KIND_DEFAULTS);
    rn_set(level, defaults, rn_number_value(RN_RADIUS, radius));
    rn_set_string(level, defaults, RN_LINK, "path");
    for (int i = 0; i < 14; i++)
        add_shape(level, dice, i);
    for (int i = g_rand_int_range(dice, 0, 4); i > 0; i--)
        add_gap(level, dice, room);
    for (int i = 0; i < 6; i++) {
        RondaElement *node = rn_level_add(level, RN_KIND_NODE);
        rn_set_string(level, node, RN_ID, (char[]){(char)('a' + i), 0});
        rn_set_string(level, node, RN_NEXT, (char[]){(char)('a' + i / 3 * 3 + (i + 1) % 3), 0});
        rn_set_string(level, node, RN_LAYER, i == 4 ? "up" : "");
        RondaVector at = random_spot(level, dice, rn_symbol(node, RN_LAYER), room);
        rn_set(level, node, rn_number_value(RN_X, at.x));
        rn_set(level, node, rn_number_value(RN_Y, at.y));
        rn_set(level, node, rn_number_value(RN_SPAWN, i % 3 < 2));
        if (varied)
            vary(level, node, dice);
    }
    return level;
}

RondaLevel *exported(const RondaLevel *level) {
    g_autoptr(RondaLevel) copy = rn_level_copy(level);
    bake_bends(copy);
    ck_assert(bake_level(copy, NULL, NULL));
    g_autoptr(GBytes) text = level_write(copy, RN_FOR_GAME);
    return level_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), "export", NULL);
}

void require_same_paths(const RnGraph *a, const RnGraph *b) {
    for (int32_t link = 0; link < a->link_count; link++) {
        const RnLinkPath *path = rn_graph_path(a, link);
        require((!path || path->outcome == rn_graph_path(b, link)->outcome) &&
                    rn_piece_count(a, link) == rn_piece_count(b, link),
                "link %d differs", link);
        for (int32_t i = 0; i < rn_piece_count(a, link); i++)
            require(rn_same(rn_piece_line(a, link, i).to, rn_piece_line(b, link, i).to) &&
                        rn_piece_layer(a, link, i) == rn_piece_layer(b, link, i),
                    "piece %d of link %d differs", i, link);
    }
}
