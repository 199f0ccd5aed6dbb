/* The designer's words for what a file spells in its own. */
#include "ui/panels/words.h"

#include "base/i18n.h"
#include "base/runtime.h"
#include "patrol/waves.h"
#include "ui/panels/kinds.h"
#include "ui/panels/numbers.h"

static const struct {
    RnAttribute attribute;
    const char *choice;
    const char *label;
} choices[] = {
    /* Translators: this and the next three are kinds of attack. */
    {RN_WEAPON_KIND, "blow", N_("Blow")},
    {RN_WEAPON_KIND, "lunge", N_("Lunge")},
    {RN_WEAPON_KIND, "shot", N_("Shot")},
    {RN_WEAPON_KIND, "blast", N_("Blast")},
    /* Translators: this and the next two are what a weapon is used on. */
    {RN_AGAINST, "all", N_("Everything")},
    {RN_AGAINST, "structures", N_("Structures")},
    {RN_AGAINST, "fighters", N_("Fighters")},
    /* Translators: this and the next two are what a wave waits for. */
    {RN_CUE, "clock", N_("The Start")},
    {RN_CUE, "cleared", N_("Last Cleared")},
    {RN_CUE, "signal", N_("A Signal")},
    /* Translators: this and the next are how an enemy picks its target. */
    {RN_TARGETING, "list", N_("By Fixed Rules")},
    {RN_TARGETING, "threat", N_("By Threat")},
    /* Translators: this and the next four are orders to an enemy. */
    {RN_DO, "hold", N_("Hold Ground")},
    {RN_DO, "go", N_("Go to a Node")},
    {RN_DO, "pause", N_("Freeze")},
    {RN_DO, "route", N_("Take a Route")},
    {RN_DO, "resume", N_("Carry On")},
    /* Translators: this and the next two are what the designer expects of a level. */
    {RN_EXPECT, "anything", N_("Anything")},
    {RN_EXPECT, "solvable", N_("Solvable")},
    {RN_EXPECT, "unsolvable", N_("Unsolvable")},
    /* Translators: this and the next are how a link runs. */
    {RN_LINK, "straight", N_("Straight")},
    {RN_LINK, "path", N_("Finds Its Way")},
    /* Translators: this and the next are how a level is seen. */
    {RN_VIEW, "top", N_("From the Top")},
    {RN_VIEW, "side", N_("From the Side")},
    /* Translators: this and the next eight are the colour of an enemy type. */
    {RN_COLOUR, "auto", N_("Automatic")},
    {RN_COLOUR, "teal", N_("Teal")},
    {RN_COLOUR, "violet", N_("Violet")},
    {RN_COLOUR, "blue", N_("Blue")},
    {RN_COLOUR, "pink", N_("Pink")},
    {RN_COLOUR, "green", N_("Green")},
    {RN_COLOUR, "indigo", N_("Indigo")},
    {RN_COLOUR, "brown", N_("Brown")},
    {RN_COLOUR, "grey", N_("Grey")},
    /* Translators: this and the next eight are the icon of an enemy type. A bow shoots arrows. */
    {RN_ICON, "auto", N_("Automatic")},
    {RN_ICON, "shield", N_("Shield")},
    {RN_ICON, "bow", N_("Bow")},
    {RN_ICON, "crown", N_("Crown")},
    {RN_ICON, "camera", N_("Camera")},
    {RN_ICON, "paw", N_("Paw")},
    {RN_ICON, "wings", N_("Wings")},
    {RN_ICON, "skull", N_("Skull")},
    {RN_ICON, "bolt", N_("Lightning")},
    /* Translators: this and the next three follow “Moves By”. */
    {RN_MOVES, "walk", N_("Walking")},
    {RN_MOVES, "hop", N_("Hopping")},
    {RN_MOVES, "fly", N_("Flying")},
    {RN_MOVES, "none", N_("Not Moving")},
    /* Translators: this and the next two are kinds of wall. */
    {RN_WALL_KIND, "solid", N_("Solid")},
    {RN_WALL_KIND, "platform", N_("Platform")},
    {RN_WALL_KIND, "roof", N_("Roof")},
    /* Translators: this and the next three are the terrain of an area. */
    {RN_TERRAIN, "none", N_("No Terrain")},
    {RN_TERRAIN, "ground", N_("Ground")},
    {RN_TERRAIN, "water", N_("Water")},
    {RN_TERRAIN, "ladder", N_("Ladder")},
    /* Translators: this and the next four are layouts of the rays that feel for walls. */
    {RN_RAYS, "none", N_("No Rays")},
    {RN_RAYS, "single", N_("One Ray")},
    {RN_RAYS, "whiskers", N_("Whiskers")},
    {RN_RAYS, "fan", N_("Fan")},
    {RN_RAYS, "ring", N_("Ring")},
};

