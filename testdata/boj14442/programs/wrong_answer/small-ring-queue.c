/* Sizes its ring for a front that is a few diagonals long; branching corridors outgrow that. */
#include "../common.h"

enum { RING = 1 << 16 };

int main(void) {
    static State ring[RING];
    unsigned front = 0, back = 0;
    read_grid();
    ring[back++] = start;
    while (front != back) {
        const State from = ring[front];
        front = (front + 1) % RING;
        if (at_goal(from)) return answer(from.length);
        State to;
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || !first_visit(to)) continue;
            ring[back] = to;
            back = (back + 1) % RING;
        }
    }
    return answer(-1);
}
