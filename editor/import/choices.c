/* What the designer has chosen in place of a guess. */
#include "import/choices.h"

#include "base/files.h"
#include "base/i18n.h"
#include "import/sources.h"

enum {
    CHOICE_LIMIT = 10000,
};

static const char file_name[] = "ronda-import.txt";

static const char *const roles[IMPORT_ROLE_COUNT][2] = {
    {"guess", N_("Guess")},           {"nothing", N_("Nothing")},
    {"enemy", N_("Enemy")},           {"flyer", N_("Flying Enemy")},
    {"sentry", N_("Standing Enemy")}, {"pacer", N_("Pacing Enemy")},
    {"route", N_("Route")},           {"wall", N_("Wall")},
    {"platform", N_("Platform")},     {"ladder", N_("Ladder")},
    {"water", N_("Water")},           {"door", N_("Door")},
    {"start", N_("Player's Start")},  {"goal", N_("Goal")},
};

typedef struct Rule {
    const char *text;
    Selector *selector;
    ImportRole role;
    bool may_miss; /* It is the file's, and so meant for other maps too. */
    bool has_picked;
} Rule;

typedef struct FieldRule {
    const char *name;
    RnAttribute setting;
    double factor;
} FieldRule;

struct Choices {
    RN_ARRAY(Rule) rules;
    RN_ARRAY(FieldRule) fields;
    bool replaces_guess[IMPORT_ROLE_COUNT];
    bool wants_no_enemies;
};

/* Where a choice was read: a line of the file, or for line 0 the request. */
typedef struct ChoiceLine {
    Map *map;
    const char *path;
    int line;
} ChoiceLine;

const char *import_role_word(ImportRole role) {
    return roles[role][0];
}

const char *import_role_label(ImportRole role) {
    return _(roles[role][1]);
}

bool import_is_setting(RnAttribute attribute) {
    const RnAttributeRow *row = &rn_attributes[attribute];
    return rn_type_is_number(row->type) &&
           (row->traits & RN_SETTING || attribute == RN_WAIT || attribute == RN_WAIT_MAX ||
            attribute == RN_FACING || attribute == RN_PACE || attribute == RN_PHASE ||
            attribute == RN_ENEMY_COUNT);
}

static void add_rule(ChoiceLine place, const char *text, ImportRole role) {
    Map *map = place.map;
    Selector *selector = selector_parse(text);
    if (!selector) {
        map_refuse(map, place.path, place.line,
                   _("“%s” is not a selector; write layer:NAME, class:NAME, name:NAME, "
                     "property:NAME, property:NAME=VALUE or none"),
                   text);
        return;
    }
    MAP_EACH (Rule, rule, map->choices->rules)
        if (g_ascii_strcasecmp(rule->text, text) == 0 && !role)
            rule->role = IMPORT_UNDECIDED;
    array_push(&map->choices->rules,
               (Rule){map_printf(map, "%s", text), selector, role, place.line || !role});
}

static void replace_guess(ChoiceLine place, const char *selectors, ImportRole role) {
    if (!selectors || !rn_text_trim(rn_text(selectors)).length)
        return;
    Choices *choices = place.map->choices;
    int32_t before = choices->rules.count;
    g_auto(GStrv) terms = g_strsplit(selectors, ",", -1);
    for (char **term = terms; *term; term++)
        if (!rn_text_is(rn_text(g_strstrip(*term)), "none"))
            add_rule(place, *term, role);
    choices->replaces_guess[role] = true;
    if (role == IMPORT_ENEMY)
        choices->wants_no_enemies = choices->rules.count == before;
}

static void read_take(ChoiceLine place, char *value) {
    char *equals = strrchr(value, '=');
    RnText word = rn_text_trim(rn_text(equals ? equals + 1 : ""));
    for (ImportRole role = 0; equals && role < IMPORT_ROLE_COUNT; role++)
        if (rn_text_is(word, roles[role][0])) {
            *equals = '\0';
            add_rule(place, g_strchomp(value), role);
            return;
        }
    map_refuse(
        place.map, place.path, place.line, _("“%s” must end in “=” and one of %s"), value,
        "enemy, flyer, sentry, pacer, route, wall, platform, ladder, water, door, start, goal, "
        "nothing, guess");
}

