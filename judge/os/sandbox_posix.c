/* POSIX has no sandbox, so this one only says so. */
#include "os/sandbox.h"

const char *sandbox_gaps(Arena *arena) {
    (void)arena;
    return "not enforced by this portable build: solutions can read and write your files, use the "
           "network and signal the judge";
}

bool sandbox_prepare(const Access *access, int input, const char *folder, Error *error) {
    (void)folder;
    (void)access;
    (void)input;
    (void)error;
    return true;
}

int64_t sandbox_shared_bytes(bool removes) {
    (void)removes;
    return 0;
}

bool sandbox_enter(void) {
    return true;
}

int sandbox_call_descriptor(void) {
    return -1;
}

bool sandbox_answer_call(void) {
    return false;
}

void sandbox_watch(void) {
}

const char *sandbox_refusal(void) {
    return NULL;
}

bool sandbox_paths_read(Words *paths) {
    *paths = (Words){0};
    return false;
}
