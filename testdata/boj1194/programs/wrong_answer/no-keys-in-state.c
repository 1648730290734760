/* Visits a cell once, whatever keys are held, so it can never walk back from a key. */
#include "../common.h"

int main(void) {
    static bool visited[MAX_SIDE][MAX_SIDE];
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || visited[to.row][to.column]) continue;
            visited[to.row][to.column] = true;
            push(to);
        }
    }
    return answer(-1);
}
