/* Reading structs by a stream's layouts. Nothing out of its range gets into one. */
#ifndef TOUCHLINE_FILES_RECORD_UNPACK_H
#define TOUCHLINE_FILES_RECORD_UNPACK_H

#include "files/record/layout.h"

typedef struct {
    Wire wire;
    Tracks *tracks;    /* for frames; set its `next` to 0 first */
    int player_count;  /* a PlayerId must be less */
    bool left_out;     /* the struct names something that this program does not know */
    const char *fault; /* the first field that was out of range */
} Unpacker;

/* Gives a zeroed struct the values that stand for fields which a stream lacks. */
void unpack_blank(const FieldTable *table, void *record);

/* Sets the fields that the layout has. Check `fault` and `wire.overrun` afterward. */
void unpack_struct(Unpacker *unpacker, const RecordLayout *layout, void *record);

#endif
