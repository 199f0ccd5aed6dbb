/* All that some words may mean: commands, tools, settings, lists and elements, the best first. */
#pragma once

#include "ui/commands/command.h"
#include "ui/panels/matching.h"

enum {
    FIND_LIMIT = 40,
};

typedef enum FindType {
    FIND_TOOL,
    FIND_COMMAND,
    FIND_LIST, /* Of an element's children of one kind. */
    FIND_SETTING,
    FIND_ELEMENT,
    FIND_ROUTE,
} FindType;

typedef struct Find {
    FindType type;
    char *title;
    char *detail; /* Its topic, or whose it is. */
    WordFit fit;
    bool available;
    union {
        const char *name; /* Of a tool or a command. */
        RnKind kind;
        RnAttribute attribute;
    };
    char *keys;            /* An accelerator, or NULL. */
    RondaElement *element; /* What to select, or NULL for what is selected. */
} Find;

/* `actions` says which commands can be given. With no document there are only commands, and with
 * no words all commands that can be given. The array frees its Finds. */
GArray *finds_for(const char *query, RondaDocument *document, GActionGroup *actions);
