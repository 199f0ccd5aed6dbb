/* Seeded random edits to a level, as a patch would bring. */
#include "snapshot/edits.h"

#include "bake/bake.h"

typedef struct Editor {
    RondaLevel *level;
    GRand *dice;
    GString *story;
} Editor;

static const RnKind edited_kinds[] = {
    RN_KIND_NODE,     RN_KIND_NODE,  RN_KIND_NODE,      RN_KIND_BRANCH, RN_KIND_ENEMY_TYPE,
    RN_KIND_WEAPON,   RN_KIND_CARRY, RN_KIND_PHASE,     RN_KIND_DOOR,   RN_KIND_WAVE,
    RN_KIND_SQUAD,    RN_KIND_ORDER, RN_KIND_TREE,      RN_KIND_ACTION, RN_KIND_MINIONS,
    RN_KIND_SEQUENCE, RN_KIND_GOAL,  RN_KIND_STRUCTURE, RN_KIND_WALL,   RN_KIND_AREA,
    RN_KIND_GAP};

static int roll(const Editor *editor, int least, int most) {
    return g_rand_int_range(editor->dice, least, most + 1);
}

/* NULL if the level has none. */
static RondaElement *any_of(const Editor *editor, RnKind kind) {
    RondaElement *root = editor->level->root;
    RondaElement *picked = NULL;
    int count = 0;
    for (RondaElement *element = root; element; element = rn_element_following(element, root))
        if (element->kind == kind && roll(editor, 0, count++) == 0)
            picked = element;
    return picked;
}

static RondaElement *anything(const Editor *editor) {
    RondaElement *element = NULL;
    while (!element)
        element = any_of(editor, edited_kinds[roll(editor, 0, RN_COUNT(edited_kinds) - 1)]);
    return element;
}

static void tell(const Editor *editor, const char *deed, const RondaElement *element) {
    g_string_append_printf(editor->story, "%s %s %s; ", deed, rn_kinds[element->kind].name,
                           rn_value(element, RN_ID) ? rn_string(element, RN_ID) : "");
}

static void set_number(const Editor *editor, RondaElement *element, RnAttribute name, double to) {
    rn_set(editor->level, element, rn_number_value(name, to));
    tell(editor, rn_attributes[name].name, element);
}

static void give_new_id(const Editor *editor, RondaElement *element) {
    g_autofree char *id = g_strdup_printf("new%d", editor->level->symbols.strings.count);
    rn_set_string(editor->level, element, RN_ID, id);
}

static bool is_kept(const RondaElement *element) {
    return ronda_element_property(element, "kept");
}

static void retitle(const Editor *editor) {
    rn_set_string(editor->level, editor->level->root, RN_LEVEL_NAME, "Second Edition");
    tell(editor, "retitle", editor->level->root);
}

static void add_property(const Editor *editor, RondaElement *element, const char *name) {
    RondaElement *property = rn_element_new(editor->level, RN_KIND_PROPERTY);
    rn_set_string(editor->level, property, RN_PROPERTY_NAME, name);
    rn_set_string(editor->level, property, RN_PROPERTY_VALUE, "yes");
    rn_element_attach(property, element, NULL);
}

static void annotate(const Editor *editor) {
    add_property(editor, any_of(editor, RN_KIND_NODE), "noted");
}

static RondaElement *any_holder_of_settings(const Editor *editor) {
    RondaElement *holder =
        any_of(editor, roll(editor, 0, 1) ? RN_KIND_ENEMY_TYPE : RN_KIND_DEFAULTS);
    holder = holder ? holder : rn_level_first(editor->level, RN_KIND_DEFAULTS);
    return holder ? holder : rn_level_add(editor->level, RN_KIND_DEFAULTS);
}

static void change_setting(const Editor *editor) {
    static const RnAttribute settings[] = {RN_SPEED,  RN_SIGHT_RANGE,  RN_HEALTH,
                                           RN_DAMAGE, RN_ATTACK_RANGE, RN_AGGRO_RADIUS};
    set_number(editor, any_holder_of_settings(editor),
               settings[roll(editor, 0, RN_COUNT(settings) - 1)], roll(editor, 20, 150));
}

/* Seen from the side a wall is a floor, so there it goes far above everyone. */
static void add_wall(const Editor *editor) {
    bool side = g_str_equal(rn_string(editor->level->root, RN_VIEW), "side");
    RondaVector at = {roll(editor, 0, 500), 0};
    at.y = side ? -900 : roll(editor, 0, 500);
    RondaVector corners[] = {at, {at.x + 60, at.y}, {at.x + 60, at.y + 60}, {at.x, at.y + 60}};
    RondaElement *wall = rn_level_add(editor->level, RN_KIND_WALL);
    RnValue points;
    rn_points_value(editor->level, RN_POINTS, corners, RN_COUNT(corners), &points);
    rn_set(editor->level, wall, points);
    set_number(editor, wall, RN_CLOSED, 1);
}

