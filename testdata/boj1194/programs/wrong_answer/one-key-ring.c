/* Shares one set of keys among all paths, so a key found on one opens doors on another. */
#include "../common.h"

int main(void) {
    int ring = 0;
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            from.keys = ring;
            if (!move(from, way, &to) || !first_visit(to)) continue;
            ring = to.keys;
            push(to);
        }
    }
    return answer(-1);
}
