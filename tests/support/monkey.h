/* Random keys, clicks and window sizes. They may save files, so work in the scratch folder. */
#ifndef TOUCHLINE_TESTS_SUPPORT_MONKEY_H
#define TOUCHLINE_TESTS_SUPPORT_MONKEY_H

#include "base/rng.h"
#include "support/driver.h"

/* How many seeds to run: TOUCHLINE_MONKEY, or one. */
int monkey_seeds(void);

/* Whatever it opens from now on lasts a few seconds at most. */
void monkey_shorten_matches(Driver *driver);

/* One key, perhaps a resize and a click, and a tick. Fails if the screen then holds a glyph that it may not.
 */
void monkey_turn(Driver *driver, Rng *rng);

#endif
