/* Curves that few layers have lie in the arena, each with just the knots that it needs. A table is
 * their number, their times, and then four values for each. */
#ifndef RINGFX_RECORDS_TABLES_H
#define RINGFX_RECORDS_TABLES_H

#define TABLE_COLOR_MAX 0u   /* the second colour over life, with its opacity */
#define TABLE_SCALARS_MAX 1u /* the second size and speed */
#define TABLE_AXES 2u        /* sizes by axis, and the aspect */
#define TABLE_SPIN 3u        /* and its integral */
#define TABLE_SPEED_COLOR 4u
#define TABLE_SPEED_SIZE 5u
#define TABLE_EROSION 6u
#define TABLE_PALETTE 7u /* its times are not used */
#define TABLE_VELOCITY 8u
#define TABLE_FORCE 9u
#define TABLE_STRENGTHS 10u /* one channel for each of the layer's forces */
#define TABLE_PULLS 11u
#define TABLE_RATE 12u /* over the duration, and its integral */
#define TABLES 16

#endif
