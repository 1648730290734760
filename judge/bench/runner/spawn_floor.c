/* The cheapest possible judge: `spawn_floor PROGRAM INPUT...` starts PROGRAM on each input, waits
 * for it, and checks nothing. */
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    char *program[] = {argv[1], NULL};
    int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
    for (int i = 2; i < argc; i++) {
        int input = open(argv[i], O_RDONLY | O_CLOEXEC), status;
        pid_t pid = vfork();
        if (pid == 0) {
            dup2(input, STDIN_FILENO); /* NOLINT(clang-analyzer-unix.Vfork) */
            dup2(sink, STDOUT_FILENO);
            execv(program[0], program);
            _exit(127);
        }
        close(input);
        if (waitpid(pid, &status, 0) < 0 || status != 0) return 1;
    }
    return 0;
}
