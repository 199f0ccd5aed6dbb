/* What people call a level's elements. An id that the designer chose is its own name. One that the
 * editor made up, such as "kemo3" or "wall-kemo1", reads as "3", "Guard 2" or "Wall 1".
 *
 * Every function takes NULL for `names`, and then gives ids as they are, as the command line does.
 */
#pragma once

#include "base/runtime.h"

typedef struct Names Names;

/* It takes no time until a made-up id is asked about. After an edit, make another. */
Names *names_new(const RondaLevel *level);
void names_free(Names *names);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Names, names_free)

/* These two last as `names` and the id do, and are NULL for no id. The latter takes a signal too.
 */
const char *name_of(Names *names, const RondaElement *element);
const char *name_for_id(Names *names, const char *id);

/* The made-up id that goes by a name, or else NULL. It searches. */
const char *id_for_name(Names *names, const char *name);

/* A sentence, or an enemy's id such as "kemo3#2", with a name for each made-up id in it. */
char *names_in_text(Names *names, const char *text);

/* A route's own name, or else one after its first enemy, or else its number. */
char *route_name(Names *names, const RnGraph *graph, int32_t route);

/* A problem's message in these names. */
char *problem_in_words(Names *names, const RnReport *report, const RnProblem *problem);

/* An enemy type's id as a title: "Guard Dog" for "guard-dog". */
char *type_title(const RondaElement *type);

/* A made-up id is a stem and a hyphen unless it is a node's, then a mark, then a count. */
#define MARK_CONSONANTS "dklmnrstvw" /* Chosen, and never repeated, to spell nothing rude. */
#define MARK_VOWELS "aeiou"
enum {
    MARK_LENGTH = 4
};

/* Its count; 0 for any other id, such as "node1", whose letters spell a word. */
int made_up_count(const char *id);
