/* Which properties of enemies and waypoints are settings, and which stay the game's own. */
#include "import/fields.h"

#include "base/i18n.h"
#include "import/choices.h"
#include "import/words.h"

enum {
    FIELD_LIMIT = 1000, /* Listed for the designer. Further ones are taken all the same. */
};

/* Names are compared by their letters alone. */
static const struct {
    RnAttribute attribute;
    const char *names;
} settings[] = {
    {RN_WAIT, "wait waittime pause pausetime"},
    {RN_WAIT_MAX, "waitmax maxwait"},
    {RN_FACING, "facing angle"},
    {RN_PACE, "pace"},
    {RN_SPEED, "speed movespeed walkspeed patrolspeed"},
    {RN_SIGHT_RANGE, "sightrange visionrange viewrange viewdistance sightdistance visiondistance"},
    {RN_SIGHT_ANGLE, "sightangle fov visionangle viewangle"},
};

/* A `direction` that is a number is as often 1 or -1, or an index, as it is an angle. */
RnAttribute fields_guess(const MapProperty *property) {
    char letters[24] = "";
    size_t length = 0;
    for (const char *c = property->name; *c && length + 1 < sizeof letters; c++)
        if (!strchr(" _-", *c))
            letters[length++] = g_ascii_isalpha(*c) ? g_ascii_tolower(*c) : 'q';
    for (int i = 0; i < RN_COUNT(settings); i++)
        if (words_include(letters, settings[i].names))
            return settings[i].attribute;
    bool may_face = words_include(property->name, "direction dir facing face orientation look") ||
                    words_in(property->name) & SAYS_ENEMY;
    return may_face && words_direction(property->value, &(double){0}) ? RN_FACING
                                                                      : RN_ATTRIBUTE_COUNT;
}

/* For a number that makes no sense in Ronda's units, the factor of the likeliest other one; else 1.
 */
static double likely_factor(const Map *map, RnAttribute attribute, double number) {
    double cell = MIN(map->cell, 24);
    if ((attribute == RN_SPEED && number < cell / 2) ||
        (attribute == RN_SIGHT_RANGE && number < 1.5 * cell))
        return map->cell;
    if ((attribute == RN_WAIT || attribute == RN_WAIT_MAX) && number >= 200)
        return 0.001;
    return attribute == RN_SIGHT_ANGLE && number < 2 * G_PI ? 57.296 : 1;
}

static ImportField *list_field(Map *map, const MapProperty *property) {
    GPtrArray *fields = map->import->fields;
    for (guint i = 0; i < fields->len; i++)
        if (g_ascii_strcasecmp(((ImportField *)fields->pdata[i])->name, property->name) == 0)
            return fields->pdata[i];
    if (fields->len == FIELD_LIMIT || !g_utf8_validate(property->name, -1, NULL) ||
        !*property->name || strchr(property->name, '\n'))
        return NULL;
    ImportField field = {g_strdup(property->name), g_utf8_make_valid(property->value, -1),
                         .setting = RN_ATTRIBUTE_COUNT, .factor = 1};
    g_ptr_array_add(fields, g_memdup2(&field, sizeof field));
    return fields->pdata[fields->len - 1];
}

static const char *option_for(Map *map, const MapProperty *property, RnAttribute attribute,
                              double factor) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    g_autofree char *quoted =
        g_shell_quote(map_printf(map, "%s=%s*%s", property->name, rn_attributes[attribute].name,
                                 g_ascii_formatd(digits, sizeof digits, "%g", factor)));
    return map_printf(map, "--field %s", quoted);
}

static bool read_value(RnAttribute attribute, const char *text, double factor, double *number) {
    if (attribute == RN_FACING && words_direction(text, number))
        return true;
    if (rn_attributes[attribute].type == RN_TYPE_FLAG) {
        *number = words_affirm(text);
        return true;
    }
    if (!map_number(text, number))
        return false;
    *number = factor == 1 ? *number : round(*number * factor * 1e6) / 1e6;
    return true;
}

/* Returns whether it was set. */
static bool set(Draft *draft, const MapObject *object, const MapProperty *property,
                RondaElement *node, ImportField how) {
    Map *map = draft->map;
    double number = 0;
    bool is_read = read_value(how.setting, property->value, how.factor, &number);
    double factor = is_read && !how.is_chosen ? likely_factor(map, how.setting, number) : 1;
    if (factor != 1 && number > 0) {
        map_advise(map, IMPORT_WARNING, option_for(map, property, how.setting, factor),
                   _("“%s” seems not to be in pixels, seconds or degrees, so it stays a property."),
                   property->name);
        return false;
    }
    if (!is_read || factor != 1 || !draft_set_number(draft, node, how.setting, number)) {
        if (*property->value)
            map_warn(map, map->path, object->line,
                     _("“%s” cannot be “%s” here, so it stays a property"), property->name,
                     property->value);
        return false;
    }
    if (!how.is_chosen && how.setting == RN_FACING && map_number(property->value, &number) &&
        fmod(number, 180) != 0)
        map_advise(map, IMPORT_GUESSED, option_for(map, property, RN_FACING, -1),
                   _("Read “%s” as degrees clockwise from the right."), property->name);
    return true;
}

void fields_take(Draft *draft, const MapObject *object, const MapProperty *property,
                 RondaElement *node, RondaElement *spawn, RnAttribute guess) {
    Map *map = draft->map;
    ImportField how = {.setting = guess, .factor = 1};
    how.is_chosen = choices_for_field(map, property->name, &how.setting, &how.factor);
    RondaElement *holder = how.setting < RN_ATTRIBUTE_COUNT ? node : NULL;
    if (holder && rn_attributes[how.setting].traits & RN_SPAWN_ONLY)
        holder = rn_flag(spawn, RN_SPAWN) && !rn_value(spawn, how.setting) ? spawn : NULL;
    bool is_set = holder && set(draft, object, property, holder, how);
    if (!is_set)
        draft_add_property(draft, node, property);

    ImportField *field = property->is_link ? NULL : list_field(map, property);
    if (!field)
        return;
    field->count++;
    field->is_chosen = how.is_chosen;
    field->factor = how.factor;
    field->setting = is_set || how.is_chosen ? how.setting : field->setting;
}
