/* RoboCup logs, as text or JSON. */
#include "fuzz/tracking.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    return fuzz_tracking(&robocup_text_format, data, size);
}
