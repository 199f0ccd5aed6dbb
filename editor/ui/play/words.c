/* What goes on in play, in the designer's words. */
#include "ui/play/words.h"

#include "base/i18n.h"
#include "draw/scene.h"

enum {
    MOST_THREATS = 6
};

/* Translators: these say why an enemy, "it", changed its state. */
static const char *const reasons[] = {
    [RONDA_REASON_START] = N_("It began this way"),
    [RONDA_REASON_DELAY_OVER] = N_("Its start delay ended"),
    [RONDA_REASON_SIGNAL] = N_("A signal woke it"),
    [RONDA_REASON_NOTICED] = N_("It noticed someone hostile"),
    [RONDA_REASON_NOISE] = N_("It heard a noise"),
    [RONDA_REASON_CALL] = N_("An ally called"),
    [RONDA_REASON_WOUND] = N_("It was wounded"),
    [RONDA_REASON_IN_REACH] = N_("Its target came within reach"),
    [RONDA_REASON_OUT_OF_REACH] = N_("Its target moved out of reach"),
    [RONDA_REASON_LOST] = N_("It lost its target"),
    [RONDA_REASON_LEASH] = N_("Its target was past the leash"),
    [RONDA_REASON_UNREACHABLE] = N_("It found no way to its target"),
    [RONDA_REASON_SEARCH_OVER] = N_("Its search was over"),
    [RONDA_REASON_BACK] = N_("It got back to its route"),
    [RONDA_REASON_ORDER] = N_("It was given an order"),
    [RONDA_REASON_COWARD] = N_("It is a coward"),
    [RONDA_REASON_BADLY_HURT] = N_("It was badly hurt"),
    [RONDA_REASON_UNARMED] = N_("It had no usable weapon"),
    [RONDA_REASON_RALLIED] = N_("It was fit to fight again"),
    [RONDA_REASON_SAFE] = N_("It had fled to safety"),
    [RONDA_REASON_TARGET_GONE] = N_("Its target died or left"),
    [RONDA_REASON_THREAT_DECAYED] = N_("All threat had faded"),
    [RONDA_REASON_HEAVY_HIT] = N_("It took a heavy hit"),
    [RONDA_REASON_RECOVERED] = N_("It recovered from a hit"),
    [RONDA_REASON_NO_HEALTH] = N_("It had no health left"),
    [RONDA_REASON_DANGER] = N_("It ran from danger"),
    [RONDA_REASON_LED_OFF] = N_("It was led off its route"),
    [RONDA_REASON_AIR] = N_("It needed air"),
    [RONDA_REASON_TREE] = N_("Its tree chose this"),
    [RONDA_REASON_EVIDENCE] = N_("It found a body or an open door"),
};

/* Translators: these say what is deciding an enemy's moves. */
static const char *const claims[] = {
    [RONDA_CLAIM_STAGGER] = N_("A stagger"),    [RONDA_CLAIM_ORDER] = N_("An order"),
    [RONDA_CLAIM_AIR] = N_("The need for air"), [RONDA_CLAIM_DANGER] = N_("A danger nearby"),
    [RONDA_CLAIM_STATE] = N_("Its state"),      [RONDA_CLAIM_GAME] = N_("The game’s own code"),
};

/* Translators: these say how an enemy chose its target. */
static const char *const choices[] = {
    [RONDA_CHOICE_HURT_IT] = N_("The one who hurt it"),
    [RONDA_CHOICE_NEAREST_PLAYER] = N_("The nearest player in view"),
    [RONDA_CHOICE_NEAREST_HOSTILE] = N_("The nearest hostile in view"),
    [RONDA_CHOICE_REMEMBERED] = N_("The one it was after"),
    [RONDA_CHOICE_THREAT] = N_("The highest threat"),
    [RONDA_CHOICE_MASTER] = N_("Its master’s target"),
    [RONDA_CHOICE_STRUCTURE] = N_("The nearest structure"),
};

#define WORDS(table, index)                                                                        \
    ((int)(index) < RN_COUNT(table) && (table)[index] ? _((table)[index]) : "")

char *log_entry_event(const LogEntry *entry) {
    switch (entry->kind) {
    case LOG_PHASE:
        return g_strdup_printf(_("Phase %d"), entry->phase);
    case LOG_ENRAGE:
        return g_strdup(_("Enraged"));
    case LOG_SIGNAL:
        return g_strdup(_("Sent a signal"));
    case LOG_GOAL:
        return g_strdup(_("Reached a goal"));
    case LOG_FALL:
        return g_strdup(_("Destroyed"));
    case LOG_WAVE:
        return g_strdup(_("Wave begins"));
    case LOG_CLEAR:
        return g_strdup(_("Wave cleared"));
    case LOG_DEATH:
        return g_strdup(state_label(RONDA_STATE_DEAD));
    default:
        return g_strdup(state_label(entry->state));
    }
}

char *log_entry_cause(const LogEntry *entry) {
    if (entry->by)
        return g_strdup_printf(_("Killed by %s"), entry->by);
    return g_strdup(entry->kind == LOG_STATE ? WORDS(reasons, entry->reason)
                    : entry->what            ? entry->what
                                             : "");
}

static void G_GNUC_PRINTF(2, 3) add_line(GString *text, const char *format, ...) {
    if (text->len)
        g_string_append_c(text, '\n');
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}

