/* The ways to mend each kind of problem: one row of a table each. */
#include "edit/fixes.h"

#include "check/models.h"
#include "document/backdrops.h"
#include "edit/add.h"
#include "edit/delete.h"
#include "edit/doorways.h"
#include "edit/floors.h"
#include "edit/ids.h"
#include "edit/jumps.h"
#include "edit/links.h"
#include "edit/parts.h"
#include "edit/remedies.h"
#include "edit/routes.h"
#include "edit/trees.h"
#include "edit/values.h"

typedef enum Fit {
    UNFIT,
    POSSIBLE,
    CERTAIN,
} Fit;

static const RnRoute *route_at_fault(const RnReport *report, const RnProblem *problem) {
    return &report->graph.routes[problem->route];
}

static Fit if_repeated(G_GNUC_UNUSED const RnReport *report, const RnProblem *problem) {
    return elements_equal(problem->element, problem->other) ? CERTAIN : UNFIT;
}

static Fit if_different(const RnReport *report, const RnProblem *problem) {
    return if_repeated(report, problem) ? POSSIBLE : CERTAIN;
}

/* A text merge leaves each branch's node just after the one that was meant to link to it. */
static Fit if_linked_before(G_GNUC_UNUSED const RnReport *report, const RnProblem *problem) {
    const RondaElement *before = problem->element->previous;
    bool linked = rn_symbol(before, RN_NEXT) == rn_symbol(problem->element, RN_ID);
    return linked && before != problem->other ? POSSIBLE : UNFIT;
}

/* On a plain loop, where the enemy starts is a choice; and a stray node may want no enemy. */
static Fit if_one_start(const RnReport *report, const RnProblem *problem) {
    const RnRoute *route = route_at_fault(report, problem);
    bool stray = route->node_count == 1 && route->cycle == RN_NONE;
    return !stray && route_sole_start(&report->graph, route) != RN_NONE ? CERTAIN : POSSIBLE;
}

static Fit if_chain(const RnReport *report, const RnProblem *problem) {
    return route_at_fault(report, problem)->node_count > 1 ? POSSIBLE : UNFIT;
}

static Fit if_long_chain(const RnReport *report, const RnProblem *problem) {
    const RnRoute *route = route_at_fault(report, problem);
    return route->node_count > 2 && route->cycle == RN_NONE ? POSSIBLE : UNFIT;
}

/* Certain for a single chain whose ends see each other. */
static Fit if_closable(const RnReport *report, const RnProblem *problem) {
    const RnGraph *graph = &report->graph;
    int32_t start = route_sole_start(graph, route_at_fault(report, problem));
    if (start == RN_NONE || !if_chain(report, problem))
        return if_chain(report, problem);
    const RnNode *end = graph_node(graph, problem->element);
    if (graph->scene->models)
        return can_go_straight(graph, (int32_t)(end - graph->nodes),
                               graph->courses->footings[start])
                   ? CERTAIN
                   : POSSIBLE;
    bool blocked =
        rn_walls_block(&report->graph.scene->walls, (RnWallFilter){end->layer, RN_STOPS_FEET},
                       (RnSegment){end->position, graph->nodes[start].position});
    return blocked ? POSSIBLE : CERTAIN;
}

/* The way round is found among drawn walls, and knows nothing of models. */
static Fit if_no_models(const RnReport *report, G_GNUC_UNUSED const RnProblem *problem) {
    return report->graph.scene->models ? UNFIT : POSSIBLE;
}

static Fit if_straight(const RnReport *report, const RnProblem *problem) {
    bool is_sentry = report->graph.nodes[problem->node].element == problem->element;
    return is_sentry || rn_finds_its_way(&report->graph, problem->element) ? UNFIT : POSSIBLE;
}

static Fit if_lone_spawn(const RnReport *report, const RnProblem *problem) {
    const RnRoute *route = route_at_fault(report, problem);
    return route->node_count == 1 && route->spawn_count ? CERTAIN : POSSIBLE;
}

