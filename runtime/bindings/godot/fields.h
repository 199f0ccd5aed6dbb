/* The structs of the C API in Godot's terms, by tables that the build writes from the headers. */
#pragma once

#include "classes.h"
#include "space.h"

typedef struct GdWorld GdWorld;

/* The words of an enumeration that counts from 0. */
typedef struct GdWords {
    const char *const *items;
    int count;
} GdWords;

typedef enum GdFieldKind {
    GD_FIELD_FLAG,
    GD_FIELD_INT32,
    GD_FIELD_INT64,
    GD_FIELD_NUMBER,
    GD_FIELD_LENGTH,
    GD_FIELD_TEXT,
    GD_FIELD_WORD,
    GD_FIELD_BYTE_WORD,
    GD_FIELD_POINT,
    GD_FIELD_OFFSET,
    GD_FIELD_NORMAL,
    GD_FIELD_ELEMENT,
    GD_FIELD_ENEMY,
} GdFieldKind;

typedef struct GdField {
    const char *name;
    GdFieldKind kind;
    size_t offset;
    const GdWords *words;
    size_t height;    /* The offset of the number that is a vector's height in 3D, or 0. */
    size_t layer;     /* The same for the name of a point's layer. */
    size_t given;     /* The same for a flag that says that the field has been set. */
    uint32_t numbers; /* Those of an input that it gives: each a RondaInputNumber. */
} GdField;

/* A struct's fields as a 2D world has them, and as a 3D one does. Each list ends with no name. */
typedef struct GdForm {
    const char *classes[2];
    const GdField *fields[2];
    size_t size;
} GdForm;

/* One of the parallel arrays of RondaEnemies, with its items as a field. */
typedef struct GdEnemyArray {
    GdField field;
    size_t offset;
    size_t size; /* Of an item. */
} GdEnemyArray;

/* The signal of a type of event, and who has it beside the world. */
typedef struct GdEventSignal {
    const char *name;
    bool on_enemy;
    bool on_player;
} GdEventSignal;

GdValue enemy_read_array(void *self, const GdValue *arguments, int index);

/* The number of a word, or -1 after an error that lists those there are. */
int words_find(const GdWords *words, const char *word, const char *what);

GdValue field_read(GdWorld *world, const GdSpace *space, const GdField *field, const void *data);

/* False after an error. Text lasts for the scope. */
bool field_write(const GdSpace *space, const GdField *field, GdValue value, void *data);

/* The field of this name, or NULL after an error that lists those there are. */
const GdField *form_find(const GdForm *form, const GdSpace *space, const char *name);

/* Sets the fields that a Dictionary names, and adds to `*numbers`. False after an error. */
bool form_fill(const GdForm *form, const GdSpace *space, GdValue dictionary, void *data,
               uint32_t *numbers);

/* A copy of a struct, as an object with a property for each field. */
typedef struct GdRecord {
    GdInstance instance;
    uint64_t changed; /* A bit for each property that a script has set. */
} GdRecord;

GdValue record_new(GdWorld *world, const GdSpace *space, const GdForm *form, const void *data);

/* A typed Array, empty or of `count` structs. */
GdValue record_list(GdWorld *world, const GdSpace *space, const GdForm *form, const void *data,
                    int32_t count);

/* Copies back what a script has changed. False after an error. */
bool record_store(GdValue record, const GdSpace *space, const GdForm *form, void *data);
