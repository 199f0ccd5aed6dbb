/* What a brush or a patch is made of. A map does not hold its game's materials, so apart from
 * Quake II's flags there are only the names of textures to go by. */
#include "model/quake/contents.h"

enum {
    NAME_ROOM = 256,
};

/* Quake II's flags. */
enum {
    CONTENTS_SOLID = 1 << 0,
    CONTENTS_WINDOW = 1 << 1,
    CONTENTS_LIQUIDS = 7 << 3,
    CONTENTS_MIST = 1 << 6,
    CONTENTS_PLAYER_CLIP = 1 << 16,
    CONTENTS_MONSTER_CLIP = 1 << 17,
    CONTENTS_ORIGIN = 1 << 24,
    SURFACE_TRANSLUCENT = 3 << 4,
    SURFACE_HINT = 1 << 8,
    SURFACE_SKIP = 1 << 9,
};

/* The first pattern that fits counts. Each list ends with what all other textures are. */
typedef struct TextureRule {
    const char *pattern;
    QuakeContents contents;
} TextureRule;

/* With Half-Life's. Liquids start with a star, which no pattern can say. */
static const TextureRule quake_1[] = {
    {"clip", QUAKE_CLIP},         {"hint", QUAKE_MARKER},   {"hintskip", QUAKE_MARKER},
    {"trigger", QUAKE_MARKER},    {"origin", QUAKE_ORIGIN}, {"!*", QUAKE_LIQUID},
    {"aaatrigger", QUAKE_MARKER}, {NULL, QUAKE_SOLID},
};

static const TextureRule quake_2[] = {
    {"*/clip", QUAKE_CLIP},      {"*/clip_mon", QUAKE_CLIP}, {"*/hint", QUAKE_MARKER},
    {"*/trigger", QUAKE_MARKER}, {"*/skip", QUAKE_BLANK},    {"*/origin", QUAKE_ORIGIN},
    {"*water", QUAKE_LIQUID},    {"*water?", QUAKE_LIQUID},  {"*lava", QUAKE_LIQUID},
    {"*lava?", QUAKE_LIQUID},    {"*wter", QUAKE_LIQUID},    {"*/sewer?", QUAKE_LIQUID},
    {NULL, QUAKE_SOLID},
};

/* The folders "common" and "editor" of Quake III, Doom 3 and the Dark Mod. What is solid and not
 * drawn stops no sight, except caulk. */
static const TextureRule tools[] = {
    {"*caulk*", QUAKE_SOLID},
    {"origin", QUAKE_ORIGIN},
    {"trig*", QUAKE_MARKER},
    {"*hint*", QUAKE_MARKER},
    {"*portal", QUAKE_MARKER},
    {"donotenter*", QUAKE_MARKER},
    {"nodrop*", QUAKE_MARKER},
    {"lightgrid", QUAKE_MARKER},
    {"aasobstacle", QUAKE_MARKER},
    {"*water*", QUAKE_LIQUID},
    {"*liquid*", QUAKE_LIQUID},
    {"player*clip*", QUAKE_BLANK},
    {"botclip", QUAKE_BLANK},
    {"missileclip", QUAKE_BLANK},
    {"ik_clip", QUAKE_BLANK},
    {"cushion", QUAKE_BLANK},
    {"moveable_clip", QUAKE_BLANK},
    {"*clip*", QUAKE_CLIP},
    {"*nodrawsolid*", QUAKE_CLIP},
    {"collision*", QUAKE_CLIP},
    {"ladder*", QUAKE_CLIP},
    {"aassolid", QUAKE_CLIP},
    {"slick", QUAKE_CLIP},
    {"invisible", QUAKE_CLIP},
    {"nodraw*", QUAKE_BLANK},
    {"skip", QUAKE_BLANK},
    {"shadow*", QUAKE_BLANK},
    {"*gui*", QUAKE_BLANK},
    {NULL, QUAKE_SOLID},
};

