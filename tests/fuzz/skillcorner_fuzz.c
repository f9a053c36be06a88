/* SkillCorner tracking with its match file. */
#include "fuzz/tracking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_tracking(&skillcorner_format, data, size);
}
