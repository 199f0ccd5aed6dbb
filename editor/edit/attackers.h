/* The ready-made attackers. Each is only an enemy type, its weapons and its tree. */
#pragma once

#include "document/document.h"

typedef enum Attacker {
    ATTACKER_LUNGER,
    ATTACKER_SHOOTER,
    ATTACKER_KAMIKAZE,
    ATTACKER_COUNT,
} Attacker;

/* Adds those of its parts whose ids the level lacks, and returns its type. NULL if that is full. */
RondaElement *edit_add_attacker(RondaDocument *document, Attacker attacker);

/* The same for any level that KIT makes of one type, its weapons and its tree. */
RondaElement *edit_add_kit(RondaDocument *document, const char *text);

#define KIT(type, weapons, tree)                                                                   \
    "<level version='1'><enemy-types>" type "</enemy-types><weapons>" weapons                      \
    "</weapons><trees>" tree "</trees></level>"