static Fit if_alone(const RnReport *report, const RnProblem *problem) {
    return if_chain(report, problem) ? UNFIT : POSSIBLE;
}

static Fit if_types(const RnReport *report, G_GNUC_UNUSED const RnProblem *problem) {
    return report->graph.type_by_symbol ? POSSIBLE : UNFIT;
}

static Fit if_sortable(G_GNUC_UNUSED const RnReport *report, const RnProblem *problem) {
    return rn_number(problem->element, RN_BELOW) > rn_number(problem->other, RN_BELOW) ? POSSIBLE
                                                                                       : UNFIT;
}

static Fit if_named(G_GNUC_UNUSED const RnReport *report, const RnProblem *problem) {
    return *problem->detail ? POSSIBLE : UNFIT;
}

static Fit if_shallow(const RnReport *report, const RnProblem *problem) {
    return doorway_is_shallow(report, problem->element) ? CERTAIN : POSSIBLE;
}

static Fit if_jumpable(const RnReport *report, const RnProblem *problem) {
    return jump_would_do(report, problem) ? POSSIBLE : UNFIT;
}

/* A block with a patrol inside it was meant for a room. An imported one was not. */
static Fit if_meant_as_room(const RnReport *report, const RnProblem *problem) {
    const RnNode *node = graph_node(&report->graph, problem->element);
    const RondaElement *wall = problem->other;
    if (!node || node->successor == RN_NONE || !rn_flag(wall, RN_CLOSED) ||
        rn_value(wall, RN_ORIGIN))
        return UNFIT;
    const RnNode *next = &report->graph.nodes[node->successor];
    return next != node && report->walled[node->successor] &&
                   rn_box_holds(element_box(wall), next->position)
               ? POSSIBLE
               : UNFIT;
}

/* The remedies that can be certain never ask for a new report, so that one report serves to mend
 * a whole level. */
#define REMEDY(name) static gboolean name(const Patient *patient, G_GNUC_UNUSED GError **error)

REMEDY(remove_repeat) {
    ronda_document_remove(patient->document, patient->problem->element);
    return TRUE;
}

REMEDY(renumber) {
    RondaElement *element = patient->problem->element;
    return ronda_document_set_string(patient->document, element, RN_ID,
                                     edit_new_id(patient->document, element->kind));
}

REMEDY(renumber_linked) {
    RondaElement *node = patient->problem->element;
    set_successor(patient->document, &patient->report->graph, node->previous, node);
    return TRUE;
}

static RondaElement *start_at_fault(const Patient *patient) {
    const RnGraph *graph = &patient->report->graph;
    const RnRoute *route = route_at_fault(patient->report, patient->problem);
    return graph->nodes[route_start(graph, route)].element;
}

static gboolean make_a_spawn(const Patient *patient, RondaElement *node, GError **error) {
    return ronda_document_set_number(patient->document, node, RN_SPAWN, true) ||
           edit_refuse(error, _("The level has too many enemies."));
}

REMEDY(add_spawn) {
    return make_a_spawn(patient, start_at_fault(patient), error);
}

REMEDY(make_spawn) {
    return make_a_spawn(patient, patient->problem->element, error);
}

REMEDY(close_loop) {
    set_successor(patient->document, &patient->report->graph, patient->way,
                  start_at_fault(patient));
    return TRUE;
}

REMEDY(make_sentry) {
    RondaElement *node = patient->problem->element;
    return ronda_document_set_string(patient->document, node, RN_NEXT, id_of(node));
}

REMEDY(there_and_back) {
    return edit_there_and_back(patient->document, patient->problem->element, error);
}

/* It states as little as will do: nothing, where the level's defaults say the same. */
static void set_link_kind(RondaDocument *document, RondaElement *node, bool path) {
    if (rn_finds_its_way(ronda_document_get_graph(document), NULL) == path)
        ronda_document_unset(document, node, RN_LINK);
    else
        ronda_document_set_string(document, node, RN_LINK, path ? "path" : "straight");
}

