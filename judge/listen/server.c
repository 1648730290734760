/* Receives HTTP requests on the loopback addresses, from many clients at once.
 *
 * One poll watches the request to stop, both listeners and every client. No socket ever blocks. */
#include "listen/server.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/bounds.h"
#include "os/fs.h"
#include "os/stop.h"
#include "os/system.h"

enum { READ_SIZE = 64 << 10, TRIES_FOR_ANY_PORT = 16 };
enum { TICK_MILLISECONDS = 500 }; /* how often the deadlines of clients are looked at */

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Address;

static bool configure(int fd) {
    return fcntl(fd, F_SETFD, FD_CLOEXEC) == 0 && fcntl(fd, F_SETFL, O_NONBLOCK) == 0;
}

/* Returns the socket and makes `*port` the one that it got, or returns -1 with errno set. */
static int listen_on(int family, int *port) {
    Address address = {.v6 = {.sin6_family = AF_INET6,
                              .sin6_port = htons((uint16_t)*port),
                              .sin6_addr = IN6ADDR_LOOPBACK_INIT}};
    if (family == AF_INET)
        address.v4 = (struct sockaddr_in){.sin_family = AF_INET,
                                          .sin_port = htons((uint16_t)*port),
                                          .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = family == AF_INET ? sizeof address.v4 : sizeof address.v6;
    int fd = socket(family, SOCK_STREAM, 0), on = 1;
    if (fd < 0) return -1;
    if (configure(fd) && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) == 0 &&
        bind(fd, &address.any, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, &address.any, &size) == 0) {
        *port = ntohs(family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
        return fd;
    }
    int reason = errno;
    close(fd);
    errno = reason;
    return -1;
}

bool server_open(Server *server, int port, Error *error) {
    *server = (Server){0};
    for (size_t i = 0; i < MOST_CLIENTS; i++) server->clients[i].fd = -1;
    for (int tries = port ? 1 : TRIES_FOR_ANY_PORT; tries > 0; tries--) {
        server->port = port;
        server->listeners[0] = listen_on(AF_INET, &server->port);
        if (server->listeners[0] < 0) break;
        /* We can do without IPv6, but not if "localhost" would then lead to another program. */
        server->listeners[1] = listen_on(AF_INET6, &server->port);
        if (server->listeners[1] >= 0 || errno != EADDRINUSE) return true;
        fs_close(&server->listeners[0]);
        errno = EADDRINUSE;
    }
    return FAIL_ERRNO(error, "cannot listen on port %d", port);
}

static void drop(Client *client) {
    fs_close(&client->fd);
    arena_free(&client->arena);
    *client = (Client){.fd = -1};
}

void server_close(Server *server) {
    for (size_t i = 0; i < MOST_CLIENTS; i++) drop(&server->clients[i]);
    for (size_t i = 0; i < COUNT(server->listeners); i++) fs_close(&server->listeners[i]);
}

/* Closing with bytes unread would reset the connection and could lose the answer, so the client
 * stays until it hangs up or its time is over. */
void server_answer(Client *client, HttpStatus status, const char *text) {
    Str response = http_response(&client->arena, status, text);
    /* What we say fits any socket's buffer, and a client that has left needs no answer. */
    (void)send(client->fd, response.data, response.size, MSG_NOSIGNAL);
    shutdown(client->fd, SHUT_WR);
    client->answered = true;
}

static bool admit(Server *server, int listener, Error *error) {
    int fd = accept(listener, NULL, NULL);
    if (fd < 0) /* anything else is the trouble of that one connection */
        return (errno != EMFILE && errno != ENFILE) || FAIL_ERRNO(error, "cannot accept a client");
    Client *place = &server->clients[0]; /* a free place has the earliest deadline: 0 */
    for (size_t i = 1; i < MOST_CLIENTS; i++)
        if (server->clients[i].deadline < place->deadline) place = &server->clients[i];
    drop(place);
    *place = (Client){.fd = fd,
                      .deadline = system_now() + SERVER_PATIENCE_SECONDS * SECOND,
                      .received = {.arena = &place->arena}};
    if (!configure(fd)) drop(place);
    return true;
}

/* Each of these returns whether it filled `request`. */

/* Browsers open connections in advance, so one that never said anything is no news. */
static bool give_up(Client *client, HttpStatus status, const char *reason, Request *request) {
    bool news = !client->answered && client->received.size;
    if (news) {
        error_set(&request->refusal, "%s", reason);
        server_answer(client, status, reason);
    }
    drop(client);
    return news;
}

static bool hear(Client *client, Request *request) {
    char bytes[READ_SIZE];
    ssize_t size = read(client->fd, bytes, sizeof bytes);
    if (size < 0 && (errno == EAGAIN || errno == EINTR)) return false;
    if (size <= 0) return give_up(client, HTTP_BAD_REQUEST, "it ended early", request);
    if (client->answered) return false;
    buffer_add(&client->received, (Str){bytes, (size_t)size});
    HttpStatus status = http_read(buffer_str(&client->received), &request->body, &request->refusal);
    if (status == HTTP_OK) request->client = client;
    if (status > HTTP_OK) server_answer(client, status, request->refusal.message);
    return status != HTTP_INCOMPLETE;
}

bool server_receive(Server *server, Request *request, Error *error) {
    request->client = NULL;
    while (!stop_signal()) {
        struct pollfd watched[MOST_CLIENTS + 3], *listeners = watched + MOST_CLIENTS;
        for (size_t i = 0; i < MOST_CLIENTS; i++)
            watched[i] = (struct pollfd){server->clients[i].fd, POLLIN, 0};
        listeners[0] = (struct pollfd){server->listeners[0], POLLIN, 0};
        listeners[1] = (struct pollfd){server->listeners[1], POLLIN, 0};
        listeners[2] = (struct pollfd){stop_descriptor(), POLLIN, 0};
        if (poll(watched, COUNT(watched), TICK_MILLISECONDS) < 0 && errno != EINTR)
            return FAIL_ERRNO(error, "cannot wait for a request");

        int64_t now = system_now();
        for (size_t i = 0; i < MOST_CLIENTS; i++) {
            Client *client = &server->clients[i];
            if (watched[i].revents && hear(client, request)) return true;
            if (client->fd >= 0 && now >= client->deadline &&
                give_up(client, HTTP_TIMEOUT, "it did not arrive in time", request))
                return true;
        }
        for (size_t i = 0; i < COUNT(server->listeners); i++)
            if (listeners[i].revents && !admit(server, listeners[i].fd, error)) return false;
    }
    return FAIL(error, "asked to stop");
}
