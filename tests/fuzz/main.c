/* Hands libFuzzer's inputs to the target that FUZZ_TARGET names, or lists the targets. */
#include "base/files.h"
#include "fuzz.h"

#include <glob.h>
#include <signal.h>
#include <stdio.h>

int LLVMFuzzerInitialize(int *count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct Target {
    const char *name;
    void (*prepare)(void);
    void (*run)(const char *, size_t);
} Target;

static Target targets[32];
static int target_count;
static const Target *chosen;
static bool is_fuzzing;

void fuzz_add(const char *name, void (*prepare)(void), void (*run)(const char *, size_t)) {
    g_assert(target_count < RN_COUNT(targets));
    targets[target_count++] = (Target){name, prepare, run};
}

static void write_file(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(bytes, 1, size, file) != size || fclose(file) != 0)
        g_error("cannot write %s", path);
}

void fuzz_seed(const void *bytes, size_t size) {
    g_autofree char *digest = g_compute_checksum_for_data(G_CHECKSUM_SHA1, bytes, size);
    g_autofree char *path = g_build_filename("corpus", digest, NULL);
    g_mkdir_with_parents("corpus", 0777);
    write_file(path, bytes, size);
}

void fuzz_seed_files(const char *pattern) {
    g_auto(GStrv) paths = fuzz_find(pattern);
    for (char **path = paths; *path; path++) {
        g_autoptr(GBytes) seed = fuzz_source(*path);
        fuzz_seed(g_bytes_get_data(seed, NULL), g_bytes_get_size(seed));
    }
}

void fuzz_seed_on(int stage, const void *bytes, size_t size) {
    g_autoptr(GString) seed = g_string_new_len(bytes, (gssize)size);
    g_string_prepend_c(seed, (char)('A' + stage));
    fuzz_seed(seed->str, seed->len);
}

int fuzz_take_stage(const char **bytes, size_t *size, int count) {
    if (!*size || **bytes < 'A' || **bytes >= 'A' + count)
        return 0;
    --*size;
    return *(*bytes)++ - 'A';
}

const char *fuzz_file(const char *name, const char *bytes, size_t size) {
    remove(name); /* A file that is truncated instead would be flushed to the disk each time. */
    write_file(name, bytes, size);
    return name;
}

GBytes *fuzz_source(const char *path) {
    g_autofree char *whole = g_build_filename(SOURCE_DIR, path, NULL);
    return file_read(whole, NULL);
}

GStrv fuzz_find(const char *pattern) {
    g_autofree char *whole = g_build_filename(SOURCE_DIR, pattern, NULL);
    glob_t found;
    if (glob(whole, 0, NULL, &found) != 0)
        g_error("nothing matches %s", pattern);
    GStrv paths = g_new0(char *, found.gl_pathc + 1);
    for (size_t i = 0; i < found.gl_pathc; i++)
        paths[i] = g_strdup(found.gl_pathv[i] + strlen(SOURCE_DIR "/"));
    globfree(&found);
    return paths;
}

/* The linker puts this in the place of path_from_level, so that a path that the fuzzer has made up
 * leads only to a file that the target wrote, or into parts/. */
char *confine(const char *from, const char *name, GError **error) __asm__("__wrap_path_from_level");
char *follow(const char *from, const char *name, GError **error) __asm__("__real_path_from_level");

char *confine(const char *from, const char *name, GError **error) {
    if (!is_fuzzing)
        return follow(from, name, error);
    g_autofree char *here = g_get_current_dir();
    g_autofree char *file = g_str_equal(name, here) ? g_strdup("") : g_path_get_basename(name);
    bool is_own = g_file_test(file, G_FILE_TEST_IS_REGULAR);
    return g_build_filename(is_own ? here : SOURCE_DIR "/tests/fuzz/parts", file, NULL);
}

/* GLib's fatal messages end in a trap, on which libFuzzer would not keep the input. */
static void on_trap(G_GNUC_UNUSED int number) {
    abort();
}

int LLVMFuzzerInitialize(G_GNUC_UNUSED int *count, G_GNUC_UNUSED char ***arguments) {
    signal(SIGTRAP, on_trap);
    for (int i = 0; i < target_count; i++)
        if (g_strcmp0(g_getenv("FUZZ_TARGET"), targets[i].name) == 0)
            chosen = &targets[i];
    if (!chosen) {
        for (int i = 0; i < target_count; i++)
            puts(targets[i].name);
        exit(g_getenv("FUZZ_TARGET") ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    if (chosen->prepare)
        chosen->prepare();
    is_fuzzing = true;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    chosen->run((const char *)data, size);
    return 0;
}
