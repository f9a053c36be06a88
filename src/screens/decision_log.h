/* Every decision in a list that can be searched. Choosing one shows its frame. */
#ifndef TOUCHLINE_SCREENS_DECISION_LOG_H
#define TOUCHLINE_SCREENS_DECISION_LOG_H

#include "screens/reel.h"

/* `words` are as for log_search. The Reel must outlive this screen. */
bool decision_log_open(Reel *reel, const char *words, Error *error);

#endif
