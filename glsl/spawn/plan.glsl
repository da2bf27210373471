// One group decides a round of spawning: how many of each rank get a slot, and where each kind's
// go. A kind fills its own blocks, then takes empty ones, the lowest first, which keeps a thin
// population packed. What is left over goes as guests to the room that other kinds do not need.
#include "common/scan.glsl"
#include "common/step.glsl"
#include "pool/births.glsl"
#include "pool/blocks.glsl"

// Round 0 takes the host's spawns. Later ones take the children of particles born in this step.
layout(location = LOCATION_ROUND) uniform uint round_index;
layout(location = LOCATION_LAST_ROUND) uniform uint last_round;

shared uvec2 new_triggers[RANKS]; // begin and end
shared uint free_in_all[KINDS + 1u];

// Finds the triggers that were queued since the last round.
void take_triggers(uint rank) {
    uint begin = round_index == 0u ? 0u : pool.grants[rank].trigger_end;
    uint end = min(pool.grants[rank].triggers_queued, where.trigger_capacity);
    new_triggers[rank] = uvec2(begin, end);
    pool.grants[rank].trigger_begin = begin;
    pool.grants[rank].trigger_end = end;
    // The last round's particles have no children, so the queue is free for the next step.
    if (round_index == last_round)
        pool.grants[rank].triggers_queued = 0u;
}

// Numbers their children, and gives how many there are.
uint number_children(uint rank) {
    uvec2 triggers = new_triggers[rank], run = triggers.x + lane_run(triggers.y - triggers.x);
    uint sum = 0u, total = 0u;
    if (triggers.y > triggers.x) {
        for (uint i = run.x; i < run.y; i++)
            sum = add_saturating(sum, births[trigger_at(rank, i)].x);
        uint first = scan_group(sum, total);
        for (uint i = run.x; i < run.y; i++) {
            uint count = births[trigger_at(rank, i)].x;
            births[trigger_at(rank, i)].x = first;
            first = add_saturating(first, count);
        }
    }
    return total;
}

// Turns each district's free slots of a kind into those of all earlier districts.
void add_up_districts(uint kind, uint districts) {
    uint sum = 0u;
    for (uint district = 0u; district < districts; district++) {
        uint own = pool_words[district_word(district, kind)];
        pool_words[district_word(district, kind)] = sum;
        sum += own;
    }
    free_in_all[kind] = sum;
}

void adopt_list(uint kind) {
    uint blocks = pool.kinds[kind].surveyed_blocks;
    pool.kinds[kind].blocks = blocks;
    pool.kinds[kind].living_groups = groups_for_blocks(blocks);
    pool.kinds[kind].surveyed_blocks = 0u;
}

// Gives the number of tickets, and in `cuts` who did not get all they asked for.
uint grant_slots(uint free_slots, uvec4 children, out uint cuts) {
    uint budget = round_index == 0u ? this_step.child_budget : pool.child_budget_left;
    uint tickets = 0u, first_child = 0u;
    cuts = 0u;
    for (uint rank = 0u; rank < RANKS; rank++) {
        uint host = round_index == 0u ? this_step.host_count[rank] : 0u;
        uint admitted = min(children[rank], budget);
        uint usable = free_slots - tickets - min(free_slots - tickets, this_step.headroom[rank]);
        uint granted = min(host + admitted, usable);
        pool.grants[rank].first_ticket = tickets;
        pool.grants[rank].granted = granted;
        pool.grants[rank].host = host;
        pool.grants[rank].admitted = admitted;
        pool.grants[rank].children = children[rank];
        pool.grants[rank].first_child = first_child;
        add_total(TOTAL_SPAWNED + rank, granted);
        add_total(TOTAL_DROPPED_POOL + rank, host + admitted - granted);
        add_total(TOTAL_CHILDREN_ADMITTED + rank, admitted);
        cuts |= (admitted < children[rank] ? CUT_CHILDREN : 0u) |
                (granted < host + admitted ? CUT_ALL : 0u);
        budget -= admitted;
        first_child += admitted;
        tickets += granted;
    }
    pool.child_budget_left = budget;
    pool.tickets = tickets;
    pool.cuts = cuts;
    pool.counters.peak_alive = max(pool.counters.peak_alive, pool.counters.alive);
    pool.counters.alive = where.capacity - free_slots + tickets;
    return tickets;
}

