/* Reading glTF: the triangles of its default scene, as they stand before any animation. */
#include "model/gltf.hpp"

#include <algorithm>

extern "C" {
#include "model/collision.h"
}

namespace {

struct Affine {
    RondaPoint x{1, 0, 0}, y{0, 1, 0}, z{0, 0, 1}, origin{}; /* Where each axis goes. */

    RondaPoint turn(RondaPoint v) const {
        return rn_add3(rn_add3(rn_scale3(x, v.x), rn_scale3(y, v.y)), rn_scale3(z, v.z));
    }
    RondaPoint apply(RondaPoint point) const {
        return rn_add3(turn(point), origin);
    }
    Affine after(const Affine &inner) const {
        return {turn(inner.x), turn(inner.y), turn(inner.z), apply(inner.origin)};
    }
    bool mirrors() const {
        return rn_dot3(rn_cross3(x, y), z) < 0;
    }
};

/* The rotation is a quaternion, whose length need not be quite 1. */
Affine compose(RondaPoint translation, RondaPoint axis, double w, RondaPoint scale) {
    double norm = rn_dot3(axis, axis) + w * w;
    auto rotate = [&](RondaPoint v) {
        RondaPoint swing = rn_cross3(axis, rn_add3(rn_cross3(axis, v), rn_scale3(v, w)));
        return norm ? rn_add3(v, rn_scale3(swing, 2 / norm)) : v;
    };
    return {rotate({scale.x, 0, 0}), rotate({0, scale.y, 0}), rotate({0, 0, scale.z}), translation};
}

Affine transform_of(const tinygltf::Node &node, int index) {
    auto point = [&](const std::vector<double> &numbers, size_t size, size_t at, RondaPoint usual) {
        if (!numbers.empty() && numbers.size() != size)
            gltf_fail("nodes", index);
        return numbers.empty() ? usual : RondaPoint{numbers[at], numbers[at + 1], numbers[at + 2]};
    };
    if (!node.matrix.empty())
        return {point(node.matrix, 16, 0, {}), point(node.matrix, 16, 4, {}),
                point(node.matrix, 16, 8, {}), point(node.matrix, 16, 12, {})};
    RondaPoint axis = point(node.rotation, 4, 0, {});
    return compose(point(node.translation, 3, 0, {}), axis,
                   node.rotation.empty() ? 1 : node.rotation[3],
                   point(node.scale, 3, 0, {1, 1, 1}));
}

/* A node of the scene. */
struct Placed {
    int index;
    Affine transform;
};

/* A primitive that has triangles. */
struct Surface {
    const tinygltf::Primitive *primitive;
    const GltfAccessor *positions;
    const GltfAccessor *indices; /* May be NULL. */
    size_t triangles;

    /* The place of a triangle's corner among the indices. */
    size_t slot(size_t triangle, int corner) const {
        if (primitive->mode == TINYGLTF_MODE_TRIANGLE_FAN)
            return corner == 2 ? 0 : triangle + 1 + corner;
        if (primitive->mode == TINYGLTF_MODE_TRIANGLE_STRIP)
            return triangle + (corner && triangle % 2 ? 3 - corner : corner);
        return 3 * triangle + corner;
    }
};

/* The copies that EXT_mesh_gpu_instancing makes of a node's mesh; without it, one. */
struct Instances {
    const GltfAccessor *translations, *rotations, *scales;
    size_t count;

    Affine transform(size_t i) const {
        return compose(translations ? translations->point(i) : RondaPoint{},
                       rotations ? rotations->point(i) : RondaPoint{},
                       rotations ? rotations->at(i, 3) : 1,
                       scales ? scales->point(i) : RondaPoint{1, 1, 1});
    }
};

struct GltfReader {
    Model *model;
    tinygltf::Model file;
    std::map<std::pair<int, int>, GltfAccessor> accessors;
    std::map<int, std::vector<Surface>> surfaces; /* By mesh. */

    const GltfAccessor *accessor(int index, int type) {
        return &accessors.try_emplace({index, type}, file, index, type).first->second;
    }

