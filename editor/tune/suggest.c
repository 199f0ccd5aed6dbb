/* Suggesting a patrol. Posts are chosen for what they see, and joined into a round. A round that
 * has errors, or that tuning cannot make a way past, gives up a post and is chosen again. */
#include "tune/suggest.h"

#include "bake/bake.h"
#include "base/i18n.h"
#include "level/units.h"
#include "tune/posts.h"
#include "tune/tuning.h"

enum {
    MOST_ROUNDS = 24,
    MOST_TUNINGS = 3,
    USUAL_WAIT = 2, /* Seconds. */
    FAIR_MARGIN =
        RONDA_TICKS_PER_SECOND / 2, /* What a patrol must leave, of a level that has it. */
};

typedef struct Planner {
    const RondaLevel *level;
    const Beat *beat;
    AnalysisOptions options;
    Job *job;
    Site site;
    Analysis *before;
    Posts posts;
    int tunings;
} Planner;

static bool give_up(const Planner *planner, const char *reason) {
    if (!job_stopped(planner->job))
        g_set_error_literal(&planner->job->error, G_IO_ERROR, G_IO_ERROR_FAILED, reason);
    return false;
}

/* The floor in the beat's box: all of it, or what is never seen. */
static Places floor_in(const Planner *planner, const Analysis *analysis, bool unseen) {
    const Coverage *coverage = &analysis->coverage;
    const Site *site = &planner->site;
    Places places = {0};
    int32_t cells = analysis->lattice.columns * analysis->lattice.rows;
    for (int32_t i = 0; i < cells * coverage->tier_count; i++) {
        RnPlace place = coverage->places[i];
        if (coverage->floor[i] && rn_box_holds(planner->beat->box, place.position) &&
            g_str_equal(coverage->layers[i / cells], planner->beat->layer) &&
            (!site->scene->models || fabs(place.z - planner->beat->z) <= site->height) &&
            (!unseen || coverage->watchers[i] == SEEN_BY_NOBODY))
            array_push(&places, place);
    }
    return places;
}

static double share_seen(const Planner *planner, const Analysis *analysis) {
    Places all = floor_in(planner, analysis, false);
    Places unseen = floor_in(planner, analysis, true);
    g_free(all.items);
    g_free(unseen.items);
    return 1 - (double)unseen.count / MAX(all.count, 1);
}

static void set_number(RondaLevel *level, RondaElement *node, RnAttribute attribute,
                       double number) {
    rn_set(level, node, rn_number_value(attribute, number));
}

static RondaElement *add_node(const Planner *planner, RondaLevel *level, const Post *post) {
    g_autofree char *id = NULL;
    for (int number = 1; !id || rn_level_find(level, RN_KIND_NODE, id); number++) {
        g_free(id);
        id = g_strdup_printf("watch-%d", number);
    }
    int places = unit_places(rn_level_scale(level));
    RondaElement *node = rn_level_add(level, RN_KIND_NODE);
    rn_set_string(level, node, RN_ID, id);
    set_number(level, node, RN_X, round_to_places(post->place.position.x, places));
    set_number(level, node, RN_Y, round_to_places(post->place.position.y, places));
    if (planner->site.scene->models)
        set_number(level, node, RN_Z, round_to_places(post->place.z, places + 1));
    rn_set_string(level, node, RN_LAYER, planner->beat->layer);
    set_number(level, node, RN_WAIT, USUAL_WAIT);
    set_number(level, node, RN_FACING, post->facing);
    return node;
}

/* A copy of the level with a guard that walks round these posts. */
static Suggestion *draft(const Planner *planner, const Post *posts, const int32_t *chosen,
                         int32_t count) {
    Suggestion *suggestion = g_new0(Suggestion, 1);
    RondaLevel *level = suggestion->level = rn_level_copy(planner->level);
    RondaElement *nodes[MOST_POSTS] = {0};
    for (int32_t i = 0; i < count; i++)
        nodes[i] = add_node(planner, level, &posts[chosen[i]]);
    for (int32_t i = 0; i < count; i++)
        rn_set_string(level, nodes[i], RN_NEXT, rn_string(nodes[(i + 1) % count], RN_ID));
    set_number(level, suggestion->spawn = nodes[0], RN_SPAWN, true);
    return suggestion;
}

