/* Reading and writing the fields of the C API's structs as Godot's values. */
#include "world.h"

#include <string.h>

#define AT(type, data, offset) (*(type *)((char *)(data) + (offset)))

int words_find(const GdWords *words, const char *word, const char *what) {
    for (int i = 0; i < words->count; i++)
        if (strcmp(words->items[i], word) == 0)
            return i;
    const char *known = words->items[0];
    for (int i = 1; i < words->count; i++)
        known = gd_format("%s, %s", known, words->items[i]);
    gd_fail(gd_format("there is no %s “%s”; there are: %s", what, word, known));
    return -1;
}

static RondaPoint read_point(const GdField *field, const void *data) {
    return at_height(AT(RondaVector, data, field->offset),
                     field->height ? AT(double, data, field->height) : 0);
}

GdValue field_read(GdWorld *world, const GdSpace *space, const GdField *field, const void *data) {
    size_t offset = field->offset;
    switch (field->kind) {
    case GD_FIELD_FLAG:
        return gd_bool(AT(bool, data, offset));
    case GD_FIELD_INT32:
        return gd_int(AT(int32_t, data, offset));
    case GD_FIELD_INT64:
        return gd_int(AT(int64_t, data, offset));
    case GD_FIELD_NUMBER:
        return gd_float(AT(double, data, offset));
    case GD_FIELD_LENGTH:
        return gd_float(space_length_out(space, AT(double, data, offset)));
    case GD_FIELD_TEXT:
        return gd_text(AT(const char *, data, offset));
    case GD_FIELD_WORD:
        return gd_text(field->words->items[AT(int, data, offset)]);
    case GD_FIELD_BYTE_WORD:
        return gd_text(field->words->items[AT(uint8_t, data, offset)]);
    case GD_FIELD_POINT:
        return space_point_out(space, read_point(field, data),
                               field->layer ? AT(const char *, data, field->layer) : space->layer);
    case GD_FIELD_OFFSET:
        return space_offset_out(space, read_point(field, data));
    case GD_FIELD_NORMAL:
        return space_normal_out(space, read_point(field, data));
    case GD_FIELD_ELEMENT:
        return element_new(world->loaded, AT(const RondaElement *, data, offset));
    case GD_FIELD_ENEMY:
        return nodes_enemy(world, AT(RondaEnemy, data, offset));
    }
    return GD_NULL;
}

static void write_point(const GdField *field, RondaPoint point, void *data) {
    AT(RondaVector, data, field->offset) = on_plan(point);
    if (field->height)
        AT(double, data, field->height) = point.z;
}

/* Text may be given as a number or a flag, as a setting's value is, or as an enemy's node. */
static bool take_text(GdValue *value) {
    const GdEnemy *enemy = gd_instance(*value, &enemy_hooks);
    GDExtensionVariantType type = gd_type(*value);
    if (enemy)
        *value = enemy->id;
    else if (type == GD_TYPE(FLOAT))
        *value = GD_STATIC("JSON", "stringify", *value, gd_text(""), gd_bool(false), gd_bool(true));
    return enemy || type == GD_TYPE(FLOAT) || type == GD_TYPE(INT) || type == GD_TYPE(BOOL) ||
           gd_convert(value, GD_TYPE(STRING));
}

static bool refuse(const GdField *field, const char *wanted, GdValue value) {
    return gd_fail(gd_format("“%s” must be %s, not “%s”", field->name, wanted, gd_to_text(value)));
}

