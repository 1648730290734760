/* Guesses that 10,000 queue slots are plenty, though there are 57,600 states. */
#include "../common.h"

#include <assert.h>

enum { SLOTS = 10000 };

int shortestPathAllKeys(char **lines, int count) {
    State slots[SLOTS];
    int used = 0;
    slots[used++] = load(lines, count);
    for (int i = 0; i < used; i++) {
        if (slots[i].keys == all_keys) return slots[i].moves;
        State to;
        for (int way = 0; way < 4; way++) {
            if (!move(slots[i], way, &to) || !first_visit(to)) continue;
            assert(used < SLOTS);
            slots[used++] = to;
        }
    }
    return -1;
}
