ringfx_add_test(rationing SOURCES rationing.c PRIVATE_HEADERS)
ringfx_add_test(sort GPU SOURCES sort.c PRIVATE_HEADERS)
ringfx_add_test(pool GPU PRIVATE_HEADERS
    SOURCES fixture.c slots.c capacity.c churn.c flight.c frames.c overload.c refusals.c)
ringfx_add_test(budget GPU
    SOURCES fixture.c budget.c backlog.c priority.c explicit.c statistics.c streams.c)
