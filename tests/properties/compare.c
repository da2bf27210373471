#include "compare.h"

static int order_of(const ringfx_particle *a, const ringfx_particle *b) {
    if (a->layer != b->layer)
        return a->layer < b->layer ? -1 : 1;
    return (a->seed > b->seed) - (a->seed < b->seed);
}

double furthest_apart(Particles a, Particles b, double slack) {
    double furthest = 0;
    for (int side = 0; side < 2; side++) {
        const Particles own = side ? b : a, other = side ? a : b;
        for (uint32_t i = 0, first = 0; i < own.count; i++) {
            const ringfx_particle *one = &own.at[i];
            double nearest = INFINITY;
            while (first < other.count && order_of(&other.at[first], one) < 0)
                first++;
            /* After a restart, several can have one seed. */
            for (uint32_t k = first; k < other.count && order_of(&other.at[k], one) == 0; k++)
                if (fabs((double)other.at[k].age - one->age) <= slack)
                    nearest = fmin(nearest, distance_between(other.at[k].position, one->position));
            if (nearest < INFINITY)
                furthest = fmax(furthest, nearest);
            else if (!(one->age < slack || one->lifetime - one->age < slack))
                ck_abort_msg("only run %d has a particle of layer %u at age %g", side, one->layer,
                             one->age);
        }
    }
    return furthest;
}

double spread_of(Particles particles) {
    double sum[3] = {0}, squares = 0;
    for (uint32_t i = 0; i < particles.count; i++) {
        squares += dot(particles.at[i].position, particles.at[i].position) / particles.count;
        for (int k = 0; k < 3; k++)
            sum[k] += (double)particles.at[i].position[k] / particles.count;
    }
    return sqrt(squares - sum[0] * sum[0] - sum[1] * sum[1] - sum[2] * sum[2]);
}

double light_in(const Picture *picture) {
    double light = 0;
    for (int i = 0; i < PICTURE_SIDE * PICTURE_SIDE; i++)
        light += picture->pixels[i / PICTURE_SIDE][i % PICTURE_SIDE][0];
    return light;
}

double share_changed(const Picture *a, const Picture *b) {
    double changed = 0;
    for (int y = 0; y < PICTURE_SIDE; y++)
        for (int x = 0; x < PICTURE_SIDE; x++)
            changed += fabsf(a->pixels[y][x][0] - b->pixels[y][x][0]);
    ck_assert_double_gt(light_in(a), 0);
    return changed / light_in(a);
}

bool is_lit(const Picture *picture, double x, double y) {
    ck_assert(fmin(x, y) >= 0 && fmax(x, y) < PICTURE_SIDE);
    return picture->pixels[(int)y][(int)x][0] > 0;
}

ringfx_event only_event(void) {
    ringfx_event events[2];
    uint32_t total = 0;
    for (uint32_t poll = 0, count = 0; poll < 4 && total < 2; poll++, total += count) {
        glFinish();
        ASSERT_OK(ringfx_world_poll_events(world, events + total, 2 - total, &count));
    }
    ck_assert_uint_eq(total, 1);
    return events[0];
}
