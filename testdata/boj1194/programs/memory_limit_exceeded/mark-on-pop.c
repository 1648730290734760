/* Marks a state on leaving the queue, by which time every shortest path has added a copy. */
#include "../common.h"

int main(void) {
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        seen[from.row][from.column][from.keys] = true;
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && !seen[to.row][to.column][to.keys]) push(to);
    }
    return answer(-1);
}
