/* `ronda route`: the shortest way between each pair of points on standard input. */
#include "bake/bake.h"
#include "base/number.h"
#include "cli/command.h"
#include "level/parse.h"

#include <errno.h>
#include <stdio.h>

enum {
    LINE_LIMIT = 4096, /* In bytes. */
};

typedef struct Session {
    RnPathfinder *finder;
    double radius;
    RnSymbol layer;
    long line;
} Session;

static Status refuse_line(const Session *session, const char *cause) {
    fprintf(stderr, "%s:%ld: %s\n", _("(standard input)"), session->line, cause);
    return STATUS_REFUSED;
}

/* Reads exactly four numbers, or returns why not. */
static const char *parse_ends(const char *line, double numbers[4]) {
    RnText rest = rn_text_trim(rn_text(line));
    for (int i = 0; i < 4; i++) {
        size_t length = rn_number_scan(rest, &numbers[i]);
        if (length && length < rest.length && rest.start[length] == ',')
            return _("found a comma; write decimals with a point, and spaces between numbers");
        if (!length || (length < rest.length && !rn_is_space(rest.start[length])))
            return _("expected four numbers, “x1 y1 x2 y2”");
        if (!isfinite(numbers[i]))
            return _("a number is too large");
        rest = rn_text_trim((RnText){rest.start + length, rest.length - length});
    }
    return rest.length ? _("expected four numbers, “x1 y1 x2 y2”, and nothing after them") : NULL;
}

static void print_way(RnPath way) {
    printf("{\"length\": %s, \"points\": [", way.count ? rn_number_text(way.length).text : "null");
    for (int32_t i = 0; i < way.count; i++)
        printf("%s[%s, %s]", i ? ", " : "",
               rn_number_text(way.points[i].place.position.x + 0.0).text,
               rn_number_text(way.points[i].place.position.y + 0.0).text);
    int gaps = 0;
    for (int32_t i = 0; i < way.count; i++)
        if (way.points[i].gap != RN_NONE)
            printf(gaps++ ? ", %d" : "], \"gaps\": [%d", i - 1);
    puts("]}");
    fflush(stdout); /* A program at the other end of a pipe may be waiting for each answer. */
}

static Status answer(const Session *session, const char *line) {
    if (session->line == 1 && g_str_has_prefix(line, "\xEF\xBB\xBF"))
        line += 3;
    if (!rn_text_trim(rn_text(line)).length)
        return STATUS_DONE;
    double ends[4];
    const char *fault = parse_ends(line, ends);
    if (fault)
        return refuse_line(session, fault);
    RnPath way = rn_find_path(session->finder, RN_DISC(session->radius),
                              (RnPlace){{ends[0], ends[1]}, session->layer},
                              (RnPlace){{ends[2], ends[3]}, session->layer});
    print_way(way);
    return way.count ? STATUS_DONE : STATUS_PROBLEMS;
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

static Status answer_all(Session *session) {
    Status worst = STATUS_DONE;
    char line[LINE_LIMIT + 1] = "";
    for (int ending = '\n'; ending != EOF && worst != STATUS_REFUSED;) {
        session->line++;
        ending = read_line(line, ending);
        if (ferror(stdin))
            return refuse_line(session, g_strerror(errno));
        if (ending == '\0')
            return refuse_line(session, _("this is not UTF-8 text"));
        if (ending != EOF && ending != '\n' && ending != '\r')
            return refuse_line(session, _("the line is longer than 4,096 bytes"));
        Status status = answer(session, line);
        worst = MAX(worst, status);
    }
    return worst;
}

static Status run(const Subcommand *command, char **arguments) {
    g_autofree char *radius = NULL;
    g_autofree char *layer = NULL;
    const GOptionEntry options[] = {
        {"radius", 0, 0, G_OPTION_ARG_STRING, &radius, N_("Keep this far from walls"), "R"},
        {"layer", 0, 0, G_OPTION_ARG_STRING, &layer,
         N_("Start and end on this layer, not the base layer"), "ID"},
        {0}};
    g_auto(GStrv) files = command_parse(command, arguments, options, 1, 1);
    if (files && !radius)
        return command_misused(command, _("expected %s"), command->arguments);
    g_autoptr(RondaLevel) level = files ? command_load(files[0]) : NULL;
    if (!level)
        return STATUS_REFUSED;

    RnValue value;
    if (!rn_value_parse(level, RN_RADIUS, rn_text(radius), &value, NULL))
        return command_misused(command, _("--radius takes a number from 0 to %s, not “%s”"),
                               rn_limit_text(rn_attributes[RN_RADIUS].most).text, radius);
    if (!command_knows_layer(command, level, files[0], layer))
        return STATUS_REFUSED;
    Session session = {.radius = value.number,
                       .layer =
                           layer && *layer ? rn_symbols_find(&level->symbols, rn_text(layer)) : 0};

    g_autoptr(GError) error = NULL;
    if (!bake_level_for(level, RN_DISC(session.radius), NULL, &error))
        return command_failed_on(files[0], error);
    g_autoptr(RnNav) nav = rn_nav_new(level, level, &glib_allocator, NULL);
    g_auto(RnArena) arena = {.allocator = glib_allocator};
    RnOverlay overlay = {rn_scene_new(&arena, level)};
    g_autoptr(RnPathfinder) finder = rn_pathfinder_new(nav, &overlay);
    session.finder = finder;
    return answer_all(&session);
}

const Subcommand route_command = {
    "route",
    "FILE --radius R",
    N_("Find the shortest way for each line “x1 y1 x2 y2” of standard input"),
    "  echo 20 60 600 40 | ronda route castle.ronda --radius 8\n"
    "  ronda route castle.xml --radius 12 --layer cellar < trips.txt",
    run,
};
