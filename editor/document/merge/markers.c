/* Git's conflict markers. */
#include "document/merge/markers.h"

static const char *const markers[] = {"<<<<<<< ours\n", "=======\n", ">>>>>>> theirs\n"};

static void append_lines(GString *text, RnText lines) {
    g_string_append_len(text, lines.start, (gssize)lines.length);
    if (text->str[text->len - 1] != '\n')
        g_string_append_c(text, '\n');
}

static gboolean starts_line(RnText text, size_t from_end) {
    return from_end == text.length || text.start[text.length - from_end - 1] == '\n';
}

/* The length of the whole lines that both end with. */
static size_t common_ending(RnText a, RnText b) {
    size_t length = 0;
    while (length < MIN(a.length, b.length) &&
           a.start[a.length - length - 1] == b.start[b.length - length - 1])
        length++;
    while (length && !(starts_line(a, length) && starts_line(b, length)))
        length--;
    return length;
}

void markers_append(GString *text, RnText ours, RnText theirs) {
    size_t common = common_ending(ours, theirs);
    g_string_append(text, markers[0]);
    append_lines(text, (RnText){ours.start, ours.length - common});
    g_string_append(text, markers[1]);
    append_lines(text, (RnText){theirs.start, theirs.length - common});
    g_string_append(text, markers[2]);
    g_string_append_len(text, ours.start + ours.length - common, (gssize)common);
}

GString *markers_resolve(RnText text, gboolean keep_ours) {
    g_autoptr(GString) kept = g_string_new(NULL);
    int awaited = 0;
    while (text.length) {
        const char *end = memchr(text.start, '\n', text.length);
        RnText line = {text.start, end ? (size_t)(end + 1 - text.start) : text.length};
        text = (RnText){text.start + line.length, text.length - line.length};
        if (rn_text_is(line, markers[awaited]))
            awaited = (awaited + 1) % RN_COUNT(markers);
        else if (rn_text_is(line, markers[0]))
            return NULL;
        else if (!awaited || awaited == (keep_ours ? 1 : 2))
            g_string_append_len(kept, line.start, (gssize)line.length);
    }
    return awaited ? NULL : g_steal_pointer(&kept);
}
