/* What every part of the API shares: vectors, memory and errors. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(RONDA_BUILDING)
#define RONDA_API __declspec(dllexport)
#elif defined(__GNUC__)
#define RONDA_API __attribute__((visibility("default")))
#else
#define RONDA_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define RONDA_TICKS_PER_SECOND 60

/* A position or a direction, in the level's units. */
typedef struct RondaVector {
    double x;
    double y;
} RondaVector;

/* The same in space. z is up. */
typedef struct RondaPoint {
    double x;
    double y;
    double z;
} RondaPoint;

/* The host's memory. `reallocate` behaves as realloc does, and frees the block when `size` is 0.
 * Where it is NULL, the C library's allocator serves. */
typedef struct RondaAllocator {
    void *(*reallocate)(void *context, void *block, size_t size);
    void *context;
} RondaAllocator;

/* The C library's allocator, which also keeps `*bytes` at how much is in use: for a memory budget,
 * or to tell a garbage collector. Any threads may allocate. `bytes` must outlive every block. */
RONDA_API void ronda_allocator_count(RondaAllocator *allocator, size_t *bytes);

/* Why a call failed. The numbers never change; new ones are added at the end. */
typedef enum RondaErrorCode {
    RONDA_OK,
    RONDA_ERROR_OUT_OF_MEMORY,
    RONDA_ERROR_BAD_ARGUMENT,
    RONDA_ERROR_UNREADABLE_FILE,
    RONDA_ERROR_EMPTY_FILE,
    RONDA_ERROR_CUT_OFF_FILE,
    RONDA_ERROR_MALFORMED_XML,
    RONDA_ERROR_DOCTYPE,
    RONDA_ERROR_CONFLICT_MARKER,
    RONDA_ERROR_NEWER_VERSION,
    RONDA_ERROR_UNKNOWN_ELEMENT,
    RONDA_ERROR_MISPLACED_ELEMENT,
    RONDA_ERROR_REPEATED_ELEMENT,
    RONDA_ERROR_STRAY_TEXT,
    RONDA_ERROR_UNKNOWN_ATTRIBUTE,
    RONDA_ERROR_MISPLACED_ATTRIBUTE,
    RONDA_ERROR_MISSING_ATTRIBUTE,
    RONDA_ERROR_NOT_A_NUMBER,
    RONDA_ERROR_DECIMAL_COMMA,
    RONDA_ERROR_NOT_WHOLE,
    RONDA_ERROR_TOO_SMALL,
    RONDA_ERROR_TOO_LARGE,
    RONDA_ERROR_NOT_A_CHOICE,
    RONDA_ERROR_BAD_ID,
    RONDA_ERROR_BAD_TEXT,
    RONDA_ERROR_BAD_POINTS,
    RONDA_ERROR_TOO_FEW_POINTS,
    RONDA_ERROR_BAD_BOX,
    RONDA_ERROR_FILE_LIMIT,
    RONDA_ERROR_NESTING_LIMIT,
    RONDA_ERROR_ELEMENT_LIMIT,
    RONDA_ERROR_ENEMY_LIMIT,
    RONDA_ERROR_POINT_LIMIT,
    RONDA_ERROR_TIMETABLE_LIMIT,
    RONDA_ERROR_DAMAGED_NAVMESH,
    RONDA_ERROR_WORLD_LIMIT,
    RONDA_ERROR_UNKNOWN_NAME,
    RONDA_ERROR_NAME_TAKEN, /* A player and an enemy or structure would share a name. */
    RONDA_ERROR_NOT_EXPORTED,
    RONDA_ERROR_NOT_UTF8,
    RONDA_ERROR_MALFORMED_LINE,
    RONDA_ERROR_NO_INPUT_TYPE,
    RONDA_ERROR_UNKNOWN_INPUT,
    RONDA_ERROR_UNKNOWN_KEY,
    RONDA_ERROR_MISSING_KEY,
    RONDA_ERROR_KEY_TAKES_NAME,
    RONDA_ERROR_KEY_TAKES_NUMBER,
    RONDA_ERROR_KEY_TAKES_FLAG,
    RONDA_ERROR_BAD_TICK,
    RONDA_ERROR_TICK_ORDER,
    RONDA_ERROR_NOT_A_SNAPSHOT,   /* The bytes are some other file. */
    RONDA_ERROR_CUT_OFF_SNAPSHOT, /* There are fewer bytes than were saved. */
    RONDA_ERROR_DAMAGED_SNAPSHOT, /* The checksum does not fit, or a value is impossible. */
    RONDA_ERROR_FOREIGN_SNAPSHOT, /* It is of another level. */
    RONDA_ERROR_NEWER_SNAPSHOT,   /* A later version of the library wrote it. */
    RONDA_ERROR_DAMAGED_PACKET,
    RONDA_ERROR_MISSING_PACKET,
    RONDA_ERROR_PACKET_VERSION,
    RONDA_ERROR_FIXED_SETTING,
    RONDA_ERROR_NOT_AN_ENEMY,
    RONDA_ERROR_NOT_A_PLAYER,
    RONDA_ERROR_NO_NAME,
    RONDA_ERROR_JSON_COMMENT,
    RONDA_ERROR_ID_TAKEN,
    RONDA_ERROR_LONG_ID,
    RONDA_ERROR_BAKED_WALL,
} RondaErrorCode;

/* Filled in by a call that fails. Wherever a function takes one, it may be NULL. */
typedef struct RondaError {
    RondaErrorCode code;
    int32_t line;         /* In the level's file, from 1; 0 where no line is at fault. */
    char message[1024];   /* "file:line: cause", in English. */
    char details[3][160]; /* The names and values that it quotes, for wording it yourself. */
} RondaError;

/* The version of the library that is running, such as "1.2.0". */
RONDA_API const char *ronda_version(void);

#ifdef __cplusplus
}
#endif
