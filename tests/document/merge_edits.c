/* No edit is lost among elements without ids. The test knows which element is which, and so what a
 * merge should give; the merge does not. */
#include "document/merge/merge.h"

#include "fixture.h"

enum {
    ROUNDS = 400,
    MOST_ITEMS = 16,
};

/* Items go in the place of FIRST or SECOND, and their two numbers in that of AA and BB. */
static const struct {
    const char *frame;
    const char *item;
} forms[] = {
    {"<walls>FIRST</walls>", "<wall points='AA,0 AA,100' z='BB'/>"},
    {"<walls>FIRST</walls>", "<wall points='AA,0 BB,100'/>"},
    {"<walls>FIRST</walls>", "<wall points='AA,0 0,AA'><property name='p' value='BB'/></wall>"},
    {"<gaps>FIRST</gaps>", "<gap points='AA,0 AA,9' z='BB'/>"},
    {"<goals>FIRST</goals>", "<goal x='AA' y='AA' radius='BB'/>"},
    {"<notes>FIRST</notes>", "<note x='AA' y='0' text='BB'/>"},
    {"<orders>FIRST</orders>", "<order on='sAA' for='BB'/>"},
    {"<alliances>FIRST</alliances>", "<alliance of='fAA' with='fBB'/>"},
    {"FIRST", "<backdrop x='AA' y='0' image='BB.png'/>"},
    {"FIRST", "<include file='AA-BB.ronda'/>"},
    {"<nodes>FIRST</nodes>", "<!-- AA BB -->"},
    {"<nodes><node id='a' x='0' y='0'>FIRST</node></nodes>", "<branch next='nAA' weight='BB'/>"},
    {"<waves><wave id='a'>FIRST</wave></waves>", "<squad from='nAA' count='BB'/>"},
    {"<enemy-types><enemy-type id='a'>FIRST</enemy-type></enemy-types>",
     "<phase below='0.AA1'><minions enemy='eBB'/></phase>"},
    {"<enemy-types><enemy-type id='a'>FIRST</enemy-type></enemy-types>",
     "<carry weapon='wAA-BB'/>"},
    {"<trees><tree id='a'><sequence>FIRST</sequence><selector>SECOND</selector></tree></trees>",
     "<action name='aAA' value='BB'/>"},
    {"<trees><tree id='a'>FIRST<selector>SECOND</selector></tree></trees>",
     "<sequence><condition name='cAA'/><action name='aBB'/></sequence>"},
};

typedef enum Field {
    FIELD_A,
    FIELD_B,
    FIELD_IN_SECOND,
    FIELD_COUNT,
} Field;

typedef struct Item {
    gboolean exists;
    int fields[FIELD_COUNT];
    int rank;
} Item;

/* An item has the same index in every version. */
typedef struct Items {
    Item at[MOST_ITEMS];
} Items;

typedef struct Trial {
    GRand *dice;
    int form;
    int used;   /* Indexes. */
    int number; /* The last one given out. No two edits write the same. */
} Trial;

static int roll(Trial *trial, int sides) {
    return g_rand_int_range(trial->dice, 0, sides);
}

static gboolean has_second(const Trial *trial) {
    return strstr(forms[trial->form].frame, "SECOND") != NULL;
}

static void add_item(Trial *trial, Items *items) {
    Item *item = &items->at[trial->used++];
    *item = (Item){TRUE, {trial->number + 1, trial->number + 2}, roll(trial, 1000)};
    item->fields[FIELD_IN_SECOND] = has_second(trial) && roll(trial, 2);
    trial->number += 2;
}

static Items edited(Trial *trial, Items items, int old_count) {
    for (int edits = 1 + roll(trial, 4); edits > 0; edits--) {
        Item *item = &items.at[roll(trial, old_count)];
        int choice = roll(trial, 9);
        if (choice < 2)
            add_item(trial, &items);
        else if (choice < 4)
            item->exists = FALSE;
        else if (choice < 7)
            item->fields[roll(trial, 2)] = ++trial->number;
        else if (choice < 8)
            item->rank = roll(trial, 1000);
        else
            item->fields[FIELD_IN_SECOND] ^= has_second(trial);
    }
    return items;
}

static void replace_number(GString *text, const char *placeholder, int number) {
    g_autofree char *digits = g_strdup_printf("%d", number);
    g_string_replace(text, placeholder, digits, 0);
}

