/* Inputs files and tracks, as people type and save them. */
#include "support/test.h"

#include "replay/inputs.h"
#include "replay/track.h"

static Run replay(const char *option, const char *contents) {
    test_write("level.ronda", "<level version='1' bounds='-200,-200 400,200'><nodes>"
                              "<node id='g' x='0' y='0' next='g' spawn='true'/></nodes></level>");
    test_write("given", contents);
    return run_ronda("simulate", "level.ronda", "--ticks", "400", "--events", option, "given");
}

static const char *const tracks[] = {
    "tick,x,y\n0,300,0\n200,100,0\n",
    "\uFEFFTick,X,Y\r\n0,300,0\r\n\r\n200,100,0",
    "My route\n\ntick; x; y\n0; 300; 0\n;;\n200; 1e2; 0.0\n",
    "y\ttick\tnote\tx\n0\t0\t\"a\tb\"\t300\n0\t200.0\t\t100\n",
    "\"tick\",\"x\",\"y\",layer,z\r\"0\",\"300\",\"0\",,\r200,100,0,,0\r",
};

TEST_EACH(the_intruder_follows_a_track_however_it_is_saved, RN_COUNT(tracks)) {
    g_auto(Run) run = replay("--intruder", tracks[_i]);
    ck_assert_str_eq(run.err, "");
    ck_assert(g_str_has_prefix(
        run.out, "{\"tick\": 140, \"event\": \"state\", \"enemy\": \"g\", "
                 "\"from\": \"patrol\", \"to\": \"chase\", \"reason\": \"noticed\"}"));
    assert_contains(
        run.out, "\"event\": \"hit\", \"enemy\": \"g\", \"target\": \"intruder\", \"amount\": 10");
}

TEST_EACH(the_words_of_a_column_may_be_joined_in_any_way, 3) {
    const char *const names[] = {"Noise X,Noise Y,Noise Radius", "noise_x,noise_y,noise_radius",
                                 "noiseX,noiseY,noiseRadius"};
    g_autofree char *text = g_strdup_printf("tick,x,y,%s\n0,0,0,1,2,3\n", names[_i]);
    test_write("track.csv", text);
    g_autoptr(Recording) track = track_load("track.csv", NULL);
    ck_assert_uint_eq(track->inputs->len, 2);
    RondaInput noise = recording_at(track, 1)->input;
    ck_assert(noise.position.x == 1 && noise.position.y == 2 && noise.radius == 3);
}

#define MOVE "{\"tick\": 5, \"do\": \"move\", \"player\": \"p1\", \"x\": 1, \"y\": 2}\n"

