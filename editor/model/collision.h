/* Which of a file's meshes are solid, by the names that Godot and Unreal give a meaning. */
#pragma once

#include <stdbool.h>

typedef struct NamedMesh {
    const char *names[2]; /* Its object's, and its own. Either may be empty. */
    bool solid;
} NamedMesh;

/* Whether an object, and all that hangs from it, is to be left out. */
bool name_says_skip(const char *name);

/* Sets `solid` for each, and returns how many are not. */
int choose_solid_meshes(NamedMesh *meshes, int count);
