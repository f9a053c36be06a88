/* `run --trials` and `run --sweep`. */
#ifndef TOUCHLINE_APP_RUN_TRIALS_H
#define TOUCHLINE_APP_RUN_TRIALS_H

#include "app/subcommands.h"

ExitStatus run_trials(const Options *options, const Source *source);

#endif
