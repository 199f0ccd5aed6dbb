/* What people call a level's elements. */
#include "level/names.h"

#include "base/i18n.h"
#include "level/elements.h"

enum {
    MOST_DIGITS = 7
};

typedef struct Naming {
    const char *title; /* Stands before the number; NULL for a plain node. */
    const char *name;  /* Made when first asked for. */
    int32_t number;    /* 0 where the id is the name. */
} Naming;

struct Names {
    const RondaLevel *level;
    Naming *namings; /* By the symbol of the id. NULL until one is needed. */
    int32_t symbol_count;
    GStringChunk *texts;
};

/* What people are likely to have typed before a number. No mark is drawn from these. */
static const char words[] =
    "dame dana dare data date dato dave demo dina dino dive dome dora dose dove dude duke duma "
    "dune kane kara kate kilo kira kite kuro lado lake lama lana lane lara late lava lena lime "
    "line lisa lite lore lose love luke luna lure made make male mara mare mate mesa meta mike "
    "mile milo mina mine mira mode modo mole mona mono more moto move mule muro mute name nave "
    "neko nero nido node nodo nora note nova rama rana rata rate remo ride rise rita role rosa "
    "rose rota rule rune ruta sala sale same sami sara save side silo sine site solo sumo take "
    "tale tara tide tile time tina tire tome tone toro tune vale vase vera vine vito vote wade "
    "wake ware wave wide wine wire wise";

static const struct {
    const char *stem;
    const char *title;
} stems[] = {
    {"room", N_("Room")},         {"key", N_("Key")},         {"switch", N_("Switch")},
    {"dark", N_("Dark Area")},    {"lit", N_("Lit Area")},    {"cover", N_("Cover")},
    {"hide", N_("Hiding Place")}, {"loud", N_("Loud Floor")},
};

static bool is_mark(const char *mark) {
    for (int i = 0; i < MARK_LENGTH; i++)
        if (!strchr(i % 2 ? MARK_VOWELS : MARK_CONSONANTS, mark[i]))
            return false;
    for (size_t low = 0, high = sizeof words / (MARK_LENGTH + 1); low < high;) {
        size_t middle = (low + high) / 2;
        int order = memcmp(mark, words + middle * (MARK_LENGTH + 1), MARK_LENGTH);
        if (order == 0)
            return false;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return mark[0] != mark[2];
}

int made_up_count(const char *id) {
    const char *end = id ? id + strlen(id) : NULL;
    const char *digits = end;
    while (digits != id && g_ascii_isdigit(digits[-1]))
        digits--;
    if (digits == end || end - digits > MOST_DIGITS || *digits == '0' || digits - id < MARK_LENGTH)
        return 0;
    const char *mark = digits - MARK_LENGTH;
    return (mark == id || mark[-1] == '-') && is_mark(mark) ? (int)strtol(digits, NULL, 10) : 0;
}

static int count_of(const RondaElement *element) {
    int count = made_up_count(id_of(element));
    return count && !rn_flag(element, RN_TYPED_ID) ? count : 0;
}

Names *names_new(const RondaLevel *level) {
    return g_memdup2(&(Names){level}, sizeof(Names));
}

void names_free(Names *names) {
    g_free(names->namings);
    g_clear_pointer(&names->texts, g_string_chunk_free);
    g_free(names);
}

static char *title_of_id(const char *id) {
    GString *title = g_string_new(NULL);
    bool begins_word = true;
    for (const char *at = id; *at; at = g_utf8_next_char(at)) {
        gunichar letter = strchr("-_", *at) ? ' ' : g_utf8_get_char(at);
        g_string_append_unichar(title, begins_word ? g_unichar_totitle(letter) : letter);
        begins_word = letter == ' ';
    }
    return g_string_free(title, FALSE);
}

char *type_title(const RondaElement *type) {
    int count = count_of(type);
    return count ? g_strdup_printf("%s %d", translate(rn_kinds[type->kind].label), count)
                 : title_of_id(id_of(type));
}

static const char *enemy_title(Names *names, const RondaElement *spawn) {
    const char *type = rn_string(spawn, RN_ENEMY);
    g_autofree char *title = !type                 ? g_strdup(_("Guard"))
                             : made_up_count(type) ? g_strdup(_("Enemy"))
                                                   : title_of_id(type);
    return g_string_chunk_insert_const(names->texts, title);
}

static const char *kind_title(Names *names, const RondaElement *element) {
    const char *id = id_of(element);
    const char *title = rn_kinds[element->kind].label;
    for (int i = 0; i < RN_COUNT(stems); i++)
        if (g_str_has_prefix(id, stems[i].stem) && id[strlen(stems[i].stem)] == '-')
            title = stems[i].title;
    return g_string_chunk_insert_const(names->texts, translate(title));
}

static Naming *naming_of(Names *names, const RondaElement *element) {
    return &names->namings[rn_symbol(element, RN_ID)];
}

/* A node keeps the count of its id, so that its number outlasts the deletion of others. Where a
 * merge has brought two counts together, the later node takes one after all the rest. */
static void number_nodes(Names *names) {
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) plain = g_ptr_array_new();
    int greatest = 0;
    RN_EACH (node, names->level, RN_KIND_NODE) {
        guint64 typed;
        int count = count_of(node);
        greatest = MAX(greatest, count);
        if (count && !rn_flag(node, RN_SPAWN) && !naming_of(names, node)->number) {
            naming_of(names, node)->number = count;
            g_ptr_array_add(plain, naming_of(names, node));
        } else if (!count && id_of(node) && g_ascii_isdigit(*id_of(node)) &&
                   g_ascii_string_to_unsigned(id_of(node), 10, 1, G_MAXINT / 2, &typed, NULL)) {
            g_hash_table_add(taken, GINT_TO_POINTER((int)typed));
        }
    }
    for (guint i = 0; i < plain->len; i++) {
        Naming *naming = plain->pdata[i];
        while (!g_hash_table_add(taken, GINT_TO_POINTER(naming->number)))
            naming->number = ++greatest;
    }
}

