/* Loading a glTF file through tinygltf, which is first shielded from what would make it run out of
 * stack or memory, or past the end of the file. */
#include "model/gltf.hpp"

#include <jansson.h>
#include <memory>
#include <string_view>

extern "C" {
#include "base/files.h"
#include "base/number.h"
#include "level/table.h"
}

namespace {

enum {
    DEPTH_LIMIT = 100,
    OBJECT_LIMIT = 1000000,
    VALUE_LIMIT = 10000000,
    GLB_HEADER = 12,
    CHUNK_HEADER = 8,
};

/* Those that are read, and the starts of those that say nothing of shape. */
const char *const understood[] = {
    "KHR_mesh_quantization",
    "EXT_mesh_gpu_instancing",
    "KHR_materials_",
    "KHR_texture_",
    "EXT_texture_",
    "MSFT_texture_",
    "KHR_lights_",
    "EXT_lights_",
    "KHR_techniques_",
    "KHR_animation_",
    "KHR_xmp",
    "GODOT_single_root",
    "KHR_node_",
};

[[noreturn]] G_GNUC_PRINTF(1, 2) void fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    throw GltfFault{cause};
}

uint32_t word_at(std::string_view bytes, size_t offset) {
    uint32_t word;
    if (offset + sizeof word > bytes.size())
        fail(_("the file is cut short"));
    memcpy(&word, bytes.data() + offset, sizeof word);
    return GUINT32_FROM_LE(word);
}

void check_version(const std::string &version) {
    if (!version.empty() && version[0] != '2')
        fail(_("this is glTF %s, and only glTF 2 is read"), version.c_str());
}

std::string_view json_of_glb(std::string_view bytes) {
    check_version(std::to_string(word_at(bytes, 4)));
    size_t length = word_at(bytes, 8), json_length = word_at(bytes, GLB_HEADER);
    size_t end = GLB_HEADER + CHUNK_HEADER + json_length;
    if (end < length)
        end += CHUNK_HEADER + (size_t)word_at(bytes, end);
    if (std::max(end, length) > bytes.size())
        fail(_("the file is cut short"));
    return bytes.substr(GLB_HEADER + CHUNK_HEADER, json_length);
}

void check_size(std::string_view json) {
    size_t objects = 0, values = 0;
    int depth = 0;
    bool quoted = false;
    for (size_t i = 0; i < json.size(); i++) {
        char letter = json[i];
        quoted ^= letter == '"';
        i += letter == '\\';
        if (quoted)
            continue;
        depth += (letter == '[' || letter == '{') - (letter == ']' || letter == '}');
        objects += letter == '{';
        values += letter == ',' || letter == '[';
        if (depth > DEPTH_LIMIT || objects > OBJECT_LIMIT || values > VALUE_LIMIT)
            fail(_("a glTF file may have at most %s objects and %s values, %d deep"),
                 rn_limit_text(OBJECT_LIMIT).text, rn_limit_text(VALUE_LIMIT).text, DEPTH_LIMIT);
    }
}

size_t string_length(std::string_view json) {
    size_t length = 1;
    while (length < json.size() && json[length] != '"')
        length += json[length] == '\\' ? 2 : 1;
    return std::min(length + 1, json.size());
}

/* glTF lets 48 be written as 48.0 or 4.8e1, and the library would pass over such an index or
 * offset. Spaces keep the columns in its messages right. */
std::string with_plain_integers(std::string_view json) {
    std::string plain;
    plain.reserve(json.size());
    while (!json.empty()) {
        double number = 0;
        bool is_number = g_ascii_isdigit(json[0]) || json[0] == '-';
        size_t length = is_number ? rn_number_scan({json.data(), json.size()}, &number) : 0;
        if (length && json[0] != '-' && number == floor(number) && number <= UINT32_MAX) {
            std::string digits = std::to_string((uint32_t)number);
            plain.append(digits).append(length - std::min(length, digits.size()), ' ');
        } else {
            length = json[0] == '"' ? string_length(json) : std::max<size_t>(length, 1);
            plain += json.substr(0, length);
        }
        json.remove_prefix(length);
    }
    return plain;
}

/* The file with longer JSON in the place of its own. */
std::string glb_with(std::string_view bytes, std::string json) {
    size_t start = GLB_HEADER + CHUNK_HEADER, old_length = word_at(bytes, GLB_HEADER);
    json.append((old_length - json.size()) % 4, ' ');
    std::string glb(bytes.substr(0, start));
    for (size_t offset : {GLB_HEADER - 4, +GLB_HEADER}) {
        uint32_t length = GUINT32_TO_LE(word_at(bytes, offset) + json.size() - old_length);
        memcpy(&glb[offset], &length, sizeof length);
    }
    glb.append(json).append(bytes.substr(start + old_length));
    return glb;
}

