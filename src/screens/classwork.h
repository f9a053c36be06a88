/* The state of the lesson screen, and what keys and the mouse do to it. Only lesson.c uses it. */
#ifndef TOUCHLINE_SCREENS_CLASSWORK_H
#define TOUCHLINE_SCREENS_CLASSWORK_H

#include "screens/lesson.h"
#include "screens/lesson_panes.h"

typedef struct {
    Screen screen;
    Lesson lesson;
    Sitting sitting;
    LessonView view;
    PupilName pupil;
    MarkListener *listener; /* when a single exercise is posed */
} Classwork;

/* Where the main key leads. */
typedef enum { ONWARD_COMMIT, ONWARD_RETRY, ONWARD_UNPASSED, ONWARD_TURN } Onward;

Onward classwork_onward(const Classwork *work);

void classwork_act(Screen *screen, Request request);
void classwork_mouse(Screen *screen, Mouse event);

#endif