static const char *const leaf_labels[RN_LEAF_COUNT] = {
    /* Translators: this and the next ten are conditions about an enemy. */
    [RN_LEAF_HAS_TARGET] = N_("Has a Target"),
    [RN_LEAF_SEES_TARGET] = N_("Sees Its Target"),
    [RN_LEAF_TARGET_IS_PLAYER] = N_("Target Is a Player"),
    [RN_LEAF_TARGET_IS_STRUCTURE] = N_("Target Is a Structure"),
    [RN_LEAF_IN_REACH] = N_("Target Is in Reach"),
    /* Translators: a distance follows. */
    [RN_LEAF_TARGET_WITHIN] = N_("Target Is Within"),
    /* Translators: a share follows, such as 0.5. */
    [RN_LEAF_HEALTH_BELOW] = N_("Health Is Below"),
    [RN_LEAF_WEAPON_READY] = N_("Weapon Is Ready"),
    [RN_LEAF_SEARCHING] = N_("Is Searching"),
    /* Translators: a number follows. */
    [RN_LEAF_PHASE_FROM] = N_("Has Reached Phase"),
    [RN_LEAF_ENRAGED] = N_("Is Enraged"),
    /* Translators: this and the next six are things that an enemy does. */
    [RN_LEAF_PATROL] = N_("Walk the Route"),
    [RN_LEAF_STAND] = N_("Stand Still"),
    [RN_LEAF_CHASE] = N_("Chase the Target"),
    [RN_LEAF_ATTACK] = N_("Attack the Target"),
    [RN_LEAF_ORBIT] = N_("Circle the Target"),
    [RN_LEAF_FLEE] = N_("Run Away"),
    [RN_LEAF_SEARCH] = N_("Keep Searching"),
    /* Translators: this and the next two are things that an enemy does. Seconds follow. */
    [RN_LEAF_WAIT] = N_("Pause For"),
    /* Translators: a node follows. */
    [RN_LEAF_GO_TO] = N_("Go to Node"),
    /* Translators: the signal's name follows. */
    [RN_LEAF_SEND] = N_("Send Signal"),
};

const char *choice_label(RnAttribute attribute, const char *choice) {
    for (int i = 0; i < RN_COUNT(choices); i++)
        if (choices[i].attribute == attribute && g_str_equal(choices[i].choice, choice))
            return _(choices[i].label);
    return NULL;
}

const char *group_title(RnGroup group) {
    static const char *const titles[RN_GROUP_COUNT] = {
        [RN_GROUP_MORE] = N_("More"),         [RN_GROUP_MOVING] = N_("Moving"),
        [RN_GROUP_SENSES] = N_("Senses"),     [RN_GROUP_PURSUIT] = N_("Pursuit"),
        [RN_GROUP_STEERING] = N_("Steering"), [RN_GROUP_FIGHTING] = N_("Fighting"),
    };
    return _(titles[group]);
}

const char *leaf_label(RnLeaf leaf) {
    return _(leaf_labels[leaf]);
}

