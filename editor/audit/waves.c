/* Finding the waves whose attackers cannot get at any structure. */
#include "audit/waves.h"

#include "bake/bake.h"
#include "base/i18n.h"
#include "patrol/waves.h"

enum {
    SCOUTS = 32, /* On a route with branches, where each may go another way. */
    SPARE_TICKS = 30 * RONDA_TICKS_PER_SECOND,
    LONGEST_TRIAL = 3600 * RONDA_TICKS_PER_SECOND,
};

static const RnProblemType cannot_reach = {
    "wave-cannot-reach", RN_ERROR,
    N_("The enemies of the wave “{0}” that come from “{1}” never get at a structure. Lead their "
       "route nearer to one, open a way, or raise their siege range.")};

/* Its route takes too long to try. */
static const RnProblemType reach_unknown = {
    "wave-reach-unknown", RN_WARNING,
    N_("Whether the wave “{0}” gets at a structure is not known: {1}")};

bool audit_waves_applies(const RondaLevel *level) {
    return rn_level_first(level, RN_KIND_WAVE) && rn_level_first(level, RN_KIND_STRUCTURE);
}

static void remove_all(RondaLevel *level, RnKind kind) {
    for (RondaElement *element; (element = rn_level_first(level, kind));)
        rn_element_detach(element);
}

/* Leaves the ground, the structures and one wave, whose squad it returns. */
static RondaElement *clear_stage(RondaLevel *level) {
    RN_EACH (node, level, RN_KIND_NODE)
        rn_unset(node, RN_SPAWN);
    RN_EACH (door, level, RN_KIND_DOOR)
        rn_set(level, door, rn_number_value(RN_OPEN, true));
    remove_all(level, RN_KIND_WAVE);
    RondaElement *wave = rn_level_add(level, RN_KIND_WAVE);
    rn_set_string(level, wave, RN_ID, "trial");
    rn_element_attach(rn_element_new(level, RN_KIND_SQUAD), wave, NULL);
    return wave->first_child;
}

/* Enough to take every link of the route twice over, with every wait. */
static int64_t ticks_for(const RnGraph *graph, const RnRoute *route, double speed) {
    int64_t ticks = SPARE_TICKS;
    for (int32_t i = route->first; i != RN_NONE; i = graph->nodes[i].next_member) {
        const RnNode *node = &graph->nodes[i];
        ticks += 2 * rn_wait_ticks(MAX(rn_number(node->element, RN_WAIT),
                                       rn_number(node->element, RN_WAIT_MAX)));
        for (int32_t k = node->first_link; k < node->first_link + node->link_count; k++)
            ticks += 2 * MIN(LONGEST_TRIAL, rn_travel_time(rn_link_travel(graph, k), speed,
                                                           rn_number(node->element, RN_PACE)));
    }
    return ticks;
}

static bool strikes_structure(const RondaWorld *world, const RondaLevel *level) {
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        if (events[i].type == RONDA_EVENT_HIT &&
            rn_level_find(level, RN_KIND_STRUCTURE, events[i].name))
            return true;
    return false;
}

typedef enum MarchVerdict {
    VERDICT_UNTRIED,
    VERDICT_REACHES,
    VERDICT_FAILS,
    VERDICT_TOO_LONG,
} MarchVerdict;

static MarchVerdict try_squad(const RnGraph *graph, const RondaElement *squad, RondaLevel *stage,
                              RondaElement *scouts, GCancellable *cancellable) {
    const RnRoute *route =
        &graph->routes[graph->nodes[rn_graph_find(graph, rn_symbol(squad, RN_FROM))].route];
    const char *type = rn_string(squad, RN_SQUAD_TYPE);
    rn_set_string(stage, scouts, RN_SQUAD_TYPE, type ? type : "");
    rn_set_string(stage, scouts, RN_FROM, rn_string(squad, RN_FROM));
    rn_set(stage, scouts, rn_number_value(RN_SQUAD_COUNT, route->varies ? SCOUTS : 1));
    rn_set(stage, scouts, rn_number_value(RN_EVERY, 0.5));
    RnInheritance inheritance = rn_graph_inheritance(graph, squad);
    int64_t ticks = ticks_for(graph, route, rn_setting(&inheritance, RN_SPEED));
    g_autoptr(RondaWorld) world = ronda_world_new(stage, NULL, NULL);
    while (world && ronda_world_tick(world) < MIN(ticks, LONGEST_TRIAL)) {
        ronda_world_step(world);
        if (strikes_structure(world, stage) || g_cancellable_is_cancelled(cancellable))
            return VERDICT_REACHES;
    }
    return world && ticks <= LONGEST_TRIAL ? VERDICT_FAILS : VERDICT_TOO_LONG;
}

static void report_squad(RnReport *report, RondaElement *squad, MarchVerdict verdict) {
    if (verdict == VERDICT_REACHES)
        return;
    bool fails = verdict == VERDICT_FAILS;
    RnProblem *problem = rn_report_add(report, fails ? &cannot_reach : &reach_unknown, squad);
    problem->detail =
        fails ? rn_string(squad, RN_FROM) : _("it cannot be played through in an hour.");
    problem->attribute = RN_FROM;
}

void audit_waves(RnReport *report, GCancellable *cancellable) {
    const RnGraph *graph = &report->graph;
    g_autoptr(RondaLevel) stage = rn_level_copy(graph->level);
    if (!bake_level(stage, cancellable, NULL))
        return;
    RondaElement *scouts = clear_stage(stage);
    g_autoptr(GHashTable) verdicts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    RN_EACH_SQUAD (squad, graph->level) {
        char *key =
            g_strjoin(" ", rn_string(squad, RN_FROM), rn_string(squad, RN_SQUAD_TYPE), NULL);
        MarchVerdict verdict = GPOINTER_TO_UINT(g_hash_table_lookup(verdicts, key));
        if (verdict == VERDICT_UNTRIED)
            verdict = try_squad(graph, squad, stage, scouts, cancellable);
        g_hash_table_replace(verdicts, key, GUINT_TO_POINTER(verdict));
        report_squad(report, squad, verdict);
    }
}
