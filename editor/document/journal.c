/* Changes to a level, recorded as swaps. */
#include "document/journal.h"

#include "base/error.h"
#include "base/number.h"

enum {
    TOUCHED_LIMIT = 8192,
};

static Swap *open_swap(const Journal *journal, guint index) {
    return &g_array_index(journal->open, Swap, index);
}

static void count_values(Totals *totals, const RondaElement *element, int64_t sign) {
    const RnValue *points = rn_value(element, RN_POINTS);
    if (points)
        totals->points += sign * points->count;
    if (rn_flag(element, RN_SPAWN))
        totals->enemies += sign * (int64_t)rn_number(element, RN_ENEMY_COUNT);
}

static void count_tree(Totals *totals, const RondaElement *top, int64_t sign) {
    EACH_WITHIN (element, top) {
        totals->elements[element->kind] += sign;
        count_values(totals, element, sign);
    }
}

static gboolean within_limits(const Totals *totals, RondaError *error) {
    RondaErrorCode code = RONDA_OK;
    const char *name = NULL;
    if (totals->enemies > RN_COUNT_LIMIT)
        code = RONDA_ERROR_ENEMY_LIMIT;
    if (totals->points > RN_COUNT_LIMIT)
        code = RONDA_ERROR_POINT_LIMIT;
    for (RnKind kind = 0; kind < RN_KIND_COUNT; kind++) {
        if (totals->elements[kind] > RN_COUNT_LIMIT) {
            code = RONDA_ERROR_ELEMENT_LIMIT;
            name = rn_kinds[kind].name;
        }
    }
    return !code || rn_fail(error, code, rn_limit_text(RN_COUNT_LIMIT).text, name);
}

void journal_init(Journal *journal, RondaLevel *level) {
    *journal = (Journal){
        .level = level,
        .open = g_array_new(FALSE, FALSE, sizeof(Swap)),
        .latest = g_array_new(FALSE, TRUE, sizeof(guint)),
        .touched = g_ptr_array_sized_new(16),
        .revision = 1,
        .reshaped_at = 1,
        .loose_points = g_ptr_array_new_with_free_func(g_free),
        .kept_points = g_ptr_array_new_with_free_func(g_free),
    };
    count_tree(&journal->totals, level->file, 1);
}

void journal_clear(Journal *journal) {
    g_array_unref(journal->open);
    g_array_unref(journal->latest);
    g_ptr_array_unref(journal->touched);
    g_ptr_array_unref(journal->loose_points);
    g_ptr_array_unref(journal->kept_points);
    ronda_level_free(journal->level);
}

gboolean journal_holds(const Journal *journal, const RondaElement *element) {
    while (element && element->parent)
        element = element->parent;
    return element == journal->level->file;
}

void journal_touch_all(Journal *journal) {
    g_ptr_array_set_size(journal->touched, 0);
    journal->reshaped_at = ++journal->revision;
}

static void touch(Journal *journal, const Swap *swap) {
    if (journal->touched->len == 2 * TOUCHED_LIMIT)
        g_ptr_array_remove_range(journal->touched, 0, TOUCHED_LIMIT);
    g_ptr_array_add(journal->touched, swap->element);
    journal->revision++;
    if (swap->moves)
        journal->moved_at = journal->revision;
    RnAttribute attribute = swap->value.attribute;
    bool places = attribute == RN_X || attribute == RN_Y ||
                  (attribute == RN_Z && journal->level->triangles && swap->stated &&
                   rn_value(swap->element, RN_Z));
    if (swap->moves || swap->element->kind != RN_KIND_NODE || !places)
        journal->reshaped_at = journal->revision;
}

/* The swap that would bring back what the element says now. */
static Swap current(const Swap *like) {
    Swap now = *like;
    if (like->moves) {
        now.place = (TreePlace){like->element->parent, like->element->previous};
    } else {
        const RnValue *value = rn_value(like->element, like->value.attribute);
        now.stated = value != NULL;
        now.value = value ? *value : like->value;
    }
    return now;
}

static gboolean is_current(const Swap *swap) {
    if (swap->moves)
        return swap->place.parent == swap->element->parent &&
               swap->place.after == swap->element->previous;
    return rn_values_equal(swap->stated ? &swap->value : NULL,
                           rn_value(swap->element, swap->value.attribute));
}

static void exchange(Journal *journal, Swap *swap) {
    RondaElement *element = swap->element;
    void (*count)(Totals *, const RondaElement *, int64_t) =
        swap->moves ? count_tree : count_values;
    Swap old = current(swap);
    count(&journal->totals, element, -journal_holds(journal, element));
    if (swap->moves) {
        if (element->parent)
            rn_element_detach(element);
        if (swap->place.parent)
            rn_element_attach(element, swap->place.parent, swap->place.after);
    } else if (swap->stated) {
        rn_set(journal->level, element, swap->value);
    } else {
        rn_unset(element, swap->value.attribute);
    }
    count(&journal->totals, element, journal_holds(journal, element));
    *swap = old;
}