    std::vector<int> roots() const;
    std::vector<Placed> place_meshes() const;
    std::vector<Placed> solid_meshes() const;
    const std::vector<Surface> &surfaces_of(int mesh);
    Instances instances_of(int index);
    bool has_room_for(const std::vector<Placed> &meshes);
    bool add_surface(const Surface &surface, const Placed &placed);
    bool add_meshes();
};

/* A file with no scene is taken for one of all its nodes. */
std::vector<int> GltfReader::roots() const {
    if (!file.scenes.empty())
        return gltf_item(file.scenes, "scenes", std::max(file.defaultScene, 0)).nodes;
    std::vector<bool> is_child(file.nodes.size());
    for (const auto &node : file.nodes)
        for (int child : node.children)
            is_child[&gltf_item(file.nodes, "nodes", child) - file.nodes.data()] = true;
    std::vector<int> found;
    for (size_t i = 0; i < is_child.size(); i++)
        if (!is_child[i])
            found.push_back((int)i);
    return found;
}

/* Depth first. A node that comes twice would be in a circle, or have two parents. */
std::vector<Placed> GltfReader::place_meshes() const {
    std::vector<Placed> waiting, found;
    std::vector<bool> seen(file.nodes.size());
    auto await = [&](const std::vector<int> &children, const Affine &transform) {
        for (auto child = children.rbegin(); child != children.rend(); ++child)
            waiting.push_back({*child, transform});
    };
    for (await(roots(), {}); !waiting.empty();) {
        auto [index, outer] = waiting.back();
        waiting.pop_back();
        const auto &node = gltf_item(file.nodes, "nodes", index);
        if (seen[index])
            gltf_fail("nodes", index);
        seen[index] = true;
        if (name_says_skip(node.name.c_str()))
            continue;
        Affine transform = outer.after(transform_of(node, index));
        if (node.mesh != -1) /* A skinned one is placed by its joints, and is taken as bound. */
            found.push_back({index, node.skin >= 0 ? Affine{} : transform});
        await(node.children, transform);
    }
    return found;
}

std::vector<Placed> GltfReader::solid_meshes() const {
    std::vector<Placed> all = place_meshes(), solid;
    std::vector<NamedMesh> names;
    for (const Placed &placed : all) {
        const auto &node = file.nodes[placed.index];
        const auto &mesh = gltf_item(file.meshes, "meshes", node.mesh);
        names.push_back({{node.name.c_str(), mesh.name.c_str()}, false});
    }
    model->left_out = choose_solid_meshes(names.data(), (int)names.size());
    for (size_t i = 0; i < all.size(); i++)
        if (names[i].solid)
            solid.push_back(all[i]);
    return solid;
}

const std::vector<Surface> &GltfReader::surfaces_of(int mesh) {
    auto [entry, is_new] = surfaces.try_emplace(mesh);
    if (!is_new)
        return entry->second;
    for (const auto &primitive : file.meshes[mesh].primitives) {
        auto positions = primitive.attributes.find("POSITION");
        if (primitive.mode < 0 || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN)
            gltf_fail("meshes", mesh);
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || positions == primitive.attributes.end())
            continue;
        Surface surface{&primitive, accessor(positions->second, TINYGLTF_TYPE_VEC3)};
        if (primitive.indices != -1)
            surface.indices = accessor(primitive.indices, TINYGLTF_TYPE_SCALAR);
        size_t count = (surface.indices ? surface.indices : surface.positions)->count;
        surface.triangles = primitive.mode == TINYGLTF_MODE_TRIANGLES ? count / 3 : count - 2;
        if (count >= 3)
            entry->second.push_back(surface);
    }
    return entry->second;
}

Instances GltfReader::instances_of(int index) {
    const auto &extensions = file.nodes[index].extensions;
    auto extension = extensions.find("EXT_mesh_gpu_instancing");
    if (extension == extensions.end() || !extension->second.Has("attributes"))
        return {nullptr, nullptr, nullptr, 1};
    const tinygltf::Value &attributes = extension->second.Get("attributes");
    size_t count = 0;
    auto find = [&](const char *name, int type) -> const GltfAccessor * {
        if (!attributes.Has(name))
            return nullptr;
        const tinygltf::Value &number = attributes.Get(name);
        const GltfAccessor *found = accessor(number.IsInt() ? number.Get<int>() : -1, type);
        if (count && found->count != count)
            gltf_fail("nodes", index);
        count = found->count;
        return found;
    };
    return {find("TRANSLATION", TINYGLTF_TYPE_VEC3), find("ROTATION", TINYGLTF_TYPE_VEC4),
            find("SCALE", TINYGLTF_TYPE_VEC3), std::max<size_t>(count, 1)};
}

