#include "files/record/pack.h"

#include "base/vec.h"

void pack_layout(Bytes *bytes, const FieldTable *table)
{
    wire_put_count(bytes, (uint64_t)table->count);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        wire_put_text(bytes, field->name);
        wire_put_count(bytes, field->type);
        if (field->type == FIELD_TRACKED)
            wire_put_count(bytes, (uint64_t)field->per_unit);
        if (field->table)
            pack_layout(bytes, field->table);
        if (!field->vocabulary)
            continue;
        wire_put_count(bytes, (uint64_t)vocabulary_count(field->vocabulary));
        for (int value = 0; value < vocabulary_count(field->vocabulary); value++)
            wire_put_text(bytes, vocabulary_name(field->vocabulary, value));
    }
}

/* Whatever is written must read back. */
static double within_range(const Field *field, double number)
{
    return clamp(isnan(number) ? 0 : number, field->low, field->high);
}

static void pack_tracked(Bytes *bytes, const Field *field, double number, Tracks *tracks)
{
    double scaled = within_range(field, number) * field->per_unit;
    uint64_t value = (uint64_t)(int64_t)(scaled + copysign(0.5, scaled));
    int track = tracks->next++;
    uint64_t change = value - tracks->value[track];
    wire_put_whole(bytes, (int64_t)(change - tracks->change[track]));
    tracks->value[track] = value;
    tracks->change[track] = change;
}

static void pack_list(Bytes *bytes, const Field *field, const char *record, Tracks *tracks)
{
    int count = *(const int *)(record + field->count_offset);
    wire_put_count(bytes, (uint64_t)count);
    for (int i = 0; i < count; i++)
        pack_struct(bytes, field->table, record + field->offset + (size_t)i * field->table->size, tracks);
}

static void pack_field(Bytes *bytes, const Field *field, const char *record, Tracks *tracks)
{
    const void *value = record + field->offset;
    switch (field->type) {
    case FIELD_FLAG:
        wire_put_count(bytes, *(const bool *)value);
        break;
    case FIELD_WHOLE:
        wire_put_whole(bytes, (int64_t)within_range(field, field->low < 0 ? (double)*(const int *)value
                                                                          : *(const uint32_t *)value));
        break;
    case FIELD_PLAYER:
        wire_put_whole(bytes, *(const int *)value);
        break;
    case FIELD_NAMED:
        wire_put_count(bytes,
                       (uint64_t)int_clamp(*(const int *)value, 0, vocabulary_count(field->vocabulary) - 1));
        break;
    case FIELD_DOUBLE:
        wire_put_double(bytes, within_range(field, *(const double *)value));
        break;
    case FIELD_FLOAT:
        wire_put_float(bytes, (float)within_range(field, *(const float *)value));
        break;
    case FIELD_TRACKED:
        pack_tracked(bytes, field, *(const double *)value, tracks);
        break;
    case FIELD_TEXT:
        wire_put_text(bytes, value);
        break;
    case FIELD_GROUP:
        pack_struct(bytes, field->table, value, tracks);
        break;
    case FIELD_LIST:
        pack_list(bytes, field, record, tracks);
        break;
    }
}

void pack_struct(Bytes *bytes, const FieldTable *table, const void *record, Tracks *tracks)
{
    for (int i = 0; i < table->count; i++)
        pack_field(bytes, &table->fields[i], record, tracks);
}
