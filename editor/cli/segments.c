/* Reading the two ends of a segment from each line of standard input. */
#include "cli/segments.h"

#include "base/number.h"

#include <errno.h>
#include <stdio.h>

enum {
    LINE_LIMIT = 4096, /* In bytes. */
};

/* Reads four numbers or six, or returns why not. */
static const char *parse_ends(RnText rest, Ends *ends) {
    const char *expected = _("expected four numbers, “x1 y1 x2 y2”, or six, “x1 y1 z1 x2 y2 z2”");
    double n[6];
    int count = 0;
    for (; rest.length && count < RN_COUNT(n); count++) {
        size_t length = rn_number_scan(rest, &n[count]);
        if (length && length < rest.length && rest.start[length] == ',')
            return _("found a comma; write decimals with a point, and spaces between numbers");
        if (!length || (length < rest.length && !rn_is_space(rest.start[length])))
            return expected;
        if (!(fabs(n[count]) <= RN_DISTANCE_LIMIT))
            return _("a number is too large");
        rest = rn_text_trim((RnText){rest.start + length, rest.length - length});
    }
    if (rest.length || (count != 4 && count != 6))
        return expected;
    *ends = count == 4 ? (Ends){{n[0], n[1]}, {n[2], n[3]}}
                       : (Ends){{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, true};
    return NULL;
}

/* Takes a line and its ending, whichever that is, and returns the byte that stopped it. */
static int read_line(char line[LINE_LIMIT + 1], int ending_before) {
    int length = 0;
    int byte = getchar();
    if (ending_before == '\r' && byte == '\n')
        byte = getchar();
    for (; byte > 0 && byte != '\n' && byte != '\r' && length < LINE_LIMIT; byte = getchar())
        line[length++] = (char)byte;
    line[length] = '\0';
    return byte;
}

static const char *fault_of_ending(int ending) {
    if (ferror(stdin))
        return g_strerror(errno);
    if (ending == '\0')
        return _("this is not UTF-8 text");
    bool ended = ending == EOF || ending == '\n' || ending == '\r';
    return ended ? NULL : _("the line is longer than 4,096 bytes");
}

Status segments_answer(AnswerEnds answer, void *context) {
    Status worst = STATUS_DONE;
    char line[LINE_LIMIT + 1] = "";
    int ending = '\n';
    for (long number = 1; ending != EOF && worst != STATUS_REFUSED; number++) {
        ending = read_line(line, ending);
        const char *fault = fault_of_ending(ending);
        bool marked = number == 1 && g_str_has_prefix(line, "\uFEFF");
        RnText text = rn_text_trim(rn_text(line + (marked ? strlen("\uFEFF") : 0)));
        if (!fault && !text.length)
            continue;
        Ends ends = {0};
        fault = fault ? fault : parse_ends(text, &ends);
        if (fault)
            fprintf(stderr, "%s:%ld: %s\n", _("(standard input)"), number, fault);
        Status status = fault ? STATUS_REFUSED : answer(context, ends);
        worst = MAX(worst, status);
        fflush(stdout); /* A program at the other end of a pipe may be waiting for each answer. */
    }
    return worst;
}