/* All else is counted in the file's order, among those of one title. */
static void number_titles(Names *names) {
    g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
    EACH_ELEMENT (element, names->level) {
        Naming *naming = naming_of(names, element);
        if (naming->number || !count_of(element))
            continue;
        naming->title = (element->kind == RN_KIND_NODE ? enemy_title : kind_title)(names, element);
        naming->number = element->kind == RN_KIND_ENEMY_TYPE
                             ? count_of(element)
                             : GPOINTER_TO_INT(g_hash_table_lookup(counts, naming->title)) + 1;
        g_hash_table_insert(counts, (char *)naming->title, GINT_TO_POINTER(naming->number));
    }
}

const char *name_for_id(Names *names, const char *id) {
    int count = names ? made_up_count(id) : 0;
    if (!count)
        return id;
    if (!names->namings) {
        names->symbol_count = names->level->symbols.strings.count + 1;
        names->namings = g_new0(Naming, names->symbol_count);
        names->texts = g_string_chunk_new(1024);
        number_nodes(names);
        number_titles(names);
    }
    RnSymbol symbol = rn_symbols_find(&names->level->symbols, rn_text(id));
    if (!symbol || symbol >= names->symbol_count)
        return id;
    Naming *naming = &names->namings[symbol];
    if (!naming->number && g_str_has_prefix(id, "signal-")) /* No element need stand for one. */
        *naming = (Naming){_("Signal"), NULL, count};
    if (naming->number && !naming->name) {
        g_autofree char *name = naming->title
                                    ? g_strdup_printf("%s %d", naming->title, naming->number)
                                    : g_strdup_printf("%d", naming->number);
        naming->name = g_string_chunk_insert(names->texts, name);
    }
    return naming->name ? naming->name : id;
}

const char *name_of(Names *names, const RondaElement *element) {
    const char *name = name_for_id(names, id_of(element));
    return name == id_of(element) || rn_flag(element, RN_TYPED_ID) ? id_of(element) : name;
}

const char *id_for_name(Names *names, const char *name) {
    for (RnSymbol symbol = 1; names && symbol <= names->level->symbols.strings.count; symbol++) {
        const char *id = rn_symbols_string(&names->level->symbols, symbol);
        const char *its = name_for_id(names, id);
        if (its != id && g_str_equal(its, name))
            return id;
    }
    return NULL;
}

static bool is_of_a_word(const char *at) {
    return g_unichar_isalnum(g_utf8_get_char(at)) || *at == '-' || *at == '_';
}

char *names_in_text(Names *names, const char *text) {
    if (!names || !text)
        return g_strdup(text);
    GString *result = g_string_new(NULL);
    while (*text) {
        const char *end = g_utf8_next_char(text);
        while (is_of_a_word(text) && is_of_a_word(end))
            end = g_utf8_next_char(end);
        g_autofree char *word = g_strndup(text, end - text);
        g_string_append(result, name_for_id(names, word));
        text = end;
    }
    return g_string_free(result, FALSE);
}

char *route_name(Names *names, const RnGraph *graph, int32_t route) {
    const RnRoute *own = &graph->routes[route];
    if (!names || own->name || !own->spawn_count)
        return route_title(graph, route);
    const RnNode *node = &graph->nodes[own->first];
    while (!node->spawn && node->next_member != RN_NONE)
        node = &graph->nodes[node->next_member];
    if (own->node_count == 1 && own->cycle != RN_NONE)
        /* Translators: where an enemy stands guard. %s is its name, such as "Guard 2". */
        return g_strdup_printf(_("%s’s post"), name_of(names, node->element));
    /* Translators: %s is the name of an enemy, such as "Guard 2". Keep it short. */
    return g_strdup_printf(_("%s’s route"), name_of(names, node->element));
}

char *problem_in_words(Names *names, const RnReport *report, const RnProblem *problem) {
    g_autofree char *name =
        problem->route == RN_NONE ? NULL : route_name(names, &report->graph, problem->route);
    RnReport one_route = {.graph.routes = &(RnRoute){.name = name}};
    RnProblem on_it = *problem;
    on_it.route = name ? 0 : RN_NONE;
    g_autofree char *message = problem_message(&one_route, &on_it);
    return names_in_text(names, message);
}
