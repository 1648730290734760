/* Picks up a key with ^ in place of |, so walking over it again drops it. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        if (from.keys == all_keys) return from.moves;
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            if (is_key(under(to))) to.keys = from.keys ^ bit_of(under(to));
            if (first_visit(to)) push(to);
        }
    }
    return -1;
}
