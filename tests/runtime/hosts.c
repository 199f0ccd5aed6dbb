/* What a host with no XML or JSON library of ours uses: the public reader, and recordings. */
#include "support/test.h"

#include "inputs/recording.h"

static RondaReader *reader_in_nodes(void) {
    RondaReader *reader = ronda_reader_new(NULL);
    ck_assert(ronda_reader_open(reader, "level", (const char *[]){"version", "1"}, 1, 1));
    ck_assert(ronda_reader_text(reader, "\n  ", 2));
    ck_assert(ronda_reader_open(reader, "nodes", NULL, 0, 2));
    return reader;
}

TEST(events_make_the_level_that_the_file_would) {
    RondaReader *reader = reader_in_nodes();
    ronda_reader_open(reader, "node", (const char *[]){"id", "a&b", "x", "1.5", "y", "2"}, 3, 3);
    for (int i = 0; i < 3; i++)
        ck_assert(ronda_reader_close(reader));
    g_autoptr(RondaLevel) fed = ronda_reader_finish(reader, "fed.xml", NULL);
    g_autoptr(RondaLevel) parsed = test_level("<nodes><node id='a&amp;b' x='1.5' y='2'/></nodes>");
    g_autofree char *fed_text = test_level_text(fed);
    g_autofree char *parsed_text = test_level_text(parsed);
    ck_assert_str_eq(fed_text, parsed_text);
}

static void assert_refused(RondaReader *reader, RondaErrorCode code, int line) {
    RondaError error;
    ck_assert_ptr_null(ronda_reader_finish(reader, "fed.xml", &error));
    ck_assert_int_eq(error.code, code);
    ck_assert_int_eq(error.line, line);
}

TEST(the_first_fault_among_the_events_is_the_error) {
    RondaReader *reader = reader_in_nodes();
    ck_assert(!ronda_reader_open(reader, "nod", NULL, 0, 3));
    ck_assert(!ronda_reader_text(reader, "words", 4));
    ck_assert(!ronda_reader_close(reader));
    assert_refused(reader, RONDA_ERROR_UNKNOWN_ELEMENT, 3);

    reader = reader_in_nodes();
    ck_assert(!ronda_reader_text(reader, "words\n\n", 0));
    assert_refused(reader, RONDA_ERROR_STRAY_TEXT, 0);

    reader = reader_in_nodes();
    ck_assert(!ronda_reader_open(reader, "node", (const char *[]){"id", NULL}, 1, 3));
    assert_refused(reader, RONDA_ERROR_BAD_ARGUMENT, 3);

    reader = ronda_reader_new(NULL);
    ck_assert(!ronda_reader_close(reader));
    assert_refused(reader, RONDA_ERROR_BAD_ARGUMENT, 0);

    reader = reader_in_nodes();
    ronda_reader_refuse(reader, RONDA_ERROR_MALFORMED_XML, "a stray <", 7);
    assert_refused(reader, RONDA_ERROR_MALFORMED_XML, 7);

    reader = reader_in_nodes();
    ronda_reader_refuse(reader, 1000, NULL, 7);
    assert_refused(reader, RONDA_ERROR_BAD_ARGUMENT, 7);

    assert_refused(reader_in_nodes(), RONDA_ERROR_CUT_OFF_FILE, 0);
    assert_refused(ronda_reader_new(NULL), RONDA_ERROR_EMPTY_FILE, 0);
    assert_refused(NULL, RONDA_ERROR_OUT_OF_MEMORY, 0);
}

static RondaRecording *parse(const char *text, RondaError *error) {
    return ronda_recording_parse(text, strlen(text), "run.jsonl", NULL, error);
}

