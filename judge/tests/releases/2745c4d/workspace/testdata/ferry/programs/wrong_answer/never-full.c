#include <stdio.h>
#include <larger.h>
int main(void) {
    long long n, room, weight, count = 0, heaviest = 0;
    if (scanf("%lld %lld", &n, &room) != 2) return 1;
    while (count < n && scanf("%lld", &weight) == 1 && weight < room) {
        room -= weight;
        heaviest = larger(heaviest, weight);
        count++;
    }
    printf("%lld %lld\n", count, heaviest);
}
