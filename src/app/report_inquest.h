/* The parts of a report that replay a shot. */
#ifndef TOUCHLINE_APP_REPORT_INQUEST_H
#define TOUCHLINE_APP_REPORT_INQUEST_H

#include <jansson.h>

#include "app/printer.h"

/* Why it went in, if it did; then the levers and the tiers side by side, if it was on target. */
void report_inquest(const Printer *printer, const Pitch *pitch, const Shot *shot);

/* Only why a goal went in, with no heading. */
void report_goal_causes(const Printer *printer, const Pitch *pitch, const Shot *shot);

/* null unless the shot is a goal. */
json_t *json_of_inquest(const Pitch *pitch, const Shot *shot);

/* null unless the shot is on target. */
json_t *json_of_levers(const Pitch *pitch, const Shot *shot);
json_t *json_of_tiers(const Pitch *pitch, const Shot *shot);

#endif
