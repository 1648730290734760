/* The table of planted bugs. */
#include "graphs.h"
#include "sequences.h"

#define PLANTED(name, smallest)                                                                    \
    { #name, name##_generate, name##_solve, smallest }

static const Planted problems[] = {
    PLANTED(tie, "2\n1 1\n"),
    PLANTED(overflow, "3\n999999999 999999999 147483650\n"),
    PLANTED(search, "2 1\n1 1\n1\n"),
    PLANTED(knapsack, "1 2\n1\n1\n"),
    PLANTED(cycles, "4\n2 3 4 1\n"),
    PLANTED(overlap, "aaa\naa\n"),
    PLANTED(updates, "1 3\n1\n1 1 2\n1 1 1\n2 1 1\n"),
    PLANTED(stale, "2\n2\n1 1\n1\n2\n"),
    PLANTED(intervals, "[[0,1],[1,2]]\n"),
    PLANTED(route, "2 2\n1 2 2\n1 2 1\n"),
    PLANTED(diameter, "3\n1 2\n1 3\n"),
    PLANTED(ancestor, "5 1\n1 2 3 4\n1 5\n"),
    PLANTED(floyd, "4\n0 9 9 1\n1 0 1 1\n1 1 0 1\n9 9 1 0\n"),
    PLANTED(corners, "2 2\n#.\n.#\n"),
};