/* The new guard's senses are learnt from a world that has it. */
static bool survey(Planner *planner, const Places *floor, const Places *marks) {
    const Post post = {floor->items[0]};
    g_autoptr(Suggestion) sentry = draft(planner, &post, &(int32_t){0}, 1);
    g_auto(Site) site = {0};
    g_auto(Guards) guards = {0};
    if (!site_build(&site, sentry->level, planner->job) ||
        !guards_record(&guards, &site, planner->options.seed, 1, planner->job))
        return false;
    for (int32_t i = 0; i < guards.hostile_count; i++)
        if (g_str_equal(guards.guards[i].id, rn_string(sentry->spawn, RN_ID)))
            planner->posts = posts_survey(&guards.guards[i], &planner->site, floor, marks);
    return true;
}

static bool find_posts(Planner *planner) {
    Places floor = floor_in(planner, planner->before, false);
    Places unseen = floor_in(planner, planner->before, true);
    Places marks = places_thin(&unseen, MARK_LIMIT);
    bool found =
        !floor.count
            ? give_up(planner,
                      _("There is no floor there that the intruder or an enemy can get to."))
        : !marks.count ? give_up(planner, _("All the floor there is watched already."))
                       : survey(planner, &floor, &marks);
    g_free(floor.items);
    g_free(unseen.items);
    g_free(marks.items);
    return found;
}

/* The place in the round of the first node that has a problem, or RN_NONE. With `mend`, the links
 * of all such are told to find their way. */
static int32_t find_fault(const Suggestion *suggestion, bool mend) {
    g_auto(RnReport) report = {0};
    rn_check(&report, suggestion->level);
    int32_t first = rn_graph_index(&report.graph, suggestion->spawn);
    int32_t fault = RN_NONE;
    for (int32_t i = 0; i < report.problems.count; i++) {
        const RnProblem *problem = &report.problems.items[i];
        int32_t node = rn_graph_index(&report.graph, problem->element);
        if (node < first)
            continue;
        if (fault == RN_NONE) /* Of a link's two ends, the spawn has proved itself the more. */
            fault = (node == first && problem->node > first ? problem->node : node) - first;
        if (mend)
            rn_set_string(suggestion->level, problem->element, RN_LINK, "path");
    }
    return fault;
}

static bool is_fair(const Planner *planner, const Analysis *after) {
    if (!planner->before->route)
        return true;
    int32_t least = MIN(FAIR_MARGIN, analysis_best_margin(planner->before));
    return analysis_best_margin(after) >= least;
}

/* Tunes the new patrol alone. */
static void make_way(Planner *planner, Suggestion *suggestion) {
    g_autoptr(RondaLevel) locked = rn_level_copy(suggestion->level);
    RondaElement *copy = rn_level_first(locked, RN_KIND_NODE);
    for (const RondaElement *node = rn_level_first(suggestion->level, RN_KIND_NODE);
         node != suggestion->spawn; node = rn_element_next(node), copy = rn_element_next(copy))
        set_number(locked, copy, RN_ROUTE_LOCKED, true);
    int32_t margin = MIN(2 * FAIR_MARGIN, analysis_best_margin(planner->before));
    const TuningAim aim = {.margin = (double)margin / RONDA_TICKS_PER_SECOND};
    g_autoptr(Tuning) tuning = tuning_new(locked, aim, &planner->options, &planner->job->error);
    planner->tunings++;
    if (!tuning || !tuning->changes.count)
        return;
    tuning_apply(tuning, suggestion->level);
    analysis_free(suggestion->after);
    suggestion->after = tuning->after;
    tuning->after = tuning->before;
}

static void bar_stand(Planner *planner, int32_t post) {
    const RnPlace place = planner->posts.items[post].place;
    for (int32_t i = 0; i < planner->posts.count; i++)
        planner->posts.items[i].barred |= rn_same_place(planner->posts.items[i].place, place);
}

