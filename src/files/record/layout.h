/* A stream's description of a struct, matched by name to this program's. */
#ifndef TOUCHLINE_FILES_RECORD_LAYOUT_H
#define TOUCHLINE_FILES_RECORD_LAYOUT_H

#include "files/record/field.h"
#include "files/record/wire.h"

typedef struct StoredField StoredField;

/* Empty when zeroed. */
typedef struct {
    int count;
    StoredField *fields;
} RecordLayout;

struct StoredField {
    FieldType type;
    const Field *field; /* NULL if this program has no such field, so that it is skipped */
    double per_unit;
    int value_count;
    int *values; /* this program's value for each stored one, or LEAVE_OUT */
    RecordLayout inner;
};

/* False if it is malformed. Release it either way. */
bool record_layout_read(RecordLayout *layout, Wire *wire, const FieldTable *table);
void record_layout_release(RecordLayout *layout);

#endif
