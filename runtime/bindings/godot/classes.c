/* Telling Godot of a class, and answering its calls to the objects. */
#include "classes.h"

#include <stdlib.h>
#include <string.h>

enum {
    ARGUMENT_LIMIT = 8,
};

void *gd_instance(GdValue value, const GdHooks *hooks) {
    GDExtensionObjectPtr object = gd_to_object(value);
    GdInstance *instance =
        object ? godot.object_get_instance_binding(object, godot.library, NULL) : NULL;
    return instance && instance->class->hooks == hooks ? instance : NULL;
}

GdValue gd_self(const void *instance) {
    return instance ? gd_object(((const GdInstance *)instance)->object) : GD_NULL;
}

static GdValue default_of(const GdVariable *variable) {
    if (variable->type == GD_TYPE(STRING))
        return gd_text(variable->text);
    GdValue number = gd_float(variable->number);
    if (variable->type == GD_TYPE(NIL) || variable->type == GD_TYPE(OBJECT))
        return GD_NULL;
    return gd_convert(&number, variable->type) ? number : gd_empty(variable->type);
}

/* A property holds its node weakly, so that one may have been freed. */
GdValue gd_get_stored(void *self, const GdValue *arguments, int index) {
    (void)arguments;
    GdValue value = ((GdInstance *)self)->values[index];
    return gd_type(value) == GD_TYPE(OBJECT) && !gd_to_object(value) ? GD_NULL : value;
}

GdValue gd_set_stored(void *self, const GdValue *arguments, int index) {
    GdInstance *instance = self;
    bool differs = !gd_equal(instance->values[index], arguments[0]);
    gd_keep(&instance->values[index], arguments[0]);
    if (differs && instance->class->hooks->changed)
        instance->class->hooks->changed(self, index);
    return GD_NULL;
}

/* A Variant cannot be made of a counted object that nobody holds yet: it would free it. */
static void finish_constructing(GDExtensionObjectPtr object) {
    const GDExtensionInt signature_hash = 4023243586;
    const void *notification =
        godot.classdb_get_method_bind(gd_name("Object"), gd_name("notification"), signature_hash);
    const void *arguments[] = {&(int64_t){GD_POSTINITIALIZE}, &(bool){false}};
    godot.object_method_bind_ptrcall(notification, object, arguments, NULL);
}

static GDExtensionObjectPtr on_create(void *data, GDExtensionBool is_whole) {
    static const GDExtensionInstanceBindingCallbacks no_callbacks;
    const GdClass *class = data;
    size_t scope = gd_enter();
    GDExtensionObjectPtr object = godot.classdb_construct_object2(gd_name(class->parent));
    GdInstance *instance = gd_allocate(1, class->hooks->size);
    *instance = (GdInstance){class, object, godot.object_get_instance_id(object),
                             gd_allocate((size_t) class->stored_count, sizeof(GdValue))};
    for (int i = 0; i < class->stored_count; i++)
        gd_keep(&instance->values[i], default_of(&class->properties[i].variable));
    godot.object_set_instance(object, gd_name(class->name), instance);
    godot.object_set_instance_binding(object, godot.library, instance, &no_callbacks);
    if (is_whole)
        finish_constructing(object);
    if (class->hooks->start)
        class->hooks->start(instance);
    gd_leave(scope);
    return object;
}

static void on_free(void *data, GDExtensionClassInstancePtr self) {
    const GdClass *class = data;
    GdInstance *instance = self;
    size_t scope = gd_enter();
    if (class->hooks->finish)
        class->hooks->finish(self);
    for (int i = 0; i < class->stored_count; i++)
        gd_keep(&instance->values[i], GD_NULL);
    free(instance->values);
    free(instance);
    gd_leave(scope);
}

static const GdHooks *hooks_of(const void *self) {
    return ((const GdInstance *)self)->class->hooks;
}

static void on_notify(GDExtensionClassInstancePtr self, int32_t what, GDExtensionBool reversed) {
    (void)reversed;
    size_t scope = gd_enter();
    hooks_of(self)->notify(self, what);
    gd_leave(scope);
}

static bool take_argument(const GdVariable *variable, GdValue *value) {
    if (!gd_convert(value, variable->type))
        return false;
    return !variable->class_name || !gd_to_object(*value) ||
           gd_to_bool(GD_CALL(*value, "is_class", gd_text(variable->class_name)));
}

