#include "cases/cases.h"

const Case cases[] = {
    {"fountain", case_fountain, "1 x 1,000,000 additive particles, whole frame"},
    {"small-emitters", case_small_emitters, "1,000 x 100 additive particles, whole frame"},
    {"sorted", case_sorted, "1,000,000 alpha-blended and sorted, whole frame"},
    {"smoke", case_smoke, "4,000 sorted, textured puffs, whole frame"},
    {"dense-smoke", case_dense_smoke, "20,000 denser ones, whole frame"},
    {"half-smoke", case_half_smoke, "the draw of that smoke at half resolution, and at full"},
    {"overdraw", case_overdraw, "the draw of ten times the smoke that a budget allows"},
    {"mixed", case_mixed, "the draw of 1,000,000 sparks beside five puffs, and around a campfire"},
    {"samples", case_samples, "the draw of 1,000,000 sparks into a target with 4 samples"},
    {"sprites", case_sprites, "the draw of 1,000,000 sparks with the default disc, or a texture"},
#if RINGFX_VERSION_MINOR >= 2
    {"materials", case_materials, "the draw of plain particles while a material plays elsewhere"},
#endif
    {"campfire", case_campfire, "a light scene: one campfire, whole frame"},
    {"game", case_game, "the gallery's effects from 200 emitters over a town, whole frame"},
    {"update", case_update, "the update of 2^20"},
    {"churn", case_churn, "the update of 2^20 after two minutes of random lifetimes"},
    {"emitters", case_emitters, "2,000 x 50 against 1 x 100,000"},
    {"sparse", case_sparse, "120,000 alive in a pool of 4,000,000"},
    {"dying", case_dying, "2^20 all dying in one update"},
    {"scaling", case_scaling, "4,000,000 against 400,000"},
    {"memory", case_memory, "GPU memory, between pools of 2^20 and 2^21"},
    {"cpu", case_cpu, "the library's own CPU time for 1,000,000, from 1 and 10,000 emitters"},
    {"sort", case_sort, "sorting 2^20 pairs with 32-bit keys"},
    {"flock", case_flock, "flocks of 200,000 and 20,000 at equal density"},
    {"unused", case_unused, "2^20 with collisions and children loaded, or not"},
    {"gallery", case_gallery, "fountain.json with the whole gallery loaded, or alone"},
    {"gallery-light", case_gallery_light, "the same for campfire.json: few particles, many layers"},
    {"own-glsl", case_own_glsl, "the update of 400,000 beside 30 x 10 with GLSL of their own"},
    {"load", case_load, "loading the gallery with no shader cache; only when named, or with --all"},
    {"shared-image", case_shared_image, "loading 24 effects that name one image of 1,024 x 1,024"},
    {"battle", case_battle, "thirty explosions over rain, whole frame, with and without limits"},
    {"bandwidth", case_bandwidth, "the update of 2^23 against a buffer copy"},
    {"huge", case_huge, "50,000,000 particles, whole frame, where the driver allows"},
    {"sweep", case_sweep, "every ringfx_tuning on 2^20; runs only when named, or with --all"},
};

const size_t case_count = COUNT_OF(cases);