TEST(a_recording_tells_each_tick_its_own_inputs) {
    g_autoptr(RondaLevel) level = test_level("");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaError error;
    RondaRecording *recording =
        parse("\uFEFF{\"tick\":2,\"do\":\"move\",\"player\":\"\\u00f1\\ud83d\\ude00\\/"
              "\",\"x\":1e1,\"y\":0}"
              "\r\n\r\n { \"door\" : \"gate\" , \"do\" : \"Open\" , \"tick\" : 4 } ",
              &error);
    RondaPlayer player = {.size = sizeof player};
    while (ronda_recording_feed(recording, world, &error)) {
        ronda_world_step(world);
        ck_assert(ronda_world_player(world, 0, &player) == (ronda_world_tick(world) >= 2));
    }
    ck_assert_str_eq(player.name, "ñ😀/");
    ck_assert_double_eq(player.position.x, 10);
    ck_assert_int_eq(ronda_world_tick(world), 3);
    assert_contains(error.message, "run.jsonl:3: door is “gate”");
    ronda_recording_free(recording);
}

static const char *const bad_values[] = {
    "\"a",    "\"\\",    "\"\\x\"", "\"\\u12\"", "\"\\u0000\"", "\"\\ud83d\"",
    "\"\t\"", "[\"a\"]", "",        "nul",       "\"a\",",      "\"a\", \"signal\": \"b\"",
};

