/* Keeps distances in bytes, since the grid is only 30 cells wide. */
#include "../common.h"

int shortestPathAllKeys(char **lines, int count) {
    unsigned char distance[MAX_SIDE][MAX_SIDE][KEY_SETS] = {{{0}}};
    push(load(lines, count));
    for (State from, to; pop(&from);) {
        const unsigned char so_far = distance[from.row][from.column][from.keys];
        if (from.keys == all_keys) return so_far;
        for (int way = 0; way < 4; way++) {
            if (!move(from, way, &to) || !first_visit(to)) continue;
            distance[to.row][to.column][to.keys] = (unsigned char)(so_far + 1);
            push(to);
        }
    }
    return -1;
}
