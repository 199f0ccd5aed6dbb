/* The extension's classes as tables, and the objects that are made of them.
 *
 * The build writes the tables from the public headers and from this folder's comments that open
 * with two stars: see declare/godot.py. */
#pragma once

#include "engine.h"

typedef struct GdClass GdClass;

/* An argument, a result or a property. */
typedef struct GdVariable {
    const char *name;
    GDExtensionVariantType type;
    const char *class_name; /* Of an object. */
    int hint;               /* A PropertyHint, with its text. */
    const char *hint_text;
    int usage;        /* PropertyUsageFlags. */
    double number;    /* Its default, if it is a flag or a number, */
    const char *text; /* or a string. Other types start empty. */
} GdVariable;

typedef struct GdMethod GdMethod;
struct GdMethod {
    const char *name;
    GdValue (*run)(void *self, const GdValue *arguments, int index);
    int index; /* Tells apart the properties that share one function. */
    GdVariable result;
    const GdVariable *arguments;
    int count;
    int required;
};

typedef struct GdProperty {
    GdVariable variable;
    const char *getter;
    const char *setter; /* NULL if it is only read. */
} GdProperty;

typedef struct GdConstant {
    const char *group;
    const char *name;
    int64_t number;
} GdConstant;

/* What each object's struct starts with. */
typedef struct GdInstance {
    const GdClass *class;
    GDExtensionObjectPtr object;
    GDObjectInstanceID id;
    GdValue *values; /* Of its stored properties. */
} GdInstance;

/* What a class does beside its methods. Any function may be NULL. */
typedef struct GdHooks {
    size_t size;
    void (*start)(void *self);
    void (*finish)(void *self);
    void (*notify)(void *self, int32_t what);
    void (*changed)(void *self, int property);
    /* Properties that come and go, for the inspector. */
    GdProperty *(*list)(void *self, int *count);
    bool (*get)(void *self, const char *name, GdValue *value);
    bool (*set)(void *self, const char *name, GdValue value);
} GdHooks;

struct GdClass {
    const char *name;
    const char *parent;
    bool is_3d;
    const GdHooks *hooks;
    const GdMethod *methods; /* Each of these lists ends with an item that has no name. */
    const GdMethod *signals;
    const GdProperty *properties; /* The stored ones come first. */
    const GdConstant *constants;
    int stored_count;
};

enum {
    GD_HINT_RESOURCE_TYPE = 17,
    GD_USAGE_EDITOR = 4,
};

enum {
    GD_POSTINITIALIZE = 0,
    GD_ENTER_TREE = 10,
    GD_EXIT_TREE = 11,
    GD_PROCESS = 17,
};

void gd_register(const GdClass *class);

/* The struct of an object whose class has these hooks, or else NULL. */
void *gd_instance(GdValue value, const GdHooks *hooks);

GdValue gd_self(const void *instance);

/* The methods of every stored property. */
GdValue gd_get_stored(void *self, const GdValue *arguments, int index);
GdValue gd_set_stored(void *self, const GdValue *arguments, int index);
