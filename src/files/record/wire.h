/* Numbers and text as bytes, the same on every machine. */
#ifndef TOUCHLINE_FILES_RECORD_WIRE_H
#define TOUCHLINE_FILES_RECORD_WIRE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/memory.h"

/* Empty when zeroed. Release `items` with free(). */
typedef LIST_OF(uint8_t) Bytes;

void bytes_append(Bytes *bytes, const void *from, size_t length);

/* Drops the first `length`. */
void bytes_consume(Bytes *bytes, size_t length);

void wire_put_count(Bytes *bytes, uint64_t count);
void wire_put_whole(Bytes *bytes, int64_t whole);
void wire_put_double(Bytes *bytes, double number);
void wire_put_float(Bytes *bytes, float number);
void wire_put_text(Bytes *bytes, const char *text);

/* Reading past the end gives zeros and sets `overrun`, so that one check can follow many reads. */
typedef struct {
    const uint8_t *at, *end;
    bool overrun;
} Wire;

uint64_t wire_count(Wire *wire);
int64_t wire_whole(Wire *wire);
double wire_double(Wire *wire);
float wire_float(Wire *wire);

/* As much as fits, made printable. */
void wire_text(Wire *wire, char *to, size_t size);

#endif
