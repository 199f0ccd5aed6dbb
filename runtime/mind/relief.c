/* Relief: where gravity, the ground and its way of moving put each enemy, once all have moved.
 * On the rails this depends on the enemy's clock alone, as its place there does. */
#include "mind/relief.h"

#include "mind/orders.h"

bool rn_has_relief(const RnGraph *graph) {
    bool found = graph->courses || rn_value(graph->defaults, RN_MOVES);
    RN_EACH (type, graph->level, RN_KIND_ENEMY_TYPE)
        found = found || rn_value(type, RN_MOVES);
    for (const RnNode *node = graph->nodes; !found && node < graph->nodes + graph->node_count;
         node++)
        found =
            !node->plain && (rn_value(node->element, RN_MOVES) || rn_value(node->element, RN_Z));
    return found;
}

bool rn_relief_reserve(RnMinds *minds) {
    RnField *field = &minds->field;
    if (!rn_has_relief(minds->riding->rails.graph))
        return true;
    field->roams = rn_new(&field->arena, RnRoam, field->first_structure);
    field->trails = rn_trail_finder_new(&field->arena);
    return !field->arena.failed;
}

static RnRoam *roam_of(const RnSelf *self) {
    return &self->field->roams[self->index];
}

static RnSeat *seat_of(const RnSelf *self) {
    return &self->all->riding->seats[self->index];
}

static void read_mover(const RnSelf *self) {
    RnRoam *roam = roam_of(self);
    roam->mover = rn_mover_from(self->mind->profile->settings);
    roam->roams = rn_mover_roams(&roam->mover, self->field->scene);
}

/* Those who march have a seat only to count their stages by. */
static bool has_rails(const RnSelf *self) {
    return self->mind->routed && seat_of(self)->gait.entry != RN_NONE;
}

/* How far through its link a seat's clock is, as its own enemy takes that link. */
typedef struct Stage {
    RnPlace from;
    RnPlace to;
    RnPassage passage;
    int64_t elapsed;
    double share;
} Stage;

/* Its route is laid for the widest of its enemies, and a smaller one stands lower. */
static RnPlace spot_at_node(const RnSelf *self, int32_t node) {
    const RnScene *scene = self->field->scene;
    const RnGraph *graph = self->all->riding->rails.graph;
    const RnMover *mover = &roam_of(self)->mover;
    RnPlace spot = {rn_graph_footing(graph, node), graph->nodes[node].layer, 0};
    if (!scene->side)
        spot.z = rn_number(graph->nodes[node].element, RN_Z);
    else if (mover->moves != RN_FLIES)
        spot.position.y += rn_graph_mover(graph, node)->radius - mover->radius;
    return spot;
}

static Stage stage_of(const RnSelf *self) {
    const RnGraph *graph = self->all->riding->rails.graph;
    const RnSeat *seat = seat_of(self);
    const RnRider *rider = &seat->rider;
    Stage stage = {.from = spot_at_node(self, rider->node)};
    stage.to = stage.from;
    if (rider->leg == RN_NONE)
        return stage;
    stage.to = spot_at_node(self, graph->links[rider->leg].to);
    stage.elapsed = seat->offset + (seat->parked ? 0 : self->all->riding->tick) - rider->began;
    stage.share = (double)stage.elapsed / (double)rider->duration;
    if (graph->courses)
        stage.passage = graph->courses->passages[rider->leg];
    return stage;
}

/* Along a link it takes a whole number of hops. This is the share of the one that it is in. */
static double share_of_hop(const RnSelf *self, const Stage *stage) {
    int64_t duration = seat_of(self)->rider.duration;
    int64_t each = rn_hop_ticks(&roam_of(self)->mover, self->field->scene->gravity);
    if (!stage->elapsed || rn_same(stage->from.position, stage->to.position))
        return 0;
    double hops = stage->share * rn_max(1, floor((double)duration / (double)each + 0.5));
    return hops - floor(hops);
}

/* A flyer keeps a straight line between its heights at the nodes, as validation has it. */
static double flying_height(const RnSelf *self, const Stage *stage) {
    const RnScene *scene = self->field->scene;
    RnPlace from = stage->from;
    RnPlace to = stage->to;
    from.z += rn_ground_height(scene, from) + roam_of(self)->mover.altitude;
    to.z += rn_ground_height(scene, to) + roam_of(self)->mover.altitude;
    RnPlace spot = rn_places_mix(from, to, stage->share);
    return rn_max(spot.z, rn_ground_height(scene, spot));
}

