/* Lets compare.py run two benchmarks a round of samples at a time, and never both at once. */
#ifndef RINGFX_BENCH_TURNS_H
#define RINGFX_BENCH_TURNS_H

/* Writes the line "turn" to standard output, and waits for a line on standard input. */
void wait_for_turn(void);

#endif
