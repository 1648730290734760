/* Tests a lock with its letter's index in place of its bit. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        if (from.keys == all_keys) return from.moves;
        for (int way = 0; way < 4; way++) {
            if (!step(from, way, &to)) continue;
            const char symbol = under(to);
            if (is_lock(symbol) && !(to.keys & (symbol - 'A'))) continue;
            if (is_key(symbol)) to.keys |= bit_of(symbol);
            if (first_visit(to)) push(to);
        }
    }
    return -1;
}
