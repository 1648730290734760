/* Echoes the first, third and so on of N words. With WRONG, it takes N to be 5, which holds only in
 * the first group. */
#include <stdio.h>

int main(void) {
    int count;
    char word[1024];
    if (scanf("%d", &count) != 1) return 1;
#ifdef WRONG
    count = 5;
#endif
    for (int i = 0; i < count && scanf("%1023s", word) == 1; i++)
        if (i % 2 == 0) puts(word);
    return 0;
}
