/* Metrica's pair of CSV files. */
#include "fuzz/tracking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_tracking(&metrica_csv_format, data, size);
}
