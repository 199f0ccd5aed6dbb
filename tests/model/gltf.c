/* Reading glTF. */
#include "helpers.h"

#include <glib/gstdio.h>
#include <jansson.h>
#include <sys/stat.h>

/* A floor like FLOOR_OBJ, in several forms. */
static const struct {
    float corners[4][3];
    uint8_t triangles[6], strip[4], sparse[2];
    int16_t quantized[4][4];
    float moved[3];
    float copies[2][3];
} buffer = {{{0, 1, 0}, {0, 1, 2}, {4, 1, 2}, {4, 1, 0}},
            {0, 1, 2, 0, 2, 3},
            {0, 1, 3, 2},
            {2},
            {{0, 32767, 0}, {0, 32767, 32767}, {32767, 32767, 32767}, {32767, 32767, 0}},
            {8, 1, 2},
            {{0, 0, 0}, {10, 0, 0}}};

static const char usual[] =
    "{'asset': {'version': '2.0'}, 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0}],"
    " 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1}]}],"
    " 'buffers': [{'uri': 'the%20floor.bin', 'byteLength': 128}],"
    " 'bufferViews': [{'buffer': 0, 'byteLength': 128},"
    "  {'buffer': 0, 'byteOffset': 60, 'byteLength': 32, 'byteStride': 8}],"
    " 'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
    "  {'bufferView': 0, 'byteOffset': 48, 'componentType': 5121, 'count': 6, 'type': 'SCALAR'},"
    "  {'bufferView': 0, 'byteOffset': 54, 'componentType': 5121, 'count': 4, 'type': 'SCALAR'},"
    "  {'bufferView': 1, 'componentType': 5122, 'normalized': true, 'count': 4, 'type': 'VEC3'},"
    "  {'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3', 'sparse': {'count': 1,"
    "   'indices': {'bufferView': 0, 'byteOffset': 58, 'componentType': 5121},"
    "   'values': {'bufferView': 0, 'byteOffset': 92}}},"
    "  {'bufferView': 0, 'byteOffset': 104, 'componentType': 5126, 'count': 2, 'type': 'VEC3'},"
    "  {'componentType': 5126, 'count': 3000000, 'type': 'VEC3'},"
    "  {'bufferView': 0, 'componentType': 5126, 'count': 11, 'type': 'VEC3'}]}";

static json_t *parse(const char *text) {
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');
    json_t *root = json_loads(quoted, 0, NULL);
    require(root, "%s", text);
    return root;
}

/* The usual file, with some members replaced. */
static char *gltf_with(const char *members) {
    g_autofree char *object = g_strdup_printf("{%s}", members);
    json_auto_t *root = parse(usual);
    json_auto_t *changes = parse(object);
    json_object_update(root, changes);
    g_file_set_contents("the floor.bin", (const char *)&buffer, sizeof buffer, NULL);
    return json_dumps(root, JSON_INDENT(1));
}

#define PRIMITIVE(text) "'meshes': [{'primitives': [{" text "}]}]"
#define COPIED(text) "'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {" text "}}}"

