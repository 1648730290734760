/* Tries every path that repeats no state, giving up on those longer than the best so far. */
#include "../common.h"

#include <limits.h>

static int best;

static void explore(State from) {
    if (from.moves >= best || !first_visit(from)) return;
    if (from.keys == all_keys) best = from.moves;
    State to;
    for (int way = 0; way < 4; way++)
        if (move(from, way, &to)) explore(to);
    seen[from.row][from.column][from.keys] = false;
}

int shortestPathAllKeys(char **lines, int count) {
    best = INT_MAX;
    explore(load(lines, count));
    return best == INT_MAX ? -1 : best;
}
