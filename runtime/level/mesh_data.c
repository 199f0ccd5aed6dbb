/* The numbers in which an export stores a navmesh or its geometry. */
#include "level/mesh_data.h"

#include "base/error.h"
#include "base/hash.h"

enum {
    MOST_DIGITS = 15,
};

bool rn_fail_damaged(RondaError *error, const RondaElement *element, const char *cause) {
    rn_fail(error, RONDA_ERROR_DAMAGED_NAVMESH, cause);
    if (error)
        error->line = element->line;
    return false;
}

static const char *skip_spaces(const char *text) {
    while (rn_is_space(*text))
        text++;
    return text;
}

/* By words, so that an XML tool may wrap the lines. */
static uint64_t hash_words(uint64_t hash, const char *text) {
    while (text && *(text = skip_spaces(text))) {
        RnText word = {text, 0};
        for (; *text && !rn_is_space(*text); text++)
            word.length++;
        hash = rn_hash_text(hash, word);
    }
    return hash;
}

/* What only a level with models states counts only where it is stated. */
static uint64_t hash_spatial(uint64_t hash, const RondaElement *element) {
    static const RnAttribute numbers[] = {RN_MESH_HEIGHT,      RN_MESH_STEP,          RN_MESH_SLOPE,
                                          RN_MESH_JUMP_HEIGHT, RN_MESH_JUMP_DISTANCE, RN_MESH_SWIMS,
                                          RN_MESH_MODEL};
    for (int i = 0; i < RN_COUNT(numbers); i++)
        if (rn_number(element, numbers[i]) != 0)
            hash = rn_hash_number(hash + (uint64_t)i, rn_number(element, numbers[i]));
    const RnValue *material = rn_value(element, RN_MESH_MATERIAL);
    return material ? hash_words(hash, material->text) : hash;
}

uint32_t rn_mesh_checksum(const RondaElement *element) {
    uint64_t hash = rn_hash_number(0, rn_number(element, RN_MESH_RADIUS));
    hash = hash_spatial(rn_hash_number(hash, rn_number(element, RN_MESH_PRECISION)), element);
    for (const RondaElement *child = element->first_child; child; child = child->next) {
        hash = hash_words(hash_spatial(hash, child), rn_string(child, RN_MESH_LAYER));
        hash = hash_words(hash, rn_string(child, RN_MESH_DATA));
    }
    return (uint32_t)hash;
}

RnMeshData rn_mesh_data(const RondaElement *element, RondaError *error) {
    return (RnMeshData){element, skip_spaces(rn_string(element, RN_MESH_DATA)), error};
}

bool rn_mesh_take(RnMeshData *data, double *sum) {
    bool negative = *data->text == '-';
    const char *digits = data->text + negative;
    int64_t number = 0;
    int length = 0;
    for (; length < MOST_DIGITS && digits[length] >= '0' && digits[length] <= '9'; length++)
        number = 10 * number + (digits[length] - '0');
    if (!length || (digits[length] && !rn_is_space(digits[length])))
        return rn_fail_damaged(data->error, data->element, N_("a whole number is missing"));
    data->text = skip_spaces(digits + length);
    *sum += (double)(negative ? -number : number);
    return true;
}

bool rn_mesh_take_point(RnMeshData *data, bool in_space, double step, RondaPoint *sum) {
    if (!rn_mesh_take(data, &sum->x) || !rn_mesh_take(data, &sum->y) ||
        (in_space && !rn_mesh_take(data, &sum->z)))
        return false;
    return rn_max(rn_max(fabs(sum->x), fabs(sum->y)), fabs(sum->z)) * step <= RN_DISTANCE_LIMIT ||
           rn_fail_damaged(data->error, data->element, N_("a vertex is out of range"));
}
