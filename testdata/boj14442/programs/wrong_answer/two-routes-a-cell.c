/* Keeps the quickest and the thriftiest route to a cell, but the best may lie between them. */
#include "../common.h"

static int fewest[MAX_SIDE][MAX_SIDE]; /* walls on the thriftiest route to each cell */

static void count_walls(void) {
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) fewest[row][column] = FAR;
    push(start);
    for (State from, to; pop(&from);)
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || to.broken >= fewest[to.row][to.column]) continue;
            fewest[to.row][to.column] = to.broken;
            push(to);
        }
}

int main(void) {
    static bool reached[MAX_SIDE][MAX_SIDE];
    read_grid();
    count_walls();
    head = tail = 0;
    push(start);
    for (State from, to; pop(&from);) {
        if (at_goal(from)) return answer(from.length);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            if (reached[to.row][to.column] && to.broken > fewest[to.row][to.column]) continue;
            reached[to.row][to.column] = true;
            if (first_visit(to)) push(to);
        }
    }
    return answer(-1);
}