static const struct {
    const char *members;
    RnVolume bounds;
    double floor_area;
} scenes[] = {
    {"", {{0, 0, 1}, {4, 2, 1}}, 8},
    {PRIMITIVE("'attributes': {'POSITION': 0}, 'mode': 6"), {{0, 0, 1}, {4, 2, 1}}, 8},
    {PRIMITIVE("'attributes': {'POSITION': 0}, 'mode': 5, 'indices': 2"),
     {{0, 0, 1}, {4, 2, 1}},
     8},
    {PRIMITIVE("'attributes': {'POSITION': 0}"), {{0, 0, 1}, {4, 2, 1}}, 4},
    {PRIMITIVE("'attributes': {'POSITION': 3}, 'indices': 1"), {{0, 0, 1}, {1, 1, 1}}, 1},
    {PRIMITIVE("'attributes': {'POSITION': 4}, 'indices': 1"), {{0, 0, 1}, {8, 2, 1}}, 12},
    {PRIMITIVE(
         "'attributes': {'POSITION': 0}, 'indices': 1, 'targets': [{'POSITION': 0}]") ", "
                                                                                      "'nodes': "
                                                                                      "[{'mesh': "
                                                                                      "0, "
                                                                                      "'weights': "
                                                                                      "[0.5]}]",
     {{0, 0, 1.5}, {6, 3, 1.5}},
     18},
    {"'nodes': [{'mesh': 0, 'scale': [-1, 1, 1]}]", {{-4, 0, 1}, {0, 2, 1}}, 8},
    {"'nodes': [{'mesh': 0, 'scale': [1, -1, 1]}]", {{0, 0, -1}, {4, 2, -1}}, -8},
    {"'nodes': [{'children': [1], 'scale': [1, 1, -1]}, {'mesh': 0, 'scale': [-1, 1, 1]}]",
     {{-4, -2, 1}, {0, 0, 1}},
     8},
    {"'nodes': [{'children': [1], 'translation': [10, 20, 30], 'rotation': [0, 0.7071, 0, 0.7071]},"
     " {'mesh': 0, 'matrix': [2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 1, 0, 0, 1]}]",
     {{10, 21, 21}, {12, 29, 21}},
     16},
    {"'nodes': [{'mesh': 0, 'scale': [2, 1, 1], " COPIED("'TRANSLATION': 5") "}]",
     {{0, 0, 1}, {28, 2, 1}},
     32},
    {"'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}],"
     " 'nodes': [{'mesh': 0}, {'mesh': 0, 'translation': [0, 5, 0]}]",
     {{0, 0, 6}, {4, 2, 6}},
     8},
    {"'scenes': [], 'nodes': [{'mesh': 0}, {'children': [0], 'translation': [0, 5, 0]}]",
     {{0, 0, 6}, {4, 2, 6}},
     8},
    {"'nodes': [{'mesh': 0, 'name': 'Hall ❤', 'children': [1]},"
     " {'mesh': 0, 'name': 'Hall-colonly', 'translation': [0, 5, 0]}]",
     {{0, 0, 6}, {4, 2, 6}},
     8},
    {"'nodes': [{'mesh': 0, 'children': [1]}, {'name': 'Rig-noimp', 'children': [2]},"
     " {'mesh': 0}]",
     {{0, 0, 1}, {4, 2, 1}},
     8},
    {"'images': [{'uri': 'missing.png'}, {'bufferView': 0, 'mimeType': 'image/png'}],"
     " 'extensionsRequired': ['KHR_texture_basisu'],"
     " 'extensionsUsed': ['KHR_draco_mesh_compression']",
     {{0, 0, 1}, {4, 2, 1}},
     8},
};

TEST_EACH(a_scene_is_where_its_file_says_and_keeps_its_fronts, RN_COUNT(scenes)) {
    g_autofree char *text = gltf_with(scenes[_i].members);
    g_autoptr(Model) model = good_model_from("a.gltf", text);
    assert_volume(bounds_of(model), scenes[_i].bounds, 1e-9);
    ck_assert_double_eq_tol(floor_area_of(model), scenes[_i].floor_area, 1e-9);
    ck_assert_double_eq_tol(area_of(model), fabs(scenes[_i].floor_area), 1e-9);
}

#define BUFFER_AT(uri) "'buffers': [{'byteLength': 128, 'uri': '" uri "'}]"

static const struct {
    const char *members;
    const char *cause;
} refusals[] = {
    {"'asset': {'version': '1.0'}", "glTF 1.0"},
    {"'extensionsRequired': ['KHR_draco_mesh_compression']", "compressed with Draco"},
    {"'extensionsRequired': ['EXT_meshopt_compression']", "compressed with meshopt"},
    {"'extensionsUsed': ['KHR_draco_mesh_compression'], " PRIMITIVE(
         "'attributes': {'POSITION': 6}"),
     "compressed with Draco"},
    {"'extensionsRequired': ['ACME_voxels']", "extension ACME_voxels"},
    {BUFFER_AT("gone.bin"), "gone.bin: cannot read"},
    {BUFFER_AT("pipe"), "not a plain file"},
    {BUFFER_AT("https://example.invalid/a.bin"), "relative path"},
    {BUFFER_AT("/floor.bin"), "relative path"},
    {"'scene': 1", "scenes[1]"},
    {"'nodes': [{'mesh': 0, 'children': [0]}]", "nodes[0]"},
    {"'nodes': [{'mesh': 0, 'children': [7]}]", "nodes[7]"},
    {"'nodes': [{'mesh': 0, 'scale': [1, 2]}]", "nodes[0]"},
    {"'nodes': [{'mesh': 1}]", "meshes[1]"},
    {"'nodes': [{'mesh': 0, " COPIED("'TRANSLATION': 6") "}]", "4,000,000 triangles"},
    {PRIMITIVE("'attributes': {'POSITION': 0}, 'mode': 1"), "no triangles"},
    {PRIMITIVE("'attributes': {'POSITION': '0'}"), "not valid glTF"},
    {PRIMITIVE("'attributes': {'POSITION': 1}"), "accessors[1]"},
    {PRIMITIVE("'attributes': {'POSITION': 5}, 'indices': 1"), "accessors[1]"},
    {PRIMITIVE("'attributes': {'POSITION': 7}"), "bufferViews[0]"},
};

TEST_EACH(what_cannot_be_read_is_refused_by_name, RN_COUNT(refusals)) {
    ck_assert_int_eq(mkfifo("pipe", 0600), 0);
    g_autofree char *text = gltf_with(refusals[_i].members);
    g_autoptr(Model) model = model_from("a.gltf", text);
    ck_assert_ptr_nonnull(model->fault);
    assert_contains(model->fault, refusals[_i].cause);
}

