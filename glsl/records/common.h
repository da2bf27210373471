/* The numbers by which particles are stored and sorted into kinds. */
#ifndef RINGFX_RECORDS_COMMON_H
#define RINGFX_RECORDS_COMMON_H

#define NONE 0xffffffffu
#define MAX_GROUPS 65535u    /* on one axis of a dispatch */
#define BLOCK_SLOTS 256u     /* so that an entry of a block's dead list is one byte */
#define DISTRICT_BLOCKS 256u /* that one group surveys */
#define OWNER_LAYER_BITS 12u

/* A particle's kind says which program moves it. The first kinds are the levels of STAGE_MOTION.
 * The steered kinds are its levels from 1 up again, with the motion that few layers use. Layers
 * with their own GLSL share out the rest. */
#define KIND_COASTING 0
#define KIND_STEERED 3u
#define SHARED_KINDS 5u
#define KINDS 32u
#define EMPTY KINDS /* in place of a block's kind */
#define DISTRICT_WORDS (2u * (KINDS + 1u))
#define RANKS 4                     /* the priority classes, best first */
#define MAX_RANK_SPAWNS 0x10000000u /* more than any pool holds; four of them fit a uint */

#endif
