/* The elements that a form is about: what they say of an attribute, and setting it on them all. */
#pragma once

#include "play/trials.h"

typedef struct Subject {
    RondaDocument *document;
    RondaPlayback *playback; /* Takes what is written during play as trials. May be NULL. */
    GPtrArray *elements;     /* Empty for a kind that the first edit adds, as with the defaults. */
    RnKind absent;           /* That kind. */
    RnKinds kinds;
    guint generation; /* Counts the times that it became other elements. */
} Subject;

/* Keeps the array, which must not change. */
void subject_set(Subject *subject, GPtrArray *elements, RnKind absent);
void subject_clear(Subject *subject);

/* The element, if there is just one. */
RondaElement *subject_only(const Subject *subject);

/* Whether they are of several kinds. Such a subject has only the fields that all of them share. */
bool subject_is_mixed(const Subject *subject);

/* Whether the attribute means something for an element; and for any of them. */
bool element_has(const RondaElement *element, RnAttribute attribute);
bool subject_has(const Subject *subject, RnAttribute attribute);

/* Whether it takes the attribute, and has that choice. */
bool element_says(const RondaElement *element, RnAttribute attribute, const char *choice);

/* The settings that count only while a weapon is used, if there is one. */
bool is_about_attacks(RnAttribute attribute);

/* What those for which it means something say. */
typedef struct Reading {
    const RondaElement *source; /* To read the value from; NULL for the built-in one. */
    bool mixed;                 /* They differ. */
    bool stated;                /* One of them states it itself. */
    bool required;
    bool unchanged; /* A weapon or a boss phase that leaves this setting as the enemy has it. */
    bool one_rung;  /* All inherit it from `source`. */
    const RecordedInput *trial; /* What the run changes it to, for the first of them; or NULL. */

    /* The carried weapons that state it otherwise, ending with NULL. */
    RondaElement *weapons[RN_WEAPON_LIMIT + 1];
    bool outranked; /* They leave no use for the bearer's own value, and `source` is the first. */
} Reading;

Reading subject_read(const Subject *subject, RnAttribute attribute);

/* Sets what was typed, as one undo step or as a trial. No text resets. */
gboolean subject_write(Subject *subject, RnAttribute attribute, const char *text, GError **error);

/* Adds an element for a reference to name, in the same step, and selects it to be filled in. A
 * blank one that was made up for this reference already serves instead. */
void subject_refer_to_new(Subject *subject, RnAttribute reference);
