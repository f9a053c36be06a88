#include "app/front_end.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#include "app/class_link.h"
#include "app/class_results.h"
#include "app/confine.h"
#include "app/local_host.h"
#include "app/open.h"
#include "app/open_lesson.h"
#include "app/paths.h"
#include "app/shipped_host.h"
#include "base/clock.h"
#include "net/limits.h"
#include "net/remote.h"
#include "screens/class_present.h"
#include "screens/lobby.h"

enum { MOST_READ_AT_ONCE = 1 << 18 };

typedef struct FrontEnd FrontEnd;

typedef struct {
    Channel channel;
    FrontEnd *front;
} HubChannel;

struct FrontEnd {
    Steward steward;
    HubChannel hub;
    Remote remote;
    Screen *lobby;
    ClassLink class;
    const Options *options; /* the coach's, or NULL */
    int idle_s;
    Allowance keys;
    char results[SOURCE_PATH_SIZE]; /* the file that keeps the class's, or empty */
    Error fate;                     /* what became of them */
};

static void stay_awake(FrontEnd *front)
{
    front->steward.due = front->options ? INFINITY : clock_now() + front->idle_s;
}

static bool hear_hub(Channel *channel, short happened, Shell *shell)
{
    (void)happened, (void)shell;
    FrontEnd *front = ((HubChannel *)channel)->front;
    Remote *remote = &front->remote;
    bool there = line_receive(&remote->line, MOST_READ_AT_ONCE);
    int offset = 0;
    for (Message message; message_next(&remote->line.in, &offset, LONGEST_MESSAGE, &message) == MESSAGE_READ;)
        if (!remote_take(remote, &message))
            class_link_take(&front->class, &message);
    if (!there && !*remote->goodbye)
        text_copy(remote->goodbye, sizeof remote->goodbye, SERVER_STOPPED);
    if (offset == 0)
        return false;
    bytes_consume(&remote->line.in, (size_t)offset);
    lobby_catch_up(front->lobby);

    return true;
}

/* Each answer is on the disk at once, so none is lost if he forgets to save or his terminal closes. */
static void keep_results(FrontEnd *front)
{
    char name[NAME_SIZE] = "class.csv";
    time_t now = time(NULL);
    struct tm local;
    if (localtime_r(&now, &local))
        strftime(name, sizeof name, "class-%Y-%m-%d-%H%M%S.csv", &local);
    if (!*front->results)
        text_format(front->results, sizeof front->results, "%s/%s", front_end_state(front->options), name);
    if (class_results_save(&front->class.classroom, front->results, &front->fate))
        error_set(&front->fate, "The class's results are in %s", front->results);
    front->class.classroom.unsaved = false;
}

static bool carry_on(Steward *steward)
{
    FrontEnd *front = (FrontEnd *)steward;
    Remote *remote = &front->remote;
    if (front->options && front->class.classroom.unsaved)
        keep_results(front);
    class_link_send(&front->class, &remote->line.out);
    bool sending = remote->line.out.count >= CLASS_BACKLOG_SIZE;
    line_send(&remote->line);
    /* An errand reads past other messages, and poll would not tell of those. */
    bool unread = message_next(&remote->line.in, &(int){0}, LONGEST_MESSAGE, &(Message){0}) == MESSAGE_READ;
    front->hub.channel.events = unread || sending ? POLLOUT | POLLIN : line_events(&remote->line);
    /* A pupil need press no key while he follows the class, and his idle time starts when he stops. */
    if (front->class.classroom.follower)
        steward->due = INFINITY;
    else if (isinf(steward->due))
        stay_awake(front);
    if (clock_now() >= steward->due)
        text_format(remote->goodbye, sizeof remote->goodbye,
                    "No key was pressed for %d %s, so this visit has ended. Come back soon.",
                    front->idle_s % 60 ? front->idle_s : front->idle_s / 60,
                    front->idle_s % 60 ? "s" : "min");
    return !*remote->goodbye;
}

static bool admit_input(Steward *steward, Shell *shell)
{
    FrontEnd *front = (FrontEnd *)steward;
    stay_awake(front);
    if (front->options || allowance_take(&front->keys, KEY_RATE, 1, clock_now()))
        return true;
    shell_say(shell, TONE_WARNING, "More than %.0f keys a second: the rest are ignored.",
              KEY_RATE.per_second);
    return false;
}

