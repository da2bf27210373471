ringfx_add_test(glsl_names PRIVATE_HEADERS SOURCES glsl_names.c)
ringfx_add_test(collisions GPU SOURCES rig.c solids.c response.c
    ON_ZINK each_solid distance_fields depth_buffer moving_platform tilted_crate)
ringfx_add_test(interaction GPU SOURCES rig.c children.c events.c flocks.c forces.c limits.c
    ON_ZINK deepest_generation colour_is_multiplied their_own_budget rain_reports events_past
        brute_force volumes_add_up outlives_its_id)
ringfx_add_test(custom_glsl GPU SOURCES rig.c custom.c manual.c LIBRARIES ringfx::file
    ON_ZINK hooks_steer debug_buffer compile_error turned_to_nan)
