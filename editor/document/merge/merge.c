/* The text of a merge. With conflicts the level is merged twice, each side winning once, and the
 * lines in which the two results differ go between markers. */
#include "document/merge/merge.h"

#include "document/merge/ancestor.h"
#include "document/merge/markers.h"
#include "document/merge/tree.h"

static GBytes *merged_text(Versions files, Side winner, GPtrArray *messages) {
    g_autoptr(RondaLevel) level = merge_trees(files, winner, messages);
    return level_write(level, RN_FOR_DESIGNER);
}

static RnText text_of(GBytes *bytes) {
    return (RnText){g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)};
}

/* Takes the lines up to the next sign off the front of the text, and drops the sign's own. */
static RnText take_stretch(RnText *rest) {
    RnText stretch = *rest;
    const char *end = rest->start + rest->length;
    const char *sign = memchr(rest->start, *CONFLICT_SIGN, rest->length);
    const char *next = sign ? (const char *)memchr(sign, '\n', (size_t)(end - sign)) + 1 : end;
    if (sign)
        stretch.length = (size_t)(sign - stretch.start);
    while (stretch.length && stretch.start[stretch.length - 1] != '\n')
        stretch.length--;
    *rest = (RnText){next, (size_t)(end - next)};
    return stretch;
}

static GBytes *interleave(RnText ours, RnText theirs, GPtrArray *messages, GArray *conflicts) {
    RnText start = take_stretch(&ours);
    take_stretch(&theirs);
    GString *text = g_string_new_len(start.start, (gssize)start.length);
    int line = 1;
    gsize counted = 0;
    for (guint i = 0; i < messages->len; i++) {
        for (; counted < text->len; counted++)
            line += text->str[counted] == '\n';
        MergeConflict conflict = {line, g_strdup(messages->pdata[i])};
        g_array_append_val(conflicts, conflict);
        markers_append(text, take_stretch(&ours), take_stretch(&theirs));
    }
    return g_string_free_to_bytes(text);
}

static void conflict_clear(gpointer conflict) {
    g_free(((MergeConflict *)conflict)->message);
}

Merged level_merge(const RondaLevel *base, const RondaLevel *ours, const RondaLevel *theirs) {
    Versions files = {{base ? base->file : NULL, ours->file, theirs->file}};
    g_autoptr(GPtrArray) messages = g_ptr_array_new_with_free_func(g_free);
    Merged merged = {merged_text(files, OURS, messages),
                     g_array_new(FALSE, FALSE, sizeof(MergeConflict))};
    g_array_set_clear_func(merged.conflicts, conflict_clear);
    if (messages->len) {
        g_ptr_array_set_size(messages, 0);
        g_autoptr(GBytes) our_way = merged.text;
        g_autoptr(GBytes) their_way = merged_text(files, THEIRS, messages);
        merged.text = interleave(text_of(our_way), text_of(their_way), messages, merged.conflicts);
    }
    return merged;
}

GBytes *merge_undecided(GBytes *ours, GBytes *theirs) {
    GString *text = g_string_new(NULL);
    markers_append(text, text_of(ours), text_of(theirs));
    return g_string_free_to_bytes(text);
}

RondaLevel *merge_parse_version(GBytes *text, gboolean keep_ours) {
    g_autoptr(GString) version = markers_resolve(text_of(text), keep_ours);
    return version ? level_parse(version->str, version->len, NULL, NULL) : NULL;
}

RondaLevel *merge_parse_conflicted(GBytes *text) {
    g_autoptr(RondaLevel) first = merge_parse_version(text, TRUE);
    g_autoptr(RondaLevel) second = first ? merge_parse_version(text, FALSE) : NULL;
    return second ? ancestor_between(first, second) : NULL;
}

void merged_clear(Merged *merged) {
    g_clear_pointer(&merged->text, g_bytes_unref);
    g_clear_pointer(&merged->conflicts, g_array_unref);
}
