/* Keeps the 64 key sets of a cell in a 32-bit word, where holding f makes no difference. */
#include "../common.h"

#include <stdint.h>

int main(void) {
    static uint32_t visited[MAX_SIDE][MAX_SIDE];
    push(read_maze());
    for (State from, to; pop(&from);) {
        if (under(from) == '1') return answer(from.moves);
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to)) continue;
            const uint32_t bit = UINT32_C(1) << to.keys % 32; /* what x86 makes of a longer shift */
            if (visited[to.row][to.column] & bit) continue;
            visited[to.row][to.column] |= bit;
            push(to);
        }
    }
    return answer(-1);
}