TEST_EACH(a_line_that_is_not_one_plain_object_is_refused, RN_COUNT(bad_values)) {
    g_autofree char *text =
        g_strdup_printf("\n{\"tick\": 0, \"do\": \"signal\", \"signal\": %s}", bad_values[_i]);
    RondaError error;
    ck_assert_ptr_null(parse(text, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_MALFORMED_LINE);
    ck_assert_int_eq(error.line, 2);
}

TEST(a_recording_cut_anywhere_in_a_line_is_refused) {
    const char *text = "{\"tick\": 10, \"do\": \"move\", \"player\": \"\\u00f1\", \"x\": -1.5e1, "
                       "\"y\": 2, \"layer\": null, \"immortal\": true}";
    for (size_t size = 1; size <= strlen(text) + 1; size++) {
        RondaRecording *recording = ronda_recording_parse(text, size, NULL, NULL, NULL);
        require(!recording == (size != strlen(text)), "with %zu bytes", size);
        ronda_recording_free(recording);
    }
}

static const struct {
    RondaInput input;
    uint32_t numbers;
    const char *lacks;
} parts[] = {
    {{.type = RONDA_INPUT_MOVE}, RONDA_NUMBER_X | RONDA_NUMBER_Y, "name"},
    {{.type = RONDA_INPUT_MOVE, .name = "p"}, 0, "x"},
    {{.type = RONDA_INPUT_MOVE, .name = "p"}, RONDA_NUMBER_X, "y"},
    {{.type = RONDA_INPUT_MOVE, .name = "p"}, RONDA_NUMBER_X | RONDA_NUMBER_Y},
    {{.type = RONDA_INPUT_NOISE}, RONDA_NUMBER_X | RONDA_NUMBER_Y, "radius"},
    {{.type = RONDA_INPUT_DAMAGE, .name = "p"}, 0, "amount"},
    {{.type = RONDA_INPUT_SHOOT}, ~0U, "by"},
    {{.type = RONDA_INPUT_OBSTACLE, .name = "o"}, 0, "radius"},
    {{.type = RONDA_INPUT_OBSTACLE, .name = "o"}, RONDA_NUMBER_RADIUS},
    {{.type = RONDA_INPUT_OBSTACLE, .name = "o", .radius = 5}, RONDA_NUMBER_RADIUS, "x"},
    {{.type = RONDA_INPUT_SET, .setting = "speed", .value = "1"}, 0, "name"},
    {{.type = RONDA_INPUT_SET, .kind = "defaults", .setting = "speed"}, 0, "value"},
    {{.type = RONDA_INPUT_SET, .kind = "defaults", .setting = "speed"}, RONDA_NUMBER_AMOUNT},
    {{.type = 99}, 0, "type"},
};

TEST_EACH(an_input_tells_which_field_it_lacks, RN_COUNT(parts)) {
    RondaInput input = parts[_i].input;
    input.size = sizeof input;
    ck_assert_pstr_eq(ronda_input_lacks(&input, parts[_i].numbers), parts[_i].lacks);
}

TEST(a_level_has_the_layers_that_it_lists_or_uses_and_no_other_name_is_one) {
    g_autoptr(RondaLevel) level =
        test_level("<layers><layer id='listed'/></layers>"
                   "<walls><wall id='north' layer='used' points='0,0 9,0'/></walls>"
                   "<gaps><gap to-layer='reached' points='0,5 9,5'/></gaps>");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    const char *layers[] = {NULL, "", "listed", "used", "reached"};
    for (int i = 0; i < RN_COUNT(layers); i++)
        ck_assert(ronda_world_has_layer(world, layers[i]));
    ck_assert(!ronda_world_has_layer(world, "north"));
    ck_assert(!ronda_world_has_layer(world, "Used"));
}

static void ask(const RondaWorld *world, int question, const char *layer, double x) {
    RondaVector from = {x, 0};
    RondaVector to = {5, 5};
    RondaPoint start = {x, 0, 0};
    RondaPoint end = {5, 5, 0};
    RondaIntruder hero = {sizeof hero, true, from, layer};
    switch (question) {
    case 0:
        ronda_world_look(world, layer, from, to);
        break;
    case 1:
        ronda_world_cast_3d(world, layer, start, end, RONDA_MASK_SOLID, NULL);
        break;
    case 2:
        ronda_world_slide(world, layer, from, to, 1);
        break;
    case 3:
        ronda_world_within(world, layer, from, INFINITY, RONDA_MASK_ENEMIES, NULL, 0);
        break;
    case 4:
        ronda_world_path(world, (RondaEnemy){0}, 0, NULL, from, layer, to, NULL, 0);
        break;
    case 5:
        ronda_world_light(world, layer, start);
        break;
    case 6:
        ronda_world_throw(world, layer, start, end);
        break;
    default:
        ronda_world_steer(world, &hero, &(RondaControls){sizeof(RondaControls)}, &hero);
    }
}

TEST_EACH(a_question_that_is_refused_leaves_its_reason_until_that_is_taken, 8) {
    g_autoptr(RondaLevel) level = test_level("<layers><layer id='roof'/></layers>");
    g_autoptr(RondaWorld) world = ronda_world_new(level, NULL, NULL);
    RondaError error;
    ask(world, _i, "roof", 0);
    ck_assert(!ronda_world_has_layer(world, "rof") && !ronda_world_take_error(world, &error));
    ask(world, _i, "rof", 0);
    ask(world, _i, "roof", NAN);
    ck_assert(ronda_world_take_error(world, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_UNKNOWN_NAME);
    assert_contains(error.message, "“rof”");
    ck_assert(!ronda_world_take_error(world, NULL));
    ask(world, _i, "roof", NAN);
    ck_assert(ronda_world_take_error(world, &error));
    ck_assert_int_eq(error.code, RONDA_ERROR_NOT_A_NUMBER);
}

TEST(the_counting_allocator_knows_what_is_in_use) {
    size_t bytes = 0;
    RondaAllocator allocator;
    ronda_allocator_count(&allocator, &bytes);
    char *first = rn_reallocate(&allocator, NULL, 100);
    char *second = rn_reallocate(&allocator, NULL, 7);
    first[99] = 'a';
    first = rn_reallocate(&allocator, first, 5000);
    ck_assert_ptr_null(rn_reallocate(&allocator, first, SIZE_MAX));
    ck_assert_int_eq(first[99], 'a');
    ck_assert_uint_eq(bytes, 5007);
    rn_free(&allocator, first);
    rn_free(&allocator, second);
    ck_assert_uint_eq(bytes, 0);
}