/* The height of one on foot, seen from the top, where its route's nodes add `lift`. */
static double standing_height(const RnSelf *self, RnPlace spot, double lift, double hop_share) {
    const RnRoam *roam = roam_of(self);
    return rn_top_surface(self->field->scene, &roam->mover, spot) + roam->afloat + lift +
           rn_arc_height(roam->mover.hop_height, hop_share);
}

static void show(const RnSelf *self) {
    RnRiding *riding = self->all->riding;
    const RnBody *body = self->body;
    if (seat_of(self)->parked)
        rn_riding_show(riding, self->index, body->place.position, body->facing);
    riding->positions[self->index] = body->place.position;
    riding->heights[self->index] = body->z;
}

static void ride_in_side_view(const RnSelf *self, const Stage *stage) {
    const RnMover *mover = &roam_of(self)->mover;
    RondaVector *position = &self->body->place.position;
    *position =
        rn_passage_point(stage->passage, stage->from.position, stage->to.position, stage->share);
    if (mover->moves == RN_HOPS && stage->passage.kind == RN_STRAIGHT)
        position->y -=
            rn_arc_height(rn_side_hop_height(self->field->scene, mover, stage->from, stage->to),
                          share_of_hop(self, stage));
}

static void ride(const RnSelf *self) {
    const RnRiding *riding = self->all->riding;
    RnRoam *roam = roam_of(self);
    RnBody *body = self->body;
    RnSymbol lane = body->place.layer;
    Stage stage = stage_of(self);
    body->place = (RnPlace){riding->positions[self->index], stage.from.layer};
    if (self->field->scene->side) {
        ride_in_side_view(self, &stage);
        rn_note_lane(self->field, body, lane);
    } else if (roam->mover.moves == RN_FLIES) {
        body->z = roam->home_height = flying_height(self, &stage);
    } else {
        double hop = roam->mover.moves == RN_HOPS ? share_of_hop(self, &stage) : 0;
        roam->hop =
            hop > 0 ? (int32_t)(hop * rn_hop_ticks(&roam->mover, self->field->scene->gravity)) : 0;
        body->z = standing_height(self, rn_spot_of(body),
                                  rn_places_mix(stage.from, stage.to, stage.share).z, hop);
    }
}

/* One that leaves its rails in a leap goes through with it, and will come back to where it lands.
 */
static void finish_rails_leap(const RnSelf *self, Stage *stage) {
    RnLeap leap = {stage->from, stage->to, stage->passage, (int32_t)stage->elapsed};
    rn_leap_begin(self->field, &self->mind->walk, self->body, leap, false);
    RnSeat *seat = seat_of(self);
    seat->offset = seat->rider.began + seat->rider.duration;
    rn_rider_advance(&seat->rider, &seat->gait, &self->all->riding->rails);
    *stage = stage_of(self);
}

static void move_in_side_view(const RnSelf *self) {
    RnMind *mind = self->mind;
    RnBody *body = self->body;
    if (has_rails(self)) {
        Stage stage = stage_of(self);
        if (stage.passage.ticks && stage.elapsed)
            finish_rails_leap(self, &stage);
        mind->home =
            (RnPlace){rn_places_mix(stage.from, stage.to, stage.share).position, stage.from.layer};
    }
    bool weighs = roam_of(self)->mover.moves != RN_FLIES || !rn_is_alive(body);
    bool thrown = rn_is_alive(body) && (self->fight->arms.lunge_left || self->fight->dodge_left);
    if (weighs && !thrown && !mind->walk.leaping && rn_leap_fall(self->field, &mind->walk, body) &&
        rn_same(mind->home.position, body->place.position))
        mind->home.position = roam_of(self)->leap.to.position;
    if (mind->walk.leaping && (roam_of(self)->roams || !rn_is_alive(body)) &&
        rn_leap_on(self->field, &mind->walk, body))
        mind->walk.progress = RN_UNPLANNED;
}

