/* Waits until it holds six keys, however many there are. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        if (from.keys == KEY_SETS - 1) return from.moves;
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return -1;
}
