/* FolderScan and checking the levels of a folder, on other threads. */
#include "document/folder.h"

#include "audit/audit.h"
#include "bake/bake.h"
#include "base/files.h"
#include "base/hash.h"
#include "document/backdrops.h"
#include "level/sharing.h"

enum {
    MOST_TOLD = 5,
    SETTLING_MS = 250,
};

struct _RondaFolder {
    GObject parent;
    char *path;
    GPtrArray *levels;
    GFileMonitor *monitor;
    guint timer;
    gboolean checking;

    /* A task that is cancelled never looks at the folder again. */
    GTask *listing;
    GTask *check;
};

G_DEFINE_FINAL_TYPE(RondaFolder, ronda_folder, G_TYPE_OBJECT)

ProblemTally problem_tally(Names *names, const RnReport *report) {
    int count = report->problems.count;
    GString *text = g_string_new(NULL);
    for (int i = 0; i < MIN(count, MOST_TOLD); i++) {
        g_autofree char *message = problem_in_words(names, report, &report->problems.items[i]);
        g_string_append_printf(text, "%s%s", i ? "\n" : "", message);
    }
    if (count > MOST_TOLD)
        g_string_append(text, "\n…");
    return (ProblemTally){report->error_count, count - report->error_count,
                          g_string_free(text, count == 0)};
}

static void level_clear(gpointer data) {
    ListedLevel *level = data;
    g_free(level->path);
    g_free(level->title);
    g_free(level->tally.text);
    g_ptr_array_unref(level->uses);
}

static void level_release(gpointer level) {
    g_atomic_rc_box_release_full(level, level_clear);
}

static guint64 stamp_file(guint64 stamp, const char *path) {
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) info = g_file_query_info(
        file, "standard::size,time::modified,time::modified-usec,time::changed", 0, NULL, NULL);
    if (!info)
        return rn_hash_word(stamp, 0);
    stamp = rn_hash_word(stamp, (guint64)g_file_info_get_size(info));
    stamp = rn_hash_word(stamp, g_file_info_get_attribute_uint64(info, "time::changed"));
    stamp = rn_hash_word(stamp, g_file_info_get_attribute_uint64(info, "time::modified"));
    return rn_hash_word(stamp, g_file_info_get_attribute_uint32(info, "time::modified-usec"));
}

static guint64 stamp_files(guint64 stamp, const GPtrArray *paths) {
    for (guint i = 0; i < paths->len; i++)
        stamp = stamp_file(stamp, paths->pdata[i]);
    return stamp;
}

static ListedLevel *unchecked_level(const char *path) {
    ListedLevel *level = g_atomic_rc_box_new0(ListedLevel);
    level->path = g_strdup(path);
    level->title = g_filename_display_basename(path);
    *strrchr(level->title, '.') = '\0';
    level->uses = g_ptr_array_new_with_free_func(g_free);
    level->stamp = stamp_file(0, path);
    return level;
}

static void add_backdrops(GPtrArray *paths, const RondaLevel *level, const char *level_path) {
    RN_EACH (backdrop, level, RN_KIND_BACKDROP) {
        char *path = path_from_level(level_path, rn_string(backdrop, RN_IMAGE), NULL);
        if (path)
            g_ptr_array_add(paths, path);
    }
}

static gboolean check_level(ListedLevel *listed, gboolean fully, GCancellable *cancellable,
                            GError **error) {
    RondaError cause;
    const RondaLevelOptions options = {sizeof options, glib_allocator};
    g_autoptr(RondaLevel) level = ronda_level_load(listed->path, &options, &cause);
    if (!level) {
        set_runtime_error(error, &cause, listed->title);
        return FALSE;
    }
    level_share(level, listed->path, listed->uses);
    add_backdrops(listed->uses, level, listed->path);
    listed->stamp = stamp_files(listed->stamp, listed->uses);
    if (!bake_for_links(level, cancellable, error))
        return FALSE;
    g_auto(RnReport) report = {0};
    rn_check(&report, level);
    check_backdrops(&report, listed->path);
    if (fully)
        audit_level(&report, cancellable);
    else if (audit_applies(&report))
        listed->scrutiny = SCRUTINY_QUICK;
    g_autoptr(Names) names = names_new(level);
    listed->tally = problem_tally(names, &report);
    return TRUE;
}

static void check(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                  GCancellable *cancellable) {
    const ListedLevel *before = data;
    ListedLevel *after = unchecked_level(before->path);
    after->scrutiny = SCRUTINY_FULL;
    g_autoptr(GError) error = NULL;
    if (!check_level(after, before->scrutiny == SCRUTINY_QUICK, cancellable, &error))
        after->tally = (ProblemTally){.errors = 1, .text = g_utf8_make_valid(error->message, -1)};
    g_task_return_pointer(task, after, level_release);
}

static GTask *start(RondaFolder *self, GTaskThreadFunc work, gpointer data, GDestroyNotify destroy,
                    GAsyncReadyCallback done) {
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    GTask *task = g_task_new(NULL, cancellable, done, self);
    g_task_set_priority(task, G_PRIORITY_LOW);
    g_task_set_task_data(task, data, destroy);
    g_task_run_in_thread(task, work);
    return task;
}

static void drop(GTask **task) {
    if (*task)
        g_cancellable_cancel(g_task_get_cancellable(*task));
    g_clear_object(task);
}

static void check_next(RondaFolder *self);

static void on_checked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    ListedLevel *level = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!level)
        return;
    RondaFolder *self = data;
    guint place;
    g_ptr_array_find(self->levels, g_task_get_task_data(self->check), &place);
    level_release(self->levels->pdata[place]);
    self->levels->pdata[place] = level;
    g_clear_object(&self->check);
    check_next(self);
    g_signal_emit_by_name(self, "changed");
}