static char *wave_note(const RondaElement *wave) {
    g_autofree char *delay = number_text(rn_number(wave, RN_DELAY));
    /* Translators: this and the next two say when a wave begins. %s is a number of seconds. */
    return rn_cue_is(wave, "clock") ? g_strdup_printf(_("at %s s"), delay)
           : rn_cue_is(wave, "cleared")
               ? g_strdup_printf(_("%s s after the last is cleared"), delay)
               : g_strdup_printf(_("%s s after its signal"), delay);
}

char *element_note(const RondaElement *element) {
    if (element->kind == RN_KIND_WAVE)
        return wave_note(element);
    if (element->kind == RN_KIND_SQUAD)
        /* Translators: how many enemies come, and the id of the node that they come from. */
        return g_strdup_printf(_("%.0f from %s"), rn_number(element, RN_SQUAD_COUNT),
                               rn_value(element, RN_FROM) ? rn_string(element, RN_FROM) : "?");
    if (element->kind == RN_KIND_PHASE) {
        g_autofree char *share = number_text(round(rn_number(element, RN_BELOW) * 1000) / 10);
        /* Translators: when a boss's phase begins. %s is a number, and %% the percent sign. */
        return g_strdup_printf(_("at %s%% health"), share);
    }
    if (element->kind == RN_KIND_ALLIANCE)
        /* Translators: follows one faction of an alliance. %s is the other. */
        return g_strdup_printf(_("allied with “%s”"), rn_string(element, RN_OTHER_ALLY));
    RnAttribute choice = element->kind == RN_KIND_ORDER ? RN_DO : RN_WEAPON_KIND;
    return g_strdup(rn_kind_takes(element->kind, choice)
                        ? choice_label(choice, rn_string(element, choice))
                        : "");
}

static char *leaf_argument(const RondaElement *part, RnLeaf leaf) {
    if (leaf == RN_LEAF_GO_TO || leaf == RN_LEAF_SEND)
        return g_strdup(rn_string(part, leaf == RN_LEAF_SEND ? RN_LEAF_SIGNAL : RN_DESTINATION));
    if (!rn_value(part, RN_LEAF_VALUE))
        return NULL;
    g_autofree char *value = number_text(rn_number(part, RN_LEAF_VALUE));
    return g_strjoin(" ", value, leaf == RN_LEAF_WAIT ? _("s") : NULL, NULL);
}

static char *leaf_title(const RondaElement *part) {
    RnLeaf leaf = rn_leaf_of(part);
    g_autofree char *argument = leaf_argument(part, leaf);
    g_autofree char *title = g_strjoin(
        " ", leaf == RN_LEAF_COUNT ? rn_string(part, RN_LEAF) : leaf_label(leaf), argument, NULL);
    /* Translators: %s is a condition, such as “Sees Its Target”. */
    return rn_flag(part, RN_NEGATED) ? g_strdup_printf(_("Not: %s"), title) : g_strdup(title);
}

char *part_title(const RondaElement *part) {
    g_autofree char *name = rn_value(part, RN_LEAF) ? leaf_title(part) : NULL;
    GString *title = g_string_new(name ? name : element_title(part));
    g_autofree char *chance = number_text(round(rn_number(part, RN_PART_CHANCE) * 1000) / 10);
    g_autofree char *cooldown = number_text(rn_number(part, RN_PART_COOLDOWN));
    if (rn_flag(part, RN_REMEMBER))
        /* Translators: this and the next two follow the name of a part of a behaviour tree. */
        g_string_append_printf(title, " · %s", _("remembers"));
    if (rn_number(part, RN_PART_CHANCE) < 1)
        g_string_append_printf(g_string_append(title, " · "), _("%s%% chance"), chance);
    if (rn_number(part, RN_PART_COOLDOWN) > 0)
        g_string_append_printf(g_string_append(title, " · "), _("%s s cooldown"), cooldown);
    return g_string_free(title, FALSE);
}

const char *part_description(const RondaElement *part) {
    if (!rn_value(part, RN_LEAF))
        return translate(rn_kinds[part->kind].description);
    RnLeaf leaf = rn_leaf_of(part);
    return translate(leaf == RN_LEAF_COUNT ? rn_attributes[RN_LEAF].description
                                           : rn_leaves[leaf].description);
}
