/* Reading Wavefront OBJ, with tinyobjloader. It takes whatever is not a number for 0, so each line
 * is looked over first. */
#include <algorithm>
#include <gio/gio.h>
#include <string_view>

#define TINYOBJLOADER_IMPLEMENTATION
#define TINYOBJLOADER_USE_DOUBLE
#include <tiny_obj_loader.h>

extern "C" {
#include "base/number.h"
#include "model/collision.h"
#include "model/model.h"
}
#include "base/i18n.h"

namespace {

bool is_line_end(char letter) {
    return letter == '\n' || letter == '\r';
}

bool is_number(RnText word) {
    double number;
    return rn_number_scan_plain(word, &number) ||
           (rn_number_scan(word, &number) == word.length && fabs(number) < 1e300);
}

/* As in "12" or "-1/3/2", and small enough for an int. */
bool is_corner(RnText word) {
    size_t length = strspn(word.start, "+-");
    size_t digits = strspn(word.start + length, "0123456789");
    length += digits;
    return digits && digits <= 9 && (length == word.length || word.start[length] == '/');
}

/* The faces that follow an "o" or a "g". */
struct ObjGroup {
    std::string object;
    std::string name;
    int32_t first_triangle;
};

/* Hands the library one line at a time, without comments and with continued lines joined. */
struct ObjReader : std::streambuf {
    Model *model;
    std::string_view rest;
    std::string line;
    int line_number = 0;
    std::vector<ObjGroup> groups{1};
    std::vector<int32_t> corners;

    ObjReader(Model *into, std::string_view text) : model(into), rest(text) {}

    std::string_view take_line() {
        size_t length = std::find_if(rest.begin(), rest.end(), is_line_end) - rest.begin();
        std::string_view taken = rest.substr(0, length);
        rest.remove_prefix(length);
        rest.remove_prefix(rest.substr(0, 2) == "\r\n" ? 2 : !rest.empty());
        line_number++;
        return taken;
    }

    int_type underflow() override {
        if (rest.empty() || model->fault)
            return traits_type::eof();
        line = take_line();
        line.resize(std::min({line.size(), line.find(" #"), line.find("\t#")}));
        line.erase(0, line.find_first_not_of(" \t"));
        std::string keyword = line.substr(0, line.find_first_of(" \t"));
        while ((keyword == "v" || keyword == "f") && line.back() == '\\') {
            line.back() = ' ';
            line += take_line();
        }
        line += '\n';
        if (const char *fault = fault_of(keyword)) {
            model_refuse(model, line_number, "%s", fault);
            return traits_type::eof();
        }
        setg(line.data(), line.data(), line.data() + line.size());
        return traits_type::to_int_type(line[0]);
    }

    const char *fault_of(const std::string &keyword) const {
        if (keyword == "v" && !has_three(is_number))
            return _("a vertex must be three numbers");
        if (keyword == "f" && !has_three(is_corner))
            return _("a face must name three vertices or more");
        return keyword == "surf" ? _("free-form surfaces are not read; export polygons") : nullptr;
    }

    /* Whether the line has three words or more after its keyword, all of which pass a test. */
    bool has_three(bool (*passes)(RnText word)) const {
        int count = -1;
        for (size_t start, end = 0; (start = line.find_first_not_of(" \t\n", end)) != line.npos;) {
            end = line.find_first_of(" \t\n", start);
            if (count++ >= 0 && !passes({&line[start], end - start}))
                return false;
        }
        return count >= 3;
    }
};

void on_vertex(void *data, double x, double y, double z, double) {
    model_add_vertex(static_cast<ObjReader *>(data)->model, point_from_y_up({x, y, z}));
}

void on_face(void *data, tinyobj::index_t *indices, int count) {
    auto &reader = *static_cast<ObjReader *>(data);
    Model *model = reader.model;
    reader.corners.clear();
    for (int i = 0; i < count && !model->fault; i++) {
        int stated = indices[(count - i) % count].vertex_index;
        int32_t corner = stated < 0 ? model->vertices.count + stated : stated - 1;
        if (corner < 0 || corner >= model->vertices.count)
            model_refuse(model, reader.line_number, _("a face names vertex %d, which is not there"),
                         stated);
        reader.corners.push_back(corner);
    }
    if (!model->fault && !model_add_polygon(model, reader.corners.data(), count, RN_SOLID))
        model->line = reader.line_number;
}

void begin_group(ObjReader &reader, std::string object, std::string name) {
    if (reader.groups.back().first_triangle == reader.model->triangles.count)
        reader.groups.pop_back();
    reader.groups.push_back({std::move(object), std::move(name), reader.model->triangles.count});
}

void on_object(void *data, const char *name) {
    begin_group(*static_cast<ObjReader *>(data), name, "");
}

void on_group(void *data, const char **names, int count) {
    auto &reader = *static_cast<ObjReader *>(data);
    begin_group(reader, reader.groups.back().object, count ? names[0] : "");
}

void keep_solid_groups(Model *model, const std::vector<ObjGroup> &groups) {
    std::vector<NamedMesh> meshes;
    for (const ObjGroup &group : groups)
        if (group.first_triangle < model->triangles.count)
            meshes.push_back({{group.object.c_str(), group.name.c_str()}, false});
    model->left_out = choose_solid_meshes(meshes.data(), (int)meshes.size());
    RnTriangle *triangles = model->triangles.items;
    int32_t kept = 0;
    for (size_t i = 0; i < meshes.size(); i++) {
        int32_t end = i + 1 < groups.size() ? groups[i + 1].first_triangle : model->triangles.count;
        for (int32_t j = groups[i].first_triangle; meshes[i].solid && j < end; j++)
            triangles[kept++] = triangles[j];
    }
    model->triangles.count = kept;
}

/* A first quick pass, so that a file far past the limits is not parsed. */
bool has_room_for(Model *model, std::string_view text) {
    double vertices = 0, faces = 0;
    for (size_t end = 0; (end = text.find('\n', end)) != text.npos;) {
        std::string_view start = text.substr(++end, 2);
        vertices += start == "v ";
        faces += start == "f ";
    }
    return model_has_room(model, vertices, faces);
}

} // namespace

bool read_obj(Model *model, GBytes *contents) {
    gsize size;
    const char *start = static_cast<const char *>(g_bytes_get_data(contents, &size));
    std::string_view text(start, size);
    if (text.find('\0') != text.npos)
        return model_refuse(model, 0, _("an OBJ file must be plain text, in ASCII or UTF-8"));
    if (!has_room_for(model, text))
        return false;
    ObjReader reader(model, text.substr(text.substr(0, 3) == "\xEF\xBB\xBF" ? 3 : 0));
    std::istream stream(&reader);
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = on_vertex;
    callbacks.index_cb = on_face;
    callbacks.object_cb = on_object;
    callbacks.group_cb = on_group;
    tinyobj::LoadObjWithCallback(stream, callbacks, &reader);
    keep_solid_groups(model, reader.groups);
    return !model->fault;
}
