/* Packs a state into 64 bits, 16 to a field, but a path can be over 600,000 cells long. */
#include "../common.h"

#include <stdint.h>

typedef struct {
    uint16_t row, column, broken, length;
} Packed;

int main(void) {
    static Packed levels[2][MAX_SIDE * MAX_SIDE * 11];
    read_grid();
    levels[0][0].length = 1;
    for (int level = 0, count = 1; count > 0; level = !level) {
        int added = 0;
        for (int i = 0; i < count; i++) {
            const Packed p = levels[level][i];
            State from = {p.row, p.column, p.broken, p.length}, to;
            if (at_goal(from)) return answer(from.length);
            for (int way = 0; way < 4; way++)
                if (move(from, way, &to) && first_visit(to))
                    levels[!level][added++] = (Packed){(uint16_t)to.row, (uint16_t)to.column,
                                                       (uint16_t)to.broken, (uint16_t)to.length};
        }
        count = added;
    }
    return answer(-1);
}
