/* Sweeps the whole grid forward and back until nothing improves: once for each bend of the path. */
#include "../common.h"

static int length[MAX_SIDE][MAX_SIDE]; /* with at most as many breaks as allowed so far */

/* Shortens the way to one cell, given the lengths of its neighbours in `known`. */
static bool improve(int row, int column, int known[][MAX_SIDE]) {
    const int before = length[row][column];
    for (int way = 0; way < 4; way++) {
        const int r = row + down[way], c = column + right[way];
        if (r < 0 || r >= rows || c < 0 || c >= columns) continue;
        if (known[r][c] + 1 < length[row][column]) length[row][column] = known[r][c] + 1;
    }
    return length[row][column] < before;
}

static bool sweep(bool forward) {
    bool changed = false;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) {
            const int row = forward ? i : rows - 1 - i, column = forward ? j : columns - 1 - j;
            if (grid[row][column] == '0') changed |= improve(row, column, length);
        }
    return changed;
}

static void break_one_more(void) {
    static int previous[MAX_SIDE][MAX_SIDE];
    memcpy(previous, length, (size_t)rows * sizeof *length);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++)
            if (grid[row][column] == '1') improve(row, column, previous);
}

int main(void) {
    read_grid();
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) length[row][column] = FAR;
    length[0][0] = 1;
    for (int broken = 0; broken <= breaks; broken++) {
        if (broken > 0) break_one_more();
        sweep(true);
        for (bool forward = false; sweep(forward);) forward = !forward;
    }
    const int found = length[rows - 1][columns - 1];
    return answer(found == FAR ? -1 : found);
}