/* One that the navmesh serves has nothing to get over, and only keeps to its altitude. */
static void hover(const RnSelf *self, double lift) {
    const RnRoam *roam = roam_of(self);
    RnBody *body = self->body;
    double stride = rn_own(self, RN_SPEED) / RONDA_TICKS_PER_SECOND;
    bool home = rn_same(body->place.position, self->mind->home.position);
    double wanted =
        home ? roam->home_height
             : rn_top_perch(self->field->scene, &roam->mover, rn_spot_of(body)) + lift;
    if (!home && rn_press_on(self->field, body)->felt) {
        double rise = rn_steer(self->field, body, self->mind->profile, (RondaVector){0}).rise;
        body->z += rn_clamp(rise + (wanted - body->z) / RONDA_TICKS_PER_SECOND, -stride, stride);
    } else {
        body->z = rn_clamp(wanted, body->z - stride, body->z + stride);
    }
}

/* A dead flyer drops onto whatever is under it. */
static void drop(const RnSelf *self) {
    const RnScene *scene = self->field->scene;
    double dead_for = (double)(self->field->tick - self->mind->behind - self->mind->changed);
    double fall = scene->gravity * dead_for / (RONDA_TICKS_PER_SECOND * RONDA_TICKS_PER_SECOND);
    self->body->z = rn_max(self->body->z - fall, rn_top_landing(scene, rn_spot_of(self->body)));
}

static void fly(const RnSelf *self, double lift) {
    const RnScene *scene = self->field->scene;
    RnRoam *roam = roam_of(self);
    RnBody *body = self->body;
    if (!roam->placed)
        body->z = rn_top_perch(scene, &roam->mover, rn_spot_of(body));
    if (!rn_is_alive(body))
        drop(self);
    else if (!roam->roams)
        hover(self, lift);
    body->z = rn_max(body->z, rn_ground_height(scene, rn_spot_of(body)));
}

static void move_in_top_view(const RnSelf *self) {
    const RnScene *scene = self->field->scene;
    RnRoam *roam = roam_of(self);
    RnBody *body = self->body;
    Stage stage = has_rails(self) ? stage_of(self) : (Stage){0};
    double lift = rn_places_mix(stage.from, stage.to, stage.share).z;
    if (roam->mover.moves == RN_FLIES) {
        RnPlace home = {self->mind->home.position, self->mind->home.layer, 0};
        roam->home_height = has_rails(self) ? flying_height(self, &stage)
                                            : rn_top_perch(scene, &roam->mover, home);
        fly(self, lift);
        return;
    }
    int32_t ticks = roam->mover.moves == RN_HOPS ? rn_hop_ticks(&roam->mover, scene->gravity) : 1;
    if (roam->hop || (body->course.stride > 0 && rn_is_alive(body)))
        roam->hop = (roam->hop + 1) % ticks;
    body->z = standing_height(self, rn_spot_of(body), lift, (double)roam->hop / ticks);
}

void rn_relief_begin(const RnSelf *self) {
    if (!self->field->roams)
        return;
    *roam_of(self) = (RnRoam){0};
    read_mover(self);
}

/* One that has yet to start is parked, but just where its rails have it. */
static bool is_on_rails(const RnSelf *self) {
    return rn_is_riding(self) || (self->mind->state == RONDA_STATE_IDLE && has_rails(self));
}

void rn_relief_resume(RnMinds *minds) {
    for (int32_t i = 0; minds->field.roams && i < minds->riding->count; i++) {
        RnSelf self = rn_self(minds, i);
        if (!self.body->present)
            continue;
        read_mover(&self);
        if (rn_is_riding(&self))
            ride(&self);
        show(&self);
    }
}

void rn_relief_settle(RnMinds *minds) {
    for (int32_t i = 0; minds->field.roams && i < minds->riding->count; i++) {
        RnSelf self = rn_self(minds, i);
        if (!self.body->present)
            continue;
        read_mover(&self);
        bool paused = rn_is_paused(&self) && rn_is_alive(self.body);
        if (!paused)
            rn_breathe(&self);
        if (is_on_rails(&self))
            ride(&self);
        else if (!paused)
            (minds->field.scene->side ? move_in_side_view : move_in_top_view)(&self);
        roam_of(&self)->placed = true;
        show(&self);
    }
}

bool rn_is_leaping_on_rails(const RnSelf *self) {
    if (!self->field->roams || !rn_is_riding(self))
        return false;
    Stage stage = stage_of(self);
    return stage.passage.ticks && stage.elapsed;
}

bool rn_is_level_with_home(const RnSelf *self) {
    return !self->field->roams || self->field->scene->side ||
           roam_of(self)->mover.moves != RN_FLIES || self->body->z == roam_of(self)->home_height;
}
