/* Holds each test of a program to the caps that run.py sets for its quick cases. */
#include <stdlib.h>
#include <sys/resource.h>

enum {
    MEMORY = 512 << 20,
    SECONDS = 20, /* Of processor time, which starts anew in each test's process. */
};

__attribute__((constructor)) static void set_caps(void) {
    if (setrlimit(RLIMIT_DATA, &(struct rlimit){MEMORY, MEMORY}) != 0 ||
        setrlimit(RLIMIT_CPU, &(struct rlimit){SECONDS, SECONDS}) != 0)
        abort();
}
