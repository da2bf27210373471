/* What the GPU keeps from step to step, and where. */
#ifndef RINGFX_RECORDS_POOL_H
#define RINGFX_RECORDS_POOL_H

#include "records/common.h"
#include "records/view.h"

/* Sizes in words of what lies in the arena. */
#define MAILBOX_HEADER_WORDS 4u /* the count, and padding */
#define EVENT_WORDS 17u
#define DEBUG_WORDS 6u
#define TRAIL_POINTS 32u
#define TRAIL_HEADER_WORDS 12u
#define TRAIL_WORDS (TRAIL_HEADER_WORDS + 4u * TRAIL_POINTS)
#define HOOK_LOOK_WORDS 3u
#define TRIANGLE_WORDS 2u /* a slot or NONE, and which of its mesh's */
#define VERTEX_WORDS 8u   /* position, normal, uv */

/* Sizes in rows of 16 bytes of what lies in the buffer of births. */
#define TRIGGER_ROWS 4u
#define SPAWN_RECORD_ROWS 2u

#define WHITE_HALVES 0x3c003c00u
#define NO_DIRECTION 0x80008000u /* of true motion; packSnorm2x16 never gives it */

/* Where the parts of a trail's header lie. */
#define TRAIL_COUNT 0u /* points so far, with the head; 0 while the trail is free */
#define TRAIL_SLOT 1u  /* NONE once the particle has died */
#define TRAIL_SEED 2u
#define TRAIL_OWNER 3u
#define TRAIL_AGE 4u
#define TRAIL_COLOR 5u
#define TRAIL_WIDTH 7u
#define TRAIL_LAID 8u /* points so far, without the head */
#define TRAIL_NEXT 9u /* the age at which another is due */
#define TRAIL_OLD 10u /* how many were laid before this step; NONE if the step has not come by */

/* In place of a particle's link to its trail: it takes one once that would still show at the end of
 * the step. */
#define AWAITED (NONE - 1u)

/* Where the parts of an event and of a debug value lie. */
#define EVENT_POSITION 0u
#define EVENT_NORMAL 3u
#define EVENT_VELOCITY 6u
#define EVENT_ON 9u
#define EVENT_LAYER 10u
#define EVENT_EMITTER 11u
#define EVENT_FRAME 13u
#define EVENT_USER 15u
#define DEBUG_FRAME 4u

#define POOL_STATE_TEXELS 406

/* Where things lie, in words. It changes only while loading. */
struct Layout {
    uint capacity, blocks;
    /* In the pool, after the owners. blocks.glsl says what they hold. */
    uint free_counts_at, kinds_at;
    uint doubts_at, order_at, empties_at, districts_at;
    uint occupied_at, dead_lists_at, shared_lists_at, custom_lists_at;
    uint inherited_colors_at;
    /* In the arena. */
    uint custom_colors_at, events_at, event_capacity;
    uint debug_at, debug_capacity, trails_at, trail_list_at;
    uint trail_capacity, ribbons_at, ribbon_entries, ribbon_capacity;
    uint living_trails_at; /* their numbers in order, and after those a bit for each trail */
    uint hook_indices_at, hook_storage_at, unused_c, unused_d; /* for each slot */
    uint trail_links_at, motions_at, noises_at, impacts_at;    /* for each slot */
    uint birth_frames_at, hook_looks_at, triangles_at, triangle_capacity;
    /* In the flocks' buffer. */
    uint cells_at, cell_count, steering_at;
    /* In the buffer of births, in rows. */
    uvec4 triggers_at;
    uint trigger_capacity, records_at, record_capacity, unused;
};

/* Low and high words of 64-bit totals. */
#define TOTAL_SPAWNED 0u /* four each, by rank */
#define TOTAL_DROPPED_POOL 4u
#define TOTAL_CHILDREN_REQUESTED 8u
#define TOTAL_CHILDREN_ADMITTED 12u
#define TOTAL_DROPPED_TRAILS 16u
#define TOTAL_DROPPED_EVENTS 17u
#define TOTAL_DROPPED_DEBUG 18u
#define TOTAL_SHED 20u              /* four */
#define TOTAL_CHILDREN_LEFT_OUT 24u /* four; they were born and died within a step */
#define TOTALS 28

struct Counters {
    uint low[TOTALS], high[TOTALS];
    uint alive, peak_alive, trails, ribbon_particles;
    uint triangles, unused0, unused1, unused2; /* that blended meshes ask for */
};

/* One rank's part in a round of spawning. */
struct Grant {
    uint first_ticket, granted, host, admitted;
    uint children, trigger_begin, trigger_end, triggers_queued;
    uint first_child, unused0, unused1, unused2; /* among the admitted of all ranks */
};

/* One kind's blocks, and its part in a round of spawning. Its room is the free slots of its blocks,
 * and then empty blocks. */
struct Kind {
    uvec4 living_groups, newborn_groups; /* indirect arguments */
    uint blocks, surveyed_blocks;        /* the length of its list, and of the next */
    uint children, host;                 /* asked for */
    uint free_slots, first_empty, room;
    uint placed; /* how much of its room its own births take */
    uint first_guest, first_spare, first_newborn, newborns;
};

/* What a round could not give all that was asked. Those births have no number among their kind. */
#define CUT_CHILDREN 0x1u
#define CUT_ALL 0x2u

struct PoolState {
    Counters counters;
    uvec4 walk_groups; /* indirect arguments */
    uvec4 survey_groups, spawn_groups, segment_groups;
    uint occupied_slots, trail_segments, tickets, child_budget_left;
    uint districts, districts_done, empty_slots, empties_taken; /* of the survey */
    uint cuts, first_cut_guest, spare_slots, first_spare_empty;
    uint blocks_to_list, trail_groups_done, unused0, unused1;
    Grant grants[RANKS];
    Kind kinds[KINDS];
    Tally tally;
    uvec4 draws[DRAWS]; /* the base instance is where the draw starts in the list */
};

#endif
