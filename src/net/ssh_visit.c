#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "net/door.h"
#include "net/remote.h"
#include "net/ssh_state.h"

#ifdef HAVE_LIBSSH

/* How long a client has to take his goodbye, s. */
static const double PARTING_TIME = 2;

static bool connected(const SshVisit *visit)
{
    return !visit->hung_up && !(ssh_get_status(visit->session) & (SSH_CLOSED | SSH_CLOSED_ERROR));
}

bool ssh_visit_wait(SshVisit *visit, struct pollfd *other, double deadline)
{
    bool unsent = ssh_get_status(visit->session) & SSH_WRITE_PENDING;
    struct pollfd polls[] = {{ssh_get_fd(visit->session), unsent ? POLLIN | POLLOUT : POLLIN, 0},
                             {visit->stopping ? -1 : visit->signals, POLLIN, 0},
                             other ? *other : (struct pollfd){-1, 0, 0}};
    if (!connected(visit))
        return false;
    poll(polls, (nfds_t)COUNT_OF(polls), clock_timeout_ms(deadline));
    if (other)
        *other = polls[2];
    visit->stopping |= polls[1].revents != 0;
    if (polls[0].revents && ssh_event_dopoll(visit->event, 0) == SSH_ERROR)
        visit->hung_up = true;
    double received = (double)(visit->traffic.in_bytes - visit->bytes_counted);
    visit->bytes_counted = visit->traffic.in_bytes;
    visit->flooded |= !allowance_take(&visit->bytes, BYTE_RATE, received, clock_now());
    return connected(visit);
}

void ssh_visit_write(SshVisit *visit, Bytes *bytes)
{
    if (bytes->count == 0 || !connected(visit) || ssh_get_status(visit->session) & SSH_WRITE_PENDING)
        return;
    uint32_t room = ssh_channel_window_size(visit->channel);
    uint32_t length = room < (uint32_t)bytes->count ? room : (uint32_t)bytes->count;
    int written = length ? ssh_channel_write(visit->channel, bytes->items, length) : 0;
    if (written > 0)
        bytes_consume(bytes, (size_t)written);
    visit->hung_up |= written == SSH_ERROR;
}

/* Ends the session as a shell would, once he has read the words. */
static void part(SshVisit *visit, const char *words, int status)
{
    double deadline = clock_now() + PARTING_TIME;
    char line[ERROR_SIZE];
    text_format(line, sizeof line, "%s%s\n", words, visit->has_terminal ? "\r" : "");
    if (*words && connected(visit))
        ssh_channel_write_stderr(visit->channel, line, (uint32_t)strlen(line));
    ssh_channel_request_send_exit_status(visit->channel, status);
    ssh_channel_close(visit->channel);
    /* Hanging up first would have him told that the connection was lost. */
    while (clock_now() < deadline && ssh_visit_wait(visit, NULL, deadline))
        continue;
}

static bool log_in(SshVisit *visit, double deadline, Error *error)
{
    while (visit->asked == ASKED_NOTHING) {
        if (!ssh_visit_wait(visit, NULL, deadline) || visit->stopping)
            return error_set(error, SERVER_STOPPED);
        if (visit->flooded)
            return error_set(error, "Too much was sent before logging in.");
        if (visit->wrong_passwords >= PASSWORD_TRIES)
            return error_set(error, "That is %d wrong passwords. Ask whoever runs the server.",
                             PASSWORD_TRIES);
        if (visit->asked == ASKED_NOTHING && clock_now() >= deadline)
            return error_set(error, "Logging in took longer than %d s. Try again.", visit->setup->login_s);
    }
    return true;
}

static void entertain(SshVisit *visit)
{
    Error last_words = {""};
    int status = EXIT_FAILURE;
    if (visit->asked == ASKED_COMMAND)
        error_set(&last_words, "%s", ONLY_THE_GAME);
    else if (!visit->has_terminal)
        error_set(&last_words, "%s", NEEDS_TERMINAL);
    else
        status = ssh_relay(visit, &last_words);
    part(visit, last_words.message, status);
}

static int catch_stop(void)
{
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTERM);
    sigprocmask(SIG_BLOCK, &stop, NULL);
    return signalfd(-1, &stop, SFD_CLOEXEC);
}

static bool exchange_keys(SshVisit *visit, int socket)
{
    long patience = visit->setup->login_s;
    ssh_session session = visit->session;
    if (!session || ssh_bind_accept_fd(visit->setup->bind, session, socket) != SSH_OK)
        return false;
    /* With compression, a few bytes could stand for any number. */
    ssh_options_set(session, SSH_OPTIONS_COMPRESSION_C_S, "none");
    ssh_options_set(session, SSH_OPTIONS_TIMEOUT, &patience);
    ssh_set_counters(session, &visit->traffic, NULL);
    ssh_requests_attach(visit);
    return ssh_handle_key_exchange(session) == SSH_OK;
}

int ssh_visit(SshSetup *setup, int socket, int hub)
{
    SshVisit visit = {.setup = setup, .session = ssh_new(), .event = ssh_event_new(), .hub.descriptor = hub};
    double deadline = clock_now() + setup->login_s;
    Error error;
    /* Wherever in libssh a stranger has it wait, this ends the process. */
    alarm((unsigned)setup->login_s + 2 * (unsigned)PARTING_TIME);
    if (!exchange_keys(&visit, socket) || !visit.event ||
        ssh_event_add_session(visit.event, visit.session) != SSH_OK)
        return 0;
    visit.signals = catch_stop();
    ssh_set_blocking(visit.session, false);
    bool logged_in = log_in(&visit, deadline, &error);
    ssh_setup_release(setup);
    if (logged_in) {
        alarm(0);
        entertain(&visit);
    } else {
        /* libssh writes the message at once only if it has seen that the socket has room. */
        ssh_event_dopoll(visit.event, 0);
        ssh_session_set_disconnect_message(visit.session, error.message);
    }
    /* Closing with input unread resets the connection, and he would lose the message. */
    int lingering = dup(socket);
    ssh_disconnect(visit.session);
    door_linger(lingering, logged_in ? 0 : PARTING_TIME);
    return visit.wrong_passwords;
}

#endif
