/* `touchline` and `touchline FILE...`: the home screen and the viewer. */
#include "app/local_screen.h"
#include "app/open_lesson.h"
#include "term/terminal.h"

static bool open_first(Shell *shell, const Options *options, Error *error)
{
    if (options->file_count == 0)
        return shell_open_home(shell, error);
    Source source;
    return options_source(options, &source, error) && shell_open_viewer(shell, &source, options->play, error);
}

ExitStatus cmd_view(const Options *options)
{
    Error error;
    if (options->file_count == 1 && open_names_lesson(options->files[0]))
        return cmd_learn(options);
    if (!terminal_present())
        return cmd_report(options);
    if (terminal_can_draw(&error))
        return local_screen_run(options, open_first);
    fprintf(stderr, "touchline: %s\n", error.message);
    return cmd_report(options);
}
