/* Playing a small level by a script, through the public API, and reading what came of it. */
#include "mind/play.h"

#include "bake/bake.h"

Play *play_new(const char *level, const char *script) {
    return play_level(test_level(level), script);
}

Play *play_level(RondaLevel *level, const char *script) {
    Play *play = g_new0(Play, 1);
    play->level = level;
    require(bake_level(play->level, NULL, NULL), "the level does not bake");
    RondaError error;
    play->world = ronda_world_new(play->level, NULL, &error);
    require(play->world, "%s", error.message);
    play->next = play->script = g_strsplit(script, "; ", 0);
    play->log = g_ptr_array_new_with_free_func(g_free);
    play->log_types = g_array_new(FALSE, FALSE, sizeof(RondaEventType));
    return play;
}

void play_free(Play *play) {
    ronda_world_free(play->world);
    ronda_level_free(play->level);
    g_strfreev(play->script);
    g_ptr_array_unref(play->log);
    g_array_unref(play->log_types);
    g_free(play);
}

/* A letter for each field: name, by, x, y, radius, amount, layer, setting, value, kind, type, node,
 * order, dx, dy, seconds, full health, faction, z, height, stance, visibility. */
static const char *const forms[RONDA_INPUT_WAVE + 1] = {
    [RONDA_INPUT_MOVE] = "nxyl",     [RONDA_INPUT_NOISE] = "xyr", [RONDA_INPUT_OBSTACLE] = "nxyr",
    [RONDA_INPUT_DAMAGE] = "nba",    [RONDA_INPUT_HEAL] = "nba",  [RONDA_INPUT_SHOOT] = "bxya",
    [RONDA_INPUT_GRENADE] = "xyral", [RONDA_INPUT_SET] = "nsvk",  [RONDA_INPUT_SPAWN] = "ntxyd",
    [RONDA_INPUT_PLACE] = "nxyl",    [RONDA_INPUT_PUSH] = "nXYS", [RONDA_INPUT_ORDER] = "no"};

static void tell(Play *play, const char *line) {
    g_auto(GStrv) words = g_strsplit(line, " ", 0);
    RondaInput input = {.size = sizeof input};
    while (!g_str_equal(ronda_input_name(input.type), words[1]))
        input.type++;
    const char *form = forms[input.type] ? forms[input.type] : "n";
    const char *text_keys = "nblsvktdofc";
    const char **texts[] = {&input.name,  &input.by,      &input.layer,      &input.setting,
                            &input.value, &input.kind,    &input.enemy_type, &input.node,
                            &input.order, &input.faction, &input.stance};
    const char *number_keys = "xyraXYShzHV";
    double *numbers[] = {&input.position.x, &input.position.y, &input.radius,    &input.amount,
                         &input.dx,         &input.dy,         &input.seconds,   &input.full_health,
                         &input.z,          &input.height,     &input.visibility};
    for (char **word = words + 2; *word; word++) {
        bool keyed = (*word)[0] && (*word)[1] == '=';
        char key = *(keyed ? *word : form++);
        input.has_visibility |= key == 'V';
        if (strchr(text_keys, key))
            *texts[strchr(text_keys, key) - text_keys] = *word + 2 * keyed;
        else
            *numbers[strchr(number_keys, key) - number_keys] =
                g_ascii_strtod(*word + 2 * keyed, NULL);
    }
    RondaError error;
    require(ronda_world_tell(play->world, &input, &error), "%s: %s", line, error.message);
}

static char *describe(const RondaWorld *world, const RondaEvent *event) {
    GString *text = g_string_new(NULL);
    g_string_printf(text, "%d", (int)ronda_world_tick(world));
    const char *id = ronda_enemy_id(world, event->enemy);
    if (id && event->type != RONDA_EVENT_HURT && event->type != RONDA_EVENT_SPAWN)
        g_string_append_printf(text, " %s", id);
    if (event->type == RONDA_EVENT_STATE)
        g_string_append_printf(text, " %s %s", ronda_state_name(event->to),
                               ronda_reason_name(event->reason));
    else
        g_string_append_printf(text, " %s", ronda_event_name(event->type));
    if (event->name)
        g_string_append_printf(text, " %s", event->name);
    if (event->element && rn_value(event->element, RN_ID))
        g_string_append_printf(text, " %s", rn_string(event->element, RN_ID));
    if (event->amount != 0)
        g_string_append_printf(text, " %g", event->amount);
    return g_string_free(text, FALSE);
}

void play_until(Play *play, int64_t tick) {
    for (int64_t next; (next = ronda_world_tick(play->world) + 1) <= tick;) {
        for (; *play->next && g_ascii_strtoll(*play->next, NULL, 10) <= next; play->next++)
            tell(play, *play->next);
        ronda_world_step(play->world);
        int32_t count;
        const RondaEvent *events = ronda_world_events(play->world, &count);
        for (int32_t i = 0; i < count; i++) {
            g_ptr_array_add(play->log, describe(play->world, &events[i]));
            g_array_append_vals(play->log_types, &events[i].type, 1);
        }
    }
}

int64_t play_until_state(Play *play, RondaState state) {
    int64_t tick = ronda_world_tick(play->world);
    do {
        require(tick < 10000, "it never comes to “%s”", ronda_state_name(state));
        play_until(play, ++tick);
    } while (play_mind(play, "g").state != state);
    return tick;
}

RondaEnemy play_enemy(const Play *play, const char *id) {
    const RondaEnemies *enemies = ronda_world_enemies(play->world);
    int32_t i = 0;
    while (i < enemies->count &&
           g_strcmp0(ronda_enemy_id(play->world, enemies->handles[i]), id) != 0)
        i++;
    require(i < enemies->count, "there is no “%s”", id);
    return enemies->handles[i];
}

RondaVector play_position(const Play *play, const char *id) {
    return ronda_world_enemies(play->world)->positions[play_enemy(play, id).index];
}

RondaMind play_mind(const Play *play, const char *id) {
    RondaMind mind = {.size = sizeof mind};
    ronda_enemy_mind(play->world, play_enemy(play, id), &mind);
    return mind;
}

double play_threat(const Play *play, const char *name) {
    double threat = 0;
    const char *found;
    for (int i = 0; (found = ronda_enemy_threat(play->world, play_enemy(play, "g"), i, &threat));
         i++)
        if (g_str_equal(found, name))
            return threat;
    return 0;
}

void play_expect(const Play *play, const char *about, const char *types, const char *expected) {
    g_auto(GStrv) entries = g_strsplit(expected, ", ", 0);
    g_auto(GStrv) wanted = g_strsplit(types, " ", 0);
    g_autoptr(GString) found = g_string_new(NULL);
    char **entry = entries;
    for (guint i = 0; i < play->log->len; i++) {
        if (!g_strv_contains((const char *const *)wanted,
                             ronda_event_name(g_array_index(play->log_types, RondaEventType, i))))
            continue;
        const char *line = play->log->pdata[i];
        bool any_tick = *entry && **entry == '~' && g_str_equal(*entry + 1, strchr(line, ' '));
        g_string_append_printf(found, "%s%s", found->len ? ", " : "", any_tick ? *entry : line);
        entry += *entry != NULL;
    }
    require(g_str_equal(found->str, expected), "%s\n  expected: %s\n  found:    %.900s", about,
            expected, found->str);
}

void story_check(const Story *story) {
    g_autoptr(Play) play = play_new(story->level, story->script);
    play_until(play, story->ticks);
    play_expect(play, story->about, story->types, story->expected);
}
