/* Touchline's own CSV. */
#include "fuzz/tracking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_tracking(&long_csv_format, data, size);
}