struct BufferReader {
    Model *model;
    const tinygltf::Model &file; /* It has the buffers before the one that is being read. */
    std::string_view json;
    size_t total = 0;
    std::shared_ptr<json_t> root = nullptr;
};

/* The library decodes a URI as it would a web form, in which "+" is a space. */
std::string buffer_name(BufferReader *reader, const std::string &decoded) {
    if (decoded.find(' ') == decoded.npos)
        return decoded;
    if (!reader->root) {
        std::string_view json = reader->json.substr(reader->json.find('{'));
        int flags = JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL;
        json_t *root = json_loadb(json.data(), json.size(), flags, NULL);
        reader->root = {root ? root : json_null(), json_decref};
    }
    json_t *buffers = json_object_get(reader->root.get(), "buffers");
    json_t *uri = json_object_get(json_array_get(buffers, reader->file.buffers.size()), "uri");
    g_autofree char *name = g_uri_unescape_string(json_string_value(uri), NULL);
    return name ? name : decoded;
}

bool read_buffer(std::vector<unsigned char> *into, std::string *, const std::string &decoded,
                 void *data) {
    auto *reader = static_cast<BufferReader *>(data);
    std::string name = buffer_name(reader, decoded);
    if (g_uri_peek_scheme(name.c_str()) || g_path_is_absolute(name.c_str()))
        fail(_("the buffer “%.80s” must be a file with a relative path"), name.c_str());
    g_autoptr(GError) error = NULL;
    g_autofree char *path = path_from_level(reader->model->path, name.c_str(), &error);
    g_autoptr(GBytes) contents = path ? model_read_file(reader->model, path, &error) : NULL;
    if (!contents)
        fail("%s: %s", name.c_str(), error->message);
    gsize size;
    auto *bytes = static_cast<const unsigned char *>(g_bytes_get_data(contents, &size));
    if ((reader->total += size) > (size_t)RN_FILE_LIMIT_MIB << 20)
        fail(_("its buffers are over the size limit of %d MiB"), RN_FILE_LIMIT_MIB);
    into->assign(bytes, bytes + size);
    return true;
}

void check_extensions(const std::vector<std::string> &required) {
    gltf_refuse_compression(required);
    for (const std::string &name : required) {
        bool is_understood = false;
        for (const char *start : understood)
            is_understood |= name.rfind(start, 0) == 0;
        if (!is_understood)
            fail(_("it needs the extension %s, which is not read"), name.c_str());
    }
}

/* The library's last word, on one line and without the code of a JSON exception. */
std::string cause_in(std::string errors) {
    errors.erase(errors.find_last_not_of(".\n ") + 1);
    errors.erase(0, errors.rfind('\n') + 1);
    if (errors.rfind("[json", 0) == 0)
        errors.erase(0, errors.find(' ') + 1);
    return errors.substr(0, errors.find("; last read"));
}

} // namespace

void gltf_fail(const char *part, int index) {
    fail(_("the file is damaged at %s[%d]"), part, index);
}

void gltf_refuse_compression(const std::vector<std::string> &extensions) {
    for (const std::string &name : extensions)
        for (const char *method : {"Draco", "meshopt"})
            if (g_regex_match_simple(method, name.c_str(),
                                     GRegexCompileFlags(G_REGEX_CASELESS | G_REGEX_RAW),
                                     G_REGEX_MATCH_DEFAULT))
                fail(_("it is compressed with %s (%s), which is not read; export it uncompressed"),
                     method, name.c_str());
}

void gltf_load(tinygltf::Model &file, Model *model, GBytes *contents) {
    gsize size;
    auto *start = static_cast<const char *>(g_bytes_get_data(contents, &size));
    std::string_view bytes(start, size);
    bool is_binary = bytes.substr(0, 4) == "glTF";
    BufferReader reader{model, file, is_binary ? json_of_glb(bytes) : bytes};
    check_size(reader.json);
    std::string plain = with_plain_integers(reader.json);
    if (is_binary)
        plain = glb_with(bytes, std::move(plain));

    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks({[](const std::string &, void *) { return true; },
                           [](const std::string &name, void *) { return name; }, read_buffer,
                           nullptr, &reader});
    loader.SetImageLoader([](auto...) { return true; }, nullptr);
    std::string errors, warnings;
    bool loaded =
        is_binary
            ? loader.LoadBinaryFromMemory(&file, &errors, &warnings, (const guint8 *)plain.data(),
                                          plain.size())
            : loader.LoadASCIIFromString(&file, &errors, &warnings, plain.data(), plain.size(), "");
    check_version(file.asset.version);
    check_extensions(file.extensionsRequired);
    /* It goes on without a primitive that it cannot read. */
    if (loaded && errors.find("'attributes'") == errors.npos)
        return;
    gltf_refuse_compression(file.extensionsUsed);
    fail(_("this is not valid glTF: %.200s"), cause_in(errors).c_str());
}
