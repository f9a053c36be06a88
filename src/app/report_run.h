/* What `run` prints about one run. */
#ifndef TOUCHLINE_APP_REPORT_RUN_H
#define TOUCHLINE_APP_REPORT_RUN_H

#include "app/report_stream.h"

extern const ReportForm report_as_text, report_as_json;

/* One row for each shot. */
extern const ReportForm report_as_csv;

/* "Red 2 - 1 Blue" */
Phrase report_score(const Timeline *timeline);

/* Its name, or "unsettled". */
const char *report_outcome(Outcome outcome);

#endif
