/* Enemy types to start from, and making a node the spawn of one. */
#pragma once

#include "edit/attackers.h"

typedef struct ReadyType {
    const char *id;
    const char *label; /* Marked with N_. */
    const char *kit;   /* NULL for the camera, and for the attackers. */
    Attacker attacker;
} ReadyType;

/* Ends with a NULL id. */
extern const ReadyType ready_types[];

/* Returns the level's type of that id, which it adds if need be; NULL if there is no room. */
RondaElement *edit_add_ready_type(RondaDocument *document, const ReadyType *ready);

/* Whether its enemies never leave their spot. */
bool type_is_fixed(const RondaElement *type);

/* Part of a step. With a NULL type the node keeps any that it has. */
void edit_make_spawn(RondaDocument *document, RondaElement *node, const RondaElement *type);
