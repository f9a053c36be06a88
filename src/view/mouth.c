#include "view/mouth.h"

#include "tactics/keeper.h"
#include "view/figure.h"
#include "view/picture.h"

/* Margins, as shares of the goal's height. */
static const double BESIDE = 0.17;
static const double ABOVE = 0.15;

static const double FAR = 1000;

/* In a game, a keeper or ball further from the goal line than this is left out of the picture, m. */
static const double NEAR_GOAL = 18;

Bounds mouth_bounds(const Pitch *pitch)
{
    double half = pitch->goal_width / 2 + BESIDE * pitch->goal_height;
    return (Bounds){vec2(-half, 0), vec2(half, pitch->goal_height * (1 + ABOVE))};
}

int mouth_rows(const Pitch *pitch, int width)
{
    Bounds bounds = mouth_bounds(pitch);
    return (int)lround(bounds.high.y / bounds.high.x * width / 4) + 1 + MOUTH_LABEL_ROWS;
}

Camera mouth_camera(const Pitch *pitch, Rect rect)
{
    Rect above_labels = {rect.x, rect.y, rect.width, rect.height - MOUTH_LABEL_ROWS};
    Camera camera =
        camera_fit_lines(above_labels, mouth_bounds(pitch), vec2(pitch->goal_width / 2, pitch->goal_height));
    camera.origin.y = rect.y + above_labels.height - 0.5;
    camera.rect = rect;
    return camera;
}

void mouth_add_backdrop(Scene *scene, const Pitch *pitch)
{
    double half = pitch->goal_width / 2;
    scene_fill(scene, COLOUR_NET, (Bounds){vec2(-half, 0), vec2(half, pitch->goal_height)});
    scene_fill(scene, pitch->surface == SURFACE_ICE ? COLOUR_ICE : COLOUR_GRASS,
               (Bounds){vec2(-FAR, -FAR), vec2(FAR, 0)});
}

void mouth_add_frame(Scene *scene, const Pitch *pitch)
{
    double half = pitch->goal_width / 2;
    Vec2 corners[] = {{-half, 0}, {-half, pitch->goal_height}, {half, pitch->goal_height}, {half, 0}};
    scene_line(scene, pitch->surface == SURFACE_ICE ? COLOUR_ICE_LINE : COLOUR_LINE, vec2(-FAR, 0),
               vec2(FAR, 0));
    for (int i = 0; i + 1 < COUNT_OF(corners); i++)
        scene_heavy_line(scene, COLOUR_POST, corners[i], corners[i + 1]);
}

/* Until the ball arrives, his reach is that of the dive so far. */
static Figure facing_figure(const Moment *moment)
{
    const Shot *shot = moment->shot;
    const KeeperWorking *working = &shot->working;
    bool arrived = moment_shot_arrived(moment);
    double time = moment->stage == STAGE_DONE && !arrived ? shot->settled : moment->frame.time;
    double travel = shot_keeper_travel(shot, time);
    double dive = greater(0, travel - working->footwork);
    Figure figure = {.across = shot_keeper_at(shot, time).across,
                     .dive = copysign(dive, working->final.across - working->start.across),
                     .stature = shot->profile.height,
                     .reach = shot->profile.late_reach,
                     .ceiling = keeper_ceiling(&shot->profile, 0, 0)};
    if (shot_was_read(shot, time)) {
        double share = clamp((time - shot->time - working->reaction) / working->available, 0, 1);
        figure.reach = working->reach_across;
        figure.ceiling = keeper_ceiling(&shot->profile, dive, share * working->available);
        figure.stretch = lesser(1, 2 * share);
        figure.toward =
            vec2(lerp(working->predicted.across, shot->ball.at.across, share * share), shot->ball.height);
    }
    if (arrived) {
        figure.reach = working->reach_across;
        figure.ceiling = working->reach_height;
    }
    return figure;
}

static void add_marks(Scene *scene, const Moment *moment, const Camera *camera)
{
    KeeperMark marks[MAX_KEEPER_MARKS];
    int count = picture_keeper_marks(moment, marks);
    /* A wild prediction is kept at the edge of the picture. */
    double limit = (camera->rect.width / 2.0 - 1) / camera->scale.x;
    for (int i = 0; i < count; i++)
        scene_mark(scene, marks[i].colour, vec2(clamp(marks[i].at.across, -limit, limit), 0), marks[i].glyph,
                   marks[i].label, SIDE_BELOW);
}

static void add_shot(Scene *scene, const Moment *moment, const Camera *camera)
{
    const Shot *shot = moment->shot;
    Figure figure = facing_figure(moment);
    scene_fill(
        scene, COLOUR_REACH,
        (Bounds){vec2(figure.across - figure.reach, 0), vec2(figure.across + figure.reach, figure.ceiling)});
    figure_add(scene, player_colour(moment_player(moment, shot->keeper)), &figure);
    add_marks(scene, moment, camera);
    scene_explain(scene, "█", COLOUR_REACH, "reach");
}

static void add_waiting_keeper(Scene *scene, const Moment *moment, End end)
{
    PlayerId keeper = moment_keeper(moment, end);
    if (keeper == NOBODY)
        return;
    const Pitch *pitch = moment_pitch(moment);
    GoalPoint at = pitch_goal_point(pitch, end, moment->frame.players[keeper].at);
    Figure figure = {.across = at.across,
                     .stature = lesser(KEEPER_REFERENCE_HEIGHT, 0.9 * pitch->goal_height)};
    if (at.out < NEAR_GOAL)
        figure_add(scene, player_colour(moment_player(moment, keeper)), &figure);
}

static void add_ball(Scene *scene, const Moment *moment, End end)
{
    const BallState *ball = &moment->frame.ball;
    GoalPoint at = pitch_goal_point(moment_pitch(moment), end, vec3_ground(ball->at));
    if (moment->shot && moment_shot_arrived(moment)) {
        scene_ball(scene, COLOUR_BALL, vec2(moment->shot->ball.at.across, moment->shot->ball.height), 0);
        scene_explain(scene, "●", COLOUR_BALL, "crossing point");
    } else if (ball->sight != SIGHT_ABSENT && (moment->shot || at.out < NEAR_GOAL)) {
        scene_ball(scene, COLOUR_BALL, vec2(at.across, ball->at.z), 0);
        scene_explain(scene, "●", COLOUR_BALL,
                      moment_pitch(moment)->surface == SURFACE_ICE ? "puck" : "ball");
    }
}

void mouth_add(Scene *scene, const Moment *moment, const Camera *camera)
{
    End end = moment_end(moment);
    mouth_add_backdrop(scene, moment_pitch(moment));
    if (moment->shot && moment->shot->keeper != NOBODY)
        add_shot(scene, moment, camera);
    else
        add_waiting_keeper(scene, moment, end);
    mouth_add_frame(scene, moment_pitch(moment));
    add_ball(scene, moment, end);
}