static const TextureRule materials[] = {
    {"*liquids/*", QUAKE_LIQUID}, {"*water_source/*", QUAKE_LIQUID}, {"*sfx/*fog*", QUAKE_MARKER},
    {"*decals/*", QUAKE_BLANK},   {"*particles/*", QUAKE_BLANK},     {"*sfx/*ray*", QUAKE_BLANK},
    {"*sfx/*beam*", QUAKE_BLANK}, {"*sfx/*flame*", QUAKE_BLANK},     {"*sfx/*flare*", QUAKE_BLANK},
    {"*opaque*", QUAKE_SOLID},    {"*/glass/*", QUAKE_CLIP},         {NULL, QUAKE_SOLID},
};

static QuakeContents look_up(const TextureRule *rule, const char *name) {
    while (rule->pattern && !g_pattern_match_simple(rule->pattern, name))
        rule++;
    return rule->contents;
}

static QuakeContents contents_by_name(QuakeGame game, RnText texture) {
    char name[NAME_ROOM] = {0};
    for (size_t i = 0; i < MIN(texture.length, sizeof name - 1); i++)
        name[i] = g_ascii_isprint(texture.start[i]) ? g_ascii_tolower(texture.start[i]) : '_';
    const char *slash = strrchr(name, '/');
    if ((slash ? slash[1] : *name) == '*')
        return QUAKE_LIQUID;
    if (!slash)
        return look_up(quake_1, name);
    if (game == QUAKE_2 && !strstr(name, "liquids/"))
        return look_up(quake_2, name);
    return strstr(name, "common/") || strstr(name, "editor/") ? look_up(tools, slash + 1)
                                                              : look_up(materials, name);
}

static QuakeContents contents_of_face(QuakeGame game, const QuakeFace *face) {
    uint32_t flags = game <= QUAKE_2 ? face->contents : 0;
    uint32_t surface = game <= QUAKE_2 ? face->surface : 0;
    if (flags & CONTENTS_ORIGIN)
        return QUAKE_ORIGIN;
    if (flags & CONTENTS_MIST || surface & SURFACE_HINT)
        return QUAKE_MARKER;
    if (flags & CONTENTS_LIQUIDS)
        return QUAKE_LIQUID;
    if (flags & (CONTENTS_WINDOW | CONTENTS_MONSTER_CLIP))
        return QUAKE_CLIP;
    if (flags & CONTENTS_PLAYER_CLIP || surface & SURFACE_SKIP)
        return QUAKE_BLANK;
    QuakeContents named = contents_by_name(game, face->texture);
    if (named == QUAKE_SOLID || (named == QUAKE_LIQUID && flags & CONTENTS_SOLID))
        return surface & SURFACE_TRANSLUCENT ? QUAKE_CLIP : QUAKE_SOLID;
    return named;
}

static bool is_like(const QuakeFace *a, const QuakeFace *b) {
    return a->contents == b->contents && a->surface == b->surface &&
           a->texture.length == b->texture.length &&
           memcmp(a->texture.start, b->texture.start, a->texture.length) == 0;
}

/* The first Quake goes by one face alone. Its "skip" hides a face, and is solid by itself. In Quake
 * II, one face that can be seen through makes a window of the brush. */
QuakeContents quake_brush_contents(const QuakeMap *map, const QuakeBrush *brush) {
    const QuakeFace *faces = map->faces.items + brush->faces.first;
    QuakeContents contents = QUAKE_BLANK;
    bool is_window = false;
    for (int i = 0; i < brush->faces.count; i++) {
        if (i && is_like(&faces[i - 1], &faces[i]))
            continue;
        QuakeContents own = contents_of_face(map->game, &faces[i]);
        if (map->game == QUAKE_1 && !rn_text_is(faces[i].texture, "skip"))
            return own;
        contents = MAX(contents, own);
        is_window |= map->game == QUAKE_2 && own == QUAKE_CLIP;
    }
    return is_window && contents == QUAKE_SOLID ? QUAKE_CLIP : contents;
}

/* A sheet holds no liquid. */
QuakeContents quake_patch_contents(const QuakeMap *map, const QuakePatch *patch) {
    QuakeContents contents = contents_by_name(map->game, patch->texture);
    return contents <= QUAKE_SOLID ? contents : QUAKE_BLANK;
}