/* NULL if this round will not do, and then the next will differ. */
static Suggestion *try_round(Planner *planner, const int32_t *chosen, int32_t count) {
    Job *job = planner->job;
    g_autoptr(Suggestion) suggestion = draft(planner, planner->posts.items, chosen, count);
    int32_t fault = find_fault(suggestion, true);
    if (fault != RN_NONE && bake_for_links(suggestion->level, job->cancellable, &job->error))
        fault = find_fault(suggestion, false);
    bar_stand(planner, chosen[MAX(fault, 0)]);
    if (fault != RN_NONE ||
        !(suggestion->after = analysis_new(suggestion->level, &planner->options, &job->error)))
        return NULL;
    if (!is_fair(planner, suggestion->after))
        make_way(planner, suggestion);
    return is_fair(planner, suggestion->after) ? g_steal_pointer(&suggestion) : NULL;
}

static Suggestion *plan(Planner *planner) {
    int32_t chosen[MOST_POSTS];
    for (int round = 0; round < MOST_ROUNDS && planner->tunings < MOST_TUNINGS; round++) {
        job_report(planner->job, 25 + 25 * planner->tunings);
        int32_t count = posts_choose(&planner->posts, MOST_POSTS - 2 * planner->tunings, chosen);
        if (!count || job_stopped(planner->job))
            break;
        Suggestion *suggestion = try_round(planner, chosen, count);
        if (!suggestion)
            continue;
        suggestion->seen_before = share_seen(planner, planner->before);
        suggestion->seen_after = share_seen(planner, suggestion->after);
        return suggestion;
    }
    give_up(planner, planner->tunings
                         ? _("No patrol was found that watches there and leaves a way through. "
                             "Mark more room, or add cover.")
                         : _("No guard has room to walk there and watch. Mark more of the floor."));
    return NULL;
}

static bool prepare(Planner *planner) {
    if (rn_is_side_view(planner->level))
        return give_up(planner, _("Patrols are not suggested in a side view."));
    Job *job = planner->job;
    if (!(planner->before = analysis_new(planner->level, &planner->options, &job->error)) ||
        !site_build(&planner->site, planner->level, job))
        return false;
    if (!planner->before->route && planner->before->answer != ANSWER_NOT_ASKED)
        return give_up(planner, _("The level has no known way through as it is. Open one first."));
    return find_posts(planner);
}

/* It works on a copy, since the copies of a copy number their layers as that does. */
Suggestion *suggestion_new(const RondaLevel *level, const Beat *beat,
                           const AnalysisOptions *options, GError **error) {
    Job job = {options->cancellable, options->progress};
    g_autoptr(RondaLevel) copy = rn_level_copy(level);
    g_autoptr(SweepCache) cache =
        options->cache ? sweep_cache_ref(options->cache) : sweep_cache_new();
    Planner planner = {copy, beat, *options, &job};
    planner.options.progress = NULL;
    planner.options.safest = true;
    planner.options.cache = cache;
    Suggestion *suggestion = prepare(&planner) ? plan(&planner) : NULL;
    g_free(planner.posts.items);
    analysis_free(planner.before);
    site_clear(&planner.site);
    if (!suggestion)
        g_propagate_error(error, job.error);
    return suggestion;
}

void suggestion_free(Suggestion *suggestion) {
    analysis_free(suggestion->after);
    ronda_level_free(suggestion->level);
    g_free(suggestion);
}

void suggestion_apply(const Suggestion *suggestion, RondaDocument *document) {
    ronda_document_begin(document, _("Add Patrol"));
    ronda_document_select_only(document, NULL);
    for (const RondaElement *node = suggestion->spawn; node; node = rn_element_next(node)) {
        RondaElement *copy = rn_element_copy(ronda_document_get_level(document), node);
        if (ronda_document_insert(document, copy, NULL, NULL))
            ronda_document_select(document, &copy, 1, SELECT_ADD);
    }
    ronda_document_commit(document);
}
