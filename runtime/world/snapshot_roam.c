/* What an enemy has in a level with relief, in a snapshot. */
#include "mind/relief.h"
#include "world/snapshot.h"

static void code_spot(RnSnapshot *snapshot, RnPlace *spot) {
    rn_code_vector(&snapshot->codec, &spot->position, (RondaVector){0});
    rn_code_symbol(snapshot, &spot->layer);
    rn_code_real(&snapshot->codec, spot->z, 0);
}

static void code_passage(RnCodec *codec, RnPassage *passage) {
    rn_code_count(codec, passage->kind, RN_LANE_CHANGE);
    rn_code_count(codec, passage->ticks, INT32_MAX);
    rn_code_amount(codec, passage->arch, 0);
}

static void code_leap(RnSnapshot *snapshot, RnLeap *leap) {
    RnCodec *codec = &snapshot->codec;
    RnRecord item = rn_item_open(codec);
    code_spot(snapshot, &leap->from);
    code_spot(snapshot, &leap->to);
    code_passage(codec, &leap->passage);
    rn_code_count(codec, leap->elapsed, INT32_MAX - 1);
    rn_code_tick(codec, leap->stepped);
    rn_item_close(codec, item);
}

void rn_code_roam(RnSnapshot *snapshot, const RnSelf *self) {
    RnCodec *codec = &snapshot->codec;
    const RnWalk *walk = &self->mind->walk;
    if (!self->field->roams) {
        rn_code_require(codec, self->body->z == 0);
        return;
    }
    RnRoam *roam = &self->field->roams[self->index];
    RnRecord outer = rn_item_open(codec);
    rn_code_flag(codec, roam->placed, true);
    rn_code_flag(codec, roam->surfacing, false);
    rn_code_count(codec, roam->breath, INT32_MAX - 1);
    rn_code_count(codec, roam->hop, INT32_MAX - 1);
    rn_code_amount(codec, roam->afloat, 0);
    rn_code_real(codec, roam->home_height, 0);
    for (int i = 0; i < walk->count; i++) {
        RnRecord item = rn_item_open(codec);
        rn_code_real(codec, roam->heights[i], 0);
        code_passage(codec, &roam->passages[i]);
        rn_item_close(codec, item);
    }
    if (walk->leaping)
        code_leap(snapshot, &roam->leap);
    rn_item_close(codec, outer);
}
