/* What has happened in a world as it was stepped: a log to read, and flashes to draw. */
#pragma once

#include "replay/recording.h"

enum {
    LOG_LIMIT = 10000, /* Entries. Past this, the oldest go. */
    FLASH_TICKS = 30,
};

typedef enum LogKind {
    LOG_STATE,
    LOG_PHASE,
    LOG_ENRAGE,
    LOG_SIGNAL, /* One that a tree sent. */
    LOG_GOAL,   /* This and the next are a player's. */
    LOG_DEATH,
    LOG_FALL, /* A structure's. */
    LOG_WAVE, /* This and the next are a wave's, placed where its first squad comes from. */
    LOG_CLEAR,
} LogKind;

typedef struct LogEntry {
    LogKind kind;
    int64_t tick;
    const char *who;
    RondaEnemy enemy; /* Zeros for anyone else. */
    RondaVector position;
    RondaState state;
    RondaReason reason;
    int phase;
    const char *what; /* The goal's id or the signal, or NULL. */
    const char *by;   /* Who killed it, or NULL. */
} LogEntry;

typedef enum FlashKind {
    FLASH_NOISE,
    FLASH_BLAST,
    FLASH_BLOW,
    FLASH_WOUND,
    FLASH_HEALING,
} FlashKind;

/* Something that takes one tick, and is shown for FLASH_TICKS. */
typedef struct Flash {
    FlashKind kind;
    int64_t tick;
    RondaVector position;
    RondaVector from; /* Of a blow. */
    double radius;    /* Of a noise or a blast. */
    double z;
} Flash;

typedef struct Chronicle {
    GArray *log;     /* Of LogEntry, oldest first. It outlasts going back in time. */
    GArray *flashes; /* Of Flash. */
    int64_t logged;  /* The last tick that the log covers. */
    guint64 version; /* Greater whenever the log is different. */
    GStringChunk *names;
} Chronicle;

Chronicle *chronicle_new(void);
void chronicle_free(Chronicle *chronicle);

/* Takes in the tick that a world has just run on a recording's inputs. */
void chronicle_note(Chronicle *chronicle, const RondaWorld *world, const Recording *recording);

/* The world has been put at a tick that the log covers, and the same will happen again. */
void chronicle_rewind(Chronicle *chronicle);

/* From a tick on, something else will happen. */
void chronicle_cut(Chronicle *chronicle, int64_t tick);

static inline const LogEntry *chronicle_entry(const Chronicle *chronicle, guint index) {
    return &g_array_index(chronicle->log, LogEntry, index);
}

/* How many entries are from before a tick. */
guint chronicle_count_before(const Chronicle *chronicle, int64_t tick);
