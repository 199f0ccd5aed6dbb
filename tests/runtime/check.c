/* Validation, against a validator that tries everything in whole numbers. */
#include "random_level.h"

typedef struct Point {
    int64_t x, y;
} Point;

static int64_t turn(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

static int64_t dot(Point a, Point b, Point c) {
    return (b.x - a.x) * (c.x - a.x) + (b.y - a.y) * (c.y - a.y);
}

static gboolean lies_on(Point p, Point a, Point b) {
    return turn(a, b, p) == 0 && dot(p, a, b) <= 0;
}

static gboolean meet(Point a, Point b, Point c, Point d) {
    return (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) ||
           lies_on(a, c, d) || lies_on(b, c, d) || lies_on(c, a, b) || lies_on(d, a, b);
}

static gboolean is_nearer(Point p, Point a, Point b, int64_t radius) {
    if (dot(a, b, p) <= 0 || dot(b, a, p) <= 0)
        return MIN(dot(p, a, a), dot(p, b, b)) < radius * radius;
    return turn(a, b, p) * turn(a, b, p) < radius * radius * dot(a, b, b);
}

typedef struct Contact {
    gboolean touches, inside, near;
} Contact;

/* Of the line from a to b with the walls on a layer; `inside` is about a. */
static Contact contact(const PlainLevel *plain, int layer, Point a, Point b, int64_t radius) {
    Contact found = {0};
    Point far = {a.x + 100003, a.y + 1};
    for (const PlainWall *wall = plain->walls; wall < plain->walls + plain->wall_count; wall++) {
        int crossings = 0;
        for (int i = 0; wall->layer == layer && i < wall->count - !wall->closed; i++) {
            Point c = {wall->x[i], wall->y[i]};
            Point d = {wall->x[(i + 1) % wall->count], wall->y[(i + 1) % wall->count]};
            found.touches |= meet(a, b, c, d);
            found.near |= is_nearer(a, c, d, radius) || is_nearer(b, c, d, radius) ||
                          is_nearer(c, a, b, radius) || is_nearer(d, a, b, radius);
            crossings += meet(a, far, c, d);
        }
        found.inside |= wall->closed && crossings % 2;
    }
    return found;
}

static Point point_of(const PlainLevel *plain, int node) {
    return (Point){plain->nodes[node].x, plain->nodes[node].y};
}

static gboolean is_walled(const PlainLevel *plain, int node) {
    Point at = point_of(plain, node);
    Contact found = contact(plain, plain->nodes[node].layer, at, at, 0);
    return found.touches || found.inside;
}

static gboolean leads_to(const PlainLevel *plain, int from, int to) {
    for (int i = 0; i < MOST_NODES && from >= 0 && from != to; i++)
        from = plain->nodes[from].next;
    return from == to;
}

static gboolean are_connected(const PlainLevel *plain, int a, int b) {
    for (int i = 0; i < plain->node_count; i++)
        if (leads_to(plain, a, i) && leads_to(plain, b, i))
            return TRUE;
    return FALSE;
}

static void expect_at(const PlainLevel *plain, int i, GPtrArray *expected) {
    const PlainNode *node = &plain->nodes[i];
    double radius = -1;
    gboolean has_spawn = FALSE;
    gboolean is_first = TRUE;
    for (int k = 0; k < plain->node_count; k++) {
        has_spawn |= plain->nodes[k].spawn && are_connected(plain, i, k);
        is_first &= k >= i || !are_connected(plain, i, k);
        if (plain->nodes[k].spawn && leads_to(plain, k, i))
            radius = MAX(radius, plain->nodes[k].radius);
    }
    Contact link = {0};
    if (node->next >= 0 && !is_walled(plain, i) && !is_walled(plain, node->next))
        link = contact(plain, node->layer, point_of(plain, i), point_of(plain, node->next),
                       (int64_t)MAX(radius, 0));
    const struct {
        const char *code;
        gboolean holds;
    } rules[] = {{"no-cycle", node->next == NO_NEXT},
                 {"unknown-successor", node->next == UNKNOWN_NEXT},
                 {"node-in-wall", is_walled(plain, i)},
                 {"link-blocked", link.touches},
                 {"link-tight", link.near && !link.touches},
                 {"no-spawn", !has_spawn && is_first},
                 {"unreachable-node", has_spawn && radius < 0}};
    for (int k = 0; k < RN_COUNT(rules); k++)
        if (rules[k].holds)
            g_ptr_array_add(expected, g_strdup_printf("%s n%d", rules[k].code, i));
}

static int by_text(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted_list(GPtrArray *lines) {
    g_ptr_array_sort(lines, by_text);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv(", ", (char **)lines->pdata);
}

static char *problems_of(const RondaLevel *level) {
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (int32_t i = 0; i < report.problems.count; i++)
        g_ptr_array_add(
            found,
            g_strjoin(" ", report.problems.items[i].type->code,
                      rn_string(rn_named_holder(report.problems.items[i].element), RN_ID), NULL));
    return sorted_list(found);
}

TEST_EACH(random_graphs_and_walls_agree_with_a_plain_validator, seeds(10)) {
    for (guint32 seed = 100 * _i; seed < 100U * (_i + 1); seed++) {
        PlainLevel plain = plain_level_new(seed);
        g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
        for (int i = 0; i < plain.node_count; i++)
            expect_at(&plain, i, lines);
        g_autoptr(RondaLevel) level = plain_level_read(&plain);
        g_autofree char *expected = sorted_list(lines);
        g_autofree char *found = problems_of(level);
        require(g_str_equal(found, expected), "seed %u: %s\nnot %s", seed, found, expected);
    }
}

#define NODES(nodes) "<nodes><node id='g' x='0' y='0' next='g' spawn='1'/>" nodes "</nodes>"

#define DARK(body) "<level version='1' light='0.2'>" body "</level>"
#define DOOR(rest) "<doors><door id='d' points='500,0 500,9' " rest "/></doors>"
#define KEY "<goals><goal id='k' x='0' y='0' on-reach='got'/></goals>"
#define SIGNAL(id, rest) "<signals><signal id='" id "' " rest "/></signals>"
#define TYPE(children) "<enemy-types><enemy-type id='t'>" children "</enemy-type></enemy-types>"

static const struct {
    const char *level;
    const char *problems;
} cases[] = {
    {NODES("<node id='g' x='1' y='1' speed='3' enemy='no'/>"), "duplicate-id g"},
    {NODES("<node id='g' x='1' y='1' next='no'/><node id='g' x='2' y='2' next='g'/>"),
     "duplicate-id g, duplicate-id g"},
    {"<walls><wall id='w' points='0,0 1,1'/><wall id='w' points='0,0 1,1'/><wall points='0,0 1,1'/>"
     "<wall points='0,0 1,1'/></walls><goals><goal id='w' x='9' y='9'/></goals>",
     "duplicate-id w"},
    {NODES("<node id='a' x='1' y='1' next='g' spawn='1' enemy='no'/>"), "unknown-enemy-type a"},
    {NODES("<node id='a' x='1' y='1' next='b' spawn='1'/>"
           "<node id='b' x='2' y='2' next='g' speed='3' radius='1'/>"),
     "unused-setting b"},
    {"<walls><wall points='-5,0 5,0' blocks-movement='false'/></walls>" NODES(""), ""},
    {NODES(
         "<node id='a' x='1' y='1' next='g' spawn='1'><branch next='b'/><branch next='no'/></node>"
         "<node id='b' x='2' y='2'/>"),
     "no-cycle b, unknown-successor a"},
    {"<walls><wall points='50,-50 50,50'/></walls>" NODES(
         "<node id='a' x='1' y='1' next='g' spawn='1'><branch next='b'/></node>"
         "<node id='b' x='99' y='2' next='b'/>"),
     "link-blocked a"},
    {TYPE("<carry weapon='bow'/><carry weapon='axe'/>") "<weapons><weapon id='bow'/></weapons>",
     "unknown-weapon t"},
    {TYPE("<phase below='0.5' tree='no'><minions enemy='t'/><minions/><minions "
          "enemy='no'/></phase>"),
     "unknown-enemy-type t, unknown-tree t"},
    {TYPE("<phase below='0.5'/><phase below='0.7'/><phase below='0.2'/>"), "phases-out-of-order t"},
    {NODES("<node id='a' x='1' y='1' next='g' spawn='1' tree='no'/>"), "unknown-tree a"},
    {"<trees><tree id='t'><selector><!-- none --></selector><condition name='flee'/>"
     "<action name='flee'/><action name='game:wave'/></tree></trees>",
     "empty-selector t, unknown-leaf t"},
    {"<trees><tree id='t'><action name='go-to'/><action name='signal'/><action name='wait'/>"
     "<action name='wait' value='-1'/></tree></trees>",
     "incomplete-action t, incomplete-action t, incomplete-action t, incomplete-action t"},
    {"<nodes><node id='a' x='0' y='0' next='a' spawn='true' tree='t'/></nodes><trees>"
     "<tree id='t'><action name='go-to' node='b'/><action name='signal' signal='s'/></tree>"
     "<tree id='u'><action name='go-to' node='b'/><action name='signal' "
     "signal='z'/></tree></trees>",
     "signal-never-heard t, unknown-node t"},
    {TYPE("") "<defaults faction='red'/><alliances><alliance of='red' with='players'/>"
              "<alliance of='red' with='blue'/></alliances>",
     "unknown-faction"},
    {NODES("<node id='a' x='1' y='1' next='a'/>")
         SIGNAL("s", "game-sends='1'") "<orders><order id='o' on='s' do='go'/>"
                                       "<order id='p' on='s' do='go' who='g' "
                                       "node='no'/><order id='q' on='s' who='a'/><order "
                                       "id='r'/></orders>",
     "incomplete-order o, incomplete-order r, no-spawn a, unknown-node p, unknown-node q"},
    {DOOR("locked='1'") KEY, "door-never-opens d, signal-never-heard k"},
    {DOOR("locked='1' open-on='got'") KEY, ""},
    {DOOR("locked='1' open-on='gott'") KEY, "signal-never-heard k, signal-never-sent d"},
    {DOOR("locked='1' open-on='s' shut-on='s'"), "signal-never-sent d"},
    {DOOR("locked='1' open='1'"), ""},
    {DOOR("locked='1' game-opens='1'") KEY SIGNAL("got", "game-hears='1'"), ""},
    {DOOR("open-on='s'") SIGNAL("s", "game-sends='1'"), ""},
    {DOOR("open-on='s'") SIGNAL("s", "game-hears='1'"), "signal-never-sent d"},
    {"<defaults wake-on='got'/>" NODES("") KEY, ""},
    {NODES("<node id='a' x='1' y='1' next='a' spawn='1' wake-on='s'/>"), "signal-never-sent a"},
    {"<enemy-types><enemy-type id='unused' wake-on='s'/></enemy-types>", ""},
    {"<lamp id='l' x='5' y='5'/><lamp x='9' y='9'/>", "lamp-needs-dark l"},
    {DARK("<lamp id='l' x='5' y='5'/>"), ""},
    {DARK("<lamp id='l' x='5' y='5' douse-on='got' light-on='s'/>" KEY), "signal-never-sent l"},
    {DARK("<walls><wall points='0,0 9,0 9,9 0,9' closed='1'/></walls><lamp id='l' x='5' y='5'/>"),
     "lamp-in-wall l"},
    {DARK("<walls><wall points='0,0 9,0 9,9 0,9' closed='1' height='9'/></walls>"
          "<lamp id='l' x='5' y='5'/>"),
     ""},
    {"<areas><area id='a' points='0,0 9,0 9,9' loudness='2'/></areas>", "no-footsteps a"},
    {NODES("<node id='a' x='1' y='1' next='a' spawn='1' on-notice='s'/>"), "signal-never-heard a"},
    {NODES("<node id='a' x='1' y='1' next='b' spawn='1' moves='none'/>"
           "<node id='b' x='9' y='1' next='a'/>"),
     "camera-on-route a"},
    {"<walls><wall points='0,0 99,0'/></walls>"
     "<nodes><node id='a' x='9' y='1' next='a' spawn='1' moves='none'/></nodes>",
     ""},
};

TEST_EACH(one_cause_gives_one_problem, RN_COUNT(cases)) {
    g_autoptr(RondaLevel) level = test_level(cases[_i].level);
    g_autofree char *found = problems_of(level);
    ck_assert_str_eq(found, cases[_i].problems);
}

TEST(a_blocked_link_is_marked_where_it_first_meets_a_wall) {
    g_autoptr(RondaLevel) level = test_level(
        "<walls><wall id='far' points='70,-9 70,9'/><wall id='near' points='40,-9 40,9'/></walls>"
        "<nodes><node id='a' x='0' y='0' next='b' spawn='1' route='Yard'/>"
        "<node id='b' x='100' y='0'/></nodes>");
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    ck_assert_int_eq(report.problems.count, 2);
    g_autofree char *message = problem_message(&report, &report.problems.items[0]);
    ck_assert_str_eq(message, "Yard has no cycle: it ends at “b”. Link “b” to a node.");
    ck_assert_double_eq(report.problems.items[1].place.x, 40);
    ck_assert_str_eq(rn_string(report.problems.items[1].other, RN_ID), "near");
}

TEST_EACH(a_type_may_have_only_so_many_phases_and_weapons, 2) {
    g_autoptr(GString) text = g_string_new("<weapons>");
    for (int i = 0; i < RN_WEAPON_LIMIT + _i; i++)
        g_string_append_printf(text, "<weapon id='w%d'/>", i);
    g_string_append(text, "</weapons><enemy-types><enemy-type id='armed'><carry weapon='w0'/>");
    for (int i = 0; i < RN_WEAPON_LIMIT + _i; i++)
        g_string_append_printf(text, "<phase below='%g'><carry weapon='w%d'/></phase>",
                               0.9 - i / 99.0, i);
    g_string_append(text, "</enemy-type><enemy-type id='long'>");
    for (int i = 0; i < RN_PHASE_LIMIT + _i; i++)
        g_string_append_printf(text, "<phase below='%g'/>", 0.9 - i / 99.0);
    g_autoptr(RondaLevel) level =
        test_level(g_string_append(text, "</enemy-type></enemy-types>")->str);
    g_autofree char *found = problems_of(level);
    ck_assert_str_eq(found, _i ? "over-limit armed, over-limit long" : "");
}

TEST_EACH(only_the_factions_that_someone_belongs_to_count_toward_the_limit, 2) {
    static const char *const settings[] = {"", "faction='enemies'", "faction='players'",
                                           "enemy='idle' faction='enemies'"};
    g_autoptr(GString) text = g_string_new(
        "<enemy-types><enemy-type id='idle' faction='nobody'/><enemy-type id='t' faction='last'/>"
        "</enemy-types><waves><wave id='w'><squad from='0' enemy='t'/></wave></waves><nodes>");
    for (int i = 0; i < RN_COUNT(settings); i++)
        g_string_append_printf(text, "<node id='s%d' x='0' y='0' next='0' spawn='1' %s/>", i,
                               settings[i]);
    for (int i = 0; i < RN_FACTION_LIMIT - 3 + _i; i++)
        g_string_append_printf(text, "<node id='%d' x='0' y='0' next='0' spawn='1' faction='%d'/>",
                               i, i);
    g_autoptr(RondaLevel) level = test_level(g_string_append(text, "</nodes>")->str);
    g_autofree char *found = problems_of(level);
    ck_assert_str_eq(found, _i ? "over-limit w" : "");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    ck_assert_int_eq(world == NULL, _i);
}

/* Two spawns of each speed share 8,000 stops, and the sentry makes one more. */
TEST_EACH(a_stop_counts_once_for_each_speed_toward_the_limit, 2) {
    g_autoptr(GString) text = g_string_new("<nodes>");
    for (int i = 0; i < 8000; i++)
        g_string_append_printf(text, "<node id='%d' x='0' y='0' next='%d' spawn='1' speed='%d'/>",
                               i, (i + 1) % 8000, 1 + i % 4000);
    if (_i)
        g_string_append(text, "<node id='post' x='0' y='0' next='post' spawn='1' speed='5000'/>");
    g_autoptr(RondaLevel) level = test_level(g_string_append(text, "</nodes>")->str);
    g_autofree char *found = problems_of(level);
    ck_assert_str_eq(found, _i ? "over-limit post" : "");
}

TEST_EACH(checking_moved_nodes_finds_what_a_whole_check_does, seeds(60)) {
    PlainLevel plain = plain_level_new(_i);
    g_autoptr(RondaLevel) level = plain_level_read(&plain);
    g_autoptr(GRand) dice = g_rand_new_with_seed(_i);
    g_auto(RnReport) patched = {0};
    rn_check(&patched, level);
    for (int round = 0; round < 30; round++) {
        RondaElement *moved[2];
        for (int i = 0; i < 2; i++) {
            moved[i] = patched.graph.nodes[g_rand_int_range(dice, 0, plain.node_count)].element;
            rn_set(level, moved[i],
                   rn_number_value(i ? RN_X : RN_Y, 10 * g_rand_int_range(dice, 0, 9)));
        }
        g_auto(RnReport) whole = {0};
        require(rn_check_moved(&patched, moved, 2) && rn_check(&whole, level), "out of memory");
        require(patched.problems.count == whole.problems.count &&
                    patched.error_count == whole.error_count,
                "round %d: another number of problems", round);
        for (int32_t i = 0; i < whole.problems.count; i++) {
            const RnProblem *a = &patched.problems.items[i];
            const RnProblem *b = &whole.problems.items[i];
            require(a->type == b->type && a->element == b->element && a->other == b->other &&
                        rn_same(a->place, b->place),
                    "round %d: problem %d differs", round, i);
        }
    }
}
