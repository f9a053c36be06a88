#include "support/test.h"

#include "base/rng.h"

TEST(the_generator_gives_the_published_splitmix64_sequence)
{
    Rng rng = {1234567};
    assert_true(rng_next(&rng) == 6457827717110365317U);
    assert_true(rng_next(&rng) == 3203168211198807973U);
}

TEST(first_draws_of_neighbouring_seeds_are_normal_and_unrelated)
{
    enum { SEEDS = 20000 };
    double sum = 0;
    double squares = 0;
    double products = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
        Rng one = rng_stream((uint64_t)seed, 1, 0);
        Rng other = rng_stream((uint64_t)seed, 0, 1);
        double draw = rng_normal(&one);
        sum += draw;
        squares += draw * draw;
        products += draw * rng_normal(&other);
    }
    assert_near(sum / SEEDS, 0, 0.03);
    assert_near(squares / SEEDS, 1, 0.04);
    assert_near(products / SEEDS, 0, 0.03);
}
