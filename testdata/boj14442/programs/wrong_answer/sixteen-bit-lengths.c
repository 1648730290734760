/* Saves memory with 16-bit lengths, but a path can be over 600,000 cells long. */
#include "../common.h"

#include <stdint.h>

int main(void) {
    static uint16_t length[MAX_SIDE][MAX_SIDE][LAYERS];
    read_grid();
    length[0][0][0] = 1;
    first_visit(start);
    push(start);
    for (State from, to; pop(&from);) {
        const uint16_t so_far = length[from.row][from.column][from.broken];
        if (at_goal(from)) return answer(so_far);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || !first_visit(to)) continue;
            length[to.row][to.column][to.broken] = (uint16_t)(so_far + 1);
            push(to);
        }
    }
    return answer(-1);
}
