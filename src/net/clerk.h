/* The one process that opens the progress store, so that no guest can and no game waits for the disk. */
#ifndef TOUCHLINE_NET_CLERK_H
#define TOUCHLINE_NET_CLERK_H

#include "files/progress/store.h"
#include "net/message.h"

/* Appends the report, whether or not the errand could be done. The error names files: it is not for guests.
 */
bool clerk_run(ProgressStore *store, const Errand *errand, Bytes *out, Error *error);

#endif