static ListedLevel *least_checked(const GPtrArray *levels) {
    ListedLevel *least = NULL;
    for (guint i = 0; i < levels->len; i++) {
        ListedLevel *level = levels->pdata[i];
        if (level->scrutiny < (least ? least->scrutiny : SCRUTINY_FULL))
            least = level;
    }
    return least;
}

/* A costly check gives way to a quick one, and any to news of its file. */
static void check_next(RondaFolder *self) {
    ListedLevel *next = self->checking ? least_checked(self->levels) : NULL;
    if (self->check && next == g_task_get_task_data(self->check))
        return;
    drop(&self->check);
    if (next)
        self->check = start(self, check, g_atomic_rc_box_acquire(next), level_release, on_checked);
}

typedef struct SortedPath {
    char *path;
    char *key;
} SortedPath;

static int compare_keys(gconstpointer a, gconstpointer b) {
    return strcmp(((const SortedPath *)a)->key, ((const SortedPath *)b)->key);
}

GPtrArray *folder_list_levels(const char *path) {
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(SortedPath));
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *file = g_build_filename(path, name, NULL);
        if (*name == '.' || !path_has_suffix(name, ".ronda") ||
            !g_file_test(file, G_FILE_TEST_IS_REGULAR))
            continue;
        g_autofree char *shown = g_filename_display_name(name);
        SortedPath each = {g_steal_pointer(&file), g_utf8_collate_key_for_filename(shown, -1)};
        g_array_append_val(found, each);
    }
    g_array_sort(found, compare_keys);
    GPtrArray *paths = g_ptr_array_new_full(found->len, g_free);
    for (guint i = 0; i < found->len; i++) {
        g_ptr_array_add(paths, g_array_index(found, SortedPath, i).path);
        g_free(g_array_index(found, SortedPath, i).key);
    }
    return paths;
}

typedef struct FolderScan {
    char *path;
    GHashTable *known; /* ListedLevels, by their paths. */
} FolderScan;

static void listing_free(gpointer data) {
    FolderScan *listing = data;
    g_hash_table_unref(listing->known);
    g_free(listing->path);
    g_free(listing);
}

static ListedLevel *level_as_it_is(const char *path, ListedLevel *known) {
    if (known && known->stamp == stamp_files(stamp_file(0, path), known->uses))
        return g_atomic_rc_box_acquire(known);
    ListedLevel *level = unchecked_level(path);
    if (known) {
        level->tally = known->tally;
        level->tally.text = g_strdup(known->tally.text);
    }
    return level;
}

static void list(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                 GCancellable *cancellable G_GNUC_UNUSED) {
    const FolderScan *listing = data;
    g_autoptr(GPtrArray) paths = folder_list_levels(listing->path);
    GPtrArray *levels = g_ptr_array_new_full(paths->len, level_release);
    for (guint i = 0; i < paths->len; i++)
        g_ptr_array_add(
            levels,
            level_as_it_is(paths->pdata[i], g_hash_table_lookup(listing->known, paths->pdata[i])));
    g_task_return_pointer(task, levels, (GDestroyNotify)g_ptr_array_unref);
}

static void on_listed(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data) {
    GPtrArray *levels = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!levels)
        return;
    RondaFolder *self = data;
    g_clear_object(&self->listing);
    g_ptr_array_unref(self->levels);
    self->levels = levels;
    check_next(self);
    g_signal_emit_by_name(self, "changed");
}

/* It waits for the listing before, so that a slow disk that keeps changing is listed all the same.
 */
static gboolean begin_listing(gpointer data) {
    RondaFolder *self = data;
    if (self->listing)
        return G_SOURCE_CONTINUE;
    self->timer = 0;
    FolderScan listing = {g_strdup(self->path),
                          g_hash_table_new_full(g_str_hash, g_str_equal, NULL, level_release)};
    for (guint i = 0; i < self->levels->len; i++) {
        ListedLevel *level = g_atomic_rc_box_acquire(self->levels->pdata[i]);
        g_hash_table_insert(listing.known, level->path, level);
    }
    self->listing = start(self, list, g_memdup2(&listing, sizeof listing), listing_free, on_listed);
    return G_SOURCE_REMOVE;
}

void ronda_folder_look_again(RondaFolder *self) {
    if (!self->timer)
        self->timer = g_timeout_add(SETTLING_MS, begin_listing, self);
}

void ronda_folder_set_checking(RondaFolder *self, gboolean checking) {
    self->checking = checking;
    check_next(self);
}

const GPtrArray *ronda_folder_get_levels(RondaFolder *self) {
    return self->levels;
}

static void finalize(GObject *object) {
    RondaFolder *self = RONDA_FOLDER(object);
    drop(&self->listing);
    drop(&self->check);
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->monitor)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
    g_ptr_array_unref(self->levels);
    g_free(self->path);
    G_OBJECT_CLASS(ronda_folder_parent_class)->finalize(object);
}

static void ronda_folder_class_init(RondaFolderClass *class) {
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("changed", RONDA_TYPE_FOLDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ronda_folder_init(RondaFolder *self) {
    self->levels = g_ptr_array_new_with_free_func(level_release);
}

RondaFolder *ronda_folder_new(const char *path) {
    RondaFolder *self = g_object_new(RONDA_TYPE_FOLDER, NULL);
    self->path = g_strdup(path);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    self->monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (self->monitor)
        g_signal_connect_object(self->monitor, "changed", G_CALLBACK(ronda_folder_look_again), self,
                                G_CONNECT_SWAPPED);
    begin_listing(self);
    return self;
}
