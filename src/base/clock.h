/* The passing of real time. No simulation may read it. */
#ifndef TOUCHLINE_BASE_CLOCK_H
#define TOUCHLINE_BASE_CLOCK_H

/* Seconds from some fixed moment. It never goes back. */
double clock_now(void);

/* A timeout for poll that ends at `deadline`, or -1 if that is INFINITY. */
int clock_timeout_ms(double deadline);

#endif
