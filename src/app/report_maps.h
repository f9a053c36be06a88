/* The coach's maps as shaded text, both as the shooter sees them. */
#ifndef TOUCHLINE_APP_REPORT_MAPS_H
#define TOUCHLINE_APP_REPORT_MAPS_H

#include "app/printer.h"
#include "tactics/rating.h"

/* The grade of each place that the keeper might stand, with the goal at the top. */
void report_threat_map(const Printer *printer, const ThreatModel *model, const Rating *rating);

/* The chance of scoring in each part of the goal. */
void report_goal_mouth(const Printer *printer, const ThreatModel *model, GoalPoint keeper);

#endif