/* "pause=wait*0.001", "speed=property" or "speed=guess". */
static void read_field(ChoiceLine place, const char *value) {
    const char *equals = strrchr(value, '=');
    g_auto(GStrv) parts = g_strsplit(equals && equals[1] ? equals + 1 : "?", "*", 2);
    g_autofree char *word = g_ascii_strdown(g_strstrip(parts[0]), -1);
    RnText name = rn_text_trim((RnText){value, equals ? equals - value : 0});
    FieldRule rule = {map_text(place.map, name.start, name.length),
                      rn_attribute_named(RN_KIND_NODE, word), 1};
    bool is_guess = g_str_equal(word, "guess");
    bool is_known = rule.setting < RN_ATTRIBUTE_COUNT ? import_is_setting(rule.setting)
                                                      : is_guess || g_str_equal(word, "property");
    if (!is_known || !name.length || (parts[1] && !map_number(parts[1], &rule.factor)))
        map_refuse(place.map, place.path, place.line,
                   _("“%s” is not a field and a setting that takes a number; write such as "
                     "pause=wait, pause=wait*0.001 or pause=property"),
                   value);
    rule.factor = is_guess ? NAN : rule.factor;
    array_push(&place.map->choices->fields, rule);
}

/* One of the words, or NULL for "guess". */
static const char *read_word(ChoiceLine place, const char *value, const char *const *words) {
    for (const char *const *word = words; *word; word++)
        if (rn_text_is(rn_text(value), *word))
            return *word;
    g_autofree char *list = g_strjoinv(", ", (char **)words);
    if (!rn_text_is(rn_text(value), "guess"))
        map_refuse(place.map, place.path, place.line, _("“%s” is not one of %s"), value, list);
    return NULL;
}

static void read_choice(ChoiceLine place, char *line) {
    static const char *const views[] = {"top", "side", NULL};
    static const char *const endings[] = {"back", "loop", "stop", NULL};
    Import *import = place.map->import;
    RnText word = {line, strcspn(line, " \t")};
    char *value = line + word.length + strspn(line + word.length, " \t");
    if (rn_text_is(word, "take"))
        read_take(place, value);
    else if (rn_text_is(word, "field"))
        read_field(place, value);
    else if (rn_text_is(word, "view"))
        import->view = read_word(place, value, views);
    else if (rn_text_is(word, "ends"))
        import->ends = read_word(place, value, endings);
    else if (rn_text_is(word, "walls"))
        replace_guess(place, value, IMPORT_WALL);
    else if (rn_text_is(word, "routes"))
        replace_guess(place, value, IMPORT_ROUTE);
    else if (rn_text_is(word, "enemies"))
        replace_guess(place, value, IMPORT_ENEMY);
    else
        map_refuse(place.map, place.path, place.line, _("“%s” is not one of %s"),
                   map_text(place.map, word.start, word.length),
                   "take, field, view, ends, walls, routes, enemies");
}

static void read_lines(Map *map, const char *path, const char *text) {
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", CHOICE_LIMIT + 2);
    for (int i = 0; lines[i] && map_goes_on(map); i++) {
        ChoiceLine place = {map, path ? path : map->path, path ? i + 1 : 0};
        if (i >= CHOICE_LIMIT && (*lines[i] || lines[i + 1]))
            map_refuse(map, place.path, 0, _("there are more choices than the limit of %d"),
                       CHOICE_LIMIT);
        else if (*g_strstrip(lines[i]) && *lines[i] != '#')
            read_choice(place, lines[i]);
    }
}

/* NULL, with a cause that does not name the file, if it cannot be read. */
static char *text_of_file(const char *path, GBytes **contents, GError **error) {
    if (!(*contents = file_read_plain(path, error)))
        return NULL;
    RnText text = source_text(*contents);
    if (!text.length || g_utf8_validate_len(text.start, text.length, NULL)) {
        GString *lines = g_string_new_len(text.start, (gssize)text.length);
        g_string_replace(lines, "\r\n", "\n", 0);
        return g_strdelimit(g_string_free(lines, FALSE), "\r", '\n');
    }
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("this is not UTF-8 text; save the file as UTF-8"));
    return NULL;
}

static void read_file(Map *map) {
    g_autofree char *found = source_find_above(map->path, file_name);
    if (!found)
        return;
    const char *path = map_printf(map, "%s", found);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) contents = NULL;
    g_autofree char *text = text_of_file(path, &contents, &error);
    if (!text) {
        map_refuse(map, path, 0, "%s", error->message);
        return;
    }
    source_remember(map, path, contents);
    map_note(map, IMPORT_TOOK, _("Followed the choices in “%s”."), path);
    read_lines(map, path, text);
}

Choices *choices_read(Map *map, const ImportRequest *request) {
    map->choices = g_new0(Choices, 1);
    read_file(map);
    ChoiceLine place = {map, map->path};
    replace_guess(place, request->walls, IMPORT_WALL);
    replace_guess(place, request->routes, IMPORT_ROUTE);
    replace_guess(place, request->enemies, IMPORT_ENEMY);
    read_lines(map, NULL, request->choices);
    return map->choices;
}

