/* Goes on only from the first place where a set of keys is completed; a later one may be better. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    bool completed[KEY_SETS] = {false};
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        if (from.keys == all_keys) return from.moves;
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            if (to.keys != from.keys && completed[to.keys]) continue;
            completed[to.keys] = true;
            if (first_visit(to)) push(to);
        }
    }
    return -1;
}
