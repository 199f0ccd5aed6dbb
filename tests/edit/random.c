/* Edits of every kind at random: each is one undo step, and none leaves a level unreadable. */
#include "editing.h"

enum {
    EDIT_COUNT = 10000,
    CROWD = 150, /* Elements, beyond which the level is thinned out. */
};

typedef struct Trial {
    RondaDocument *document;
    GRand *dice;
    GPtrArray *all; /* The level's elements before this edit. */
    char *clipboard;
} Trial;

static int roll(const Trial *trial, int sides) {
    return g_rand_int_range(trial->dice, 0, sides);
}

static RondaElement *any(const Trial *trial) {
    return trial->all->pdata[roll(trial, (int)trial->all->len)];
}

/* One whose kind takes an attribute, or NULL. */
static RondaElement *any_with(const Trial *trial, RnAttribute attribute) {
    guint start = roll(trial, (int)trial->all->len);
    for (guint i = 0; i < trial->all->len; i++) {
        RondaElement *element = trial->all->pdata[(start + i) % trial->all->len];
        if (rn_kind_takes(element->kind, attribute))
            return element;
    }
    return NULL;
}

static const char *any_text(const Trial *trial) {
    static const char *const texts[] = {"",     "1,5", "2",    "-3",    "true",
                                        "n1",   "n2",  "roof", "a b",   "<b>",
                                        "é\"&", "\1",  "1e99", "guard", "0,0 9,9"};
    return texts[roll(trial, RN_COUNT(texts))];
}

static void select_some(const Trial *trial) {
    ronda_document_select_only(trial->document, NULL);
    for (int i = roll(trial, 5); i >= 0; i--)
        ronda_document_select(trial->document, (RondaElement *[]){any_with(trial, RN_ID)},
                              any_with(trial, RN_ID) != NULL, SELECT_ADD);
    if (!roll(trial, 12))
        edit_select_routes(trial->document);
}

static void add_something(Trial *trial) {
    static const RnKind placed[] = {RN_KIND_GOAL, RN_KIND_NOTE, RN_KIND_INTRUDER};
    static const RnKind shaped[] = {RN_KIND_WALL, RN_KIND_DOOR, RN_KIND_GAP, RN_KIND_AREA};
    static const RnKind others[] = {RN_KIND_LAYER, RN_KIND_ENEMY_TYPE, RN_KIND_DEFAULTS,
                                    RN_KIND_ORDER};
    RondaDocument *document = trial->document;
    RondaVector points[] = {random_point(trial->dice), random_point(trial->dice),
                            random_point(trial->dice)};
    int choice = roll(trial, 12);
    if (choice == 0)
        edit_add_at(document, placed[roll(trial, 3)], points[0]);
    else if (choice == 1)
        edit_add_shape(document, shaped[roll(trial, 4)], points, 2 + roll(trial, 2),
                       roll(trial, 2));
    else if (choice == 2)
        edit_add(document, others[roll(trial, 4)]);
    else if (choice == 3)
        edit_add_backdrop(document, any_text(trial), points[0], NULL);
    else if (choice == 4)
        edit_add_property(document, any(trial), roll(trial, 2) ? NULL : "n", any_text(trial), NULL);
    else
        edit_add_node(document, points[0], choice == 5, any_with(trial, RN_WAIT));
}

static void set_something(Trial *trial) {
    RnAttribute attribute = roll(trial, 5) ? roll(trial, RN_ATTRIBUTE_COUNT) : RN_ID;
    RondaElement *some[] = {any_with(trial, attribute), any(trial)};
    int choice = some[0] ? roll(trial, 4) : -1;
    if (choice == 0)
        edit_reset(trial->document, some, 2, attribute);
    else if (choice == 1)
        edit_set_number(trial->document, some, 2, attribute, roll(trial, 40) / 4.0);
    else if (choice > 1)
        edit_set_text(trial->document, some, choice - 1, attribute, any_text(trial), NULL);
}

static void change_links(Trial *trial) {
    RondaDocument *document = trial->document;
    RondaElement *way = any_with(trial, RN_NEXT);
    RondaElement *to = any_with(trial, RN_WAIT);
    int choice = to ? roll(trial, 5) : -1;
    if (choice == 0)
        edit_unlink(document, &way, 1);
    else if (choice == 1)
        edit_branch(document, way_node(way), to);
    else if (choice == 2)
        edit_insert_node(document, way, random_point(trial->dice));
    else if (choice > 2)
        edit_link(document, way, to);
}

static void change_route(Trial *trial) {
    RondaDocument *document = trial->document;
    RondaElement *a = any_with(trial, RN_WAIT);
    RondaElement *b = any_with(trial, RN_WAIT);
    const RnGraph *graph = &ronda_document_get_report(document)->graph;
    switch (a ? roll(trial, 10) : -1) {
    case 0:
        edit_reverse_routes(document, (RondaElement *[]){a, b}, 2);
        break;
    case 1:
        edit_close_route(document, a, NULL);
        break;
    case 2:
        edit_there_and_back(document, a, NULL);
        break;
    case 3:
        edit_split_route(document, a, node_next(graph, b), NULL);
        break;
    case 4:
        edit_split_route(document, a, node_next(graph, node_next(graph, a)), NULL);
        break;
    case 5:
        edit_join_routes(document, a, b, NULL);
        break;
    case 6:
        edit_name_route(document, a, any_text(trial), NULL);
        break;
    case 7:
        edit_set_lap(document, route_spawn(graph, a), roll(trial, 90), roll(trial, 3), NULL);
        break;
    case 8:
        edit_set_phase_at(document, a, random_point(trial->dice), roll(trial, 900));
        break;
    case 9:
        edit_set_wait_ticks(document, a, roll(trial, 200));
        break;
    }
}

