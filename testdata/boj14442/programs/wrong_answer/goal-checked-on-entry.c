/* Looks for the goal only when stepping onto a cell, and so misses it in the 1 x 1 grid. */
#include "../common.h"

int main(void) {
    static char most_left[MAX_SIDE][MAX_SIDE]; /* one more than the most breaks brought here */
    read_grid();
    push(start);
    for (State from, to; pop(&from);)
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            if (at_goal(to)) return answer(to.length);
            if (breaks - to.broken < most_left[to.row][to.column]) continue;
            most_left[to.row][to.column] = (char)(breaks - to.broken + 1);
            push(to);
        }
    return answer(-1);
}
