#include "app/back_office.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include "app/paths.h"
#include "files/conf/kit_file.h"

static void log_line(const char *line)
{
    fprintf(stderr, "%s\n", line);
}

static bool prepare(HubSetup *setup, Error *error)
{
    for (GameMode mode = 0; mode < GAME_MODE_COUNT; mode++)
        if (!kit_load(paths_data(), game_mode_info(mode)->kit, &setup->kits[mode], error))
            return false;
    return getentropy(&setup->seed, sizeof setup->seed) == 0 ||
           error_set(error, "cannot get random numbers: %s", strerror(errno));
}

static pid_t start_clerk(const BackOffice *office, int hub)
{
    pid_t clerk = confine_fork(office->log, (int *[]){&hub}, 1);
    if (clerk != 0)
        return clerk;
    ProgressStore store;
    progress_store_init(&store, office->state);
    switchboard_run_clerk(&store, hub, log_line);
    _exit(EXIT_SUCCESS);
}

static pid_t start_hub(const BackOffice *office, const HubSetup *setup, int clerk)
{
    HubSockets sockets = office->sockets;
    pid_t hub =
        confine_fork(office->log, (int *[]){&sockets.guests, &sockets.coach, &sockets.only_guest, &clerk}, 4);
    if (hub != 0)
        return hub;
    sockets.clerk = clerk;
    confine(&office->account);
    switchboard_run_hub(setup, sockets);
    _exit(EXIT_SUCCESS);
}

bool back_office_start(BackOffice *office, Error *error)
{
    HubSetup *setup = NEW(HubSetup);
    int pair[2] = {-1, -1};
    setup->max_guests = office->max_guests;
    setup->log = log_line;
    bool started = prepare(setup, error);
    if (started && (socketpair(AF_UNIX, SOCK_STREAM, 0, pair) != 0 ||
                    (office->clerk = start_clerk(office, pair[0])) < 0 ||
                    (office->hub = start_hub(office, setup, pair[1])) < 0))
        started = error_set(error, "cannot start the lobby: %s", strerror(errno));
    const int used[] = {pair[0], pair[1], office->sockets.guests, office->sockets.coach,
                        office->sockets.only_guest};
    for (int i = 0; i < COUNT_OF(used); i++)
        if (used[i] >= 0)
            close(used[i]);
    /* The seed foretells every game, and guests' processes are copies of this one. */
    explicit_bzero(&setup->seed, sizeof setup->seed);
    free(setup);
    return started;
}