static void arrange(Trial *trial) {
    RondaDocument *document = trial->document;
    int choice = roll(trial, 5);
    if (choice == 0)
        edit_move(document, AT(roll(trial, 41) - 20.1, roll(trial, 41) - 20));
    else if (choice == 1)
        edit_rotate(document, 15 * roll(trial, 24));
    else if (choice == 2)
        edit_flip(document, roll(trial, 2));
    else if (choice == 3)
        edit_align(document, roll(trial, 2), roll(trial, 3));
    else
        edit_distribute(document, roll(trial, 2));
}

static void reshape(Trial *trial) {
    RondaElement *shape = any_with(trial, RN_POINTS);
    if (!shape)
        return;
    int corner = roll(trial, shape_edge_count(shape));
    if (roll(trial, 3))
        (roll(trial, 2) ? edit_move_corner : edit_insert_corner)(trial->document, shape, corner,
                                                                 random_point(trial->dice));
    else
        edit_remove_corner(trial->document, shape, corner, NULL);
}

static void use_clipboard(Trial *trial) {
    int choice = roll(trial, 4);
    RondaVector centre = random_point(trial->dice);
    if (choice == 0) {
        edit_duplicate(trial->document);
    } else if (choice == 1 && trial->clipboard) {
        edit_paste(trial->document, trial->clipboard, roll(trial, 2) ? &centre : NULL, NULL);
    } else {
        g_free(trial->clipboard);
        trial->clipboard = (choice == 2 ? edit_cut : edit_copy)(trial->document);
    }
}

static void fix_something(Trial *trial) {
    const RnReport *report = ronda_document_get_report(trial->document);
    if (!report->problems.count || !roll(trial, 10)) {
        edit_fix_certain(trial->document, NULL, NULL);
        return;
    }
    const RnProblem *problem = &report->problems.items[roll(trial, report->problems.count)];
    Fixes fixes = fixes_for(report, problem);
    if (fixes.count)
        edit_fix(trial->document, problem, fixes.items[roll(trial, fixes.count)], NULL);
}

static void delete_something(Trial *trial) {
    edit_delete(trial->document, (RondaElement *[]){any(trial), any(trial)}, 2);
}

static void edit_at_random(Trial *trial) {
    static void (*const edits[])(Trial *) = {add_something, add_something, add_something,
                                             set_something, change_links,  change_route,
                                             change_route,  arrange,       reshape,
                                             use_clipboard, fix_something, delete_something};
    RondaElement *root = ronda_document_get_level(trial->document)->root;
    g_ptr_array_set_size(trial->all, 0);
    for (RondaElement *element = root; element; element = rn_element_following(element, root))
        g_ptr_array_add(trial->all, element);
    select_some(trial);
    if (trial->all->len > CROWD)
        edit_delete_selection(trial->document);
    else
        edits[roll(trial, RN_COUNT(edits))](trial);
}

static void assert_reads_back(const char *text) {
    g_autoptr(GError) error = NULL;
    g_autoptr(RondaLevel) level = level_parse(text, strlen(text), "edited", &error);
    require(level, "%s", error->message);
    g_autofree char *again = test_level_text(level);
    require(g_str_equal(again, text), "the level reads back as another");
}

static void assert_text(RondaDocument *document, const char *expected, guint step) {
    g_autofree char *text = text_of(document);
    require(g_str_equal(text, expected), "the level differs at step %u", step);
}

/* Only edits that change the level count toward the number. */
TEST(random_edits_undo_to_the_first_file_and_redo_to_the_last) {
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    g_autoptr(RondaDocument) document = random_document(dice);
    g_autoptr(GPtrArray) all = g_ptr_array_new();
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    Trial trial = {document, dice, all};
    g_ptr_array_add(texts, text_of(document));
    while (texts->len <= EDIT_COUNT) {
        edit_at_random(&trial);
        require(!ronda_document_in_step(document), "a step was left open");
        g_autofree char *text = text_of(document);
        if (g_str_equal(text, texts->pdata[texts->len - 1]))
            continue;
        if (texts->len % 4 == 0)
            assert_reads_back(text);
        g_ptr_array_add(texts, g_steal_pointer(&text));
    }
    g_free(trial.clipboard);

    for (guint step = EDIT_COUNT; step > 0; step--) {
        require(ronda_document_undo(document), "step %u cannot be undone", step);
        assert_text(document, texts->pdata[step - 1], step);
    }
    ck_assert(!ronda_document_undo(document) && !ronda_document_is_modified(document));
    for (guint step = 1; step <= EDIT_COUNT; step++) {
        require(ronda_document_redo(document), "step %u cannot be redone", step);
        assert_text(document, texts->pdata[step], step);
    }
}
