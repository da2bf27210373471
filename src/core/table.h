/* A growable array whose rows are reused, with ids that tell a stale or foreign row from a live
 * one. */
#ifndef RINGFX_CORE_TABLE_H
#define RINGFX_CORE_TABLE_H

#include "core/host.h"

#define NO_ROW UINT32_MAX

enum {
    ID_ROW_BITS = 18,
    ID_GENERATION_BITS = 22
};

#define LAST_GENERATION ((1U << ID_GENERATION_BITS) - 1)
#define LAST_TAG ((1U << (64 - ID_ROW_BITS - ID_GENERATION_BITS)) - 1)

typedef struct TableRow {
    uint32_t generation, next_free;
    bool used, named;
    uint64_t serial; /* counts the adds */
} TableRow;

typedef struct Table {
    const char *kind; /* "emitter", for messages */
    size_t item_size;
    uint32_t limit, tag;
    uint32_t former_tag; /* if not 0, ids with it work too */
    uint32_t row_limit;  /* counts the retired rows too */
    void *items;
    TableRow *rows;
    uint32_t item_capacity, row_capacity;
    uint32_t end; /* no row from here on was ever used */
    uint32_t count, retired, first_free;
    uint64_t adds, refusals;
} Table;

void ringfx_table_init(Table *table, const char *kind, size_t item_size, uint32_t limit);

/* The same where a row picks one of `limit` places elsewhere, such as texture units. No later row
 * then stands in for one that has run out of ids. */
void ringfx_table_init_bounded(Table *table, const char *kind, size_t item_size, uint32_t limit);
void ringfx_table_destroy(Host *host, Table *table);

/* Makes sure that this many adds can follow. RINGFX_FULL at the limit. Items may move. */
ringfx_result ringfx_table_reserve(Host *host, Table *table, uint32_t more);

/* Makes room for the rows of another table, whose ids ringfx_table_adopt then makes this one's.
 * The items stay as they are. */
ringfx_result ringfx_table_make_room(Host *host, Table *table, uint32_t rows);
void ringfx_table_adopt(Table *table, const Table *ids);

/* For rows from outside, with their `end` and `first_free`: sets `count` and `retired`. False if
 * the free rows do not form a list. */
bool ringfx_table_recount(Table *table);

/* Gives RINGFX_FULL. An overloaded game may meet it many times a frame, so the log hears only of
 * the first refusal, the second, the fourth and so on. */
ringfx_result ringfx_table_refuse(Host *host, Table *table, uint32_t limit);

/* The item is as its last user left it, or zero. */
uint32_t ringfx_table_add(Table *table);
void ringfx_table_remove(Table *table, uint32_t row);

uint64_t ringfx_table_id(const Table *table, uint32_t row);

/* Gives the `count` used rows, in the order in which they were added. */
void ringfx_table_list(const Table *table, uint32_t *rows);

/* Ends the row's id, and keeps the row. */
void ringfx_table_unname(Table *table, uint32_t row);

/* Makes that id live again. */
void ringfx_table_name(Table *table, uint32_t row);

/* NO_ROW for an id that is not live in this table. */
uint32_t ringfx_table_row(const Table *table, uint64_t id);

/* RINGFX_INVALID, told to the log, for an id that is not live in this table. */
ringfx_result ringfx_table_find(Host *host, const Table *table, uint64_t id, uint32_t *row);

static inline void *table_item(const Table *table, uint32_t row) {
    return (char *)table->items + row * table->item_size;
}

/* The row that the next add will give. */
static inline uint32_t table_next_added(const Table *table) {
    return table->first_free != NO_ROW ? table->first_free : table->end;
}

/* The first used row from this one on, or NO_ROW. */
static inline uint32_t table_next(const Table *table, uint32_t row) {
    while (row < table->end && !table->rows[row].used)
        row++;
    return row < table->end ? row : NO_ROW;
}

#define EACH_ROW(row, table)                                                                       \
    for (uint32_t row = table_next(table, 0); (row) != NO_ROW; (row) = table_next(table, (row) + 1))

#endif
