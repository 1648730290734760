/* Breaks a wall only from a dead end, where no floor is left to walk on. */
#include "../common.h"

int main(void) {
    read_grid();
    first_visit(start);
    push(start);
    for (State from, to; pop(&from);) {
        if (at_goal(from)) return answer(from.length);
        const size_t before = tail;
        for (int cost = 0; cost <= 1 && tail == before; cost++)
            for (int way = 0; way < 4; way++)
                if (move(from, way, &to) && to.broken == from.broken + cost && first_visit(to))
                    push(to);
    }
    return answer(-1);
}
