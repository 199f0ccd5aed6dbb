/* What the tests of models share. */
#include "helpers.h"

#include "level/sharing.h"

Model *model_from(const char *name, const char *text) {
    test_write(name, text);
    return model_read(name);
}

Model *good_model_from(const char *name, const char *text) {
    Model *model = model_from(name, text);
    require(!model->fault, "%s:%d: %s", name, model->line, model->fault);
    return model;
}

RondaLevel *level_from(const char *body) {
    g_autofree char *text =
        g_strdup_printf("<level version='1' units-per-metre='1' bounds='0,0 4,2'>%s</level>", body);
    test_write("a.ronda", text);
    g_autoptr(GError) error = NULL;
    RondaLevel *level = level_load("a.ronda", &error);
    require(level, "%s", error->message);
    return level;
}

static RondaPoint corner_of(const Model *model, int32_t triangle, int corner) {
    return model->vertices.items[model->triangles.items[triangle].corners[corner]];
}

static RondaPoint normal_of(const Model *model, int32_t triangle) {
    RondaPoint a = corner_of(model, triangle, 0);
    return rn_cross3(rn_subtract3(corner_of(model, triangle, 1), a),
                     rn_subtract3(corner_of(model, triangle, 2), a));
}

RnVolume bounds_of(const Model *model) {
    RnVolume bounds = RN_EMPTY_VOLUME;
    for (int32_t i = 0; i < 3 * model->triangles.count; i++)
        bounds = rn_volume_with(bounds, corner_of(model, i / 3, i % 3));
    return bounds;
}

double area_of(const Model *model) {
    double area = 0;
    for (int32_t i = 0; i < model->triangles.count; i++)
        area += rn_length3(normal_of(model, i)) / 2;
    return area;
}

double floor_area_of(const Model *model) {
    double area = 0;
    for (int32_t i = 0; i < model->triangles.count; i++)
        area += normal_of(model, i).z / 2;
    return area;
}

double volume_of(const Model *model) {
    double volume = 0;
    for (int32_t i = 0; i < model->triangles.count; i++)
        volume +=
            rn_dot3(rn_add3(corner_of(model, i, 0), (RondaPoint){1, 1, 1}), normal_of(model, i)) /
            6;
    return volume;
}

void assert_volume(RnVolume found, RnVolume expected, double tolerance) {
    ck_assert_msg(rn_distance3(found.least, expected.least) <= tolerance &&
                      rn_distance3(found.most, expected.most) <= tolerance,
                  "it reaches from %g %g %g to %g %g %g", found.least.x, found.least.y,
                  found.least.z, found.most.x, found.most.y, found.most.z);
}
