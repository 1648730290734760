/* Visits a cell once, so an early route that has spent its breaks shuts out a thriftier one. */
#include "../common.h"

int main(void) {
    static bool seen[MAX_SIDE][MAX_SIDE];
    read_grid();
    push(start);
    for (State from, to; pop(&from);) {
        if (at_goal(from)) return answer(from.length);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || seen[to.row][to.column]) continue;
            seen[to.row][to.column] = true;
            push(to);
        }
    }
    return answer(-1);
}
