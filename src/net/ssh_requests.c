/* What a client may ask for: to log in, and one terminal. Callbacks only take notes; they never write. */
#include <string.h>

#include "files/progress/store.h"
#include "net/nickname.h"
#include "net/ssh_state.h"

#ifdef HAVE_LIBSSH

enum { MOST_KEYS_OFFERED = 32 };

/* A key proved for one name says nothing of another. */
static void note_name(SshVisit *visit, const char *user)
{
    char name[NAME_SIZE];
    nickname_clean(name, user);
    if (strcmp(name, visit->arrival.name) != 0)
        *visit->arrival.key = '\0';
    memcpy(visit->arrival.name, name, sizeof name);
}

static int admit(SshVisit *visit)
{
    visit->admitted = true;
    return SSH_AUTH_SUCCESS;
}

static bool name_is_anothers(SshVisit *visit, const char *key)
{
    Errand errand = {.kind = ERRAND_OWNER};
    Report report;
    memcpy(errand.who.name, visit->arrival.name, NAME_SIZE);
    memcpy(errand.who.key, key, KEY_SIZE);
    return line_run_errand(&visit->hub, &errand, &report, NULL) && report.claim == CLAIM_ANOTHERS;
}

/* Any key will do, unless the name has one: the client then goes on to offer his next. */
static int on_key(ssh_session session, const char *user, ssh_key key, char state, void *context)
{
    SshVisit *visit = context;
    char fingerprint[KEY_SIZE] = "";
    if (visit->admitted || ++visit->keys_offered > MOST_KEYS_OFFERED || !key_fingerprint(key, fingerprint))
        return SSH_AUTH_DENIED;
    note_name(visit, user);
    if (state == SSH_PUBLICKEY_STATE_NONE)
        return name_is_anothers(visit, fingerprint) ? SSH_AUTH_DENIED : SSH_AUTH_SUCCESS;
    if (state != SSH_PUBLICKEY_STATE_VALID)
        return SSH_AUTH_DENIED;
    memcpy(visit->arrival.key, fingerprint, KEY_SIZE);
    if (!*visit->setup->password)
        return admit(visit);
    ssh_set_auth_methods(session, SSH_AUTH_METHOD_PASSWORD);
    return SSH_AUTH_PARTIAL;
}

/* It takes as long wherever the two differ. */
static bool is_password(const char password[PASSWORD_SIZE], const char *tried)
{
    char padded[PASSWORD_SIZE] = "";
    unsigned difference = strlen(tried) >= PASSWORD_SIZE;
    memcpy(padded, tried, strnlen(tried, PASSWORD_SIZE));
    for (int i = 0; i < PASSWORD_SIZE; i++)
        difference |= (unsigned char)(padded[i] ^ password[i]);
    explicit_bzero(padded, sizeof padded);
    return difference == 0;
}

static int on_password(ssh_session session, const char *user, const char *tried, void *context)
{
    (void)session;
    SshVisit *visit = context;
    if (visit->admitted || visit->wrong_passwords >= PASSWORD_TRIES)
        return SSH_AUTH_DENIED;
    note_name(visit, user);
    if (!*visit->setup->password || is_password(visit->setup->password, tried))
        return admit(visit);
    visit->wrong_passwords++;
    return SSH_AUTH_DENIED;
}

/*
 * An open server refuses the method "none", so that a client offers his keys. One who has none comes to
 * keyboard-interactive, and is let in with no question asked.
 */
static int on_other_message(ssh_session session, ssh_message message, void *context)
{
    enum { DEALT_WITH, REFUSE };
    (void)session;
    SshVisit *visit = context;
    if (visit->admitted || *visit->setup->password || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE || !ssh_message_auth_user(message))
        return REFUSE;
    note_name(visit, ssh_message_auth_user(message));
    admit(visit);
    ssh_message_auth_reply_success(message, false);
    return DEALT_WITH;
}

static int on_resize(ssh_session session, ssh_channel channel, int width, int height, int across, int down,
                     void *context)
{
    (void)session, (void)channel, (void)across, (void)down;
    SshVisit *visit = context;
    visit->window = (struct winsize){.ws_col = (unsigned short)int_clamp(width, 0, INT16_MAX),
                                     .ws_row = (unsigned short)int_clamp(height, 0, INT16_MAX)};
    visit->resized = true;
    return SSH_OK;
}

static int on_terminal(ssh_session session, ssh_channel channel, const char *type, int width, int height,
                       int across, int down, void *context)
{
    SshVisit *visit = context;
    arrival_set_terminal(&visit->arrival, type);
    visit->has_terminal = true;
    return on_resize(session, channel, width, height, across, down, context);
}

/* No variable is set. A few are read, for what they say of his terminal. */
static int on_variable(ssh_session session, ssh_channel channel, const char *name, const char *value,
                       void *context)
{
    (void)session, (void)channel;
    SshVisit *visit = context;
    arrival_read_variable(&visit->arrival, name, value);
    return SSH_OK;
}

static int ask(SshVisit *visit, Asked asked)
{
    if (visit->asked != ASKED_NOTHING)
        return 1;
    visit->asked = asked;
    return SSH_OK;
}

static int on_shell(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel;
    return ask(context, ASKED_SHELL);
}

/* It is taken only so that he can be told why nothing runs. */
static int on_command(ssh_session session, ssh_channel channel, const char *command, void *context)
{
    (void)session, (void)channel, (void)command;
    return ask(context, ASKED_COMMAND);
}

static int on_data(ssh_session session, ssh_channel channel, void *data, uint32_t length, int is_stderr,
                   void *context)
{
    (void)session, (void)channel;
    SshVisit *visit = context;
    if (!is_stderr && length > 0 && !visit->flooded)
        bytes_append(&visit->typed, data, length);
    visit->flooded |= visit->typed.count > BYTE_RATE.burst;
    return (int)length;
}

static void on_close(ssh_session session, ssh_channel channel, void *context)
{
    (void)session, (void)channel;
    ((SshVisit *)context)->channel_closed = true;
}

static ssh_channel on_session(ssh_session session, void *context)
{
    SshVisit *visit = context;
    if (!visit->admitted || visit->channel || !(visit->channel = ssh_channel_new(session)))
        return NULL;
    visit->channel_callbacks = (struct ssh_channel_callbacks_struct){
        .userdata = visit,
        .channel_pty_request_function = on_terminal,
        .channel_pty_window_change_function = on_resize,
        .channel_env_request_function = on_variable,
        .channel_shell_request_function = on_shell,
        .channel_exec_request_function = on_command,
        .channel_subsystem_request_function = on_command,
        .channel_data_function = on_data,
        .channel_close_function = on_close,
    };
    ssh_callbacks_init(&visit->channel_callbacks);
    ssh_set_channel_callbacks(visit->channel, &visit->channel_callbacks);
    return visit->channel;
}

void ssh_requests_attach(SshVisit *visit)
{
    visit->server_callbacks = (struct ssh_server_callbacks_struct){
        .userdata = visit,
        .auth_pubkey_function = on_key,
        .auth_password_function = on_password,
        .channel_open_request_session_function = on_session,
    };
    ssh_callbacks_init(&visit->server_callbacks);
    ssh_set_server_callbacks(visit->session, &visit->server_callbacks);
    ssh_set_message_callback(visit->session, on_other_message, visit);
    ssh_set_auth_methods(visit->session, (int)(SSH_AUTH_METHOD_PUBLICKEY |
                                               (*visit->setup->password ? SSH_AUTH_METHOD_PASSWORD
                                                                        : SSH_AUTH_METHOD_INTERACTIVE)));
}

#endif