REMEDY(find_way) {
    RondaElement *node = patient->problem->element;
    set_link_kind(patient->document, node, true);
    const RnGraph *graph = ronda_document_get_graph(patient->document);
    int32_t link = rn_graph_link(graph, patient->way);
    const RnLinkPath *path = rn_graph_path(graph, link);
    /* Among models, the first such link may have to wait for a bake. The report then tells. */
    const RondaElement *lent = graph->level->shared;
    bool is_unknown = graph->scene->models && !(lent && rn_element_child(lent, RN_KIND_NAVMESH));
    return is_unknown || (path && path->outcome <= RN_LINK_BENT) ||
           edit_refuse(error, _("There is no way from “%s” to “%s” with room for the enemy."),
                       id_of(node), rn_string(patient->way, RN_NEXT));
}

REMEDY(make_straight) {
    set_link_kind(patient->document, patient->problem->element, false);
    return TRUE;
}

REMEDY(remove_link) {
    edit_unlink(patient->document, &patient->way, 1);
    return TRUE;
}

REMEDY(delete_it) {
    RondaElement *element = patient->problem->element;
    edit_delete(patient->document, &element, 1);
    return TRUE;
}

REMEDY(make_hollow) {
    RondaElement *wall = patient->problem->other;
    return edit_set_text(patient->document, &wall, 1, RN_CLOSED, "false", error);
}

REMEDY(add_type) {
    const char *id = rn_string(patient->problem->element, RN_ENEMY);
    RondaElement *type = edit_add(patient->document, RN_KIND_ENEMY_TYPE);
    return (type && ronda_document_set_string(patient->document, type, RN_ID, id)) ||
           edit_refuse(error, _("The level has too many enemy types."));
}

REMEDY(remove_type) {
    return ronda_document_unset(patient->document, patient->problem->element, RN_ENEMY);
}

REMEDY(remove_picture) {
    return ronda_document_unset(patient->document, patient->problem->element, RN_PICTURE);
}

REMEDY(remove_settings) {
    remove_enemy(patient->document, patient->problem->element);
    return TRUE;
}

/* An element that is there only to name something goes with its name. */
REMEDY(remove_name) {
    const RnProblem *problem = patient->problem;
    if (rn_attributes[problem->attribute].traits & RN_SETTING)
        return ronda_document_unset(patient->document, problem->element, problem->attribute);
    return delete_it(patient, error);
}

REMEDY(add_named) {
    const RnProblem *problem = patient->problem;
    RondaElement *added = edit_add(patient->document, rn_attributes[problem->attribute].target);
    return (added && ronda_document_set_string(patient->document, added, RN_ID, problem->detail)) ||
           edit_refuse(error, _("Choose a name for it first."));
}

REMEDY(declare_signal) {
    RondaDocument *document = patient->document;
    const RnProblem *problem = patient->problem;
    RondaElement *signal =
        rn_level_find(ronda_document_get_level(document), RN_KIND_SIGNAL, problem->detail);
    RnAttribute deed = problem->type == &rn_signal_never_sent ? RN_GAME_SENDS : RN_GAME_HEARS;
    signal = signal ? signal : edit_add(document, RN_KIND_SIGNAL);
    return (signal && ronda_document_set_string(document, signal, RN_ID, problem->detail) &&
            ronda_document_set_number(document, signal, deed, true)) ||
           edit_refuse(error, _("The level has too many signals."));
}

REMEDY(declare_door) {
    return ronda_document_set_number(patient->document, patient->problem->element, RN_GAME_OPENS,
                                     true);
}

REMEDY(give_cliffs) {
    return ronda_document_set_number(patient->document, patient->problem->element, RN_CLIFFS, true);
}

