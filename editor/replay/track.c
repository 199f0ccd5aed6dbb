/* Tracks: where the intruder is at some ticks, as CSV with the header `tick,x,y`. */
#include "replay/track.h"

#include "base/csv.h"
#include "base/i18n.h"
#include "base/number.h"
#include "replay/lines.h"

typedef enum Column {
    COLUMN_TICK,
    COLUMN_X,
    COLUMN_Y,
    COLUMN_Z,
    COLUMN_NOISE_X,
    COLUMN_NOISE_Y,
    COLUMN_NOISE_Z,
    COLUMN_NOISE_RADIUS,
    COLUMN_LAYER,
    COLUMN_STANCE,
    COLUMN_COUNT,
} Column;

static const char *const column_names[] = {
    "tick", "x", "y", "z", "noise-x", "noise-y", "noise-z", "noise-radius", "layer", "stance"};

typedef struct Header {
    char separator;
    int places[COLUMN_COUNT]; /* RN_NONE for one that is missing. */
    guint width;
} Header;

/* "Noise X", "noise_x" and "noiseX" all name "noise-x". */
static gboolean names_column(const char *cell, const char *name) {
    for (; *name; name++)
        if (*name == '-')
            cell += strspn(cell, " _-.");
        else if (g_ascii_tolower(*cell++) != *name)
            return FALSE;
    return !*cell;
}

static gboolean is_header(const char *line, char separator, Header *header) {
    g_autoptr(GPtrArray) cells = csv_split(line, separator);
    *header = (Header){.separator = separator, .width = cells->len};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        header->places[column] = RN_NONE;
        for (guint i = cells->len; i-- > 0;)
            if (names_column(cells->pdata[i], column_names[column]))
                header->places[column] = (int)i;
        if (column <= COLUMN_Y && header->places[column] == RN_NONE)
            return FALSE;
    }
    return TRUE;
}

/* Whatever stands above the header is a title. */
static gboolean find_header(LineReader *lines, Header *header, GError **error) {
    int first = 0;
    for (const char *line; (line = lines_next(lines));) {
        first = first ? first : lines->number;
        for (const char *separator = ",;\t|"; *separator; separator++)
            if (is_header(line, *separator, header))
                return TRUE;
    }
    lines->number = first;
    return lines_refuse(lines, error, _("a track needs the header “tick,x,y”"));
}

static const char *cell_of(const Header *header, GPtrArray *cells, Column column) {
    int place = header->places[column];
    return place != RN_NONE && (guint)place < cells->len ? cells->pdata[place] : "";
}

static gboolean read_number(const LineReader *lines, const char *cell, Column column,
                            double *number, GError **error) {
    if (*cell ? rn_number_scan(rn_text(cell), number) == strlen(cell) : column >= COLUMN_Z)
        return TRUE;
    return lines_refuse(lines, error,
                        strchr(cell, ',')
                            ? _("%s has a decimal comma, or one between thousands, in “%s”; "
                                "write numbers such as 1200.5")
                            : _("%s must be a number, not “%s”"),
                        column_names[column], cell);
}

static gboolean read_row(const LineReader *lines, const char *line, const Header *header,
                         Recording *track, GError **error) {
    g_autoptr(GPtrArray) cells = csv_split(line, header->separator);
    while (cells->len && !*(const char *)cells->pdata[cells->len - 1])
        g_ptr_array_set_size(cells, (int)cells->len - 1);
    if (!cells->len)
        return TRUE;
    if (cells->len > header->width)
        return lines_refuse(lines, error,
                            _("the row has more cells than the header; is there a decimal comma?"));
    double numbers[COLUMN_LAYER] = {0};
    for (Column column = 0; column < COLUMN_LAYER; column++)
        if (!read_number(lines, cell_of(header, cells, column), column, &numbers[column], error))
            return FALSE;
    double tick = numbers[COLUMN_TICK];
    if (tick < 0 || tick > RONDA_LAST_TICK || tick != floor(tick))
        return lines_refuse(lines, error, _("“tick” must be a whole number, from 0"));
    if (recording_find(track, (int64_t)tick) < track->inputs->len)
        return lines_refuse(lines, error, _("tick %.0f is not after that of the row before"), tick);
    RondaInput move = {.type = RONDA_INPUT_MOVE,
                       .name = TRACK_PLAYER,
                       .position = {numbers[COLUMN_X], numbers[COLUMN_Y]},
                       .z = numbers[COLUMN_Z],
                       .layer = cell_of(header, cells, COLUMN_LAYER),
                       .stance = cell_of(header, cells, COLUMN_STANCE),
                       .immortal = true};
    recording_add(track, (int64_t)tick, &move, lines->number);
    int given = !!*cell_of(header, cells, COLUMN_NOISE_X) +
                !!*cell_of(header, cells, COLUMN_NOISE_Y) +
                !!*cell_of(header, cells, COLUMN_NOISE_RADIUS);
    if (!given && !*cell_of(header, cells, COLUMN_NOISE_Z))
        return TRUE;
    if (given < 3)
        return lines_refuse(lines, error,
                            _("a noise needs “noise-x”, “noise-y” and “noise-radius”"));
    RondaInput noise = {.type = RONDA_INPUT_NOISE,
                        .position = {numbers[COLUMN_NOISE_X], numbers[COLUMN_NOISE_Y]},
                        .z = numbers[COLUMN_NOISE_Z],
                        .radius = numbers[COLUMN_NOISE_RADIUS],
                        .layer = move.layer};
    recording_add(track, (int64_t)tick, &noise, lines->number);
    return TRUE;
}

Recording *track_load(const char *path, GError **error) {
    g_auto(LineReader) lines = {0};
    Header header = {0};
    if (!lines_open(&lines, path, error) || !find_header(&lines, &header, error))
        return NULL;
    g_autoptr(Recording) track = recording_new();
    for (const char *line; (line = lines_next(&lines));)
        if (!read_row(&lines, line, &header, track, error))
            return NULL;
    if (track->inputs->len)
        return g_steal_pointer(&track);
    lines_refuse(&lines, error, _("the track has no rows below its header"));
    return NULL;
}

void track_feed(const Recording *track, RondaWorld *world) {
    int64_t tick = ronda_world_tick(world) + 1;
    guint next = recording_find(track, tick);
    if (next == track->inputs->len || (next == 0 && recording_at(track, 0)->tick > tick))
        return;
    const RecordedInput *to = recording_at(track, next);
    if (to->tick == tick) {
        recording_feed(track, world);
        return;
    }
    const RecordedInput *from = recording_at(track, recording_find(track, to[-1].tick));
    double gone = (double)(tick - from->tick);
    double ticks = (double)(to->tick - from->tick);
    RondaInput move = from->input;
    move.position.x += (to->input.position.x - move.position.x) * gone / ticks;
    move.position.y += (to->input.position.y - move.position.y) * gone / ticks;
    move.z += (to->input.z - move.z) * gone / ticks;
    ronda_world_tell(world, &move, NULL);
}
