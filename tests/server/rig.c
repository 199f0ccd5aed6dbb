/* The example server, and clients of it. */
#include "server/rig.h"

#include <math.h>
#include <signal.h>
#include <sys/prctl.h>

/* A test that fails must not leave its server behind. */
static void die_with_parent(G_GNUC_UNUSED void *data) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

static char *read_line(Rig *rig) {
    char *line = g_data_input_stream_read_line(rig->log, NULL, NULL, NULL);
    ck_assert_msg(line, "the server has ended");
    return line;
}

Rig rig_start(void) {
    g_autoptr(GSubprocessLauncher) launcher =
        g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_MERGE);
    g_subprocess_launcher_set_child_setup(launcher, die_with_parent, NULL, NULL);
    Rig rig = {g_subprocess_launcher_spawn(launcher, NULL, EXAMPLES_FOLDER "/server/server", ".",
                                           "--port", "0", NULL)};
    ck_assert(rig.process && enet_initialize() == 0);
    rig.log = g_data_input_stream_new(g_subprocess_get_stdout_pipe(rig.process));
    g_autofree char *line = read_line(&rig);
    ck_assert_msg(g_str_has_prefix(line, "listening on 127.0.0.1:"), "%s", line);
    rig.address.port = (uint16_t)strtol(strchr(line, ':') + 1, NULL, 10);
    enet_address_set_host_ip(&rig.address, "127.0.0.1");
    return rig;
}

void rig_stop(Rig *rig) {
    for (int i = 0; i < rig->link_count; i++)
        link_close(&rig->links[i]);
    g_subprocess_send_signal(rig->process, SIGTERM);
    g_autofree char *rest = g_data_input_stream_read_upto(rig->log, "", 1, NULL, NULL, NULL);
    ck_assert_msg(g_subprocess_wait_check(rig->process, NULL, NULL), "%.3000s", rest);
    g_object_unref(rig->log);
    g_object_unref(rig->process);
}

void rig_await_line(Rig *rig, const char *part) {
    for (;;) {
        g_autofree char *line = read_line(rig);
        if (strstr(line, part))
            return;
    }
}

Link *rig_connect(Rig *rig, ENetAddress address, const char *zone) {
    Link *link = &rig->links[rig->link_count++];
    ck_assert(link_open(link, address, zone));
    return link;
}

Link *rig_join(Rig *rig, const char *zone) {
    Link *link = rig_connect(rig, rig->address, zone);
    rig_until(rig, link->ending || link_find_player(link, &(RondaActor){0}));
    ck_assert_msg(!link->ending, "%s", link->ending);
    return link;
}

/* The steps of zeros keep a client from seeming silent, however slow the machine. */
void rig_turn(Rig *rig) {
    static int turns;
    g_usleep(2000);
    if (rig->pump)
        rig->pump(rig->pumped);
    turns++;
    for (Link *link = rig->links; link < rig->links + rig->link_count; link++) {
        if (turns % 50 == 0)
            link_ask(link, REQUEST_STEP, (RondaVector){0});
        if (link_poll(link))
            ronda_replica_show(link->replica, INFINITY, NULL);
    }
}

void rig_play(Rig *rig, Link *link, int ticks) {
    int64_t last = ronda_replica_newest_tick(link->replica) + ticks;
    rig_until(rig, link->ending || ronda_replica_newest_tick(link->replica) >= last);
    ck_assert_msg(!link->ending, "%s", link->ending);
}

int count_actors(const Link *link, RondaActorKind kind) {
    int count = 0;
    RondaActor actor = {.size = sizeof actor};
    for (int32_t i = 0; ronda_replica_actor(link->replica, i, &actor); i++)
        count += actor.kind == kind;
    return count;
}
