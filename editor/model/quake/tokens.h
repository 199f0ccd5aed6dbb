/* The words, strings and brackets of a Quake-family map. */
#pragma once

#include "model/quake/map.h"

typedef struct Tokens {
    RnText rest;
    RnText token; /* The current one, without any quotes. */
    bool quoted;
    bool at_end;
    int line;         /* Of the current token. */
    QuakeFault fault; /* The first refusal. */
} Tokens;

/* Moves to the next token. Once the map is refused, every token is the end. */
void tokens_advance(Tokens *tokens);

/* Whether the current token is this bracket or word, unquoted. */
bool tokens_at(const Tokens *tokens, const char *word);

/* Passes it if it is. */
bool tokens_take(Tokens *tokens, const char *word);

/* These refuse the map for anything else. */
void tokens_expect(Tokens *tokens, const char *word);
double tokens_number(Tokens *tokens);

/* Refuses the map for the current token, saying what should have come. */
void tokens_refuse(Tokens *tokens, const char *expected);

/* Refuses the map at the current token's line, for any other cause. */
void tokens_fail(Tokens *tokens, const char *format, ...) G_GNUC_PRINTF(2, 3);
