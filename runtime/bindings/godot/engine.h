/* Godot's values and methods, as C can use them.
 *
 *     GdValue child = GD_CALL(node, "get_child", gd_int(0));
 *
 * Nothing here is freed by hand. A value or a string lasts until the scope that it was made in is
 * left, and each call from the engine is a scope. `gd_keep` makes a copy that lasts. */
#pragma once

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define GD_TYPE(name) GDEXTENSION_VARIANT_TYPE_##name
#define GD_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

/* A Variant, in a Godot of single precision. All zeros is null. */
typedef struct GdValue {
    uint64_t words[3];
} GdValue;

#define GD_NULL ((GdValue){{0}})

/* A String or a StringName, as the interface takes them. */
typedef struct GdName {
    void *data;
} GdName;

/* The part of the interface that is used, each function with its type. */
#define GD_INTERFACE(EACH)                                                                         \
    EACH(array_set_typed, ArraySetTyped)                                                           \
    EACH(classdb_construct_object2, ClassdbConstructObject2)                                       \
    EACH(classdb_get_method_bind, ClassdbGetMethodBind)                                            \
    EACH(classdb_register_extension_class4, ClassdbRegisterExtensionClass4)                        \
    EACH(classdb_register_extension_class_integer_constant,                                        \
         ClassdbRegisterExtensionClassIntegerConstant)                                             \
    EACH(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod)             \
    EACH(classdb_register_extension_class_property, ClassdbRegisterExtensionClassProperty)         \
    EACH(classdb_register_extension_class_signal, ClassdbRegisterExtensionClassSignal)             \
    EACH(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass)                      \
    EACH(editor_add_plugin, EditorAddPlugin)                                                       \
    EACH(editor_remove_plugin, EditorRemovePlugin)                                                 \
    EACH(get_variant_from_type_constructor, GetVariantFromTypeConstructor)                         \
    EACH(get_variant_to_type_constructor, GetVariantToTypeConstructor)                             \
    EACH(global_get_singleton, GlobalGetSingleton)                                                 \
    EACH(object_get_instance_binding, ObjectGetInstanceBinding)                                    \
    EACH(object_get_instance_from_id, ObjectGetInstanceFromId)                                     \
    EACH(object_get_instance_id, ObjectGetInstanceId)                                              \
    EACH(object_method_bind_ptrcall, ObjectMethodBindPtrcall)                                      \
    EACH(object_set_instance, ObjectSetInstance)                                                   \
    EACH(object_set_instance_binding, ObjectSetInstanceBinding)                                    \
    EACH(packed_byte_array_operator_index, PackedByteArrayOperatorIndex)                           \
    EACH(packed_byte_array_operator_index_const, PackedByteArrayOperatorIndexConst)                \
    EACH(print_error, PrintError)                                                                  \
    EACH(ref_set_object, RefSetObject)                                                             \
    EACH(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars)                              \
    EACH(string_new_with_utf8_chars, StringNewWithUtf8Chars)                                       \
    EACH(string_to_utf8_chars, StringToUtf8Chars)                                                  \
    EACH(variant_call, VariantCall)                                                                \
    EACH(variant_can_convert_strict, VariantCanConvertStrict)                                      \
    EACH(variant_construct, VariantConstruct)                                                      \
    EACH(variant_destroy, VariantDestroy)                                                          \
    EACH(variant_get_object_instance_id, VariantGetObjectInstanceId)                               \
    EACH(variant_get_ptr_destructor, VariantGetPtrDestructor)                                      \
    EACH(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc)                            \
    EACH(variant_get_type, VariantGetType)                                                         \
    EACH(variant_hash_compare, VariantHashCompare)                                                 \
    EACH(variant_new_copy, VariantNewCopy)                                                         \
    EACH(variant_stringify, VariantStringify)

typedef struct GdInterface {
#define GD_MEMBER(name, type) GDExtensionInterface##type name;
    GD_INTERFACE(GD_MEMBER)
    GDExtensionClassLibraryPtr library;
} GdInterface;

extern GdInterface godot;

/* False in a Godot that lacks some of the interface. */
bool gd_connect(GDExtensionInterfaceGetProcAddress find, GDExtensionClassLibraryPtr library);

/* As the engine's own allocations do, these end the program when memory runs out. */
void *gd_allocate(size_t count, size_t size);
void *gd_reallocate(void *block, size_t count, size_t size);

size_t gd_enter(void);
void gd_leave(size_t scope);

/* Zeroed memory, for the scope. */
void *gd_scratch(size_t count, size_t size);

/* Replaces a lasting value. Keep GD_NULL to free it. */
void gd_keep(GdValue *slot, GdValue value);

/* A copy that lasts for the scope, whatever becomes of the original. */
GdValue gd_hold(GdValue value);

/* Between a value and its type's own layout. `gd_unwrap` overwrites without freeing. */
GdValue gd_wrap(GDExtensionVariantType type, const void *native);
void gd_unwrap(GdValue value, GDExtensionVariantType type, void *native);

GdValue gd_bool(bool flag);
GdValue gd_int(int64_t number);
GdValue gd_float(double number);
GdValue gd_text(const char *text); /* NULL is "". */
GdValue gd_object(GDExtensionObjectPtr object);
GdValue gd_object_with(GDObjectInstanceID id); /* Null once it has been freed. */
GdValue gd_empty(GDExtensionVariantType type);
GdValue gd_array_of(const char *class_name);

/* A PackedByteArray, with `*bytes` pointing into it. */
GdValue gd_bytes(size_t size, uint8_t **bytes);

GDExtensionVariantType gd_type(GdValue value);
bool gd_equal(GdValue a, GdValue b);

/* Converts as a call from GDScript would. False if that would be an error. */
bool gd_convert(GdValue *value, GDExtensionVariantType type);

bool gd_to_bool(GdValue value);
int64_t gd_to_int(GdValue value);
double gd_to_float(GdValue value);
const char *gd_to_text(GdValue value);
GDExtensionObjectPtr gd_to_object(GdValue value); /* NULL for anything but a living object. */
const uint8_t *gd_to_bytes(GdValue value, size_t *size);

/* For the interface: a StringName and a String, for the scope. */
GdName *gd_name(const char *text);
GdName *gd_string(const char *text);

GdValue gd_call(GdValue self, const char *method, const GdValue *arguments, int count);
#define GD_ASK(self, method) gd_call(self, method, NULL, 0)
#define GD_CALL(self, method, ...)                                                                 \
    gd_call(self, method, (GdValue[]){__VA_ARGS__}, GD_COUNT(((GdValue[]){__VA_ARGS__})))
#define GD_STATIC(class, method, ...)                                                              \
    GD_CALL(gd_singleton("ClassDB"), "class_call_static", gd_text(class), gd_text(method),         \
            __VA_ARGS__)

GdValue gd_singleton(const char *name);
GdValue gd_new(const char *class_name);
bool gd_in_editor(void);

/* Of an array of any kind. */
int64_t gd_size(GdValue array);
GdValue gd_item(GdValue array, int64_t index);

__attribute__((format(printf, 1, 2))) const char *gd_format(const char *format, ...);

/* Reports an error in Godot's output and debugger, and returns false. */
bool gd_fail(const char *message);
