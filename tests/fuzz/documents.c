/* What reaches an open level from outside: the clipboard, typing, and other versions to merge. */
#include "document/merge/markers.h"
#include "document/merge/merge.h"
#include "edit/clipboard.h"
#include "fuzz.h"

static GBytes *texts[FUZZ_STAGE_COUNT];

static RondaLevel *parse(const char *text) {
    return level_parse(text, strlen(text), "fuzzed", NULL);
}

static RondaDocument *open_stage(int stage) {
    return ronda_document_new(parse(g_bytes_get_data(texts[stage], NULL)));
}

static void read_stages(void) {
    for (int i = 0; i < FUZZ_STAGE_COUNT; i++)
        texts[i] = fuzz_stage_file(fuzz_stages[i], ".ronda");
}

/* It can be saved and opened again, and undoing leaves no trace. */
static void require_sound_edit(RondaDocument *document, int stage) {
    fuzz_require_round_trip(ronda_document_get_level(document));
    ronda_document_undo(document);
    g_autoptr(RondaLevel) before = parse(g_bytes_get_data(texts[stage], NULL));
    g_assert(elements_equal(before->file, ronda_document_get_level(document)->file));
}

/* Each stage is pasted into itself, where all ids clash, and into the next. */
static void seed_clips(void) {
    read_stages();
    for (int i = 0; i < 2 * FUZZ_STAGE_COUNT; i++)
        fuzz_seed_on((i + 1) / 2 % FUZZ_STAGE_COUNT, g_bytes_get_data(texts[i / 2], NULL),
                     g_bytes_get_size(texts[i / 2]));
}

FUZZ(clipboard, seed_clips) {
    int stage = fuzz_take_stage(&bytes, &size, FUZZ_STAGE_COUNT);
    g_autofree char *text = g_strndup(bytes, size);
    g_autoptr(RondaDocument) document = open_stage(stage);
    g_autoptr(GError) error = NULL;
    gboolean pasted =
        edit_paste(document, text ? text : "", size % 2 ? &(RondaVector){3, 4} : NULL, &error);
    g_assert(!pasted != !error);
    require_sound_edit(document, stage);
}

/* An input is a stage, the number of an attribute, and what is typed into each element that takes
 * it. The seeds are what the stages say, one for each attribute. */
static void seed_values(void) {
    read_stages();
    bool is_seeded[RN_ATTRIBUTE_COUNT] = {0};
    for (int i = 0; i < FUZZ_STAGE_COUNT; i++) {
        g_autoptr(RondaLevel) level = parse(g_bytes_get_data(texts[i], NULL));
        EACH_ELEMENT (element, level)
            for (RnValue *v = element->values; v < element->values + element->value_count; v++) {
                g_autofree char *value = rn_value_write(level, v);
                g_autoptr(GString) seed = g_string_new(value);
                g_string_prepend_c(seed, (char)v->attribute);
                if (!is_seeded[v->attribute])
                    fuzz_seed_on(i, seed->str, seed->len);
                is_seeded[v->attribute] = true;
            }
    }
}

FUZZ(typing, seed_values) {
    G_STATIC_ASSERT(RN_ATTRIBUTE_COUNT <= 256);
    int stage = fuzz_take_stage(&bytes, &size, FUZZ_STAGE_COUNT);
    if (!size)
        return;
    RnAttribute attribute = (uint8_t)*bytes % RN_ATTRIBUTE_COUNT;
    g_autofree char *text = g_utf8_make_valid(bytes + 1, (gssize)size - 1);
    g_autoptr(RondaDocument) document = open_stage(stage);
    ronda_document_begin(document, "Type");
    EACH_ELEMENT (element, ronda_document_get_level(document))
        if (rn_kind_takes(element->kind, attribute))
            ronda_document_set_text(document, element, attribute, text, NULL);
    ronda_document_commit(document);
    require_sound_edit(document, stage);
}

static char *replace(const char *text, const char *old, const char *new) {
    GString *changed = g_string_new(text);
    g_string_replace(changed, old, new, 2);
    return g_string_free(changed, FALSE);
}

/* An input is the base, ours and theirs, with form feeds between. */
static void seed_versions(void) {
    g_auto(GStrv) paths = fuzz_find("tests/compatibility/0.2/*.ronda");
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) file = fuzz_source(*path);
        const char *base = g_bytes_get_data(file, NULL);
        g_autofree char *ours = replace(base, " x=\"", " x=\"1");
        g_autofree char *renamed = replace(base, " id=\"", " id=\"new");
        g_autofree char *theirs = replace(renamed, "0\"", "5\"");
        g_autofree char *seed = g_strjoin("\f", base, ours, theirs, NULL);
        fuzz_seed(seed, strlen(seed));
    }
}

/* Whichever side of its conflicts is kept, a merge is a level, unless the two pass a limit together
 * or a comment has a line that looks like a marker. */
FUZZ(merge, seed_versions) {
    g_autofree char *text = g_strndup(bytes, size);
    g_auto(GStrv) versions = g_strsplit(text ? text : "", "\f", 3);
    g_autoptr(RondaLevel) ours = g_strv_length(versions) == 3 ? parse(versions[1]) : NULL;
    g_autoptr(RondaLevel) theirs = ours ? parse(versions[2]) : NULL;
    if (!theirs)
        return;
    g_autoptr(GBytes) old = g_bytes_new(versions[0], strlen(versions[0]));
    g_autoptr(RondaLevel) base = merge_parse_conflicted(old);
    g_auto(Merged) merged = level_merge(base, ours, theirs);
    RnText whole = {g_bytes_get_data(merged.text, NULL), g_bytes_get_size(merged.text)};
    if (g_regex_match_simple("<{7}|={7}|>{7}", text + strlen(versions[0]), G_REGEX_RAW, 0))
        return;
    for (int keep_ours = 0; keep_ours < 2; keep_ours++) {
        g_autoptr(GString) kept = markers_resolve(whole, keep_ours);
        g_autoptr(GError) error = NULL;
        g_autoptr(RondaLevel) level = level_parse(kept->str, kept->len, "merged", &error);
        if (!level && !strstr(error->message, "over the limit"))
            g_error("%s", error->message);
    }
}
