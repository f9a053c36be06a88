/*
 * The Host of a guest. Every name that it is given is looked up among what is shipped, so none is ever a
 * path, and it has no way to save. The local Host starts from this one, so a new ability is not a guest's
 * until it is put here.
 */
#ifndef TOUCHLINE_APP_SHIPPED_HOST_H
#define TOUCHLINE_APP_SHIPPED_HOST_H

#include "screens/host.h"

/* It has no progress and no user. There is nothing to release. */
Host shipped_host(void);

#endif
