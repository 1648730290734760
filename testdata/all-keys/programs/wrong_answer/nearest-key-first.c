/* Always goes for the nearest key, which may leave the others on both sides. */
#include "../common.h"

static bool fetch_nearest_key(State *here) {
    forget_visits();
    push(*here);
    for (State from, to; pop(&from);) {
        if (from.keys != here->keys) {
            *here = from;
            return true;
        }
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return false;
}

int shortestPathAllKeys(char **lines, int count) {
    State here = load(lines, count);
    while (here.keys != all_keys)
        if (!fetch_nearest_key(&here)) return -1;
    return here.moves;
}
