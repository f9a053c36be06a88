#include "net/line.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/clock.h"

enum { CHUNK_SIZE = 16384 };
static const double ERRAND_PATIENCE = 20;

static bool passing(int code)
{
    return code == EAGAIN || code == EINTR;
}

bool line_receive(Line *line, size_t most)
{
    uint8_t chunk[CHUNK_SIZE];
    for (size_t total = 0; total < most;) {
        ssize_t size = recv(line->descriptor, chunk, most < CHUNK_SIZE ? most : CHUNK_SIZE, MSG_DONTWAIT);
        if (size <= 0)
            return total > 0 || (size < 0 && passing(errno));
        bytes_append(&line->in, chunk, (size_t)size);
        total = size < CHUNK_SIZE ? most : total + CHUNK_SIZE;
    }
    return true;
}

bool line_send(Line *line)
{
    if (line->out.count == 0)
        return true;
    ssize_t size =
        send(line->descriptor, line->out.items, (size_t)line->out.count, MSG_DONTWAIT | MSG_NOSIGNAL);
    if (size > 0)
        bytes_consume(&line->out, (size_t)size);
    return size >= 0 || passing(errno);
}

short line_events(const Line *line)
{
    return line->out.count > 0 ? POLLIN | POLLOUT : POLLIN;
}

bool line_await(Line *line, double patience)
{
    double deadline = clock_now() + patience;
    for (int before = line->in.count; line->in.count == before;) {
        line_send(line);
        poll(&(struct pollfd){line->descriptor, line_events(line), 0}, 1, clock_timeout_ms(deadline));
        if (!line_receive(line, CHUNK_SIZE) || clock_now() > deadline)
            return false;
    }
    return true;
}

bool line_run_errand(Line *line, const Errand *errand, Report *report, Bytes *items)
{
    MESSAGE_PUT(&line->out, MESSAGE_ERRAND, *errand);
    Message message = {0};
    int start = 0;
    int end = 0;
    while (message.kind != MESSAGE_REPORT) {
        start = end;
        MessageResult result = message_next(&line->in, &end, LONGEST_MESSAGE, &message);
        if (result == MESSAGE_MALFORMED ||
            (result == MESSAGE_UNFINISHED && !line_await(line, ERRAND_PATIENCE))) {
            /* A late report would be taken for the next errand's. */
            shutdown(line->descriptor, SHUT_RDWR);
            return false;
        }
    }
    if (message.length < sizeof *report)
        return false;
    memcpy(report, message.bytes, sizeof *report);
    if (items && message.length > sizeof *report)
        bytes_append(items, message.bytes + sizeof *report, message.length - sizeof *report);
    memmove(line->in.items + start, line->in.items + end, (size_t)(line->in.count - end));
    line->in.count -= end - start;
    return report->done;
}

void line_close(Line *line)
{
    if (line->descriptor >= 0)
        close(line->descriptor);
    free(line->in.items);
    free(line->out.items);
    *line = (Line){.descriptor = -1};
}

/* A socket's path has room for about a hundred bytes, so the folder is reached through its descriptor. */
static struct sockaddr_un address_in(int folder, const char *name)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    text_format(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder, name);
    return address;
}

static int keep_if(bool worked, int descriptor)
{
    int code = errno;
    if (!worked && descriptor >= 0)
        close(descriptor);
    errno = code;
    return worked ? descriptor : -1;
}

int line_listen(int folder, const char *name)
{
    struct sockaddr_un address = address_in(folder, name);
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    unlinkat(folder, name, 0);
    mode_t mask = umask(S_IXUSR | S_IRWXG | S_IRWXO);
    bool bound = listener >= 0 && bind(listener, (struct sockaddr *)&address, sizeof address) == 0;
    umask(mask);
    return keep_if(bound && listen(listener, SOMAXCONN) == 0, listener);
}

int line_dial(int folder, const char *name)
{
    struct sockaddr_un address = address_in(folder, name);
    int line = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    return keep_if(line >= 0 && connect(line, (struct sockaddr *)&address, sizeof address) == 0, line);
}
