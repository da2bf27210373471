ringfx_add_test(effects GPU LIBRARIES ringfx::file
    SOURCES fixture.c picture.c emitters.c field_cases.c files.c forces.c limits.c looks.c
        random_calls.c refusals.c reload.c shapes.c timeline.c velocity.c world.c)