void choices_free(Choices *choices) {
    MAP_EACH (Rule, rule, choices->rules)
        selector_free(rule->selector);
    g_free(choices->rules.items);
    g_free(choices->fields.items);
    g_free(choices);
}

Chosen choices_for(Map *map, const MapLayer *layer, const MapLabel *label) {
    Chosen chosen = {0};
    MAP_EACH (Rule, rule, map->choices->rules) {
        SelectorHit pick = selector_pick(rule->selector, layer, label);
        rule->has_picked |= pick != PICK_NONE;
        if (pick && rule->role && pick >= chosen.pick)
            chosen = (Chosen){rule->role, pick};
    }
    return chosen;
}

ImportRole choices_for_selector(const Map *map, const char *selector) {
    ImportRole role = IMPORT_UNDECIDED;
    MAP_EACH (Rule, rule, map->choices->rules)
        role = g_ascii_strcasecmp(rule->text, selector) == 0 ? rule->role : role;
    return role;
}

bool choices_leave_guess(const Map *map, ImportRole role) {
    return !map->choices->replaces_guess[role];
}

bool choices_want_no_enemies(const Map *map) {
    return map->choices->wants_no_enemies;
}

bool choices_for_field(const Map *map, const char *name, RnAttribute *setting, double *factor) {
    const FieldRule *last = NULL;
    MAP_EACH (FieldRule, rule, map->choices->fields)
        last = g_ascii_strcasecmp(rule->name, name) == 0 ? rule : last;
    if (!last || isnan(last->factor))
        return false;
    *setting = last->setting;
    *factor = last->factor;
    return true;
}

const char *choices_option(Map *map, const char *selector, ImportRole role) {
    const char *value = map_printf(map, "%s=%s", selector, import_role_word(role));
    g_autofree char *quoted = g_shell_quote(value);
    bool is_plain = !value[strspn(value, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS ":=/_.-")];
    return map_printf(map, "--take %s", is_plain ? value : quoted);
}

void choices_warn_of_misses(Map *map) {
    MAP_EACH (Rule, rule, map->choices->rules)
        for (int32_t i = 0; i < map->layers.count && !rule->has_picked; i++)
            rule->has_picked = selector_pick(rule->selector, map->layers.items[i], NULL);
    MAP_EACH (Rule, rule, map->choices->rules)
        if (!rule->has_picked && !rule->may_miss)
            map_warn(map, map->path, 0, _("“%s” selects nothing"), rule->text);
}

/* What a line is about: its first word, and for "take" and "field" all up to its last "=". */
static char *subject_of(const char *line) {
    g_autofree char *lower = g_strstrip(g_ascii_strdown(line, -1));
    char *end = lower + strcspn(lower, " \t");
    char *equals = strrchr(end, '=');
    bool is_named = equals && (g_str_has_prefix(lower, "take") || g_str_has_prefix(lower, "field"));
    if (!is_named)
        return g_strndup(lower, end - lower);
    *end = *equals = '\0';
    return g_strconcat(lower, " ", end < equals ? g_strstrip(end + 1) : "", NULL);
}

char *import_choices_with(const char *choices, const char *more) {
    g_autofree char *all = g_strconcat(choices ? choices : "", NULL);
    g_auto(GStrv) old = g_strsplit(g_strchomp(all), "\n", -1);
    g_auto(GStrv) added = g_strsplit(more ? more : "", "\n", -1);
    g_autoptr(GHashTable) subjects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (char **line = added; *line; line++)
        if (*g_strstrip(*line))
            g_hash_table_insert(subjects, subject_of(*line), line);
    GString *text = g_string_new(NULL);
    for (char **line = old; *line; line++) {
        g_autofree char *subject = subject_of(*line);
        if (!g_hash_table_contains(subjects, subject))
            g_string_append_printf(text, "%s\n", g_strchomp(*line));
    }
    for (char **line = added; *line; line++) {
        g_autofree char *subject = subject_of(*line);
        if (g_hash_table_lookup(subjects, subject) == line)
            g_string_append_printf(text, "%s\n", *line);
    }
    return g_string_free(text, FALSE);
}

char *import_keep_choices(const char *map_path, const char *choices, GError **error) {
    g_autofree char *path = source_find_above(map_path, file_name);
    g_autoptr(GBytes) contents = NULL;
    g_autofree char *old = path ? text_of_file(path, &contents, error) : NULL;
    if (path && !old) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    g_autofree char *folder = g_path_get_dirname(map_path);
    path = path ? path : g_build_filename(folder, file_name, NULL);
    char *text = import_choices_with(
        old ? old : "# How Ronda imports the maps in this folder, and in those within it.",
        choices);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
    return file_replace(path, bytes, error) ? g_steal_pointer(&path) : NULL;
}
