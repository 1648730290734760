/* Has ten layers for K = 10, though 0 to 10 broken walls make eleven. */
#include "../common.h"

enum { LAYERS = 10 };

int main(void) {
    read_grid();
    push(start);
    for (State from, to; pop(&from);) {
        if (at_goal(from)) return answer(from.length);
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && to.broken < LAYERS && first_visit(to)) push(to);
    }
    return answer(-1);
}
