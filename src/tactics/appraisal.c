#include "tactics/appraisal.h"

void appraisal_risk(Appraisal *appraisal, Mistake mistake, double cost)
{
    appraisal->danger += cost;
    if (appraisal->risk_count < MAX_RISKS)
        appraisal->risks[appraisal->risk_count++] = (Risk){mistake, cost};
}

void appraisal_read(Appraisal *appraisal, const char *words, Unit unit, double value)
{
    if (appraisal->reading_count < MAX_READINGS)
        appraisal->readings[appraisal->reading_count++] = (Reading){words, unit, value};
}

Mistake appraisal_blame(const Appraisal *appraisal, const Appraisal *best)
{
    int worst = 0;
    for (int i = 1; i < appraisal->risk_count; i++)
        if (appraisal->risks[i].cost - best->risks[i].cost >
            appraisal->risks[worst].cost - best->risks[worst].cost)
            worst = i;
    return appraisal->risks[worst].mistake;
}
