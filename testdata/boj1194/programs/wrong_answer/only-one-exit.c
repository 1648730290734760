/* Remembers where the last exit is, and walks past the others. */
#include "../common.h"

int main(void) {
    int exit_row = 0, exit_column = 0;
    push(read_maze());
    for (int row = 0; row < rows; row++) {
        const char *found = strrchr(grid[row], '1');
        if (!found) continue;
        exit_row = row;
        exit_column = (int)(found - grid[row]);
    }
    for (State from, to; pop(&from);) {
        if (from.row == exit_row && from.column == exit_column) return answer(from.moves);
        for (int way = 0; way < 4; way++)
            if (move(from, way, &to) && first_visit(to)) push(to);
    }
    return answer(-1);
}
