/* Has ten layers for K = 10, though 0 to 10 broken walls make eleven. */
#include "../common.h"

enum { TEN = 10 };

int main(void) {
    static int length[TEN][MAX_SIDE][MAX_SIDE];
    read_grid();
    length[0][0][0] = 1;
    push(start);
    for (State from, to; pop(&from);)
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || to.broken >= TEN) continue;
            if (length[to.broken][to.row][to.column]) continue;
            length[to.broken][to.row][to.column] = to.length;
            push(to);
        }

    int best = FAR;
    for (int broken = 0; broken < TEN; broken++) {
        const int found = length[broken][rows - 1][columns - 1];
        if (found && found < best) best = found;
    }
    return answer(best == FAR ? -1 : best);
}