static double seconds(int64_t ticks) {
    return (double)ticks / RONDA_TICKS_PER_SECOND;
}

static void describe_state(GString *text, const Witness *witness) {
    const RondaMind *mind = &witness->mind;
    /* Translators: an enemy's state, such as "Chasing", and how long it has been in it. */
    add_line(text, _("%s, for %.1f s"), mind_label(mind), seconds(mind->in_state));
    add_line(text, "%s", WORDS(reasons, mind->reason));
    if (mind->awareness > 0 && mind->awareness < 1)
        add_line(text, _("%.0f %% of the way to noticing someone"), mind->awareness * 100);
    if (mind->blocked)
        add_line(text, "%s", _("It has no way to where it is going"));
}

static void describe_claim(GString *text, const Witness *witness) {
    const RondaMind *mind = &witness->mind;
    if (mind->state == RONDA_STATE_DEAD)
        return;
    const char *signal = mind->order ? rn_string(mind->order, RN_ON_SIGNAL) : NULL;
    if (mind->paused)
        add_line(text, "%s", _("Nothing: it is paused"));
    else if (mind->claim == RONDA_CLAIM_ORDER && signal)
        add_line(text, _("The order on the signal “%s”"), signal);
    else if (mind->claim == RONDA_CLAIM_STATE && mind->leaf)
        add_line(text, _("The action “%s” of its tree"), rn_string(mind->leaf, RN_LEAF));
    else
        add_line(text, "%s", WORDS(claims, mind->claim));
}

static void describe_target(GString *text, const Witness *witness) {
    const RondaMind *mind = &witness->mind;
    if (!mind->target)
        return;
    add_line(text, mind->sees_target ? _("%s, in sight") : _("%s, out of sight"), mind->target);
    add_line(text, "%s", WORDS(choices, mind->choice));
}

typedef struct Threat {
    const char *name;
    double amount;
} Threat;

static int greatest_first(gconstpointer a, gconstpointer b) {
    double difference = ((const Threat *)b)->amount - ((const Threat *)a)->amount;
    return (difference > 0) - (difference < 0);
}

static void describe_threat(GString *text, const Witness *witness) {
    g_autoptr(GArray) table = g_array_new(FALSE, FALSE, sizeof(Threat));
    for (Threat threat; (threat.name = ronda_enemy_threat(witness->world, witness->enemy,
                                                          (int32_t)table->len, &threat.amount));)
        g_array_append_val(table, threat);
    g_array_sort(table, greatest_first);
    for (guint i = 0; i < MIN(table->len, MOST_THREATS); i++) {
        const Threat *threat = &g_array_index(table, Threat, i);
        add_line(text, "%.1f  %s", threat->amount, threat->name);
    }
    int more = (int)table->len - MOST_THREATS;
    if (more > 0)
        add_line(text, ngettext("and %d more", "and %d more", more), more);
}

static void describe_health(GString *text, const Witness *witness) {
    /* Translators: an enemy's health, and its full health. */
    add_line(text, _("%.7g of %.7g"), ceil(witness->mind.health * 10) / 10,
             ronda_enemy_setting(witness->world, witness->enemy, "health"));
}

static void describe_weapon(GString *text, const Witness *witness) {
    const RondaMind *mind = &witness->mind;
    const char *id = mind->weapon ? rn_string(mind->weapon, RN_ID) : NULL;
    if (id && mind->rounds >= 0)
        add_line(text, ngettext("%s, with %d round", "%s, with %d rounds", mind->rounds), id,
                 mind->rounds);
    else if (id)
        add_line(text, "%s", id);
}

static void describe_phase(GString *text, const Witness *witness) {
    if (witness->mind.phase > 0)
        add_line(text, "%d", witness->mind.phase);
    if (witness->mind.enraged)
        add_line(text, "%s", _("Enraged"));
}

static void describe_clocks(GString *text, const Witness *witness) {
    const RondaMind *mind = &witness->mind;
    RondaPatrol patrol = {.size = sizeof patrol};
    if (mind->state == RONDA_STATE_PATROL &&
        ronda_enemy_patrol(witness->world, witness->enemy, &patrol) && patrol.waiting &&
        patrol.duration)
        add_line(text, _("Walks on in %.1f s"), seconds(patrol.duration - patrol.elapsed));
    if (mind->memory_left && !mind->sees_target)
        add_line(text, _("Loses its target in %.1f s"), seconds(mind->memory_left));
    if (mind->search_left)
        add_line(text, _("Stops searching within %.1f s"), seconds(mind->search_left));
    if (mind->enrage_left)
        add_line(text, _("Becomes enraged in %.1f s"), seconds(mind->enrage_left));
    if (mind->wind_up_left)
        add_line(text, _("Strikes in %.1f s"), seconds(mind->wind_up_left));
    if (mind->cooldown_left)
        add_line(text, _("Can attack in %.1f s"), seconds(mind->cooldown_left));
}

const Facet facets[FACET_COUNT] = {
    {N_("State"), describe_state},      {N_("Ruled by"), describe_claim},
    {N_("Target"), describe_target},    {N_("Threat"), describe_threat},
    {N_("Health"), describe_health},    {N_("Weapon"), describe_weapon},
    {N_("Boss Phase"), describe_phase}, {N_("Clocks"), describe_clocks},
};
