#include "bench/bench.h"

#include "app/open_lesson.h"
#include "lesson/sitting.h"

enum { REPEATS = 3 };

/* Each figure is the median of several runs, at the slowest of all the shipped exercises. */
BENCH(lessons)
{
    static Lesson lesson;
    static Sitting sitting = {.lesson = &lesson};
    double posing = 0, grading = 0;
    for (Topic topic = 0; topic < TOPIC_COUNT; topic++) {
        Error error;
        if (!open_shipped_lesson(topic_names.items[topic], NULL, &lesson, &error))
            bench_fail("%s", error.message);
        for (int i = 0; i < lesson.exercise_count; i++) {
            double posed[REPEATS], graded[REPEATS];
            for (int run = 0; run < REPEATS; run++) {
                double start = bench_cpu_time();
                sitting_open(&sitting, PAGE_EXERCISE, i);
                if (!sitting.question)
                    bench_fail("%s", sitting.problem.message);
                sitting_change(&sitting, lesson.exercises[i].wrong);
                posed[run] = bench_cpu_time() - start;
                sitting_commit(&sitting);
                graded[run] = bench_cpu_time() - start - posed[run];
            }
            posing = greater(posing, bench_median(posed, REPEATS));
            grading = greater(grading, bench_median(graded, REPEATS));
        }
    }
    sitting_release(&sitting);
    bench_at_most("an answer graded, with both replays", 1000 * grading, 150, "ms");
    bench_figure("an exercise posed, with its best answer", 1000 * posing, "ms");
}