bool field_write(const GdSpace *space, const GdField *field, GdValue value, void *data) {
    size_t offset = field->offset;
    if (field->given)
        AT(bool, data, field->given) = true;
    switch (field->kind) {
    case GD_FIELD_FLAG:
        if (!gd_convert(&value, GD_TYPE(BOOL)))
            return refuse(field, "true or false", value);
        AT(bool, data, offset) = gd_to_bool(value);
        return true;
    case GD_FIELD_INT32:
    case GD_FIELD_INT64:
        if (!gd_convert(&value, GD_TYPE(INT)))
            return refuse(field, "a whole number", value);
        if (field->kind == GD_FIELD_INT32)
            AT(int32_t, data, offset) = (int32_t)gd_to_int(value);
        else
            AT(int64_t, data, offset) = gd_to_int(value);
        return true;
    case GD_FIELD_NUMBER:
    case GD_FIELD_LENGTH:
        if (!gd_convert(&value, GD_TYPE(FLOAT)))
            return refuse(field, "a number", value);
        AT(double, data, offset) = field->kind == GD_FIELD_LENGTH
                                       ? space_length_in(space, gd_to_float(value))
                                       : gd_to_float(value);
        return true;
    case GD_FIELD_TEXT:
        if (!take_text(&value))
            return refuse(field, "a String", value);
        AT(const char *, data, offset) = gd_to_text(value);
        return true;
    case GD_FIELD_WORD:
        AT(int, data, offset) = words_find(field->words, gd_to_text(value), field->name);
        return AT(int, data, offset) >= 0;
    case GD_FIELD_POINT:
    case GD_FIELD_OFFSET:
        if (!gd_convert(&value, space->is_3d ? GD_TYPE(VECTOR3) : GD_TYPE(VECTOR2)))
            return refuse(field, space->is_3d ? "a Vector3" : "a Vector2", value);
        write_point(field,
                    field->kind == GD_FIELD_POINT ? space_point_in(space, value)
                                                  : space_offset_in(space, value),
                    data);
        if (field->layer && !AT(const char *, data, field->layer))
            AT(const char *, data, field->layer) = space_nearest_lane(space, value);
        return true;
    default:
        return gd_fail(gd_format("“%s” cannot be set", field->name));
    }
}

const GdField *form_find(const GdForm *form, const GdSpace *space, const char *name) {
    const GdField *fields = form->fields[space->is_3d];
    const char *names[64] = {0};
    GdWords words = {names, 0};
    for (; fields[words.count].name; words.count++)
        names[words.count] = fields[words.count].name;
    int index = words_find(&words, name, "field");
    return index < 0 ? NULL : &fields[index];
}

bool form_fill(const GdForm *form, const GdSpace *space, GdValue dictionary, void *data,
               uint32_t *numbers) {
    GdValue names = GD_ASK(dictionary, "keys"), values = GD_ASK(dictionary, "values");
    for (int64_t i = 0, count = gd_size(names); i < count; i++) {
        const GdField *field = form_find(form, space, gd_to_text(gd_item(names, i)));
        if (!field || !field_write(space, field, gd_item(values, i), data))
            return false;
        *numbers |= field->numbers;
    }
    return true;
}

static void note_change(void *self, int property) {
    ((GdRecord *)self)->changed |= UINT64_C(1) << property;
}

const GdHooks record_hooks = {sizeof(GdRecord), .changed = note_change};

GdValue record_new(GdWorld *world, const GdSpace *space, const GdForm *form, const void *data) {
    GdValue object = gd_new(form->classes[space->is_3d]);
    GdValue *value = ((GdInstance *)gd_instance(object, &record_hooks))->values;
    for (const GdField *field = form->fields[space->is_3d]; field->name; field++)
        gd_keep(value++, field_read(world, space, field, data));
    return object;
}

GdValue record_list(GdWorld *world, const GdSpace *space, const GdForm *form, const void *data,
                    int32_t count) {
    GdValue list = gd_array_of(form->classes[world->instance.class->is_3d]);
    for (int32_t i = 0; i < count; i++)
        GD_CALL(list, "append",
                record_new(world, space, form, (const char *)data + i * form->size));
    return list;
}

bool record_store(GdValue object, const GdSpace *space, const GdForm *form, void *data) {
    const GdRecord *record = gd_instance(object, &record_hooks);
    const GdField *fields = form->fields[space->is_3d];
    for (int i = 0; fields[i].name; i++)
        if (record->changed >> i & 1 &&
            !field_write(space, &fields[i], record->instance.values[i], data))
            return false;
    return true;
}
