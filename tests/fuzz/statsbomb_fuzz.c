/* StatsBomb events, read again as their own line-ups. The first shot is assessed, drawn and replayed. */
#include "fuzz/fuzz.h"

#include "app/paths.h"
#include "files/conf/review_settings.h"
#include "files/import/statsbomb.h"
#include "files/import/statsbomb_lineup.h"
#include "study/reenact.h"
#include "view/freeze_frame.h"

static void review_first(const ShotSheet *sheet, const ReviewSetup *setup)
{
    const RealShot *shot = sheet->shots.items;
    Assessment assessment = assess(setup, &shot->facts);
    if (assessment.goal_chance < 0 || assessment.goal_chance > 1)
        abort();
    Canvas *canvas = canvas_new(80, 22, (Look){.depth = DEPTH_256});
    freeze_draw(canvas, canvas_rect(canvas), &(FreezeFrame){sheet, setup, shot, &assessment},
                FRAMING_EVERYONE, 0);
    canvas_free(canvas);
    Error error;
    Feed *feed = reenact_shot(sheet, shot, setup, &assessment, assessment.keeper, &error);
    if (feed)
        fuzz_look_at(feed->timeline);
    feed_free(feed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static ReviewSetup setup;
    ShotSheet sheet = {0};
    Error error;
    if (setup.pitch.length == 0 && !review_setup_read(paths_data(), &(Overrides){0}, &setup, &error))
        abort();
    const char *path = fuzz_file(data, size);
    if (!statsbomb_read(path, &sheet, &error))
        return 0;
    statsbomb_lineup_read(path, &sheet, &error);
    Timeline *timeline = reenact_match(&sheet, &setup.pitch);
    fuzz_look_at(timeline);
    timeline_free(timeline);
    if (sheet.shots.count > 0)
        review_first(&sheet, &setup);
    sheet_release(&sheet);
    return 0;
}
