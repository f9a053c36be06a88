#include "files/record/layout.h"

#include <string.h>

enum { MAX_DEPTH = 8, MAX_FIELDS = 255, MAX_VALUES = 1024, STORED_NAME_SIZE = 64 };

static const char field_types[] = {FIELD_FLAG,  FIELD_WHOLE,   FIELD_PLAYER, FIELD_NAMED, FIELD_DOUBLE,
                                   FIELD_FLOAT, FIELD_TRACKED, FIELD_TEXT,   FIELD_GROUP, FIELD_LIST};

static bool read_layout(RecordLayout *layout, Wire *wire, const FieldTable *table, int depth);

static const Field *find_field(const FieldTable *table, const char *name, FieldType type)
{
    for (int i = 0; table && i < table->count; i++)
        if (table->fields[i].type == type && strcmp(table->fields[i].name, name) == 0)
            return &table->fields[i];
    return NULL;
}

static int find_value(const Vocabulary *vocabulary, const char *name)
{
    for (int value = 0; value < vocabulary_count(vocabulary); value++)
        if (strcmp(vocabulary_name(vocabulary, value), name) == 0)
            return value;
    return vocabulary->unknown;
}

static bool read_values(StoredField *stored, Wire *wire)
{
    uint64_t count = wire_count(wire);
    if (count == 0 || count > MAX_VALUES)
        return false;
    stored->value_count = (int)count;
    stored->values = NEW_ARRAY(int, count);
    for (int i = 0; i < stored->value_count; i++) {
        char name[STORED_NAME_SIZE];
        wire_text(wire, name, sizeof name);
        stored->values[i] = stored->field ? find_value(stored->field->vocabulary, name) : 0;
    }
    return true;
}

static bool read_field(StoredField *stored, Wire *wire, const FieldTable *table, int depth)
{
    char name[STORED_NAME_SIZE];
    wire_text(wire, name, sizeof name);
    uint64_t type = wire_count(wire);
    if (type > UINT8_MAX || !memchr(field_types, (int)type, sizeof field_types))
        return false;
    stored->type = (FieldType)type;
    stored->field = find_field(table, name, stored->type);
    if (type == FIELD_TRACKED) {
        stored->per_unit = (double)wire_count(wire);
        return stored->per_unit > 0;
    }
    if (type == FIELD_GROUP || type == FIELD_LIST)
        return read_layout(&stored->inner, wire, stored->field ? stored->field->table : NULL, depth + 1);
    return type != FIELD_NAMED || read_values(stored, wire);
}

/* No layout is empty, so every value takes a byte and no loop can outlast its input. */
static bool read_layout(RecordLayout *layout, Wire *wire, const FieldTable *table, int depth)
{
    uint64_t count = wire_count(wire);
    if (count == 0 || count > MAX_FIELDS || depth > MAX_DEPTH)
        return false;
    layout->count = (int)count;
    layout->fields = NEW_ARRAY(StoredField, count);
    for (int i = 0; i < layout->count; i++)
        if (!read_field(&layout->fields[i], wire, table, depth) || wire->overrun)
            return false;
    return true;
}

bool record_layout_read(RecordLayout *layout, Wire *wire, const FieldTable *table)
{
    return read_layout(layout, wire, table, 0);
}

void record_layout_release(RecordLayout *layout)
{
    for (int i = 0; i < layout->count; i++) {
        free(layout->fields[i].values);
        record_layout_release(&layout->fields[i].inner);
    }
    free(layout->fields);
    *layout = (RecordLayout){0};
}
