/* godot_host DLL ENTRY: enters the Godot addon's library as the engine does, and prints each
 * function that it asks for. There is no engine behind those, so it goes no further. */
#include <stdio.h>
#include <windows.h>

typedef void (*EngineFunction)(void);

typedef struct ExtensionStages {
    int first;
    void *data;
    EngineFunction begin;
    EngineFunction end;
} ExtensionStages;

typedef unsigned char (*ExtensionEntry)(EngineFunction (*find)(const char *), void *library,
                                        ExtensionStages *stages);

static void *nothing(void) {
    return NULL;
}

static EngineFunction find(const char *name) {
    puts(name);
    return (EngineFunction)nothing;
}

int main(int argc, char **argv) {
    HMODULE library = argc == 3 ? LoadLibraryA(argv[1]) : NULL;
    EngineFunction entry = library ? (EngineFunction)GetProcAddress(library, argv[2]) : NULL;
    ExtensionStages stages = {0};
    return entry && ((ExtensionEntry)entry)(find, library, &stages) && stages.begin && stages.end
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}
