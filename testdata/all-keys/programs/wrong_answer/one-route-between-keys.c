/* Plans with one shortest route between two keys, and misses longer ones that avoid a lock. */
#include "../common.h"

/* The shortest route to a key when all locks are open; its `keys` are the locks that it crosses. */
static bool find_route(State here, char key, State *route) {
    forget_visits();
    push((State){.row = here.row, .column = here.column});
    for (State to; pop(route);) {
        if (under(*route) == key) return true;
        for (int way = 0; way < 4; way++) {
            if (!step(*route, way, &to) || seen[to.row][to.column][0]) continue;
            seen[to.row][to.column][0] = true;
            if (is_lock(under(to))) to.keys |= bit_of(under(to));
            push(to);
        }
    }
    return false;
}

static int finish(State here) {
    if (here.keys == all_keys) return here.moves;
    int best = -1;
    for (int key = 0; key < 6; key++) {
        State route;
        if (!((all_keys & ~here.keys) >> key & 1)) continue;
        if (!find_route(here, (char)('a' + key), &route) || (route.keys & ~here.keys)) continue;
        const int total = finish(
            (State){route.row, route.column, here.keys | 1 << key, here.moves + route.moves});
        if (total >= 0 && (best < 0 || total < best)) best = total;
    }
    return best;
}

int shortestPathAllKeys(char **lines, int count) {
    return finish(load(lines, count));
}
