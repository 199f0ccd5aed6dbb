/* Choosing the solid meshes as the engine would whose names a file uses. In Godot only those that
 * are marked collide. In Unreal a collision mesh stands in for the visible one that it names. */
#include "model/collision.h"

#include <glib.h>
#include <string.h>

static const char *const godot_solid[] = {"col", "colonly", "convcol", "convcolonly", NULL};
static const char *const godot_unseen[] = {"noimp", "navmesh", "occonly", NULL};
static const char *const unreal_solid[] = {"UCX_", "UBX_", "USP_", "UCP_", NULL};

/* Without the number of a copy, as in "wall-col.001". */
static size_t unnumbered_length(const char *name) {
    size_t length = strlen(name);
    while (length && strchr("0123456789._ ", name[length - 1]))
        length--;
    return length;
}

static bool has_suffix(const char *name, const char *const *suffixes) {
    size_t length = unnumbered_length(name);
    for (; *suffixes; suffixes++) {
        size_t size = strlen(*suffixes);
        if (length > size && strchr("-_$", name[length - size - 1]) &&
            g_ascii_strncasecmp(name + length - size, *suffixes, size) == 0)
            return true;
    }
    return false;
}

static bool is_marked(const NamedMesh *mesh, const char *const *suffixes) {
    return has_suffix(mesh->names[0], suffixes) || has_suffix(mesh->names[1], suffixes);
}

bool name_says_skip(const char *name) {
    return has_suffix(name, (const char *const[]){"noimp", NULL});
}

/* What follows Unreal's prefix, or NULL for a mesh with none. */
static const char *stands_in_for(const NamedMesh *mesh) {
    for (int i = 0; i < 2; i++)
        for (const char *const *prefix = unreal_solid; *prefix; prefix++)
            if (g_ascii_strncasecmp(mesh->names[i], *prefix, strlen(*prefix)) == 0)
                return mesh->names[i] + strlen(*prefix);
    return NULL;
}

/* Adds the name that it means to `replaced`: "UCX_Wall_01" is for "Wall_01", or else for "Wall". */
static void find_visible(GHashTable *visible, const char *meant, GHashTable *replaced) {
    g_autofree char *name = g_strdup(meant);
    size_t shortest = unnumbered_length(name);
    for (size_t length = strlen(name); length && length >= shortest; length--) {
        if (g_ascii_isdigit(meant[length]))
            continue;
        name[length] = '\0';
        if (g_hash_table_contains(visible, name)) {
            g_hash_table_add(replaced, g_steal_pointer(&name));
            return;
        }
    }
}

int choose_solid_meshes(NamedMesh *meshes, int count) {
    g_autoptr(GHashTable) visible = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) replaced = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    bool only_marked = false;
    for (int i = 0; i < count; i++) {
        only_marked |= is_marked(&meshes[i], godot_solid);
        for (int j = 0; j < 2 && !stands_in_for(&meshes[i]); j++)
            g_hash_table_add(visible, (char *)meshes[i].names[j]);
    }
    for (int i = 0; i < count; i++)
        if (stands_in_for(&meshes[i]))
            find_visible(visible, stands_in_for(&meshes[i]), replaced);
    /* Collision meshes that name nothing in the file are for the whole of it. */
    for (int i = 0; i < count; i++)
        only_marked |= stands_in_for(&meshes[i]) && !g_hash_table_size(replaced);
    int left_out = 0;
    for (int i = 0; i < count; i++) {
        NamedMesh *mesh = &meshes[i];
        bool is_replaced = only_marked || g_hash_table_contains(replaced, mesh->names[0]) ||
                           g_hash_table_contains(replaced, mesh->names[1]);
        mesh->solid = !is_marked(mesh, godot_unseen) &&
                      (is_marked(mesh, godot_solid) || stands_in_for(mesh) || !is_replaced);
        left_out += !mesh->solid;
    }
    return left_out;
}
