/* Reading an input that changes a setting: what it is on, which setting, and its value. */
#include "base/error.h"
#include "base/number.h"
#include "level/parse.h"
#include "world/world.h"

static bool read_kind(const RondaInput *given, RnTweak *tweak, RondaError *error) {
    bool is_enemy = !given->kind || !*given->kind;
    RnKind kind = is_enemy ? RN_KIND_COUNT : rn_kind_named(given->kind);
    tweak->kind = (int32_t)kind;
    return is_enemy || rn_kind_is_tweakable(kind) ||
           rn_fail(error, RONDA_ERROR_NOT_A_CHOICE, "kind", given->kind,
                   "enemy-type, weapon, node, defaults");
}

static bool read_value(const RondaInput *given, RnTweak *tweak, RondaError *error) {
    RnKind holder = tweak->kind == RN_KIND_WEAPON ? RN_KIND_WEAPON : RN_KIND_NODE;
    const char *name = given->setting ? given->setting : "";
    RnAttribute setting = rn_attribute_named(holder, name);
    if (setting == RN_ATTRIBUTE_COUNT)
        return rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "setting", name);
    if (!rn_is_tweakable(setting))
        return rn_fail(error, RONDA_ERROR_FIXED_SETTING, name);
    tweak->setting = (int32_t)setting;
    RnNumberText amount = rn_number_text(given->amount);
    return rn_setting_parse(setting, rn_text(given->value ? given->value : amount.text),
                            &tweak->value, error);
}

bool rn_tweak_read(const RondaLevel *level, const RondaInput *given, RnTweak *tweak,
                   RondaError *error) {
    *tweak = (RnTweak){0};
    if (!read_kind(given, tweak, error) || !read_value(given, tweak, error))
        return false;
    if (tweak->kind == RN_KIND_COUNT || tweak->kind == RN_KIND_DEFAULTS)
        return true;
    const RondaElement *element = rn_level_find(level, (RnKind)tweak->kind, given->name);
    tweak->subject = rn_symbol(element, RN_ID);
    return (element && (element->kind != RN_KIND_NODE || rn_flag(element, RN_SPAWN))) ||
           rn_fail(error, RONDA_ERROR_UNKNOWN_NAME, "target", given->name ? given->name : "");
}