TEST(bad_json_is_refused_with_its_line) {
    g_autoptr(Model) model = model_from("a.gltf", "{\n\"asset\": {},\n\"nodes\": [,]}");
    assert_contains(model->fault, "line 3");
}

TEST(a_buffer_may_be_embedded_and_the_text_may_have_a_byte_order_mark) {
    g_autofree char *data = g_base64_encode((const guchar *)&buffer, sizeof buffer);
    g_autofree char *members =
        g_strdup_printf(BUFFER_AT("data:application/octet-stream;base64,%s"), data);
    g_autofree char *text = gltf_with(members);
    g_autofree char *marked = g_strconcat("\xEF\xBB\xBF", text, NULL);
    g_autoptr(Model) model = good_model_from("a.gltf", marked);
    ck_assert_double_eq(floor_area_of(model), 8);
}

TEST_EACH(a_plus_in_the_path_of_a_buffer_is_no_space, 3) {
    const char *members[] = {BUFFER_AT("a+b%20c.bin"), BUFFER_AT("a%2Bb c.bin"),
                             ("'buffers': [{'byteLength': 128, 'uri': 'the floor.bin'},"
                              " {'byteLength': 128, 'uri': 'a+b c.bin'}]")};
    g_file_set_contents("a+b c.bin", (const char *)&buffer, sizeof buffer, NULL);
    g_autofree char *text = gltf_with(members[_i]);
    g_autoptr(Model) model = good_model_from("a.gltf", text);
    ck_assert_double_eq(floor_area_of(model), 8);
}

TEST(a_model_is_out_of_date_when_its_buffer_changes) {
    g_autofree char *text = gltf_with("");
    g_autoptr(Model) model = good_model_from("a.gltf", text);
    ck_assert(model_is_current(model));
    g_unlink("the floor.bin");
    ck_assert(!model_is_current(model));
}

static void append_word(GString *bytes, gsize word) {
    guint32 little = GUINT32_TO_LE(word);
    g_string_append_len(bytes, (const char *)&little, sizeof little);
}

static GString *glb_of(const char *text) {
    gsize length = (strlen(text) + 3) / 4 * 4;
    GString *bytes = g_string_new("glTF");
    append_word(bytes, 2);
    append_word(bytes, 28 + length + sizeof buffer);
    append_word(bytes, length);
    g_string_append_printf(bytes, "JSON%-*s", (int)length, text);
    append_word(bytes, sizeof buffer);
    g_string_append_len(bytes, "BIN", 4);
    return g_string_append_len(bytes, (const char *)&buffer, sizeof buffer);
}

TEST(a_binary_file_is_read_whole_and_refused_when_cut_anywhere) {
    g_autofree char *text = gltf_with("'buffers': [{'byteLength': 128}]");
    g_autoptr(GString) bytes = glb_of(text);
    for (gssize size = (gssize)bytes->len; size > 4; size -= 7) {
        g_unlink("a.glb");
        g_file_set_contents("a.glb", bytes->str, size, NULL);
        g_autoptr(Model) model = model_read("a.glb");
        if ((gsize)size == bytes->len)
            ck_assert_double_eq(floor_area_of(model), 8);
        else
            ck_assert_pstr_eq(model->fault, "the file is cut short");
    }
}

/* The name is no number, and "1e2" is shorter than its digits. */
TEST_EACH(a_whole_number_may_have_a_point_or_an_exponent, 2) {
    g_autofree char *text = gltf_with(_i ? "'buffers': [{'byteLength': 128}]" : BUFFER_AT("1.0"));
    g_autoptr(GString) spelt = g_string_new(text);
    const char *const spellings[][2] = {
        {"\"byteOffset\": 48", "\"byteOffset\": 4.8e1"},
        {"\"indices\": 1", "\"indices\": 1.0"},
        {"\"count\": 6", "\"count\": 6.00"},
        {"\"mesh\": 0", "\"name\": \"\\\"\", \"mesh\": 0.0, \"translation\": [1e2, -2.0, 0.5]"}};
    for (int i = 0; i < RN_COUNT(spellings); i++)
        ck_assert_uint_eq(g_string_replace(spelt, spellings[i][0], spellings[i][1], 0), 1);
    g_autoptr(GString) bytes = _i ? glb_of(spelt->str) : g_string_new(spelt->str);
    g_rename("the floor.bin", "1.0");
    g_file_set_contents("a.gltf", bytes->str, (gssize)bytes->len, NULL);
    g_autoptr(Model) model = model_read("a.gltf");
    ck_assert_pstr_eq(model->fault, NULL);
    assert_volume(bounds_of(model), (RnVolume){{100, 0.5, -1}, {104, 2.5, -1}}, 0);
    ck_assert_double_eq(floor_area_of(model), 8);
}
