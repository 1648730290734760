/* Sends stdin to a loopback port and prints the reply: http_client 4|6 PORT [STALLED]
 * First it opens STALLED connections that send half a request, and keeps them open to the end. */
#define _DEFAULT_SOURCE
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum {
    NO_CONNECTION = 3,
    MOST_SECONDS = 8 /* less than the listener waits for a stalled client */
};

static int connect_to(int version, uint16_t port) {
    struct sockaddr_in v4 = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct sockaddr_in6 v6 = {
        .sin6_family = AF_INET6, .sin6_port = htons(port), .sin6_addr = IN6ADDR_LOOPBACK_INIT};
    int fd = socket(version == 4 ? AF_INET : AF_INET6, SOCK_STREAM, 0);
    if (fd >= 0 && (version == 4 ? connect(fd, (struct sockaddr *)&v4, sizeof v4)
                                 : connect(fd, (struct sockaddr *)&v6, sizeof v6)) == 0)
        return fd;
    perror("connect");
    exit(NO_CONNECTION);
}

static void copy(int from, int to) {
    char bytes[4096];
    for (ssize_t size; (size = read(from, bytes, sizeof bytes)) > 0;)
        if (write(to, bytes, (size_t)size) != size) exit(EXIT_FAILURE);
}

int main(int count, char **arguments) {
    if (count < 3) return EXIT_FAILURE;
    int version = atoi(arguments[1]);
    uint16_t port = (uint16_t)atoi(arguments[2]);
    alarm(MOST_SECONDS);
    for (int stalled = count > 3 ? atoi(arguments[3]) : 0; stalled > 0; stalled--)
        if (write(connect_to(version, port), "POST /", 6) != 6) return EXIT_FAILURE;
    int fd = connect_to(version, port);
    copy(STDIN_FILENO, fd);
    shutdown(fd, SHUT_WR);
    copy(fd, STDOUT_FILENO);
    return EXIT_SUCCESS;
}
