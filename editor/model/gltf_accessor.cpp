/* The numbers of a glTF accessor: interleaved, quantized or sparse. */
#include "model/gltf.hpp"

namespace {

template <typename Number> double number_at(const unsigned char *bytes, int component) {
    static_assert(G_BYTE_ORDER == G_LITTLE_ENDIAN);
    Number number;
    memcpy(&number, bytes + component * sizeof number, sizeof number);
    return number;
}

bool is_known(int type) {
    return type >= TINYGLTF_COMPONENT_TYPE_BYTE && type <= TINYGLTF_COMPONENT_TYPE_FLOAT &&
           type != TINYGLTF_COMPONENT_TYPE_INT;
}

} // namespace

double GltfAccessor::Strided::at(size_t item, int component) const {
    const unsigned char *start = bytes + item * stride;
    switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return number_at<int8_t>(start, component);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return number_at<uint8_t>(start, component);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return number_at<int16_t>(start, component);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return number_at<uint16_t>(start, component);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return number_at<uint32_t>(start, component);
    default:
        return number_at<float>(start, component);
    }
}

GltfAccessor::Strided GltfAccessor::locate(const tinygltf::Model &file, int index, size_t offset,
                                           size_t items, int type, int components) {
    const auto &view = gltf_item(file.bufferViews, "bufferViews", index);
    const auto &bytes = gltf_item(file.buffers, "buffers", view.buffer).data;
    size_t size = (size_t)tinygltf::GetComponentSizeInBytes(type) * components;
    size_t stride = view.byteStride ? view.byteStride : size;
    /* As doubles, which cannot wrap round. */
    if ((double)view.byteOffset + (double)view.byteLength > (double)bytes.size() || stride < size ||
        (double)offset + ((double)items - 1) * (double)stride + (double)size >
            (double)view.byteLength)
        gltf_fail("bufferViews", index);
    return {bytes.data() + view.byteOffset + offset, stride, type};
}

GltfAccessor::GltfAccessor(const tinygltf::Model &file, int index, int type) {
    const auto &accessor = gltf_item(file.accessors, "accessors", index);
    const auto &sparse = accessor.sparse;
    int number = accessor.componentType, components = tinygltf::GetNumComponentsInType(type);
    count = accessor.count;
    if (accessor.type != type || !is_known(number) || !count ||
        (sparse.isSparse && (sparse.count < 1 || !is_known(sparse.indices.componentType))))
        gltf_fail("accessors", index);
    if (accessor.normalized && number != TINYGLTF_COMPONENT_TYPE_FLOAT) {
        bool is_signed =
            number == TINYGLTF_COMPONENT_TYPE_BYTE || number == TINYGLTF_COMPONENT_TYPE_SHORT;
        whole = ldexp(1, 8 * tinygltf::GetComponentSizeInBytes(number) - is_signed) - 1;
    }
    if (accessor.bufferView >= 0)
        dense = locate(file, accessor.bufferView, accessor.byteOffset, count, number, components);
    else
        gltf_refuse_compression(file.extensionsUsed);
    if (!sparse.isSparse)
        return;
    sparse_count = sparse.count;
    sparse_items = locate(file, sparse.indices.bufferView, sparse.indices.byteOffset, sparse_count,
                          sparse.indices.componentType, 1);
    sparse_values = locate(file, sparse.values.bufferView, sparse.values.byteOffset, sparse_count,
                           number, components);
    for (size_t i = 0; i < sparse_count; i++)
        if (!(sparse_items.at(i, 0) < (double)count) ||
            (i && sparse_items.at(i, 0) <= sparse_items.at(i - 1, 0)))
            gltf_fail("accessors", index);
}

double GltfAccessor::at(size_t item, int component) const {
    size_t low = 0;
    for (size_t high = sparse_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (sparse_items.at(middle, 0) < (double)item)
            low = middle + 1;
        else
            high = middle;
    }
    bool is_replaced = low < sparse_count && sparse_items.at(low, 0) == (double)item;
    double number = is_replaced   ? sparse_values.at(low, component)
                    : dense.bytes ? dense.at(item, component)
                                  : 0;
    return whole ? std::max(number / whole, -1.0) : number;
}