static GDExtensionCallError take_arguments(const GdMethod *method, const void *const *given,
                                           int count, GdValue *arguments) {
    if (count > method->count)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS, 0, method->count};
    if (count < method->required)
        return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS, 0,
                                      method->required};
    for (int i = 0; i < method->count; i++) {
        const GdVariable *variable = &method->arguments[i];
        arguments[i] = i < count ? *(const GdValue *)given[i] : default_of(variable);
        if (!take_argument(variable, &arguments[i]))
            return (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i,
                                          variable->type};
    }
    return (GDExtensionCallError){GDEXTENSION_CALL_OK};
}

/* A call with Variants, from untyped code. */
static void on_call(void *data, GDExtensionClassInstancePtr self, const void *const *given,
                    GDExtensionInt count, GDExtensionVariantPtr result,
                    GDExtensionCallError *error) {
    const GdMethod *method = data;
    GdValue arguments[ARGUMENT_LIMIT];
    size_t scope = gd_enter();
    *error = take_arguments(method, given, (int)count, arguments);
    if (error->error == GDEXTENSION_CALL_OK)
        gd_keep(result, method->run(self, arguments, method->index));
    gd_leave(scope);
}

static void give_result(const GdVariable *variable, GdValue value, void *result) {
    if (variable->type == GD_TYPE(NIL)) {
        gd_keep(result, value);
    } else if (variable->type != GD_TYPE(OBJECT)) {
        GDExtensionPtrDestructor destroy = godot.variant_get_ptr_destructor(variable->type);
        if (destroy)
            destroy(result);
        gd_unwrap(value, variable->type, result);
    } else if (gd_to_object(value) &&
               gd_to_bool(GD_CALL(value, "is_class", gd_text("RefCounted")))) {
        godot.ref_set_object(result, gd_to_object(value));
    } else {
        *(GDExtensionObjectPtr *)result = gd_to_object(value);
    }
}

/* A call with each argument in its own type's layout, from typed code and the engine. */
static void on_typed_call(void *data, GDExtensionClassInstancePtr self, const void *const *given,
                          GDExtensionTypePtr result) {
    const GdMethod *method = data;
    GdValue arguments[ARGUMENT_LIMIT];
    size_t scope = gd_enter();
    for (int i = 0; i < method->count; i++)
        arguments[i] = gd_wrap(method->arguments[i].type, given[i]);
    GdValue value = method->run(self, arguments, method->index);
    if (method->result.name)
        give_result(&method->result, value, result);
    gd_leave(scope);
}

static bool is_virtual(const GdMethod *method) {
    return method->name[0] == '_';
}

static const char *text_of_name(GDExtensionConstStringNamePtr name) {
    return gd_to_text(gd_wrap(GD_TYPE(STRING_NAME), name));
}

static void *on_find_virtual(void *data, GDExtensionConstStringNamePtr name, uint32_t hash) {
    (void)hash;
    size_t scope = gd_enter();
    const char *wanted = text_of_name(name);
    const GdMethod *method = ((const GdClass *)data)->methods;
    while (method->name && strcmp(method->name, wanted) != 0)
        method++;
    gd_leave(scope);
    return method->name ? (void *)method : NULL;
}

static void on_virtual_call(GDExtensionClassInstancePtr self, GDExtensionConstStringNamePtr name,
                            void *method, const void *const *given, GDExtensionTypePtr result) {
    (void)name;
    on_typed_call(method, self, given, result);
}

static GDExtensionPropertyInfo describe(const GdVariable *variable) {
    return (GDExtensionPropertyInfo){
        variable->type,           gd_name(variable->name),        gd_name(variable->class_name),
        (uint32_t)variable->hint, gd_string(variable->hint_text), (uint32_t)variable->usage};
}

/* The engine copies the list and hands it back at once, so a scope spans the two calls. */
static _Thread_local size_t list_scope;

static const GDExtensionPropertyInfo *on_list(GDExtensionClassInstancePtr self, uint32_t *size) {
    list_scope = gd_enter();
    int count;
    const GdProperty *properties = hooks_of(self)->list(self, &count);
    GDExtensionPropertyInfo *list = gd_scratch((size_t)count, sizeof *list);
    for (int i = 0; i < count; i++)
        list[i] = describe(&properties[i].variable);
    *size = (uint32_t)count;
    return list;
}

