/* A tool of 0.2 that edits and checks effects, with no GL. It saves to the path in its argument. */
#include "host.h"

#define FILE_WITH_RATE(rate)                                                                       \
    "{\n  // Keep me.\n  \"layers\": [\n"                                                          \
    "    { \"name\": \"fire\", \"spawn\": { \"rate\": " rate " }, "                                \
    "\"children\": [{ \"layer\": \"ash\" }] },\n    { \"name\": \"ash\" }\n  ]\n}\n"

static ringfx_document *open_document(ringfx_document_desc desc) {
    ringfx_document *document = NULL;
    EXPECT_OK(ringfx_document_open(&desc, &document));
    return document;
}

static ringfx_value get(const ringfx_document *document, const char *key) {
    ringfx_value value;
    EXPECT_OK(ringfx_document_get(document, key, &value));
    return value;
}

static bool reads(const ringfx_document *document, const char *text) {
    return strcmp(ringfx_document_text(document), text) == 0;
}

static void an_edit_changes_only_its_own_bytes(const char *path) {
    ringfx_document *document = open_document((ringfx_document_desc){.text = FILE_WITH_RATE("5")});
    ringfx_value rate = get(document, "layers[0].spawn.rate");
    EXPECT(rate.type == RINGFX_PROPERTY_FLOAT && rate.stated && rate.number == 5);
    EXPECT(strcmp(rate.property->name, "rate") == 0 && rate.json.size == 1);
    rate.number = 0.1F;
    EXPECT_OK(ringfx_document_set(document, "layers[0].spawn.rate", &rate));
    EXPECT(ringfx_document_set_json(document, "layers[0].spawn.rate", "-1", 0) == RINGFX_INVALID);
    EXPECT(reads(document, FILE_WITH_RATE("0.1")));
    EXPECT_OK(ringfx_document_save(document, path));

    EXPECT_OK(ringfx_document_set_json(document, "layers[1].size", "[1, 2]", 0));
    EXPECT(get(document, "layers[1].size").range.max == 2);
    EXPECT_OK(ringfx_document_reset(document, "layers[1].size"));
    const ringfx_value size = get(document, "layers[1].size");
    EXPECT(!size.stated && close_to(size.range.min, 0.1F));
    EXPECT(size.property->not_zero && close_to((float)size.property->default_value, 0.1F));
    EXPECT_OK(ringfx_document_set_text(document, FILE_WITH_RATE("7"), 0));
    EXPECT(get(document, "layers[0].spawn.rate").number == 7);
    ringfx_document_destroy(document);

    document = open_document((ringfx_document_desc){.path = path});
    EXPECT(reads(document, FILE_WITH_RATE("0.1")));
    ringfx_document_destroy(document);
    EXPECT(remove(path) == 0);
}

static void children_follow_their_layer(void) {
    ringfx_document *document = open_document((ringfx_document_desc){.text = FILE_WITH_RATE("5")});
    const ringfx_value name = {.type = RINGFX_PROPERTY_NAME, .text = "soot"};
    EXPECT_OK(ringfx_document_set(document, "layers[1].name", &name));
    EXPECT_OK(ringfx_document_move(document, "layers[1]", 0));
    EXPECT(strcmp(get(document, "layers[1].children[0].layer").text, "soot") == 0);
    EXPECT_OK(ringfx_document_remove(document, "layers[0]"));
    EXPECT(get(document, "layers").whole == 1 && get(document, "layers[0].children").whole == 0);
    ringfx_document_destroy(document);
}

static void several_edits_are_kept_or_refused_as_one(void) {
    ringfx_document *document = NULL;
    EXPECT_OK(ringfx_document_create(&(ringfx_document_desc){.path = "new.json"}, &document));
    EXPECT_OK(ringfx_document_begin(document));
    EXPECT_OK(ringfx_document_insert(document, "layers", "{ \"loop\": true }", 0));
    EXPECT_OK(ringfx_document_set_json(document, "layers[1].duration", "2", 0));
    EXPECT(get(document, "layers").whole == 1);
    EXPECT_OK(ringfx_document_commit(document));
    EXPECT(get(document, "layers[1].loop").on);

    EXPECT_OK(ringfx_document_begin(document));
    EXPECT_OK(ringfx_document_insert(document, "layers[0]", NULL, 0));
    EXPECT_OK(ringfx_document_reset(document, "layers[2].duration"));
    EXPECT(ringfx_document_commit(document) == RINGFX_INVALID);
    EXPECT(ringfx_document_effect(document)->layer_count == 2);
    ringfx_document_destroy(document);
}

static void faulty_files_are_reviewed_and_salvaged(void) {
    int heard = 0;
    ringfx_document_desc desc = {.text =
                                     "{\"layers\": [{\"drag\": -1, \"wind\": -1, \"delay\": 3}]}",
                                 .log = {.write = count_message, .user = &heard},
                                 .review = true};
    ringfx_document *document = NULL;
    EXPECT(ringfx_document_open(&desc, &document) == RINGFX_INVALID && heard >= 2);
    desc.salvage = true;
    document = open_document(desc);
    EXPECT(!get(document, "layers[0].drag").stated && get(document, "layers[0].delay").number == 3);
    ringfx_document_destroy(document);

    desc = (ringfx_document_desc){.text = "{\"layers\": [{\"texture\": \"not yet.png\"}]}"};
    EXPECT(ringfx_document_open(&desc, &document) == RINGFX_IO_ERROR);
    desc.defer_files = true;
    ringfx_document_destroy(open_document(desc));
}

static void descriptors_are_checked(void) {
    ringfx_layer_desc layer = {.spawn = {.rate = 1},
                               .shape = {.type = RINGFX_SHAPE_BOX, .radius = 1}};
    const ringfx_effect_desc desc = {.layers = &layer, .layer_count = 1};
    EXPECT_OK(ringfx_effect_check(&desc, NULL));
    EXPECT(ringfx_effect_why_idle(&desc, "layers[0].shape.radius") != NULL);
    EXPECT(ringfx_effect_why_idle(&desc, "layers[0].shape.size") == NULL);
    int heard = 0;
    EXPECT_OK(ringfx_effect_review(&desc, &(ringfx_log){.write = count_message, .user = &heard}));
    EXPECT(heard > 0);
    layer.drag = -1;
    EXPECT(ringfx_effect_check(&desc, NULL) == RINGFX_INVALID);
}

static void curves_are_evaluated(void) {
    const ringfx_curve_key keys[] = {{.time = 0, .value = 2}, {.time = 1, .value = 6}};
    const ringfx_curve curve = {.keys = keys, .key_count = 2};
    EXPECT(close_to(ringfx_curve_at(&curve, false, 0.25F), 3));
    EXPECT(close_to(ringfx_curve_at(&curve, true, 1), 6));
    EXPECT(ringfx_curve_at(&(ringfx_curve){0}, false, 0.5F) == 1);
    const ringfx_gradient_key colors[] = {{.color = {4, 0, 0, 1}},
                                          {.time = 1, .color = {0, 0, 4, 1}}};
    float color[4];
    ringfx_gradient_at(&(ringfx_gradient){.keys = colors, .key_count = 2}, 0.25F, color);
    EXPECT(is_at(color, 3, 0, 1));
}

int main(int argc, char **argv) {
    EXPECT(argc == 2);
    an_edit_changes_only_its_own_bytes(argv[1]);
    children_follow_their_layer();
    several_edits_are_kept_or_refused_as_one();
    faulty_files_are_reviewed_and_salvaged();
    descriptors_are_checked();
    curves_are_evaluated();
    return EXIT_SUCCESS;
}
