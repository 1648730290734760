/* Leaves a key in the door that it opens. */
#include "../common.h"

int main(void) {
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            if (is_door(under(to))) to.keys &= ~bit_of(under(to));
            if (first_visit(to)) push(to);
        }
    }
    return answer(-1);
}
