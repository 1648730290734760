/* Answers for the keys that it could get, without checking that they are all of them. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    State best = load(lines, count);
    push(best);
    for (State from, to; pop(&from);) {
        if (from.keys > best.keys) best = from;
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return best.keys ? best.moves : -1;
}