static void mention_window(Shell *shell)
{
    struct winsize window = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
    if (window.ws_col > GUEST_MAX_WIDTH || window.ws_row > GUEST_MAX_HEIGHT)
        shell_say(shell, TONE_PLAIN, "This server draws at most %dx%d of your window.", GUEST_MAX_WIDTH,
                  GUEST_MAX_HEIGHT);
}

static bool present_file(FrontEnd *front, Shell *shell, Error *error)
{
    const Options *options = front->options;
    Classroom *classroom = &front->class.classroom;
    Source source;
    if (!options || options->file_count == 0)
        return true;
    if (options->file_count == 1 && open_names_lesson(options->files[0]))
        return class_present_lesson(shell, classroom, options->files[0], &options->overrides, error);
    return options_source(options, &source, error) && class_present_source(shell, classroom, &source, error);
}

static bool show(FrontEnd *front, Host *host, LoopOptions loop, Error *error)
{
    Theme theme;
    if (!open_theme(front->options ? front->options->theme : NULL, &theme, error))
        return false;
    host->progress = &front->remote.store.progress;
    host->pupil = host->user = front->remote.lobby.name;
    Shell *shell = shell_new(host, &theme);
    front->class.classroom.lobby = &front->remote.lobby;
    front->lobby = lobby_open(shell, &front->remote.lobby, &front->class.classroom);
    front->hub = (HubChannel){{front->remote.line.descriptor, POLLIN, hear_hub}, front};
    front->steward = (Steward){carry_on, admit_input, INFINITY};
    stay_awake(front);
    if (!front->options)
        mention_window(shell);
    loop.channels[0] = &front->hub.channel;
    loop.steward = &front->steward;
    bool ran = present_file(front, shell, error) && loop_run(shell, &loop, error);
    /* He did not choose to leave, so the hub is not told that he has, and keeps his seat. */
    if (shell_running(shell))
        shutdown(front->remote.line.descriptor, SHUT_RDWR);
    shell_free(shell);
    return ran;
}

static ExitStatus run(FrontEnd *front, int hub, const Arrival *arrival, Host *host, LoopOptions loop)
{
    Error error;
    Remote *remote = &front->remote;
    remote_init(remote, hub);
    bool ran = terminal_can_draw(&error) && remote_come_in(remote, arrival->name, arrival->key, &error) &&
               show(front, host, loop, &error);
    if (ran && (!front->options || *remote->goodbye))
        puts(*remote->goodbye ? remote->goodbye : "Goodbye, and thank you for playing.");
    if (front->options && front->class.classroom.unsaved)
        keep_results(front);
    if (*front->results)
        puts(front->fate.message);
    class_link_release(&front->class);
    remote_release(remote);
    return ran ? STATUS_OK : status_failed(&error);
}

int front_end_for_guest(const Arrival *arrival, int hub, int idle_s)
{
    Host host = shipped_host();
    confine_memory();
    setenv("TERM", arrival->terminal, true);
    if (arrival->no_colour)
        setenv("NO_COLOR", "1", true);
    LoopOptions loop = {.terminal = {.ascii = arrival->ascii,
                                     .paced = true,
                                     .most_width = GUEST_MAX_WIDTH,
                                     .most_height = GUEST_MAX_HEIGHT}};
    return (int)run(&(FrontEnd){.idle_s = idle_s}, hub, arrival, &host, loop);
}

ExitStatus front_end_for_coach(const Options *options, int hub)
{
    LocalHost local;
    local_host_init(&local);
    LoopOptions loop = {.terminal.ascii = options->ascii, .channels[1] = &local.reloader.channel};
    ExitStatus status = run(&(FrontEnd){.options = options, .class.classroom.save = class_results_save}, hub,
                            &(Arrival){.name = ""}, &local.host, loop);
    local_host_release(&local);
    return status;
}

const char *front_end_state(const Options *options)
{
    return options->state ? options->state : paths_state();
}

int front_end_dial(const Options *options, const char *socket)
{
    int folder = open(front_end_state(options), O_PATH | O_DIRECTORY);
    if (folder < 0)
        return -1;
    int line = line_dial(folder, socket);
    int code = errno;
    close(folder);
    errno = code;
    return line;
}
