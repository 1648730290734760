/* Lets only the first path that reaches a key pick it up, as if it had left the grid. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    int taken = 0;
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        if (from.keys == all_keys) return from.moves;
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            to.keys = from.keys | (to.keys & ~taken);
            taken |= to.keys;
            if (first_visit(to)) push(to);
        }
    }
    return -1;
}