static void on_listed(GDExtensionClassInstancePtr self, const GDExtensionPropertyInfo *list,
                      uint32_t size) {
    (void)self, (void)list, (void)size;
    gd_leave(list_scope);
}

static GDExtensionBool on_get(GDExtensionClassInstancePtr self, GDExtensionConstStringNamePtr name,
                              GDExtensionVariantPtr result) {
    size_t scope = gd_enter();
    GdValue value;
    bool known = hooks_of(self)->get(self, text_of_name(name), &value);
    if (known)
        gd_keep(result, value);
    gd_leave(scope);
    return known;
}

static GDExtensionBool on_set(GDExtensionClassInstancePtr self, GDExtensionConstStringNamePtr name,
                              GDExtensionConstVariantPtr value) {
    size_t scope = gd_enter();
    bool known = hooks_of(self)->set(self, text_of_name(name), *(const GdValue *)value);
    gd_leave(scope);
    return known;
}

static void register_method(GdName *class, const GdMethod *method) {
    GDExtensionPropertyInfo result = describe(&method->result), arguments[ARGUMENT_LIMIT];
    GDExtensionClassMethodArgumentMetadata metadata[ARGUMENT_LIMIT] = {0};
    GdValue defaults[ARGUMENT_LIMIT];
    void *pointers[ARGUMENT_LIMIT];
    for (int i = 0; i < method->count; i++) {
        arguments[i] = describe(&method->arguments[i]);
        defaults[i] = default_of(&method->arguments[i]);
        pointers[i] = &defaults[i];
    }
    GDExtensionClassMethodInfo info = {
        .name = gd_name(method->name),
        .method_userdata = (void *)method,
        .call_func = on_call,
        .ptrcall_func = on_typed_call,
        .method_flags = GDEXTENSION_METHOD_FLAGS_DEFAULT,
        .has_return_value = method->result.name != NULL,
        .return_value_info = &result,
        .argument_count = (uint32_t)method->count,
        .arguments_info = arguments,
        .arguments_metadata = metadata,
        .default_argument_count = (uint32_t)(method->count - method->required),
        .default_arguments = pointers + method->required,
    };
    godot.classdb_register_extension_class_method(godot.library, class, &info);
}

static void register_members(const GdClass *class, GdName *name) {
    for (const GdMethod *method = class->methods; method->name; method++)
        if (!is_virtual(method))
            register_method(name, method);
    for (const GdProperty *each = class->properties; each->variable.name; each++) {
        GDExtensionPropertyInfo info = describe(&each->variable);
        godot.classdb_register_extension_class_property(
            godot.library, name, &info, gd_name(each->setter), gd_name(each->getter));
    }
    for (const GdMethod *signal = class->signals; signal->name; signal++) {
        GDExtensionPropertyInfo arguments[ARGUMENT_LIMIT];
        for (int i = 0; i < signal->count; i++)
            arguments[i] = describe(&signal->arguments[i]);
        godot.classdb_register_extension_class_signal(godot.library, name, gd_name(signal->name),
                                                      arguments, signal->count);
    }
    for (const GdConstant *each = class->constants; each->name; each++)
        godot.classdb_register_extension_class_integer_constant(
            godot.library, name, gd_name(each->group), gd_name(each->name), each->number, true);
}

void gd_register(const GdClass *class) {
    const GdHooks *hooks = class->hooks;
    GDExtensionClassCreationInfo4 info = {
        .is_exposed = true,
        .set_func = hooks->set ? on_set : NULL,
        .get_func = hooks->get ? on_get : NULL,
        .get_property_list_func = hooks->list ? on_list : NULL,
        .free_property_list_func = hooks->list ? on_listed : NULL,
        .notification_func = hooks->notify ? on_notify : NULL,
        .create_instance_func = on_create,
        .free_instance_func = on_free,
        .get_virtual_call_data_func = on_find_virtual,
        .call_virtual_with_data_func = on_virtual_call,
        .class_userdata = (void *)class,
    };
    godot.classdb_register_extension_class4(godot.library, gd_name(class->name),
                                            gd_name(class->parent), &info);
    register_members(class, gd_name(class->name));
}
