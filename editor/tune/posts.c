/* Places from which a guard could watch part of a level, and a greedy choice among them. */
#include "tune/posts.h"

#include "base/angle.h"

enum {
    STAND_LIMIT = 64,
    FACINGS = 8,
    LEAST_GAIN = 10, /* A post is worth a stop if it adds one in so many to what is seen. */
};

/* The golden ratio keeps the picks from lining up with the rows that the places come in. */
Places places_thin(const Places *places, int32_t most) {
    Places few = {0};
    int32_t count = MIN(most, places->count);
    for (int32_t i = 0; i < count; i++) {
        double within = count < places->count ? fmod(i * 0.6180339887, 1) : 0;
        array_push(&few, places->items[(int32_t)((i + within) * places->count / count)]);
    }
    return few;
}

static bool has_room(const Guard *guard, const Site *site, RnPlace place) {
    double room = 1.5 * (guard->touch - site->radius);
    RnSegment point = {place.position, place.position};
    RnWallFilter filter = {place.layer, RN_STOPS_FEET};
    return rn_walls_nearest(&site->scene->walls, filter, point, room).wall == RN_NONE &&
           rn_walls_nearest(&site->scene->doors, filter, point, room).wall == RN_NONE;
}

static void survey_post(Posts *posts, const Guard *guard, const Site *site, Post post,
                        const Places *marks) {
    const Pose pose = {.position = post.place.position,
                       .direction = rn_direction(post.facing),
                       .facing = post.facing,
                       .present = true,
                       .layer = post.place.layer,
                       .z = figure_feet(site, (Figure){post.place}).z};
    if (site->intruder &&
        guard_catches(guard, site, &pose, (Figure){site->start}, site->open_at_first))
        return;
    bool any = false;
    for (int32_t i = 0; i < marks->count; i++) {
        bool sees = guard_sees(guard, site, &pose, (Figure){marks->items[i]}, site->open_at_first);
        post.sees[i / 64] |= (uint64_t)sees << i % 64;
        any |= sees;
    }
    if (any)
        array_push(posts, post);
}

Posts posts_survey(const Guard *guard, const Site *site, const Places *floor, const Places *marks) {
    Places roomy = {0};
    for (int32_t i = 0; i < floor->count; i++)
        if (has_room(guard, site, floor->items[i]))
            array_push(&roomy, floor->items[i]);
    Places stands = places_thin(&roomy, STAND_LIMIT);
    Posts posts = {0};
    for (int32_t i = 0; i < stands.count; i++)
        for (int k = 0; k < FACINGS; k++)
            survey_post(&posts, guard, site, (Post){stands.items[i], 360.0 * k / FACINGS}, marks);
    g_free(stands.items);
    g_free(roomy.items);
    return posts;
}

static double gap(const Posts *posts, int32_t a, int32_t b) {
    return rn_distance(posts->items[a].place.position, posts->items[b].place.position);
}

/* The one that sees most that is not yet seen; among equals, the furthest from those chosen. */
static int32_t best_post(const Posts *posts, const uint64_t *seen, const int32_t *chosen,
                         int32_t count, int *gain) {
    int32_t best = RN_NONE;
    double furthest = 0;
    for (int32_t i = 0; i < posts->count; i++) {
        int added = 0;
        for (int word = 0; word < MARK_LIMIT / 64; word++)
            added += __builtin_popcountll(posts->items[i].sees[word] & ~seen[word]);
        double apart = INFINITY;
        for (int32_t k = 0; k < count; k++)
            apart = rn_min(apart, gap(posts, i, chosen[k]));
        if (posts->items[i].barred || apart == 0 ||
            (best != RN_NONE && (added < *gain || (added == *gain && apart <= furthest))))
            continue;
        best = i;
        furthest = apart;
        *gain = added;
    }
    return best;
}

/* Puts a post into the round where it lengthens that least. */
static void insert_post(const Posts *posts, int32_t *round, int32_t count, int32_t post) {
    int32_t place = count;
    double least = INFINITY;
    for (int32_t k = 0; k < count; k++) {
        int32_t next = round[(k + 1) % count];
        double detour =
            gap(posts, round[k], post) + gap(posts, post, next) - gap(posts, round[k], next);
        if (detour < least) {
            least = detour;
            place = k + 1;
        }
    }
    memmove(round + place + 1, round + place, (size_t)(count - place) * sizeof *round);
    round[place] = post;
}

int32_t posts_choose(const Posts *posts, int32_t most, int32_t *chosen) {
    uint64_t seen[MARK_LIMIT / 64] = {0};
    int32_t count = 0;
    for (int total = 0, gain = 0; count < most; total += gain) {
        int32_t post = best_post(posts, seen, chosen, count, &gain);
        if (post == RN_NONE || (count >= 2 && gain * LEAST_GAIN <= total))
            break;
        insert_post(posts, chosen, count++, post);
        for (int word = 0; word < MARK_LIMIT / 64; word++)
            seen[word] |= posts->items[post].sees[word];
    }
    return count >= 2 ? count : 0;
}