uint whole_blocks(uint slots) {
    return (slots + BLOCK_SLOTS - 1u) / BLOCK_SLOTS;
}

uvec4 groups_for(uint invocations) {
    return dispatch_size((invocations + WALK_GROUP_SIZE - 1u) / WALK_GROUP_SIZE);
}

// Gives each kind its room, and returns how many slots of empty blocks the round takes.
uint share_out(uint tickets, uint cuts, uint empty_slots) {
    uint empties = 0u, guests = 0u, spare = 0u, numbered = 0u;
    for (uint left = this_step.live_kinds; left != 0u; left &= left - 1u) {
        uint kind = uint(findLSB(left)), own = free_in_all[kind];
        uint host = round_index == 0u ? this_step.host_of_kind[kind / 4u][kind % 4u] : 0u;
        uint wanted = cuts >= CUT_ALL ? 0u : cuts != 0u ? host : host + pool.kinds[kind].children;
        uint taken = min(whole_blocks(wanted - min(wanted, own)) * BLOCK_SLOTS, empty_slots - empties);
        uint placed = min(wanted, own + taken);
        pool.kinds[kind].children = 0u;
        pool.kinds[kind].host = host;
        pool.kinds[kind].free_slots = own;
        pool.kinds[kind].first_empty = empties;
        pool.kinds[kind].room = own + taken;
        pool.kinds[kind].placed = placed;
        pool.kinds[kind].first_guest = guests;
        pool.kinds[kind].first_spare = spare;
        // After a cut the newborn are listed by ticket, and each kind picks its own from them all.
        pool.kinds[kind].first_newborn = cuts != 0u ? 0u : numbered;
        pool.kinds[kind].newborns = cuts != 0u ? tickets : wanted;
        pool.kinds[kind].newborn_groups = groups_for(cuts != 0u ? tickets : wanted);
        empties += taken;
        guests += wanted - placed;
        spare += own + taken - placed;
        numbered += wanted;
    }
    pool.first_cut_guest = guests;
    pool.spare_slots = spare;
    pool.first_spare_empty = empties;
    guests += tickets - numbered;
    return empties + guests - min(guests, spare);
}

void decide(uint districts, uvec4 children) {
    uint surveyed = min(districts * DISTRICT_BLOCKS, where.blocks);
    uint beyond = where.capacity - min(surveyed * BLOCK_SLOTS, where.capacity);
    uint empty_slots = free_in_all[EMPTY] + beyond, free_slots = empty_slots, cuts;
    for (uint left = this_step.live_kinds; left != 0u; left &= left - 1u)
        free_slots += free_in_all[findLSB(left)];
    uint tickets = grant_slots(free_slots, children, cuts);
    uint taken = whole_blocks(share_out(tickets, cuts, empty_slots));
    uint empties = whole_blocks(free_in_all[EMPTY]), occupied = surveyed - empties + taken;
    uint blocks_to_list = max(surveyed, occupied);
    pool.districts = districts;
    pool.empty_slots = free_in_all[EMPTY];
    pool.empties_taken = taken;
    pool.blocks_to_list = blocks_to_list;
    pool.occupied_slots = occupied * BLOCK_SLOTS;
    pool.trail_segments = 0u; // until their pass has run
    pool.walk_groups = groups_for(occupied * BLOCK_SLOTS);
    pool.spawn_groups = groups_for(max(tickets, blocks_to_list));
}

// Every lane of one group calls it, once all districts are surveyed.
void plan_round(uint districts) {
    uint lane = gl_LocalInvocationID.x;
    if (lane < RANKS)
        take_triggers(lane);
    if (lane < KINDS)
        adopt_list(lane);
    if (lane <= EMPTY)
        add_up_districts(lane, districts);
    barrier();
    uvec4 children;
    for (uint rank = 0u; rank < RANKS; rank++)
        children[rank] = number_children(rank);
    if (lane == 0u)
        decide(districts, children);
}