static guint *latest(Journal *journal, const RondaElement *element) {
    if ((guint)element->serial >= journal->latest->len)
        g_array_set_size(journal->latest, (guint)journal->level->serial_count);
    return &g_array_index(journal->latest, guint, element->serial);
}

static gboolean has_points(const Swap *swap) {
    return !swap->moves && rn_type_is_points(rn_attributes[swap->value.attribute].type);
}

gboolean journal_apply(Journal *journal, Swap swap, RondaError *error) {
    if (is_current(&swap))
        return TRUE;
    if (has_points(&swap) && swap.stated) {
        gpointer points = g_memdup2(swap.value.points, sizeof(RondaVector) * swap.value.count);
        g_ptr_array_add(journal->loose_points, points);
        swap.value.points = points;
    }
    exchange(journal, &swap);
    if (!within_limits(&journal->totals, error)) {
        exchange(journal, &swap);
        return FALSE;
    }
    touch(journal, &swap);
    swap.earlier = *latest(journal, swap.element);
    g_array_append_val(journal->open, swap);
    *latest(journal, swap.element) = journal->open->len;
    return TRUE;
}

static void unchain(Journal *journal, guint mark) {
    for (guint i = journal->open->len; i-- > mark;)
        *latest(journal, open_swap(journal, i)->element) = open_swap(journal, i)->earlier;
}

/* The first swap of a value holds what it was, and exchanging it picks up what it has become. */
static gboolean is_recorded(Journal *journal, const Swap *swap, guint mark) {
    for (guint link = swap->earlier; link > mark && !swap->moves;) {
        const Swap *other = open_swap(journal, link - 1);
        if (!other->moves && other->value.attribute == swap->value.attribute)
            return TRUE;
        link = other->earlier;
    }
    return FALSE;
}

void journal_fold(Journal *journal, guint outer, guint inner) {
    unchain(journal, inner);
    guint kept = inner;
    for (guint i = inner; i < journal->open->len; i++) {
        Swap swap = *open_swap(journal, i);
        swap.earlier = *latest(journal, swap.element);
        if (is_recorded(journal, &swap, outer))
            continue;
        *open_swap(journal, kept++) = swap;
        *latest(journal, swap.element) = kept;
    }
    g_array_set_size(journal->open, kept);
}

void journal_rewind(Journal *journal, guint mark) {
    for (guint i = journal->open->len; i-- > mark;) {
        exchange(journal, open_swap(journal, i));
        touch(journal, open_swap(journal, i));
    }
    unchain(journal, mark);
    g_array_set_size(journal->open, mark);
}

void journal_sweep(Journal *journal) {
    if (!journal->loose_points->len)
        return;
    g_autoptr(GHashTable) used = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < journal->open->len; i++) {
        const Swap *swap = open_swap(journal, i);
        if (has_points(swap)) {
            g_hash_table_add(used, (gpointer)swap->value.points);
            g_hash_table_add(used, (gpointer)current(swap).value.points);
        }
    }
    for (guint i = journal->loose_points->len; i-- > 0;)
        if (!g_hash_table_contains(used, journal->loose_points->pdata[i]))
            g_ptr_array_remove_index_fast(journal->loose_points, i);
}

/* Moves may cancel out in many ways, so this looks at the level from before them and after. */
static gboolean changes_level(Journal *journal) {
    guint count = journal->open->len;
    g_autoptr(GArray) now = g_array_new(FALSE, FALSE, sizeof(Swap));
    for (guint i = 0; i < count; i++) {
        Swap swap = current(open_swap(journal, i));
        if (!swap.moves && !journal_holds(journal, swap.element))
            continue;
        if (!swap.moves && !is_current(open_swap(journal, i)))
            return TRUE;
        if (swap.moves)
            g_array_append_val(now, swap);
    }
    for (guint i = count; i-- > 0;)
        exchange(journal, open_swap(journal, i));
    gboolean differs = FALSE;
    for (guint i = 0; i < now->len && !differs; i++)
        differs = !is_current(&g_array_index(now, Swap, i));
    for (guint i = 0; i < count; i++)
        exchange(journal, open_swap(journal, i));
    return differs;
}

GArray *journal_close(Journal *journal) {
    GArray *swaps = NULL;
    if (changes_level(journal)) {
        swaps = g_array_sized_new(FALSE, FALSE, sizeof(Swap), journal->open->len);
        g_array_append_vals(swaps, journal->open->data, journal->open->len);
    } else {
        journal_rewind(journal, 0);
    }
    journal_sweep(journal);
    while (journal->loose_points->len)
        g_ptr_array_add(journal->kept_points,
                        g_ptr_array_steal_index_fast(journal->loose_points, 0));
    unchain(journal, 0);
    g_array_set_size(journal->open, 0);
    return swaps;
}

void journal_replay(Journal *journal, GArray *swaps, gboolean forward) {
    for (guint i = 0; i < swaps->len; i++) {
        Swap *swap = &g_array_index(swaps, Swap, forward ? i : swaps->len - 1 - i);
        exchange(journal, swap);
        touch(journal, swap);
    }
}
