/* Enters a cell again only with more keys than before, but which keys they are matters. */
#include "../common.h"

static int count_keys(int keys) {
    return keys ? keys % 2 + count_keys(keys / 2) : 0;
}

int main(void) {
    static int needed[MAX_SIDE][MAX_SIDE];
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || count_keys(to.keys) < needed[to.row][to.column]) continue;
            needed[to.row][to.column] = count_keys(to.keys) + 1;
            push(to);
        }
    }
    return answer(-1);
}
