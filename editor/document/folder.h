/* The levels in one folder, with the problems that `ronda check` finds in each.
 *
 * All reading is done on other threads, a level at a time: first the quick checks of them all, and
 * then the costly ones. A level is checked again when it changes, or a file that it uses does.
 *
 * Signals:
 *   "changed" ()   The list is different, or what is known of a level in it. */
#pragma once

#include "level/names.h"

/* A level's problems in brief. A file that cannot be read has one error. */
typedef struct ProblemTally {
    int errors;
    int warnings;
    char *text; /* The first few, a line each; or NULL. */
} ProblemTally;

ProblemTally problem_tally(Names *names, const RnReport *report);

typedef enum Scrutiny {
    SCRUTINY_NONE,
    SCRUTINY_QUICK,
    SCRUTINY_FULL,
} Scrutiny;

/* Never changes: another takes its place. */
typedef struct ListedLevel {
    char *path;
    char *title;
    Scrutiny scrutiny;
    ProblemTally tally; /* Until it is checked again, a level that changed keeps its old one. */
    GPtrArray *uses;    /* The paths of its shared files, models and pictures. */
    guint64 stamp;      /* Of the dates and sizes of its file and those. */
} ListedLevel;

#define RONDA_TYPE_FOLDER (ronda_folder_get_type())
G_DECLARE_FINAL_TYPE(RondaFolder, ronda_folder, RONDA, FOLDER, GObject)

RondaFolder *ronda_folder_new(const char *path);

/* ListedLevels, in the order of a file manager. Keep none past "changed". */
const GPtrArray *ronda_folder_get_levels(RondaFolder *self);

/* Levels are only listed until this is turned on. */
void ronda_folder_set_checking(RondaFolder *self, gboolean checking);

/* Changes in the folder itself are noticed. This looks for others, as to a shared file elsewhere.
 */
void ronda_folder_look_again(RondaFolder *self);

/* The paths of a folder's levels, in the same order. Free with g_ptr_array_unref. */
GPtrArray *folder_list_levels(const char *path);
