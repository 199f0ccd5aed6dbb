/* What the commands of `ronda` share: their description, options, messages and exit statuses. */
#pragma once

#include "base/i18n.h"
#include "base/runtime.h"
#include "draw/backdrops.h"

typedef enum Status {
    STATUS_DONE = 0,
    STATUS_PROBLEMS = 1, /* The level has errors, or the answer is no. */
    STATUS_REFUSED = 2,  /* Bad usage, or a file that cannot be read or written. */
} Status;

/* Each is a constant named NAME_command, in the file of that name. */
typedef struct Subcommand {
    const char *name;
    const char *arguments; /* Such as "FILE -o OUT.xml". */
    const char *summary;   /* Marked with N_. */
    const char *examples;  /* Whole command lines, each indented by two spaces. */
    Status (*run)(const struct Subcommand *command, char **arguments);
} Subcommand;

/* Parses the options, answers --help, and returns the file names, of which there must be between
 * `fewest` and `most`. After bad usage it has said so and returns NULL. Free with g_strfreev. */
char **command_parse(const Subcommand *command, char **arguments, const GOptionEntry *options,
                     int fewest, int most);

/* Each writes a line to standard error and returns STATUS_REFUSED. The last is for an error
 * that does not name its file. */
Status command_misused(const Subcommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
Status command_failed(const GError *error);
Status command_failed_on(const char *path, const GError *error);

/* Reads the value of an option such as --ticks, or says what is wrong with it. */
gboolean command_parse_tick(const Subcommand *command, const char *option, const char *text,
                            int64_t least, int64_t *tick);

/* The same for --seed, which is 0 where `text` is NULL. */
gboolean command_parse_seed(const Subcommand *command, const char *text, uint64_t *seed);

/* The same for a number in an attribute's range. It is left alone where `text` is NULL. */
gboolean command_parse_number(const Subcommand *command, const char *option, const char *text,
                              RnAttribute attribute, double *number);

/* Whether the level lists or uses the layer that --layer names; if not, says so. NULL and "" are
 * the base layer, which every level has. */
gboolean command_knows_layer(const Subcommand *command, const RondaLevel *level, const char *path,
                             const char *layer);

/* Reads a level, or says why not and returns NULL. */
RondaLevel *command_load(const char *path);

/* The same, and then bakes the meshes that its path links need among models. */
RondaLevel *command_load_with_links(const char *path);

/* As command_load, for a command that bears errors but would answer wrongly without a model. */
RondaLevel *command_load_with_models(const char *path);

/* Lists a level's errors on standard error, for a command that refuses them. True if any. */
gboolean command_refuses_errors(const RondaLevel *level, const char *path);

/* Says on standard error which backdrops cannot be read. */
void command_warn_of_backdrops(Backdrops *backdrops, const RondaLevel *level, const char *path);

/* Writes a file at one stroke, or says why not. A level that is there goes on a shelf first, unless
 * it is `original`, which the contents are a new version of. That may be NULL. */
Status command_write(const char *path, const char *original, GBytes *contents);

/* The same for a level's text, which is never written too large to be read again. */
Status command_write_level(const char *path, const char *original, GBytes *text);

/* Keeps the paths in a level true for a copy in another folder. A stream has no folder. */
void command_move_level(RondaLevel *level, const char *from, const char *to);
