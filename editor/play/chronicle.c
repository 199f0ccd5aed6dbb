/* What has happened in a world as it was stepped. */
#include "play/chronicle.h"

enum {
    FLASH_LIMIT = 500
};

Chronicle *chronicle_new(void) {
    Chronicle *chronicle = g_new(Chronicle, 1);
    *chronicle = (Chronicle){.log = g_array_new(FALSE, FALSE, sizeof(LogEntry)),
                             .flashes = g_array_new(FALSE, FALSE, sizeof(Flash)),
                             .logged = -1,
                             .names = g_string_chunk_new(256)};
    return chronicle;
}

void chronicle_free(Chronicle *chronicle) {
    g_array_unref(chronicle->log);
    g_array_unref(chronicle->flashes);
    g_string_chunk_free(chronicle->names);
    g_free(chronicle);
}

guint chronicle_count_before(const Chronicle *chronicle, int64_t tick) {
    guint count = chronicle->log->len;
    while (count > 0 && chronicle_entry(chronicle, count - 1)->tick >= tick)
        count--;
    return count;
}

void chronicle_rewind(Chronicle *chronicle) {
    g_array_set_size(chronicle->flashes, 0);
}

void chronicle_cut(Chronicle *chronicle, int64_t tick) {
    guint kept = chronicle_count_before(chronicle, tick);
    chronicle->version += kept < chronicle->log->len;
    g_array_set_size(chronicle->log, kept);
    chronicle->logged = MIN(chronicle->logged, tick - 1);
    if (!chronicle->log->len)
        g_string_chunk_clear(chronicle->names);
}

static void add_entry(Chronicle *chronicle, const RondaWorld *world, LogEntry entry) {
    entry.tick = ronda_world_tick(world);
    if (entry.tick <= chronicle->logged || !entry.who)
        return;
    entry.who = g_string_chunk_insert_const(chronicle->names, entry.who);
    if (entry.what)
        entry.what = g_string_chunk_insert_const(chronicle->names, entry.what);
    if (entry.by)
        entry.by = g_string_chunk_insert_const(chronicle->names, entry.by);
    if (chronicle->log->len == LOG_LIMIT)
        g_array_remove_range(chronicle->log, 0, LOG_LIMIT / 10);
    g_array_append_val(chronicle->log, entry);
    chronicle->version++;
}

static void add_flash(Chronicle *chronicle, const RondaWorld *world, Flash flash) {
    flash.tick = ronda_world_tick(world);
    if (chronicle->flashes->len < FLASH_LIMIT)
        g_array_append_val(chronicle->flashes, flash);
}

/* Of an enemy or a player. False if there is none of that name. */
static gboolean locate(const RondaWorld *world, const char *name, RondaVector *position,
                       double *z) {
    RondaPlayer player = {.size = sizeof player};
    for (int32_t i = 0; name && ronda_world_player(world, i, &player); i++) {
        *position = player.position;
        *z = player.z;
        if (g_str_equal(player.name, name))
            return TRUE;
    }
    const RondaEnemies *enemies = ronda_world_enemies(world);
    for (int32_t i = 0; name && i < enemies->count; i++) {
        *position = enemies->positions[i];
        *z = enemies->heights[i];
        if (g_strcmp0(ronda_enemy_id(world, enemies->handles[i]), name) == 0)
            return TRUE;
    }
    return FALSE;
}

static void note_input(Chronicle *chronicle, const RondaWorld *world, const RondaInput *input) {
    Flash flash = {.position = input->position, .radius = input->radius, .z = input->z};
    if (input->type == RONDA_INPUT_NOISE) {
        flash.kind = FLASH_NOISE;
    } else if (input->type == RONDA_INPUT_HEAL &&
               locate(world, input->name, &flash.position, &flash.z)) {
        flash.kind = FLASH_HEALING;
    } else if (input->type == RONDA_INPUT_DAMAGE &&
               locate(world, input->by, &flash.from, &flash.z) &&
               locate(world, input->name, &flash.position, &flash.z)) {
        flash.kind = FLASH_BLOW;
    } else {
        return;
    }
    add_flash(chronicle, world, flash);
}

