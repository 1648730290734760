/* Gives the queue one slot a cell, though each cell can enter it eleven times. */
#include "../common.h"

#include <assert.h>

int main(void) {
    static State slots[MAX_SIDE * MAX_SIDE];
    int count = 0;
    read_grid();
    first_visit(start);
    slots[count++] = start;
    for (int i = 0; i < count; i++) {
        if (at_goal(slots[i])) return answer(slots[i].length);
        State to;
        for (int way = 0; way < 4; way++) {
            if (!move(slots[i], way, &to) || !first_visit(to)) continue;
            assert(count < MAX_SIDE * MAX_SIDE);
            slots[count++] = to;
        }
    }
    return answer(-1);
}
