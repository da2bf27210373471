ringfx_add_test(effects GPU LIBRARIES ringfx::file
    SOURCES fixture.c picture.c emitters.c field_cases.c files.c forces.c limits.c looks.c
        random_calls.c refusals.c reload.c shapes.c timeline.c velocity.c world.c
    ON_ZINK explicit_particle rows_are_not_reused origin_in_flight)
