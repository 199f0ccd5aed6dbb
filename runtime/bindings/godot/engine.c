/* Godot's values and methods, as C can use them. */
#include "engine.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

GdInterface godot;

static GDExtensionVariantFromTypeConstructorFunc wrappers[GD_TYPE(VARIANT_MAX)];
static GDExtensionTypeFromVariantConstructorFunc unwrappers[GD_TYPE(VARIANT_MAX)];

/* Something that a scope frees. */
typedef struct GdTemporary {
    GdValue value;
    void *block;
} GdTemporary;

/* Levels may be loaded on any thread. */
static _Thread_local struct {
    GdTemporary *items;
    size_t count;
    size_t room;
} temporaries;

bool gd_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library) {
    bool found = true;
#define GD_FIND(name, type)                                                                        \
    found &= (godot.name = (GDExtensionInterface##type)(void (*)(void))find(#name)) != NULL;
    GD_INTERFACE(GD_FIND)
    godot.library = library;
    for (int type = GD_TYPE(BOOL); found && type < GD_TYPE(VARIANT_MAX); type++) {
        wrappers[type] = godot.get_variant_from_type_constructor(type);
        unwrappers[type] = godot.get_variant_to_type_constructor(type);
    }
    return found;
}

static void *or_abort(void *block) {
    if (!block) {
        gd_fail("out of memory");
        abort();
    }
    return block;
}

void *gd_allocate(size_t count, size_t size) {
    return or_abort(calloc(count ? count : 1, size));
}

void *gd_reallocate(void *block, size_t count, size_t size) {
    return or_abort(realloc(block, (count ? count : 1) * size));
}

static void defer(GdTemporary temporary) {
    if (temporaries.count == temporaries.room) {
        temporaries.room = 2 * temporaries.room + 16;
        temporaries.items = gd_reallocate(temporaries.items, temporaries.room, sizeof temporary);
    }
    temporaries.items[temporaries.count++] = temporary;
}

static bool owns_memory(GDExtensionVariantType type) {
    return type == GD_TYPE(STRING) || type > GD_TYPE(VECTOR3I);
}

static GdValue for_scope(GdValue value) {
    if (owns_memory(gd_type(value)))
        defer((GdTemporary){value});
    return value;
}

size_t gd_enter(void) {
    return temporaries.count;
}

/* Freeing a value may free an object, which enters and leaves a scope of its own. */
void gd_leave(size_t scope) {
    while (temporaries.count > scope) {
        GdTemporary last = temporaries.items[--temporaries.count];
        godot.variant_destroy(&last.value);
        free(last.block);
    }
    if (!scope) {
        free(temporaries.items);
        temporaries.items = NULL;
        temporaries.room = 0;
    }
}

void *gd_scratch(size_t count, size_t size) {
    void *block = gd_allocate(count, size);
    defer((GdTemporary){.block = block});
    return block;
}

void gd_keep(GdValue *slot, GdValue value) {
    GdValue former = *slot;
    godot.variant_new_copy(slot, &value);
    godot.variant_destroy(&former);
}

GdValue gd_hold(GdValue value) {
    GdValue copy;
    godot.variant_new_copy(&copy, &value);
    return for_scope(copy);
}

GdValue gd_wrap(GDExtensionVariantType type, const void *native) {
    GdValue value;
    wrappers[type](&value, (void *)native);
    return for_scope(value);
}

void gd_unwrap(GdValue value, GDExtensionVariantType type, void *native) {
    unwrappers[type](native, &value);
}

GdValue gd_bool(bool flag) {
    return gd_wrap(GD_TYPE(BOOL), &flag);
}

GdValue gd_int(int64_t number) {
    return gd_wrap(GD_TYPE(INT), &number);
}

GdValue gd_float(double number) {
    return gd_wrap(GD_TYPE(FLOAT), &number);
}

/* The value takes a reference of its own to the characters. */
static GdValue wrap_and_free(GDExtensionVariantType type, GdName *native) {
    GdValue value = gd_wrap(type, native);
    godot.variant_get_ptr_destructor(type)(native);
    return value;
}

GdValue gd_text(const char *text) {
    GdName string;
    godot.string_new_with_utf8_chars(&string, text ? text : "");
    return wrap_and_free(GD_TYPE(STRING), &string);
}

GdValue gd_object(GDExtensionObjectPtr object) {
    return object ? gd_wrap(GD_TYPE(OBJECT), &object) : GD_NULL;
}

GdValue gd_object_with(GDObjectInstanceID id) {
    return gd_object(godot.object_get_instance_from_id(id));
}

static GdValue construct(GDExtensionVariantType type, const GdValue *from) {
    GdValue value = GD_NULL;
    GDExtensionCallError error;
    godot.variant_construct(type, &value, (const void *[]){from}, from != NULL, &error);
    return for_scope(value);
}

GdValue gd_empty(GDExtensionVariantType type) {
    return construct(type, NULL);
}

static void *inside(GdValue *value) {
    return godot.variant_get_ptr_internal_getter(gd_type(*value))(value);
}

GdValue gd_array_of(const char *class_name) {
    GdValue array = gd_empty(GD_TYPE(ARRAY));
    godot.array_set_typed(inside(&array), GD_TYPE(OBJECT), gd_name(class_name), &GD_NULL);
    return array;
}

GdValue gd_bytes(size_t size, uint8_t **bytes) {
    GdValue array = gd_empty(GD_TYPE(PACKED_BYTE_ARRAY));
    GD_CALL(array, "resize", gd_int((int64_t)size));
    *bytes = size ? or_abort(godot.packed_byte_array_operator_index(inside(&array), 0)) : NULL;
    return array;
}

GDExtensionVariantType gd_type(GdValue value) {
    return godot.variant_get_type(&value);
}

bool gd_equal(GdValue a, GdValue b) {
    return godot.variant_hash_compare(&a, &b);
}

bool gd_convert(GdValue *value, GDExtensionVariantType type) {
    if (type == GD_TYPE(NIL) || gd_type(*value) == type)
        return true;
    if (!godot.variant_can_convert_strict(gd_type(*value), type))
        return false;
    *value = construct(type, value);
    return true;
}

bool gd_to_bool(GdValue value) {
    bool flag;
    gd_unwrap(value, GD_TYPE(BOOL), &flag);
    return flag;
}

int64_t gd_to_int(GdValue value) {
    int64_t number;
    gd_unwrap(value, GD_TYPE(INT), &number);
    return number;
}

double gd_to_float(GdValue value) {
    double number;
    gd_unwrap(value, GD_TYPE(FLOAT), &number);
    return number;
}

const char *gd_to_text(GdValue value) {
    GdName string = {0};
    godot.variant_stringify(&value, &string);
    GDExtensionInt length = godot.string_to_utf8_chars(&string, NULL, 0);
    char *text = gd_scratch((size_t)length + 1, 1);
    godot.string_to_utf8_chars(&string, text, length);
    godot.variant_get_ptr_destructor(GD_TYPE(STRING))(&string);
    return text;
}

GDExtensionObjectPtr gd_to_object(GdValue value) {
    return gd_type(value) == GD_TYPE(OBJECT)
               ? godot.object_get_instance_from_id(godot.variant_get_object_instance_id(&value))
               : NULL;
}

const uint8_t *gd_to_bytes(GdValue value, size_t *size) {
    *size = (size_t)gd_size(value);
    return *size ? godot.packed_byte_array_operator_index_const(inside(&value), 0)
                 : (const uint8_t *)"";
}

/* The characters belong to a value of the scope, and this only borrows them. */
static GdName *borrow(GdValue value) {
    return memcpy(gd_scratch(1, sizeof(GdName)), inside(&value), sizeof(GdName));
}

GdName *gd_name(const char *text) {
    GdName name;
    godot.string_name_new_with_utf8_chars(&name, text ? text : "");
    return borrow(wrap_and_free(GD_TYPE(STRING_NAME), &name));
}

GdName *gd_string(const char *text) {
    return borrow(gd_text(text));
}

GdValue gd_call(GdValue self, const char *method, const GdValue *arguments, int count) {
    const void *pointers[8];
    for (int i = 0; i < count; i++)
        pointers[i] = &arguments[i];
    GdName name;
    GdValue result;
    GDExtensionCallError error;
    godot.string_name_new_with_utf8_chars(&name, method);
    godot.variant_call(&self, &name, pointers, count, &result, &error);
    godot.variant_get_ptr_destructor(GD_TYPE(STRING_NAME))(&name);
    if (error.error != GDEXTENSION_CALL_OK)
        gd_fail(gd_format("the call of “%s” on %s failed", method, gd_to_text(self)));
    return for_scope(result);
}

GdValue gd_singleton(const char *name) {
    return gd_object(godot.global_get_singleton(gd_name(name)));
}

GdValue gd_new(const char *class_name) {
    return GD_CALL(gd_singleton("ClassDB"), "instantiate", gd_text(class_name));
}

bool gd_in_editor(void) {
    return gd_to_bool(GD_ASK(gd_singleton("Engine"), "is_editor_hint"));
}

int64_t gd_size(GdValue array) {
    return gd_to_int(GD_ASK(array, "size"));
}

GdValue gd_item(GdValue array, int64_t index) {
    return GD_CALL(array, "get", gd_int(index));
}

const char *gd_format(const char *format, ...) {
    va_list arguments, again;
    va_start(arguments, format);
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    char *text = gd_scratch(size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    va_end(arguments);
    return text;
}

bool gd_fail(const char *message) {
    godot.print_error(message, "Ronda", "addons/ronda", 0, true);
    return false;
}
