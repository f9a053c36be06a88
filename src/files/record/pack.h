/* Writing structs by their field tables. */
#ifndef TOUCHLINE_FILES_RECORD_PACK_H
#define TOUCHLINE_FILES_RECORD_PACK_H

#include "files/record/field.h"
#include "files/record/wire.h"

/* The table itself: its fields' names and types, and the names of their values. */
void pack_layout(Bytes *bytes, const FieldTable *table);

/* `tracks` is for frames; set its `next` to 0 first. */
void pack_struct(Bytes *bytes, const FieldTable *table, const void *record, Tracks *tracks);

#endif
