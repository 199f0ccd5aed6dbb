/* What the files of the glTF reader share. They throw a GltfFault, which read_gltf catches. */
#pragma once

#include "model/tinygltf.hpp"

#include <gio/gio.h>

extern "C" {
#include "model/model.h"
}
#include "base/i18n.h"

struct GltfFault {
    std::string cause; /* Translated. */
};

/* `part` is in the format's own words, as "accessors" is. */
[[noreturn]] void gltf_fail(const char *part, int index);

template <typename Item>
const Item &gltf_item(const std::vector<Item> &items, const char *part, int index) {
    if (index < 0 || (size_t)index >= items.size())
        gltf_fail(part, index);
    return items[index];
}

/* gltf_file.cpp: parses a .gltf or a .glb, and reads its buffers. */
void gltf_load(tinygltf::Model &file, Model *model, GBytes *contents);

/* Throws if one of these is a compression. */
void gltf_refuse_compression(const std::vector<std::string> &extensions);

/* gltf_accessor.cpp: an array of numbers or vectors, whose bounds have been checked. */
class GltfAccessor {
  public:
    GltfAccessor(const tinygltf::Model &file, int index, int type);
    size_t count;
    double at(size_t item, int component = 0) const;
    RondaPoint point(size_t item) const {
        return {at(item, 0), at(item, 1), at(item, 2)};
    }

  private:
    struct Strided {
        const unsigned char *bytes;
        size_t stride;
        int type;
        double at(size_t item, int component) const;
    };
    Strided dense{}, sparse_items{}, sparse_values{};
    size_t sparse_count = 0;
    double whole = 0; /* What stands for 1, if it is normalized. */

    static Strided locate(const tinygltf::Model &file, int view, size_t offset, size_t count,
                          int type, int components);
};