REMEDY(deny_cliffs) {
    return ronda_document_set_number(patient->document, patient->problem->element, RN_CLIFFS,
                                     false);
}

REMEDY(add_action) {
    return edit_add_part(patient->document, patient->problem->element, RN_KIND_ACTION, "patrol",
                         error) != NULL;
}

static int by_falling_health(gconstpointer a, gconstpointer b) {
    double rise = rn_number(*(RondaElement *const *)b, RN_BELOW) -
                  rn_number(*(RondaElement *const *)a, RN_BELOW);
    return (rise > 0) - (rise < 0);
}

REMEDY(sort_phases) {
    RondaElement *type = patient->problem->element->parent;
    g_autoptr(GPtrArray) phases = g_ptr_array_new();
    RN_EACH_CHILD (phase, type, RN_KIND_PHASE)
        g_ptr_array_add(phases, phase);
    g_ptr_array_sort(phases, by_falling_health);
    for (guint i = 0; i < phases->len; i++)
        if (phases->pdata[i] != type->last_child)
            ronda_document_insert(patient->document, phases->pdata[i], type, type->last_child);
    return TRUE;
}

typedef struct FixRow {
    const RnProblemType *type;
    Fix as[2]; /* The same fix, where it is possible and where it is certain. */
    gboolean (*apply)(const Patient *patient, GError **error);
    Fit (*fit)(const RnReport *report, const RnProblem *problem); /* NULL: always possible. */
} FixRow;

#define FIX(type, name, label, ...)                                                                \
    { &(type), {{name, label, false}, {name, label, true}}, __VA_ARGS__ }

