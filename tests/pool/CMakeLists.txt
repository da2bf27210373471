ringfx_add_test(rationing SOURCES rationing.c PRIVATE_HEADERS)
ringfx_add_test(sort GPU SOURCES sort.c PRIVATE_HEADERS ON_ZINK each_boundary past_a_million)
ringfx_add_test(pool GPU PRIVATE_HEADERS
    SOURCES fixture.c slots.c capacity.c churn.c flight.c frames.c kinds.c overload.c refusals.c
    ON_ZINK any_capacity match_a_model steady_frames all_limits)
ringfx_add_test(budget GPU
    SOURCES fixture.c budget.c backlog.c priority.c explicit.c statistics.c streams.c
    ON_ZINK stream poll frames_ahead goes_by_priority free_slots_first evenly_picked 32_bits)