/* The order of waves and of phases has a meaning, so those stay. */
static void shuffle(const Editor *editor) {
    for (int i = 0; i < 40; i++) {
        RondaElement *element = anything(editor);
        RondaElement *parent = element->parent;
        if (element->kind == RN_KIND_WAVE || element->kind == RN_KIND_PHASE)
            continue;
        rn_element_detach(element);
        rn_element_attach(element, parent, NULL);
    }
    tell(editor, "shuffle", editor->level->root);
}

static void remove_one(const Editor *editor) {
    RondaElement *element = anything(editor);
    if (is_kept(element))
        return;
    tell(editor, "remove", element);
    rn_element_detach(element);
}

static void rename_one(const Editor *editor) {
    RondaElement *element = anything(editor);
    if (is_kept(element) || !rn_kind_takes(element->kind, RN_ID))
        return;
    tell(editor, "rename", element);
    give_new_id(editor, element);
}

static void duplicate_one(const Editor *editor) {
    RondaElement *element = anything(editor);
    if (is_kept(element))
        return;
    RondaElement *copy = rn_element_copy(editor->level, element);
    if (rn_value(copy, RN_ID))
        give_new_id(editor, copy);
    rn_element_attach(copy, element->parent, NULL);
    tell(editor, "duplicate", element);
}

static void move_node(const Editor *editor) {
    RondaElement *node = any_of(editor, RN_KIND_NODE);
    set_number(editor, node, RN_X, rn_number(node, RN_X) + roll(editor, -60, 60));
}

static void change_node(const Editor *editor) {
    RondaElement *node = any_of(editor, RN_KIND_NODE);
    RondaElement *other = any_of(editor, RN_KIND_NODE);
    RondaElement *type = any_of(editor, RN_KIND_ENEMY_TYPE);
    int choice = roll(editor, 0, 4);
    if (choice == 0)
        rn_set_string(editor->level, node, RN_NEXT, rn_string(other, RN_ID));
    else if (choice == 1 && type)
        rn_set_string(editor->level, node, RN_ENEMY, rn_string(type, RN_ID));
    else if (choice == 2)
        rn_set_string(editor->level, node, RN_LAYER, "attic");
    else if (choice == 3)
        set_number(editor, node, RN_ENEMY_COUNT, roll(editor, 1, 3));
    else
        set_number(editor, node, RN_SPAWN, is_kept(node) || !rn_flag(node, RN_SPAWN));
    g_string_append_printf(editor->story, "change %d of %s; ", choice, rn_string(node, RN_ID));
}

static void change_body(const Editor *editor) {
    RondaElement *holder = any_holder_of_settings(editor);
    int choice = roll(editor, 0, 3);
    if (choice == 0)
        rn_set_string(editor->level, holder, RN_MOVES, roll(editor, 0, 1) ? "fly" : "walk");
    else if (choice == 1)
        rn_set_string(editor->level, holder, RN_TARGETING, roll(editor, 0, 1) ? "list" : "threat");
    else if (choice == 2)
        rn_set_string(editor->level, holder, RN_FACTION, "rebels");
    else
        set_number(editor, holder, RN_RADIUS, roll(editor, 4, 12));
    g_string_append_printf(editor->story, "body %d; ", choice);
}

/* So that the two levels always have an enemy in common. */
static void mark_kept(const Editor *editor) {
    const RondaElement *squad =
        rn_element_child(rn_level_first(editor->level, RN_KIND_WAVE), RN_KIND_SQUAD);
    RN_EACH (node, editor->level, RN_KIND_NODE)
        if (rn_flag(node, RN_SPAWN)) {
            add_property(editor, node, "kept");
            return;
        }
    add_property(editor, rn_level_find(editor->level, RN_KIND_NODE, rn_string(squad, RN_FROM)),
                 "kept");
}

RondaLevel *edited_copy(const RondaLevel *level, EditKind kind, GRand *dice, GString *story) {
    static void (*const edits[])(const Editor *) = {
        retitle,    annotate,   change_setting, add_wall,  shuffle,     remove_one,
        remove_one, rename_one, duplicate_one,  move_node, change_node, change_body};
    static const int choices[] = {[EDIT_WORDS] = 2, [EDIT_MILD] = 5, [EDIT_ANY] = RN_COUNT(edits)};
    Editor editor = {rn_level_copy(level), dice, story};
    mark_kept(&editor);
    for (int i = roll(&editor, 1, kind == EDIT_ANY ? 12 : 4); i > 0; i--)
        edits[roll(&editor, 0, choices[kind] - 1)](&editor);
    require(bake_level(editor.level, NULL, NULL), "it does not bake after %s", story->str);
    return editor.level;
}
