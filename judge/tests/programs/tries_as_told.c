/* Tries what its input says to the path or port after that, and prints whether it could. */
#include "misbehave.h"

#include <arpa/inet.h>
#include <dirent.h>
#include <sys/socket.h>

static int connects(int port) {
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)port),
                                  .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int fd = socket(AF_INET, SOCK_STREAM, 0);
    return fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address) == 0;
}

static int finds_leftovers(void) {
    DIR *here = opendir(".");
    int entries = 0;
    while (here && readdir(here)) entries++;
    if (here) closedir(here);
    return entries != 2 || open("leftover", O_WRONLY | O_CREAT, 0600) < 0;
}

static int succeeds(const char *action, const char *object) {
    if (strcmp(action, "read") == 0) return open(object, O_RDONLY) >= 0;
    if (strcmp(action, "write") == 0) return open(object, O_WRONLY | O_CREAT, 0600) >= 0;
    if (strcmp(action, "truncate") == 0) return truncate(object, 0) == 0;
    if (strcmp(action, "remove") == 0) return unlink(object) == 0;
    if (strcmp(action, "connect") == 0) return connects(atoi(object));
    if (strcmp(action, "signal") == 0) return kill(getppid(), 0) == 0;
    if (strcmp(action, "variable") == 0) return getenv(object) != NULL;
    if (strcmp(action, "descriptor") == 0) return fcntl(atoi(object), F_GETFD) >= 0;
    return finds_leftovers();
}

int main(void) {
    char action[16], object[4096];
    return scanf("%15s %4095[^\n]", action, object) != 2 ||
           puts(succeeds(action, object) ? "yes" : "no") < 0;
}
