/* Gives the queue one slot a cell, though each cell can enter it 64 times. */
#include "../common.h"

#include <assert.h>

int main(void) {
    static State slots[MAX_SIDE * MAX_SIDE];
    int count = 0;
    slots[count++] = read_maze();
    for (int i = 0; i < count; i++) {
        if (under(slots[i]) == '1') return answer(slots[i].moves);
        State to;
        for (int way = 0; way < 4; way++) {
            if (!move(slots[i], way, &to) || !first_visit(to)) continue;
            assert(count < MAX_SIDE * MAX_SIDE);
            slots[count++] = to;
        }
    }
    return answer(-1);
}
