/* Receives HTTP requests on the loopback addresses, from many clients at once. */
#ifndef JUDGE_LISTEN_SERVER_H
#define JUDGE_LISTEN_SERVER_H

#include "base/str.h"
#include "parse/http.h"

/* A client gets this long for its whole request. One too many displaces the oldest. */
enum { SERVER_PATIENCE_SECONDS = 10, MOST_CLIENTS = 32 };

typedef struct {
    int fd; /* -1 in a free place */
    int64_t deadline;
    Arena arena;
    Buffer received;
    bool answered;
} Client;

typedef struct {
    int port;
    int listeners[2]; /* 127.0.0.1, and ::1 or -1 */
    Client clients[MOST_CLIENTS];
} Server;

/* A request that has arrived whole, or else one that was refused. */
typedef struct {
    Client *client; /* waiting for server_answer; NULL if refused */
    Str body;       /* valid until the next server_receive */
    Error refusal;
} Request;

/* Port 0 takes any free one. A server that failed to open needs no closing. */
bool server_open(Server *server, int port, Error *error);
void server_close(Server *server);

/* Waits for the next request. Returns false on an error, or when asked to stop (os/stop.h). */
bool server_receive(Server *server, Request *request, Error *error);

/* Never waits. */
void server_answer(Client *client, HttpStatus status, const char *text);

#endif
