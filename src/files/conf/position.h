/* Positions in settings files: (x, y), [x, y], { x = ...; y = ...; } or { out = ...; across = ...; }. */
#ifndef TOUCHLINE_FILES_CONF_POSITION_H
#define TOUCHLINE_FILES_CONF_POSITION_H

#include "files/conf/settings.h"

/* Both must lie on the context's pitch, or at most the Setting's `high` metres outside it. */
extern const SettingType setting_point;      /* Vec2 */
extern const SettingType setting_goal_point; /* GoalPoint, from the context's end */

/* Vec2 as (x, y), no longer than the Setting's `high`. */
extern const SettingType setting_vector;

#endif
