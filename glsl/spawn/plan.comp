// One group decides a round of spawning: how many of each rank get a slot, and in which blocks.
// Tickets go to the lowest blocks, which keeps a thin population packed. It also lists the
// blocks that will then hold particles.
#define POOL_ACCESS
#define ARENA_ACCESS
#include "common/scan.glsl"
#include "common/step.glsl"
#include "pool/arena.glsl"
#include "pool/pool.glsl"
#include "pool/trigger_record.glsl"

// Round 0 takes the host's spawns. Later ones take the children of particles born in this step.
layout(location = LOCATION_ROUND) uniform uint round_index;
layout(location = LOCATION_LAST_ROUND) uniform uint last_round;

shared uint round_tickets;

// Numbers the children of the triggers that were queued since the last round.
void number_children(uint rank) {
    uint begin = round_index == 0u ? 0u : pool.grants[rank].trigger_end;
    uint end = min(pool.grants[rank].triggers_queued, where.trigger_capacity);
    uvec2 run = begin + lane_run(end - begin);
    uint sum = 0u, total;
    for (uint i = run.x; i < run.y; i++)
        sum = add_saturating(sum, arena[trigger_at(rank, i) + TRIGGER_COUNT]);
    uint first = scan_group(sum, total);
    for (uint i = run.x; i < run.y; i++) {
        arena[trigger_at(rank, i) + TRIGGER_FIRST] = first;
        first = add_saturating(first, arena[trigger_at(rank, i) + TRIGGER_COUNT]);
    }
    if (gl_LocalInvocationID.x == 0u) {
        pool.grants[rank].children = total;
        pool.grants[rank].trigger_begin = begin;
        pool.grants[rank].trigger_end = end;
        // The last round's particles have no children, so the queue is free for the next step.
        if (round_index == last_round)
            pool.grants[rank].triggers_queued = 0u;
    }
}

uint grant_slots(uint free_slots) {
    uint budget = round_index == 0u ? this_step.child_budget : pool.child_budget_left;
    uint tickets = 0u;
    for (uint rank = 0u; rank < RANKS; rank++) {
        uint host = round_index == 0u ? this_step.host_count[rank] : 0u;
        uint admitted = WITH_CHILDREN != 0 ? min(pool.grants[rank].children, budget) : 0u;
        uint usable = free_slots - tickets - min(free_slots - tickets, this_step.headroom[rank]);
        uint granted = min(host + admitted, usable);
        pool.grants[rank].first_ticket = tickets;
        pool.grants[rank].granted = granted;
        pool.grants[rank].host = host;
        pool.grants[rank].admitted = admitted;
        add_total(TOTAL_SPAWNED + rank, granted);
        add_total(TOTAL_DROPPED_POOL + rank, host + admitted - granted);
        add_total(TOTAL_CHILDREN_ADMITTED + rank, admitted);
        budget -= admitted;
        tickets += granted;
    }
    pool.child_budget_left = budget;
    pool.tickets = tickets;
    pool.spawn_groups = dispatch_size((tickets + WALK_GROUP_SIZE - 1u) / WALK_GROUP_SIZE);
    pool.counters.peak_alive = max(pool.counters.peak_alive, pool.counters.alive);
    pool.counters.alive = where.capacity - free_slots + tickets;
    return tickets;
}

bool will_be_occupied(uint block, uint free_slots, uint first_ticket) {
    uint slots = min(where.capacity - block * BLOCK_SLOTS, BLOCK_SLOTS);
    return free_slots < slots || first_ticket < round_tickets;
}

void main() {
#if WITH_CHILDREN
    for (uint rank = 0u; rank < RANKS; rank++)
        number_children(rank);
#endif
    uvec2 run = lane_run(where.blocks);
    uint sum = 0u, total;
    for (uint block = run.x; block < run.y; block++)
        sum += pool_words[where.free_counts_at + block];
    uint first_ticket = scan_group(sum, total);
    if (gl_LocalInvocationID.x == 0u)
        round_tickets = grant_slots(total);
    barrier();

    uint occupied = 0u, ticket = first_ticket;
    for (uint block = run.x; block < run.y; block++) {
        uint free_slots = pool_words[where.free_counts_at + block];
        pool_words[where.tickets_at + block] = ticket;
        occupied += uint(will_be_occupied(block, free_slots, ticket));
        ticket += free_slots;
    }
    uint place = scan_group(occupied, total), end = place + occupied;
    ticket = first_ticket;
    for (uint block = run.x; place < end; block++) {
        uint free_slots = pool_words[where.free_counts_at + block];
        if (will_be_occupied(block, free_slots, ticket))
            pool_words[where.occupied_at + place++] = block;
        ticket += free_slots;
    }
    if (gl_LocalInvocationID.x == 0u) {
        pool.occupied_blocks = total;
        pool.walk_groups = dispatch_size(total * (BLOCK_SLOTS / WALK_GROUP_SIZE));
    }
}
