#include "app/open_shots.h"

#include "app/paths.h"
#include "files/conf/review_settings.h"
#include "files/import/statsbomb.h"
#include "study/reenact.h"

bool open_shots(const Source *source, ShotSheet *sheet, ReviewSetup *setup, Error *error)
{
    const char *path = source->files[0];
    if (source->file_count > 1)
        return error_at(error, path, 0, "an event file opens alone; name one, or use `touchline review`");
    if (!review_setup_read(paths_data(), &source->overrides, setup, error) ||
        !statsbomb_read(path, sheet, error))
        return false;
    int count = sheet->shots.count;
    if (setup->shot <= count)
        return true;
    sheet_release(sheet);
    return error_at(error, path, 0, "has no shot %d, only %d", setup->shot, count);
}

Feed *open_shots_feed(const Source *source, Keeping keeping, Problems *problems)
{
    (void)keeping;
    ShotSheet sheet = {0};
    ReviewSetup setup = {0};
    Error error;
    Feed *feed = NULL;
    bool opened = open_shots(source, &sheet, &setup, &error);
    if (opened && setup.shot > 0) {
        const RealShot *shot = &sheet.shots.items[setup.shot - 1];
        Assessment assessment = assess(&setup, &shot->facts);
        feed = reenact_shot(&sheet, shot, &setup, &assessment, assessment.keeper, &error);
    } else if (opened) {
        feed = feed_of(reenact_match(&sheet, &setup.pitch));
    }
    if (!feed)
        problems_add(problems, &error);
    sheet_release(&sheet);
    return feed;
}