/* Certain fixes are applied in this order: a chain gets its spawn while it still has a start. */
static const FixRow rows[] = {
    FIX(rn_duplicate_id, "remove-repeat", N_("Remove the Repeat"), remove_repeat, if_repeated),
    FIX(rn_duplicate_id, "renumber", N_("Give It a New Id"), renumber, if_different),
    FIX(rn_duplicate_id, "renumber-linked", N_("Rename It and the Link Written Before It"),
        renumber_linked, if_linked_before),
    FIX(rn_door_on_wall, "cut-doorway", N_("Cut a Doorway"), remedy_cut_doorway, if_shallow),
    FIX(rn_door_on_wall, "remove", N_("Remove It"), delete_it),
    FIX(rn_no_spawn, "add-spawn", N_("Add a Spawn"), add_spawn, if_one_start),
    FIX(rn_no_cycle, "close-loop", N_("Close the Loop"), close_loop, if_closable),
    FIX(rn_no_cycle, "there-and-back", N_("Walk There and Back"), there_and_back, if_long_chain),
    FIX(rn_no_cycle, "make-sentry", N_("Make It a Sentry Post"), make_sentry, if_lone_spawn),
    FIX(rn_no_cycle, "delete", N_("Delete the Node"), delete_it, if_alone),
    FIX(rn_unknown_successor, "relink", N_("Link to the Likeliest Node"), remedy_relink),
    FIX(rn_unknown_successor, "close-loop", N_("Close the Loop"), close_loop, if_chain),
    FIX(rn_unknown_successor, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_unknown_enemy_type, "add-type", N_("Add the Type"), add_type),
    FIX(rn_unknown_enemy_type, "retype", N_("Use the Likeliest Type"), remedy_rename, if_types),
    FIX(rn_unknown_enemy_type, "remove-type", N_("Use No Type"), remove_type),
    FIX(rn_node_in_wall, "make-hollow", N_("Make the Wall a Room"), make_hollow, if_meant_as_room),
    FIX(rn_node_in_wall, "leave-wall", N_("Move Out of the Wall"), remedy_leave_wall),
    FIX(rn_node_in_wall, "delete", N_("Delete the Node"), delete_it),
    FIX(rn_node_in_model, "leave-wall", N_("Move Out of the Wall"), remedy_leave_wall),
    FIX(rn_node_in_model, "delete", N_("Delete the Node"), delete_it),
    FIX(rn_link_blocked, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_blocked, "go-round", N_("Lead It Round"), remedy_go_round, if_no_models),
    FIX(rn_link_blocked, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_link_impassable, "jump", N_("Let It Jump That Far"), remedy_jump, if_jumpable),
    FIX(rn_link_impassable, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_impassable, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_link_meets_model, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_over_drop, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_too_steep, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_breaks_surface, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_meets_model, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_link_needs_climber, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_needs_swimmer, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_no_way, "straighten", N_("Make It Straight"), make_straight),
    FIX(rn_no_way, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_link_tight, "go-round", N_("Give It Room"), remedy_go_round, if_no_models),
    FIX(rn_link_near_model, "find-way", N_("Let It Find Its Way"), find_way, if_straight),
    FIX(rn_link_too_fast, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_over_cliff, "find-way", N_("Let It Find Its Way"), find_way),
    FIX(rn_link_over_cliff, "unlink", N_("Remove the Link"), remove_link),
    FIX(rn_open_cliff, "cliffs", N_("Give It Cliffs"), give_cliffs),
    FIX(rn_open_cliff, "no-cliffs", N_("It Has No Cliffs"), deny_cliffs),
    FIX(rn_unused_setting, "make-spawn", N_("Make It a Spawn"), make_spawn),
    FIX(rn_unused_setting, "remove-settings", N_("Remove the Settings"), remove_settings),
    FIX(rn_unreachable_node, "make-spawn", N_("Make It a Spawn"), make_spawn),
    FIX(rn_unreachable_node, "delete", N_("Delete the Node"), delete_it),
    FIX(rn_unknown_weapon, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_weapon, "add", N_("Add the Weapon"), add_named, if_named),
    FIX(rn_unknown_weapon, "remove", N_("Remove It"), remove_name),
    FIX(rn_unknown_tree, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_tree, "remove", N_("Remove It"), remove_name),
    FIX(rn_unknown_minion, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_minion, "add", N_("Add the Type"), add_named, if_named),
    FIX(rn_unknown_minion, "remove", N_("Remove It"), remove_name),
    FIX(rn_unknown_node, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_node, "remove", N_("Remove It"), remove_name),
    FIX(rn_unknown_destination, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_destination, "remove", N_("Remove It"), delete_it),
    FIX(rn_incomplete_action, "remove", N_("Remove It"), delete_it),
    FIX(rn_unknown_leaf, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_leaf, "remove", N_("Remove It"), remove_name),
    FIX(rn_unknown_faction, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_unknown_faction, "remove", N_("Remove It"), remove_name),
    FIX(rn_empty_tree, "add-action", N_("Add an Action"), add_action),
    FIX(rn_empty_tree, "remove", N_("Remove It"), delete_it),
    FIX(rn_empty_selector, "add-action", N_("Add an Action"), add_action),
    FIX(rn_empty_selector, "remove", N_("Remove It"), delete_it),
    FIX(rn_phases_out_of_order, "sort", N_("Put the Phases in Order"), sort_phases, if_sortable),
    FIX(rn_phases_out_of_order, "remove", N_("Remove It"), delete_it),
    FIX(rn_over_limit, "remove", N_("Remove It"), delete_it),
    FIX(rn_incomplete_order, "remove", N_("Remove It"), delete_it),
    FIX(rn_signal_never_heard, "game-hears", N_("The Game Hears It"), declare_signal),
    FIX(rn_signal_never_heard, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_signal_never_sent, "game-sends", N_("The Game Sends It"), declare_signal),
    FIX(rn_signal_never_sent, "rename", N_("Use the Likeliest Name"), remedy_rename),
    FIX(rn_door_never_opens, "game-opens", N_("The Game Opens It"), declare_door),
    FIX(rn_missing_include, "remove", N_("Remove It"), delete_it),
    FIX(rn_circular_include, "remove", N_("Remove It"), delete_it),
    FIX(rn_missing_model, "remove", N_("Remove It"), delete_it),
    FIX(missing_picture, "remove", N_("Remove the Picture"), remove_picture),
    FIX(missing_backdrop, "delete", N_("Remove the Backdrop"), delete_it),
};

