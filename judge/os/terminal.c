/* Reads text that is typed or pasted at a terminal.
 *
 * A terminal's own line editing silently drops the end of a line longer than 4096 bytes (1024 on
 * some systems), and inputs often have such lines. So we turn it off, and edit by ourselves. */
#include "os/terminal.h"

#include <termios.h>
#include <unistd.h>

#include "base/unicode.h"
#include "os/fs.h"

static void erase(Buffer *text, Buffer *echo) {
    if (text->size == 0 || text->data[text->size - 1] == '\n') return;
    Str kept = unicode_prefix(buffer_str(text), text->size - 1);
    buffer_repeat(echo, "\b \b", unicode_width(str_skip(buffer_str(text), kept.size)));
    buffer_resize(text, kept.size);
}

static bool read_keys(const struct termios *keys, int64_t most, Buffer *text, Error *error) {
    Buffer echo = {.arena = text->arena};
    for (bool ended = false; !ended;) {
        char byte; /* one at a time, to leave what follows a Ctrl-D for the next prompt */
        ssize_t size = read(STDIN_FILENO, &byte, 1);
        if (size < 0) return FAIL_ERRNO(error, "cannot read the terminal");
        ended = size == 0 || (cc_t)byte == keys->c_cc[VEOF];
        if (ended && text->size && !str_ends(buffer_str(text), "\n")) buffer_byte(&echo, '\n');
        if (!ended && ((cc_t)byte == keys->c_cc[VERASE] || byte == '\b')) {
            erase(text, &echo);
        } else if (!ended) {
            buffer_byte(text, byte);
            if (byte & 0x80)
                buffer_byte(&echo, byte);
            else
                unicode_show_lines(&echo, (Str){&byte, 1});
        }
        fs_write_all(STDERR_FILENO, buffer_str(&echo));
        buffer_resize(&echo, 0);
        if ((int64_t)text->size > most)
            return FAIL(error, "that is too much to paste; use --input FILE");
    }
    return true;
}

bool terminal_read_paste(Arena *arena, int64_t most, Str *text, Error *error) {
    struct termios usual, ours;
    if (tcgetattr(STDIN_FILENO, &usual) != 0) return FAIL_ERRNO(error, "cannot read the terminal");
    ours = usual;
    ours.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    ours.c_cc[VMIN] = 1;
    ours.c_cc[VTIME] = 0;
    tcsetattr(STDIN_FILENO, TCSANOW, &ours);
    Buffer typed = {.arena = arena};
    bool ok = read_keys(&usual, most, &typed, error);
    tcsetattr(STDIN_FILENO, TCSANOW, &usual);
    *text = buffer_str(&typed);
    return ok;
}
