ringfx_add_test(effects GPU LIBRARIES ringfx::file
    SOURCES fixture.c picture.c emitters.c field_cases.c files.c forces.c limits.c looks.c
        random_calls.c refusals.c reload.c shapes.c timeline.c velocity.c world.c
    ON_ZINK explicit_particle pause_holds rows_are_not_reused origin_in_flight rocket_flies
        each_force noise_has_its every_emitter every_layer curves_and matched_by_name every_shape
        mesh_is_uniform only_a_following same_seed)