/* What is shared is mended in its own file. */
static Fit fit_of(const FixRow *row, const RnReport *report, const RnProblem *problem) {
    if (row->type != problem->type || rn_is_shared(report->graph.level, problem->element))
        return UNFIT;
    return row->fit ? row->fit(report, problem) : POSSIBLE;
}

Fixes fixes_for(const RnReport *report, const RnProblem *problem) {
    Fixes fixes = {0};
    for (int i = 0; i < RN_COUNT(rows) && fixes.count < FIXES_MOST; i++) {
        Fit fit = fit_of(&rows[i], report, problem);
        if (fit)
            fixes.items[fixes.count++] = &rows[i].as[fit == CERTAIN];
    }
    return fixes;
}

static RondaElement *way_at_fault(const RnGraph *graph, const RnProblem *problem) {
    const char *end = problem->type == &rn_unknown_successor ? problem->detail : NULL;
    if (problem->node != RN_NONE)
        end = id_of(graph->nodes[problem->node].element);
    if (end && g_strcmp0(rn_string(problem->element, RN_NEXT), end) != 0)
        RN_EACH_CHILD (branch, problem->element, RN_KIND_BRANCH)
            if (g_strcmp0(rn_string(branch, RN_NEXT), *end ? end : NULL) == 0)
                return branch;
    return problem->element;
}

static gboolean apply(const FixRow *row, RondaDocument *document, const RnReport *report,
                      RnProblem problem, GError **error) {
    const Patient patient = {document, report, &problem, way_at_fault(&report->graph, &problem)};
    return row->apply(&patient, error);
}

gboolean edit_fix(RondaDocument *document, const RnProblem *problem, const Fix *fix,
                  GError **error) {
    const RnProblem kept = *problem; /* It may lie in a report that is about to be replaced. */
    const RnReport *report = ronda_document_get_report(document);
    for (const FixRow *row = rows; row < rows + RN_COUNT(rows); row++) {
        if (fix != &row->as[fix->certain] || row->type != kept.type)
            continue;
        ronda_document_begin(document, _(fix->label));
        return edit_conclude(document, apply(row, document, report, kept, error));
    }
    return edit_refuse(error, _("That fix is for another problem."));
}

gboolean edit_fix_by_name(RondaDocument *document, const RnReport *report, const RnProblem *problem,
                          const char *name) {
    for (const FixRow *row = rows; row < rows + RN_COUNT(rows); row++) {
        if (row->type != problem->type || !g_str_equal(row->as[0].name, name) ||
            !fit_of(row, report, problem))
            continue;
        ronda_document_begin(document, _(row->as[0].label));
        return edit_conclude(document, apply(row, document, report, *problem, NULL));
    }
    return FALSE;
}

int edit_fix_certain(RondaDocument *document, FixApplied applied, gpointer data) {
    int count = 0;
    ronda_document_begin(document, _("Fix Problems"));
    for (const FixRow *row = rows; row < rows + RN_COUNT(rows); row++) {
        const RnReport *report = ronda_document_get_report(document);
        for (int32_t i = 0; i < report->problems.count; i++) {
            const RnProblem *problem = &report->problems.items[i];
            if (fit_of(row, report, problem) != CERTAIN)
                continue;
            g_autofree char *message = problem_message(report, problem);
            if (!apply(row, document, report, *problem, NULL))
                continue;
            count++;
            if (applied)
                applied(problem->type, problem->element->line, message, &row->as[true], data);
        }
    }
    ronda_document_commit(document);
    return count;
}
