#include "core/table.h"

#include <inttypes.h>
#include <stdio.h>

void ringfx_table_init(Table *table, const char *kind, size_t item_size, uint32_t limit) {
    *table = (Table){.kind = kind,
                     .item_size = item_size,
                     .limit = limit,
                     .row_limit = 1U << ID_ROW_BITS,
                     .first_free = NO_ROW};
}

void ringfx_table_init_bounded(Table *table, const char *kind, size_t item_size, uint32_t limit) {
    ringfx_table_init(table, kind, item_size, limit);
    table->row_limit = limit;
}

/* The tables of one host count up from a start that its address gives. A table's own address
 * would not do: the next world may be allocated where the last one was. */
static uint32_t next_tag(Host *host) {
    const uint64_t start = (uint64_t)(uintptr_t)host * UINT64_C(0x9e3779b97f4a7c15) >> 32;
    return (uint32_t)((start + host->tables++) % LAST_TAG) + 1;
}

void ringfx_table_destroy(Host *host, Table *table) {
    ringfx_free(host, table->items);
    ringfx_free(host, table->rows);
}

ringfx_result ringfx_table_refuse(Host *host, Table *table, uint32_t limit) {
    const uint64_t earlier = table->refusals++;
    (void)snprintf(host->message, sizeof host->message,
                   "no room for another %s: a world holds %u, and has %u; refused so far: %" PRIu64,
                   table->kind, limit, table->count, table->refusals);
    if ((earlier & table->refusals) == 0)
        ringfx_report(host, "%s", host->message);
    return RINGFX_FULL;
}

ringfx_result ringfx_table_reserve(Host *host, Table *table, uint32_t more) {
    const uint32_t rows = table->count + table->retired + more;
    if (table->count + more > table->limit)
        return ringfx_table_refuse(host, table, table->limit);
    if (rows > table->row_limit)
        return FAIL(host, RINGFX_FULL, "no room for another %s: the world has used up its ids",
                    table->kind);
    return ringfx_table_make_room(host, table, rows);
}

ringfx_result ringfx_table_make_room(Host *host, Table *table, uint32_t rows) {
    if (table->tag == 0)
        table->tag = next_tag(host);
    TRY(ringfx_grow(host, &table->items, &table->item_capacity, rows, table->item_size));
    return ringfx_grow(host, &table->rows, &table->row_capacity, rows, sizeof *table->rows);
}

void ringfx_table_adopt(Table *table, const Table *ids) {
    for (uint32_t row = 0; row < MAX(table->end, ids->end); row++)
        table->rows[row] = row < ids->end ? ids->rows[row] : (TableRow){0};
    table->tag = ids->tag ? ids->tag : table->tag;
    table->end = ids->end;
    table->count = ids->count;
    table->retired = ids->retired;
    table->first_free = ids->first_free;
}

bool ringfx_table_recount(Table *table) {
    table->count = 0;
    EACH_ROW (row, table)
        table->count++;
    table->retired = table->end - table->count;
    for (uint32_t row = table->first_free; row != NO_ROW; row = table->rows[row].next_free)
        if (row >= table->end || table->rows[row].used || table->retired-- == 0)
            return false;
    return true;
}

uint32_t ringfx_table_add(Table *table) {
    uint32_t row = table->first_free;
    if (row == NO_ROW)
        row = table->end++;
    else
        table->first_free = table->rows[row].next_free;
    table->rows[row].used = table->rows[row].named = true;
    table->rows[row].serial = table->adds++;
    table->count++;
    return row;
}

void ringfx_table_remove(Table *table, uint32_t row) {
    TableRow *removed = &table->rows[row];
    removed->used = removed->named = false;
    table->count--;
    /* A row whose generation would wrap is never used again, so no old id can come back to life. */
    if (removed->generation == LAST_GENERATION) {
        table->retired++;
        return;
    }
    removed->generation++;
    removed->next_free = table->first_free;
    table->first_free = row;
}

uint64_t ringfx_table_id(const Table *table, uint32_t row) {
    const uint64_t high = (uint64_t)table->tag << ID_GENERATION_BITS | table->rows[row].generation;
    return high << ID_ROW_BITS | row;
}

void ringfx_table_list(const Table *table, uint32_t *rows) {
    uint32_t count = 0;
    EACH_ROW (row, table) {
        uint32_t place = count++;
        for (; place > 0 && table->rows[rows[place - 1]].serial > table->rows[row].serial; place--)
            rows[place] = rows[place - 1];
        rows[place] = row;
    }
}

void ringfx_table_unname(Table *table, uint32_t row) {
    table->rows[row].named = false;
}

void ringfx_table_name(Table *table, uint32_t row) {
    table->rows[row].named = true;
}

uint32_t ringfx_table_row(const Table *table, uint64_t id) {
    const uint32_t row = (uint32_t)id & ((1U << ID_ROW_BITS) - 1);
    const uint64_t tag = id >> (ID_ROW_BITS + ID_GENERATION_BITS);
    const bool live = row < table->end && table->rows[row].named &&
                      table->rows[row].generation == (id >> ID_ROW_BITS & LAST_GENERATION);
    return live && tag != 0 && (tag == table->tag || tag == table->former_tag) ? row : NO_ROW;
}

ringfx_result ringfx_table_find(Host *host, const Table *table, uint64_t id, uint32_t *row) {
    *row = ringfx_table_row(table, id);
    if (*row != NO_ROW)
        return RINGFX_OK;
    const bool ours = id >> (ID_ROW_BITS + ID_GENERATION_BITS) == table->tag;
    return FAIL(host, RINGFX_INVALID, "the %s id %s", table->kind,
                id == 0 ? "is zero"
                : ours  ? "is stale: it was released"
                        : "is not one of this world");
}
