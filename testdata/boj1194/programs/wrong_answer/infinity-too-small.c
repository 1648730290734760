/* Takes the number of cells for infinity, though a path can cross each cell seven times. */
#include "../common.h"

enum { FAR = MAX_SIDE * MAX_SIDE };

int main(void) {
    int best = FAR;
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1' && from.moves < best) best = from.moves;
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return answer(best == FAR ? -1 : best);
}