/* Counted first, so that a small file cannot ask for long work. */
bool GltfReader::has_room_for(const std::vector<Placed> &meshes) {
    double triangles = 0;
    for (const Placed &placed : meshes) {
        double copies = (double)instances_of(placed.index).count;
        for (const Surface &surface : surfaces_of(file.nodes[placed.index].mesh))
            triangles += copies * (double)surface.triangles;
        if (!model_has_room(model, 0, triangles))
            return false;
    }
    return true;
}

bool GltfReader::add_surface(const Surface &surface, const Placed &placed) {
    const auto &node = file.nodes[placed.index];
    std::vector<size_t> corners;
    for (size_t i = 0; i < 3 * surface.triangles; i++) {
        double corner = (double)surface.slot(i / 3, (int)(i % 3));
        if (surface.indices)
            corner = surface.indices->at((size_t)corner);
        if (!(corner >= 0 && corner < (double)surface.positions->count))
            gltf_fail("accessors", surface.primitive->indices);
        corners.push_back((size_t)corner);
    }

    /* Many primitives may each use a few of one accessor's vertices. */
    std::vector<size_t> used = corners;
    std::sort(used.begin(), used.end());
    used.erase(std::unique(used.begin(), used.end()), used.end());
    std::vector<RondaPoint> points;
    for (size_t vertex : used)
        points.push_back(surface.positions->point(vertex));

    const auto &weights = node.weights.empty() ? file.meshes[node.mesh].weights : node.weights;
    const auto &targets = surface.primitive->targets;
    for (size_t i = 0; i < std::min(weights.size(), targets.size()); i++) {
        if (!weights[i] || !targets[i].count("POSITION"))
            continue;
        const GltfAccessor *shifts = accessor(targets[i].at("POSITION"), TINYGLTF_TYPE_VEC3);
        if (shifts->count != surface.positions->count)
            gltf_fail("meshes", node.mesh);
        for (size_t j = 0; j < used.size(); j++)
            points[j] = rn_add3(points[j], rn_scale3(shifts->point(used[j]), weights[i]));
    }

    int32_t first = model->vertices.count;
    for (RondaPoint point : points) {
        if (!isfinite(rn_dot3(point, point)))
            gltf_fail("meshes", node.mesh);
        if (!model_add_vertex(model, point_from_y_up(placed.transform.apply(point))))
            return false;
    }
    auto number = [&](size_t i) {
        return first +
               (int32_t)(std::lower_bound(used.begin(), used.end(), corners[i]) - used.begin());
    };
    /* The change of axes is a mirror too, and two cancel. */
    size_t second = placed.transform.mirrors() ? 1 : 2;
    for (size_t i = 0; i < corners.size(); i += 3)
        if (!model_add_triangle(model, number(i), number(i + second), number(i + 3 - second),
                                RN_SOLID))
            return false;
    return true;
}

bool GltfReader::add_meshes() {
    std::vector<Placed> meshes = solid_meshes();
    if (!has_room_for(meshes))
        return false;
    for (const Placed &placed : meshes) {
        Instances instances = instances_of(placed.index);
        for (const Surface &surface : surfaces_of(file.nodes[placed.index].mesh))
            for (size_t i = 0; i < instances.count; i++)
                if (!add_surface(surface,
                                 {placed.index, placed.transform.after(instances.transform(i))}))
                    return false;
    }
    return true;
}

} // namespace

bool read_gltf(Model *model, GBytes *contents) {
    try {
        GltfReader reader{model};
        gltf_load(reader.file, model, contents);
        return reader.add_meshes();
    } catch (const GltfFault &fault) {
        return model_refuse(model, 0, "%s", fault.cause.c_str());
    } catch (const std::exception &failure) {
        return model_refuse(model, 0, _("this is not valid glTF: %.200s"), failure.what());
    }
}
