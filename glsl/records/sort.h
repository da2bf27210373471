/* The sizes and the state of the radix sort. */
#ifndef RINGFX_RECORDS_SORT_H
#define RINGFX_RECORDS_SORT_H

#define SORT_TILE 4096u
#define SORT_DIGITS 256u
#define SORT_BUNDLE 64u  /* tiles whose counts one group adds up */
#define SHORT_SORT 2048u /* keys that one group sorts by itself */

struct SortState {
    uint count;      /* of the keys that a pass is given; the first pass leaves how many it kept */
    uint segments;   /* more of them, for a view's first pass */
    uint pass_count; /* what the count was when this pass began */
    uint groups_done, bundles_at, unused0, unused1, unused2;
    uvec4 groups;
    uint digit_starts[SORT_DIGITS];
};

#endif
