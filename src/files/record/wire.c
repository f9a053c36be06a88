#include "files/record/wire.h"

#include <string.h>

#include "base/text.h"

enum { COUNT_MAX_BYTES = 10, MORE = 0x80, BITS_PER_BYTE = 7, LONGEST_TEXT = 1024 };

static uint8_t *room_for(Bytes *bytes, size_t length)
{
    if (bytes->capacity - bytes->count < (int)length)
        LIST_RESERVE(*bytes, (int)length);
    return bytes->items + bytes->count;
}

void bytes_append(Bytes *bytes, const void *from, size_t length)
{
    if (length > 0)
        memcpy(room_for(bytes, length), from, length);
    bytes->count += (int)length;
}

void bytes_consume(Bytes *bytes, size_t length)
{
    bytes->count -= (int)length;
    if (length > 0)
        memmove(bytes->items, bytes->items + length, (size_t)bytes->count);
}

void wire_put_count(Bytes *bytes, uint64_t count)
{
    uint8_t *at = room_for(bytes, COUNT_MAX_BYTES);
    for (; count >= MORE; count >>= BITS_PER_BYTE)
        *at++ = (uint8_t)(count | MORE);
    *at++ = (uint8_t)count;
    bytes->count = (int)(at - bytes->items);
}

void wire_put_whole(Bytes *bytes, int64_t whole)
{
    wire_put_count(bytes, whole < 0 ? ~((uint64_t)whole << 1) : (uint64_t)whole << 1);
}

static void put_bits(Bytes *bytes, uint64_t bits, size_t length)
{
    uint8_t *at = room_for(bytes, length);
    for (size_t i = 0; i < length; i++)
        at[i] = (uint8_t)(bits >> 8 * i);
    bytes->count += (int)length;
}

void wire_put_double(Bytes *bytes, double number)
{
    uint64_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    put_bits(bytes, bits, sizeof bits);
}

void wire_put_float(Bytes *bytes, float number)
{
    uint32_t bits = 0;
    memcpy(&bits, &number, sizeof bits);
    put_bits(bytes, bits, sizeof bits);
}

void wire_put_text(Bytes *bytes, const char *text)
{
    wire_put_count(bytes, strlen(text));
    bytes_append(bytes, text, strlen(text));
}

uint64_t wire_count(Wire *wire)
{
    uint64_t count = 0;
    for (int shift = 0; wire->at < wire->end && shift < COUNT_MAX_BYTES * BITS_PER_BYTE;
         shift += BITS_PER_BYTE) {
        uint8_t byte = *wire->at++;
        count |= (uint64_t)(byte & (MORE - 1)) << shift;
        if (byte < MORE)
            return count;
    }
    wire->overrun = true;
    return 0;
}

int64_t wire_whole(Wire *wire)
{
    uint64_t bits = wire_count(wire);
    return (int64_t)(bits & 1 ? ~(bits >> 1) : bits >> 1);
}

static const uint8_t *take(Wire *wire, uint64_t length)
{
    if (length > (uint64_t)(wire->end - wire->at)) {
        wire->overrun = true;
        return NULL;
    }
    wire->at += length;
    return wire->at - length;
}

static uint64_t take_bits(Wire *wire, size_t length)
{
    const uint8_t *at = take(wire, length);
    uint64_t bits = 0;
    for (size_t i = 0; at && i < length; i++)
        bits |= (uint64_t)at[i] << 8 * i;
    return bits;
}

double wire_double(Wire *wire)
{
    uint64_t bits = take_bits(wire, sizeof bits);
    double number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

float wire_float(Wire *wire)
{
    uint32_t bits = (uint32_t)take_bits(wire, sizeof bits);
    float number = 0;
    memcpy(&number, &bits, sizeof number);
    return number;
}

void wire_text(Wire *wire, char *to, size_t size)
{
    char raw[LONGEST_TEXT] = "";
    uint64_t length = wire_count(wire);
    const uint8_t *at = take(wire, length);
    if (at)
        memcpy(raw, at, length < sizeof raw ? length : sizeof raw - 1);
    text_copy(to, size, raw);
}
