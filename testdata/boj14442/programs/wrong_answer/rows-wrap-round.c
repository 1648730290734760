/* Numbers the cells and checks only that range, so a step off one side lands on the other. */
#include "../common.h"

int main(void) {
    read_grid();
    const int steps[] = {1, columns, -1, -columns};
    push(start);
    for (State from; pop(&from);) {
        if (at_goal(from)) return answer(from.length);
        for (int way = 0; way < 4; way++) {
            const int cell = from.row * columns + from.column + steps[way];
            if (cell < 0 || cell >= rows * columns) continue;
            State to = {cell / columns, cell % columns, from.broken, from.length + 1};
            to.broken += grid[to.row][to.column] == '1';
            if (to.broken <= breaks && first_visit(to)) push(to);
        }
    }
    return answer(-1);
}
