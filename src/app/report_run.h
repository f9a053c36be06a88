/* The report on one finished run. */
#ifndef TOUCHLINE_APP_REPORT_RUN_H
#define TOUCHLINE_APP_REPORT_RUN_H

#include "app/printer.h"

void report_run(const Printer *printer, const Timeline *timeline);

/* One row for each shot. */
void report_shots_csv(const Timeline *timeline);

/* "Red 2 - 1 Blue" */
Phrase report_score(const Timeline *timeline);

#endif
