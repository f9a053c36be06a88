/* Any bytes as the records of a recording, as they are once zlib has unpacked them. */
#include "fuzz/fuzz.h"

#include "files/record/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Timeline *timeline = timeline_new(KEEP_EVERYTHING);
    RecordDecoder *decoder = record_decoder_new(timeline);
    Error error;
    if (record_decoder_push(decoder, data, size / 2, &error) &&
        record_decoder_push(decoder, data + size / 2, size - size / 2, &error))
        fuzz_look_at(timeline);
    record_decoder_free(decoder);
    timeline_free(timeline);
    return 0;
}
