/* The inside of a document, for the files of this folder alone. */
#pragma once

#include "document/document.h"
#include "document/journal.h"
#include "level/storeys.h"

/* What the document knows of each element beside what the level says. */
typedef enum Flag {
    FLAG_SELECTED = 1 << 0,
    FLAG_HIDDEN = 1 << 1,
    FLAG_LOCKED = 1 << 2,
} Flag;

/* A step that can be undone or redone. Steps share the arrays of selections. */
typedef struct Step {
    char *label;
    GArray *swaps;
    GPtrArray *selection_before;
    GPtrArray *selection_after;
} Step;

/* Where a step that is still open began. */
typedef struct Opening {
    guint mark;
    GPtrArray *selection;
} Opening;

typedef struct History {
    GArray *steps;
    guint done;       /* So many steps are in the level, and the others can be redone. */
    gint64 saved;     /* What `done` is when the level is the file's; RN_NONE if it never is. */
    GArray *openings; /* Outermost first. */
    char *open_label;
} History;

typedef struct FileWatch {
    GFileMonitor *monitor;
    guint timer;
    GBytes *known; /* What the file held when it was last read, written or asked about. */
    GBytes *base;  /* What it held when the level last took it in or wrote it, if that is known. */
    gboolean missing;
} FileWatch;

typedef struct Auditing Auditing;
typedef struct Drafting Drafting;
typedef struct Meshes Meshes;

struct _RondaDocument {
    GObject parent_instance;
    Journal journal;
    History history;
    RnReport report;
    guint64 checked_at; /* The revision that the report is of. */

    GPtrArray *selection;
    guint64 pruned_at; /* The revision when removed elements last left the selection. */
    GArray *flags;     /* By serial. */
    char *layer;
    RnSymbol layer_symbol;
    gboolean snapping;
    struct {
        Storeys storeys;
        uint64_t models; /* The hash of those that the storeys are of, and the stature. */
        double stature;
        Cut cut;
    } heights;

    char *path;
    char *name; /* The title that the path gives. */
    FileWatch watch;
    GPtrArray *include_monitors;
    char *includes_read; /* The paths that the level stated when its shared files were last read. */
    GCancellable *rereading; /* Of the models, on another thread. */
    RondaLevel *reread;      /* The copy that they were read for, until they are taken from it. */
    Drafting *drafting;
    Auditing *auditing;
    Meshes *meshes;

    struct {
        guint64 revision;
        GPtrArray *selection;
        char *title;
        gboolean modified;
        gboolean can_undo;
        gboolean can_redo;
    } announced;
};

static inline guint8 document_flags(const RondaDocument *self, const RondaElement *element) {
    gboolean known = element && (guint)element->serial < self->flags->len;
    return known ? g_array_index(self->flags, guint8, element->serial) : 0;
}

/* document.c */
void document_set_flag(RondaDocument *self, const RondaElement *element, Flag flag, gboolean on);

/* Emits whatever signals are due, unless a step is open. */
void document_settle(RondaDocument *self);

/* history.c */
void history_init(History *history);
void history_clear(History *history);
gboolean document_has_edits(RondaDocument *self);

/* Makes one change, as a step of its own if none is open. */
gboolean document_apply(RondaDocument *self, Swap swap, RondaError *error);

/* values.c: whether a level's file could hold this value just as it is. */
gboolean value_is_valid(RondaLevel *level, RnValue value);

/* selection.c */
void document_restore_selection(RondaDocument *self, GPtrArray *selection);
void document_prune_selection(RondaDocument *self);

/* paths.c: rewrites the paths in the level and its history, for a level that moves. */
void document_rebase_paths(RondaDocument *self, const char *from, const char *to);

/* saving.c: gives the document a file, taking over `contents`, which may be NULL. */
void document_set_file(RondaDocument *self, const char *path, GBytes *contents);

/* includes.c: reads the shared files again if the level now names others, and watches them. */
void document_follow_includes(RondaDocument *self);
void document_forget_includes(RondaDocument *self);

/* meshes.c */
Meshes *meshes_new(void);
void meshes_stop(Meshes *meshes);
void meshes_free(Meshes *meshes);

/* Begins a bake if path links or play need one among models, and no step is open. */
void document_follow_floors(RondaDocument *self);

/* Before a check, gives the level the meshes that its path links need. After one, takes back the
 * complaint that they have no way, while those meshes are still to come. */
void document_lend_meshes(RondaDocument *self);
void document_excuse_links(RondaDocument *self);

/* watch.c */
void watch_start(RondaDocument *self);
void watch_look_soon(RondaDocument *self);
void watch_stop(FileWatch *watch);
gboolean watch_knows(const FileWatch *watch, GBytes *contents);
void watch_learn(FileWatch *watch, GBytes *contents); /* Takes them over. */

/* Merges what is known into the level and says so, unless something clashes. */
gboolean watch_merge(RondaDocument *self);

/* auditing.c: its problems leave the report while the level is checked, and then come back. */
void auditing_withdraw(RondaDocument *self);
void auditing_present(RondaDocument *self);
void auditing_end(RondaDocument *self);

/* drafting.c: this deletes the draft. */
void drafting_free(Drafting *drafting);

/* Carries on with a draft that is there already, taking over its lock. */
void drafting_resume(RondaDocument *self, const char *draft, int lock);