/* An enemy's death comes before its change of state, in the same tick. */
static const char *killer_of(const RondaWorld *world, const RondaEvent *change) {
    int32_t count;
    const RondaEvent *first = ronda_world_events(world, &count);
    for (const RondaEvent *event = change; event > first;) {
        event--;
        if (event->type == RONDA_EVENT_DEATH && event->enemy.generation &&
            event->enemy.index == change->enemy.index)
            return event->by;
    }
    return NULL;
}

static void note_event(Chronicle *chronicle, const RondaWorld *world, const RondaEvent *event) {
    const char *id = ronda_enemy_id(world, event->enemy);
    RondaVector here =
        id ? ronda_world_enemies(world)->positions[event->enemy.index] : event->position;
    LogEntry entry = {.who = id, .enemy = event->enemy, .position = here};
    Flash flash = {
        .position = event->position, .from = here, .radius = event->amount, .z = event->z};
    switch (event->type) {
    case RONDA_EVENT_STATE:
        entry.state = event->to;
        entry.reason = event->reason;
        entry.by = event->to == RONDA_STATE_DEAD ? killer_of(world, event) : NULL;
        add_entry(chronicle, world, entry);
        break;
    case RONDA_EVENT_DEATH: /* An enemy's is logged as its change of state. */
        if (!event->enemy.generation)
            add_entry(chronicle, world,
                      (LogEntry){LOG_DEATH, .who = event->name, .position = here, .by = event->by});
        break;
    case RONDA_EVENT_PHASE:
    case RONDA_EVENT_ENRAGE:
        entry.kind = event->type == RONDA_EVENT_PHASE ? LOG_PHASE : LOG_ENRAGE;
        entry.phase = (int)event->amount;
        add_entry(chronicle, world, entry);
        break;
    case RONDA_EVENT_SIGNAL:
        entry.kind = LOG_SIGNAL;
        entry.what = event->name;
        add_entry(chronicle, world, entry);
        break;
    case RONDA_EVENT_GOAL:
        add_entry(chronicle, world,
                  (LogEntry){LOG_GOAL, .who = event->name, .position = rn_position(event->element),
                             .what = rn_string(event->element, RN_ID)});
        break;
    case RONDA_EVENT_FALL:
        add_entry(chronicle, world, (LogEntry){LOG_FALL, .who = event->name, .position = here});
        break;
    case RONDA_EVENT_WAVE:
    case RONDA_EVENT_CLEAR:
        add_entry(chronicle, world,
                  (LogEntry){event->type == RONDA_EVENT_WAVE ? LOG_WAVE : LOG_CLEAR,
                             .who = rn_string(event->element, RN_ID), .position = here});
        break;
    case RONDA_EVENT_HIT:
    case RONDA_EVENT_HURT:
    case RONDA_EVENT_BLAST:
        flash.kind = event->type == RONDA_EVENT_BLAST ? FLASH_BLAST : FLASH_WOUND;
        add_flash(chronicle, world, flash);
        flash.kind = FLASH_BLOW;
        if (event->type == RONDA_EVENT_HIT && id)
            add_flash(chronicle, world, flash);
        break;
    default:
        break;
    }
}

void chronicle_note(Chronicle *chronicle, const RondaWorld *world, const Recording *recording) {
    int64_t tick = ronda_world_tick(world);
    guint faded = 0;
    while (faded < chronicle->flashes->len &&
           g_array_index(chronicle->flashes, Flash, faded).tick + FLASH_TICKS <= tick)
        faded++;
    if (faded)
        g_array_remove_range(chronicle->flashes, 0, faded);

    for (guint i = recording_find(recording, tick), end = recording_find(recording, tick + 1);
         i < end; i++)
        note_input(chronicle, world, &recording_at(recording, i)->input);
    int32_t count;
    const RondaEvent *events = ronda_world_events(world, &count);
    for (int32_t i = 0; i < count; i++)
        note_event(chronicle, world, &events[i]);
    chronicle->logged = MAX(chronicle->logged, tick);
}
