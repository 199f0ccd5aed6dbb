/* What the designer has chosen in place of a guess: in the file beside the maps, in options or in
 * the dialog. Each choice is a line of text, the same in all three. */
#pragma once

#include "import/selector.h"

typedef struct Choices Choices;

/* Reads the file that the map follows, and then the request. A bad line refuses the map. */
Choices *choices_read(Map *map, const ImportRequest *request);
void choices_free(Choices *choices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Choices, choices_free)

typedef struct Chosen {
    ImportRole role; /* IMPORT_UNDECIDED where the guess stands. */
    SelectorHit pick;
} Chosen;

/* A choice for a thing itself outranks one for its layer, and otherwise the later counts. */
Chosen choices_for(Map *map, const MapLayer *layer, const MapLabel *label);

/* What was chosen for exactly this selector. */
ImportRole choices_for_selector(const Map *map, const char *selector);

/* False where `--enemies`, `--routes` or `--walls` has taken the place of the guess. */
bool choices_leave_guess(const Map *map, ImportRole role);

/* Whether `--enemies none` leaves even the routes empty. */
bool choices_want_no_enemies(const Map *map);

/* Whether a field has a choice, which is then stored. A property has no attribute. */
bool choices_for_field(const Map *map, const char *name, RnAttribute *setting, double *factor);

/* The option that gives things a role, as a shell takes it. It lasts as long as the map. */
const char *choices_option(Map *map, const char *selector, ImportRole role);

/* Warns of each selector in the request that has picked nothing, and is most likely misspelt. */
void choices_warn_of_misses(Map *map);
