/* How the enemies of a type look. */
#include "level/looks.h"

#include <glib.h>
#include <string.h>

enum {
    SHIELD,
    BOW,
    CROWN,
    CAMERA,
    PAW,
    WINGS,
    SKULL,
    BOLT,
};

enum {
    MOST_COUNTED = 256
};

const Icon icons[ICON_COUNT] = {
    [SHIELD] = {"shield", "M12 3 L19.5 6 C19.5 14 17 18.5 12 21.5 C7 18.5 4.5 14 4.5 6 Z"},
    [BOW] = {"bow", "M7 2.5 C19.5 5 19.5 19 7 21.5 L7 19.2 C16 16.5 16 7.5 7 4.8 Z "
                    "M2 10.8 L13 10.8 L13 13.2 L2 13.2 Z M17.5 8.5 L23 12 L17.5 15.5 Z"},
    [CROWN] = {"crown", "M3 6.5 L8 11 L12 3.5 L16 11 L21 6.5 L19 18.5 L5 18.5 Z"},
    [CAMERA] = {"camera", "M3 7 L15 7 L15 10.5 L21.5 7 L21.5 17 L15 13.5 L15 17 L3 17 Z"},
    [PAW] = {"paw",
             "M12 11.5 C16 11.5 21 20.5 15.5 20.5 L12 19.7 L8.5 20.5 C3 20.5 8 11.5 12 11.5 Z "
             "M8.8 3 C12 3 12 10 8.8 10 C5.8 10 5.8 3 8.8 3 Z "
             "M15.2 3 C18.2 3 18.2 10 15.2 10 C12 10 12 3 15.2 3 Z "
             "M3.8 8.5 C6.8 8.5 7 14.5 4.3 14.5 C1.3 14.5 1 8.5 3.8 8.5 Z "
             "M20.2 8.5 C23 8.5 22.7 14.5 19.7 14.5 C17 14.5 17.2 8.5 20.2 8.5 Z"},
    [WINGS] = {"wings", "M12 11 C14 7 18 6 22.5 7 C22 12 19 14.5 15 15 L12 20 L9 15 "
                        "C5 14.5 2 12 1.5 7 C6 6 10 7 12 11 Z"},
    [SKULL] = {"skull",
               "M12 3 C21.5 3 22.5 14 16.5 16.5 L16.5 20.5 L7.5 20.5 L7.5 16.5 "
               "C1.5 14 2.5 3 12 3 Z M8.6 9 C5.6 9 5.6 13.8 8.6 13.8 C11.6 13.8 11.6 9 8.6 9 Z "
               "M15.4 9 C12.4 9 12.4 13.8 15.4 13.8 C18.4 13.8 18.4 9 15.4 9 Z"},
    [BOLT] = {"bolt", "M14.5 2 L5 13.5 L11 13.5 L9.5 22 L19 10.5 L13 10.5 Z"},
};

/* None is warm and bright: orange means a spawn, yellow a node, and red a chase. */
const Hue hues[HUE_COUNT] = {
    {"teal", 0xFF0F9394, 0xFF3CCFC4},  {"violet", 0xFF7D5BDB, 0xFFAE94FF},
    {"blue", 0xFF2B83D6, 0xFF5FB4FF},  {"pink", 0xFFC24FA8, 0xFFEB8AD4},
    {"green", 0xFF4B9A37, 0xFF8BD46C}, {"indigo", 0xFF5363C9, 0xFF8F9DFF},
    {"brown", 0xFF86603F, 0xFFC9A27C}, {"grey", 0xFF566072, 0xFFB4BDCE},
};

const Hue *type_hue(const RondaLevel *level, const RondaElement *type) {
    for (int i = 0; rn_value(type, RN_COLOUR) && i < HUE_COUNT; i++)
        if (strcmp(rn_string(type, RN_COLOUR), hues[i].name) == 0)
            return &hues[i];
    /* A painter asks for each enemy, so types far down a long list go by their ids' lengths. */
    size_t place = 0;
    RN_EACH (other, level, RN_KIND_ENEMY_TYPE)
        if (other == type || ++place > MOST_COUNTED)
            break;
    return &hues[(place > MOST_COUNTED ? strlen(rn_string(type, RN_ID)) : place) % HUE_COUNT];
}

static bool carries(const RondaLevel *level, const RondaElement *type, const char *kind) {
    RN_EACH_CHILD (carry, type, RN_KIND_CARRY) {
        const char *id = rn_string(carry, RN_CARRIED);
        const RondaElement *weapon = id ? rn_level_find(level, RN_KIND_WEAPON, id) : NULL;
        if (strcmp(rn_string(weapon, RN_WEAPON_KIND), kind) == 0)
            return true;
    }
    return false;
}

/* An imported type has little more than the name that its game gave it. */
static const Icon *icon_for_id(const char *id) {
    static const struct {
        const char *word;
        int icon;
    } words[] = {{"boss", CROWN}, {"camera", CAMERA}, {"dog", PAW},        {"wolf", PAW},
                 {"archer", BOW}, {"turret", BOW},    {"skeleton", SKULL}, {"zombie", SKULL}};
    for (const char *at = id; at && *at; at++)
        for (int i = 0;
             (at == id || !g_ascii_isalpha(at[-1]) || g_ascii_isupper(*at)) && i < RN_COUNT(words);
             i++)
            if (g_ascii_strncasecmp(at, words[i].word, strlen(words[i].word)) == 0)
                return &icons[words[i].icon];
    return NULL;
}

const Icon *type_icon(const RondaLevel *level, const RondaElement *type) {
    for (int i = 0; rn_value(type, RN_ICON) && i < ICON_COUNT; i++)
        if (strcmp(rn_string(type, RN_ICON), icons[i].name) == 0)
            return &icons[i];
    const char *moves = rn_string(type, RN_MOVES);
    if (rn_element_child(type, RN_KIND_PHASE))
        return &icons[CROWN];
    if (carries(level, type, "blast"))
        return &icons[BOLT];
    if (strcmp(moves, "fly") == 0)
        return &icons[WINGS];
    if (carries(level, type, "lunge"))
        return &icons[PAW];
    if (carries(level, type, "shot"))
        return &icons[BOW];
    const Icon *named = icon_for_id(rn_string(type, RN_ID));
    return named ? named : &icons[strcmp(moves, "none") == 0 ? CAMERA : SHIELD];
}
