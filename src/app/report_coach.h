/* What `coach` says about a position, as text and as JSON. */
#ifndef TOUCHLINE_APP_REPORT_COACH_H
#define TOUCHLINE_APP_REPORT_COACH_H

#include <jansson.h>

#include "app/printer.h"
#include "view/coach_words.h"

typedef struct {
    const Scenario *scenario;
    const ThreatModel *model;
    Rating rating;
    bool has_punishment, has_chip, has_wall_advice;
    Punishment punishment;
    ChipView chip;
    WallAdvice wall_advice;
    const Shot *shot; /* the scenario's own, or NULL if it has no aim */
} CoachReport;

void report_coach(const Printer *printer, const CoachReport *report);
json_t *json_of_coach_report(const CoachReport *report);

#endif
