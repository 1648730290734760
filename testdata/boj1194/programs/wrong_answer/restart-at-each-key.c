/* Walks to the nearest new key or exit and starts afresh, though the key may be of no use. */
#include "../common.h"

static bool find_nearest(State *here) {
    head = tail = 0;
    push(*here);
    for (State from, to; pop(&from);) {
        if (under(from) == '1' || from.keys != here->keys) {
            *here = from;
            return true;
        }
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return false;
}

int main(void) {
    State here = read_maze();
    while (under(here) != '1') {
        memset(seen, 0, sizeof seen);
        if (!find_nearest(&here)) return answer(-1);
    }
    return answer(here.moves);
}
