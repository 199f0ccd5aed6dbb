/* Changed settings in a snapshot. They go by name, since the table's numbers may change. */
#include "world/snapshot.h"

static bool is_in_range(RnAttribute setting, double value) {
    const RnAttributeRow *row = &rn_attributes[setting];
    int choices = 0;
    while (row->choices && row->choices[choices])
        choices++;
    return row->type == RN_TYPE_CHOICE ? value >= 0 && value < choices
           : row->type == RN_TYPE_FLAG ? value == 0 || value == 1
                                       : value >= row->least && value <= row->most;
}

static bool is_sound(const RondaWorld *world, const RnTweak *tweak) {
    bool on_enemy = tweak->kind == RN_KIND_COUNT;
    return (on_enemy ? rn_is_seated(world, tweak->subject)
                     : rn_kind_is_tweakable((RnKind)tweak->kind)) &&
           tweak->setting != RN_ATTRIBUTE_COUNT && rn_is_tweakable((RnAttribute)tweak->setting) &&
           is_in_range((RnAttribute)tweak->setting, tweak->value);
}

static bool patch_tweak(RnPatch *patch, RnTweak *tweak) {
    const RondaLevel *level = patch->world->level;
    bool kept = tweak->kind == RN_KIND_DEFAULTS;
    if (tweak->kind == RN_KIND_COUNT) {
        bool seated = tweak->subject < patch->saved_seat_count;
        tweak->subject = seated ? patch->seats[tweak->subject] : RN_NONE;
        kept = tweak->subject != RN_NONE;
    } else if (!kept) {
        kept = rn_level_find(level, (RnKind)tweak->kind,
                             rn_symbols_string(&level->symbols, tweak->subject));
    }
    return kept;
}

bool rn_code_tweak(RnSnapshot *snapshot, RnTweak *tweak, int32_t queued) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    const char *kind = codec->in || tweak->kind == RN_KIND_COUNT ? "" : rn_kinds[tweak->kind].name;
    const char *setting = codec->in ? "" : rn_attributes[tweak->setting].name;
    RnRecord outer = rn_item_open(codec);
    rn_code_text(codec, &kind);
    rn_code_text(codec, &setting);
    if (*kind)
        rn_code_symbol(snapshot, &tweak->subject);
    else
        rn_code_count(codec, tweak->subject, INT32_MAX);
    rn_code_real(codec, tweak->value, 0);
    rn_item_close(codec, outer);
    if (!codec->in)
        return true;
    tweak->kind = (int32_t)rn_kind_named(kind);
    tweak->setting = (int32_t)rn_attribute_named(RN_KIND_NODE, setting);
    if (snapshot->patch && !patch_tweak(snapshot->patch, tweak)) {
        rn_patch_tell(snapshot->patch, RONDA_CHANGE_DROPPED, "setting", setting);
        return false;
    }
    return rn_code_require(codec, is_sound(snapshot->world, tweak)) &&
           rn_code_allocated(snapshot,
                             rn_tweaks_reserve(&world->tweaks, &world->minds, *tweak, queued));
}

/* Counts those in force; with `writing`, saves them too. */
static int32_t list_tweaks(RnSnapshot *snapshot, bool writing) {
    RondaWorld *world = snapshot->world;
    int32_t count = world->tweaks.shared.count;
    for (int32_t i = 0; writing && i < count; i++)
        rn_code_tweak(snapshot, &world->tweaks.shared.items[i], 0);
    for (int32_t seat = 0; world->tweaks.own && seat < snapshot->world->riding.count; seat++) {
        const RnOwnArchetype *own = rn_own_archetype(&world->tweaks, &world->minds, seat);
        bool stands = own && world->minds.field.bodies.items[seat].present;
        for (int32_t i = 0; stands && i < RN_SETTING_COUNT; i++) {
            RnTweak tweak = {RN_KIND_COUNT, seat, RN_SPEED + i, own->values[i]};
            count += !isnan(tweak.value);
            if (writing && !isnan(tweak.value))
                rn_code_tweak(snapshot, &tweak, 0);
        }
    }
    return count;
}

void rn_code_tweaks(RnSnapshot *snapshot) {
    RnCodec *codec = &snapshot->codec;
    RondaWorld *world = snapshot->world;
    int32_t count = codec->in ? 0 : list_tweaks(snapshot, false);
    rn_code_count(codec, count, INT32_MAX);
    if (!codec->in) {
        list_tweaks(snapshot, true);
        return;
    }
    world->tweaks.resuming = true;
    for (int32_t i = 0; i < count && !codec->failed; i++) {
        RnTweak tweak;
        if (rn_code_tweak(snapshot, &tweak, 0))
            rn_tweaks_apply(&world->tweaks, &world->minds, tweak);
    }
    world->tweaks.resuming = false;
    if (count) /* A pacing decides the facing. */
        rn_riding_resume(&snapshot->world->riding);
}