static int by_rank(const void *a, const void *b) {
    const Item *first = a;
    const Item *second = b;
    return first->rank != second->rank ? first->rank - second->rank
                                       : first->fields[FIELD_A] - second->fields[FIELD_A];
}

static RondaLevel *level_of(const Trial *trial, Items items) {
    qsort(items.at, MOST_ITEMS, sizeof(Item), by_rank);
    g_autoptr(GString) body = g_string_new(forms[trial->form].frame);
    for (const Item *item = items.at; item < items.at + MOST_ITEMS; item++) {
        const char *list = item->fields[FIELD_IN_SECOND] ? "SECOND" : "FIRST";
        if (!item->exists)
            continue;
        g_string_insert(body, strstr(body->str, list) - body->str, forms[trial->form].item);
        replace_number(body, "AA", item->fields[FIELD_A]);
        replace_number(body, "BB", item->fields[FIELD_B]);
    }
    g_string_replace(body, "FIRST", "", 0);
    g_string_replace(body, "SECOND", "", 0);
    return test_level(body->str);
}

/* Merges theirs into ours. False if one side's edit would undo the other's. */
static gboolean merge_item(const Item *base, Item *ours, const Item *theirs) {
    if (!ours->exists || !theirs->exists) {
        Item left = ours->exists ? *ours : *theirs;
        *ours = base->exists ? (Item){0} : left;
        return !base->exists || !left.exists ||
               memcmp(left.fields, base->fields, sizeof left.fields) == 0;
    }
    for (Field i = 0; i < FIELD_COUNT; i++)
        if (ours->fields[i] == base->fields[i])
            ours->fields[i] = theirs->fields[i];
        else if (theirs->fields[i] != base->fields[i] && theirs->fields[i] != ours->fields[i])
            return FALSE;
    return TRUE;
}

static void assert_keeps_new_numbers(const char *text, const Items *side, int last_old_number) {
    for (const Item *item = side->at; item < side->at + MOST_ITEMS; item++)
        for (Field i = FIELD_A; item->exists && i <= FIELD_B; i++) {
            g_autofree char *digits = g_strdup_printf("%d", item->fields[i]);
            require(item->fields[i] <= last_old_number || strstr(text, digits),
                    "%s is lost from\n%.1500s", digits, text);
        }
}

typedef struct Tally {
    int at_odds;
    int clean;
} Tally;

static void try_merge(Trial *trial, Tally *tally) {
    Items items[3] = {0};
    int old_count = 1 + roll(trial, 8);
    while (trial->used < old_count)
        add_item(trial, &items[0]);
    int last_old_number = trial->number;
    items[1] = edited(trial, items[0], old_count);
    items[2] = edited(trial, items[0], old_count);
    g_autoptr(RondaLevel) base = level_of(trial, items[0]);
    g_autoptr(RondaLevel) ours = level_of(trial, items[1]);
    g_autoptr(RondaLevel) theirs = level_of(trial, items[2]);
    g_auto(Merged) merged = level_merge(base, ours, theirs);
    g_autofree char *text =
        g_strndup(g_bytes_get_data(merged.text, NULL), g_bytes_get_size(merged.text));
    assert_keeps_new_numbers(text, &items[1], last_old_number);
    assert_keeps_new_numbers(text, &items[2], last_old_number);

    gboolean agree = TRUE;
    for (int i = 0; i < MOST_ITEMS; i++)
        agree &= merge_item(&items[0].at[i], &items[1].at[i], &items[2].at[i]);
    tally->at_odds += !agree;
    if (merged.conflicts->len)
        return;
    tally->clean++;
    g_autoptr(RondaLevel) expected = level_of(trial, items[1]);
    g_autoptr(RondaLevel) found = level_parse(text, strlen(text), "merged", NULL);
    require(agree && hash_in_any_order(found->root) == hash_in_any_order(expected->root),
            "%s\n%s\n%s\nmerged in silence to\n%s", test_level_text(base), test_level_text(ours),
            test_level_text(theirs), text);
}

TEST_EACH(a_merge_has_every_edit_or_else_a_conflict, RN_COUNT(forms)) {
    g_autoptr(GRand) dice = g_rand_new_with_seed((guint32)_i);
    Tally tally = {0};
    for (int round = 0; round < ROUNDS; round++)
        try_merge(&(Trial){dice, _i, .number = 700}, &tally);
    ck_assert_int_gt(tally.at_odds, ROUNDS / 10);
    /* Refusing to merge would lose nothing either. */
    ck_assert_int_gt(tally.clean, (ROUNDS - tally.at_odds) * 6 / 10);
}