static const char *const refusals[][3] = {
    {"--intruder", "0,1,2\n", "given:1: a track needs the header"},
    {"--intruder", "tick,x,y\n", "no rows"},
    {"--intruder", "tick;x;y\n0;1,5;2\n", "given:2: x has a decimal comma"},
    {"--intruder", "tick,x,y\n0,1,5,2\n", "given:2: the row has more cells"},
    {"--intruder", "tick,x,y\n0,1\n", "given:2: y must be a number"},
    {"--intruder", "tick,x,y\n0,nan,1\n", "given:2: x must be a number"},
    {"--intruder", "tick,x,y\n5,1,2\n\n5,1,2\n", "given:4: tick 5 is not after"},
    {"--intruder", "tick,x,y\n0,2e6,0\n", "given:2: x is “2000000”, out of range"},
    {"--intruder", "tick,x,y,layer\n0,0,0,roof\n", "given:2: layer is “roof”"},
    {"--inputs", MOVE "{\"tick\": 6, \"do\": \"mo", "given:2: each line must be one whole JSON"},
    {"--inputs", "{\"tick\": 1, \"do\": \"signal\", \"signal\": \"a\"} " MOVE,
     "given:1: each line"},
    {"--inputs", "// My run\n" MOVE, "given:1: JSON cannot have comments"},
    {"--inputs", MOVE " # Later\n", "given:2: JSON cannot have comments"},
    {"--inputs", "{\"tick\": 0, /* a */ \"do\": \"leave\"}", "given:1: JSON cannot have comments"},
    {"--inputs", "{\"tick\": 0 /* a */, \"do\": \"leave\"}", "given:1: JSON cannot have comments"},
    {"--inputs", "{\"tick\": 0, \"do\": \"leave\"} // a", "given:1: JSON cannot have comments"},
    {"--inputs", "{\"tick\": 0, \"do\": \"move\", \"player\": \"\", \"x\": 1, \"y\": 2}",
     "given:1: “player” needs a name"},
    {"--inputs", "{\"tick\": 0, \"do\": \"open\", \"door\": \"\"}", "“door” needs a name"},
    {"--inputs", "{\"tick\": 0, \"do\": \"shoot\", \"x\": 1, \"y\": 2, \"amount\": 3}",
     "“shoot” needs the key “by”"},
    {"--inputs", "{\"tick\": 0, \"do\": \"set\", \"setting\": \"speed\", \"value\": 3}",
     "“set” needs the key “target”"},
    {"--inputs", "[1]", "given:1: each line"},
    {"--inputs", MOVE "\xFF", "given:2: this is not UTF-8"},
    {"--inputs", MOVE "{\"tick\": 4, \"do\": \"leave\", \"player\": \"p1\"}",
     "given:2: tick 4 comes after"},
    {"--inputs", "{\"tick\": 0.5, \"do\": \"signal\", \"signal\": \"a\"}",
     "given:1: “tick” must be"},
    {"--inputs", "{\"tick\": 0, \"do\": \"nosie\"}", "nearest known is “noise”"},
    {"--inputs", "{\"tick\": 0, \"do\": \"noise\", \"raduis\": 1}", "nearest known is “radius”"},
    {"--inputs", "{\"tick\": 0, \"do\": \"noise\", \"x\": 1, \"y\": 1}", "needs the key “radius”"},
    {"--inputs", "{\"tick\": 0, \"do\": \"noise\", \"x\": \"1\"}", "“x” must be a number"},
    {"--inputs", MOVE "{\"tick\": 9, \"do\": \"damage\", \"target\": \"h\", \"amount\": 1}",
     "given:2: target is “h”"},
    {"--inputs", "{\"tick\": 0, \"do\": \"heal\", \"target\": \"g\", \"amount\": -1}",
     "given:1: amount"},
    {"--inputs", "{\"tick\": 0, \"do\": \"move\", \"player\": \"g\", \"x\": 1, \"y\": 2}",
     "enemy's id"},
};

TEST_EACH(a_bad_file_is_refused_with_its_line_before_any_output, RN_COUNT(refusals)) {
    g_auto(Run) run = replay(refusals[_i][0], refusals[_i][1]);
    ck_assert_int_eq(run.status, 2);
    ck_assert_str_eq(run.out, "");
    assert_contains(run.err, refusals[_i][2]);
}

TEST(inputs_are_written_as_they_were_read) {
    const char *text =
        "{\"tick\": 0, \"do\": \"move\", \"player\": \"a\\\"ñ\", \"x\": 0.30000000000000004, "
        "\"y\": -1e-12, \"layer\": \"roof\", \"z\": 3, \"immortal\": true}\n"
        "{\"tick\": 60, \"do\": \"damage\", \"target\": \"gate\", \"by\": \"p1\", \"amount\": 30}\n"
        "{\"tick\": 60, \"do\": \"noise\", \"x\": 200, \"y\": 80, \"radius\": 150}\n"
        "{\"tick\": 61, \"do\": \"set\", \"kind\": \"defaults\", \"setting\": \"speed\", "
        "\"value\": \"\"}\n";
    test_write("run.jsonl", text);
    g_autoptr(Recording) recording = inputs_load("run.jsonl", NULL);
    g_autoptr(GBytes) written = inputs_write(recording);
    ck_assert_str_eq(g_bytes_get_data(written, NULL), text);
}
