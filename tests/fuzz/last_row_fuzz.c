/* Last Row clips. */
#include "fuzz/tracking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_tracking(&last_row_format, data, size);
}
