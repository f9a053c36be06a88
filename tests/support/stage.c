#include "support/stage.h"

void stage_start(Staging *staging, Vec2 ball)
{
    *staging = (Staging){
        .frame.ball = {.sight = SIGHT_SEEN, .at = vec3_raised(ball, 0.11)},
        .pitch = {.name = "11v11",
                  .length = 105,
                  .width = 68,
                  .goal_width = 7.32,
                  .goal_height = 2.44,
                  .area = AREA_BOX,
                  .area_depth = 16.5,
                  .area_width = 40.32,
                  .goal_area_depth = 5.5,
                  .goal_area_width = 18.32,
                  .spot = 11,
                  .wall_distance = 9.15,
                  .circle_radius = 9.15,
                  .offside = true},
        .situation = {&staging->frame, &staging->roster, &staging->pitch},
    };
}

PlayerId stage_add(Staging *staging, Team team, Role role, Vec2 at)
{
    PlayerId id = staging->roster.count++;
    staging->roster.players[id] = (Player){.team = team, .number = id + 1, .role = role};
    staging->frame.players[staging->frame.player_count++] = (PlayerState){.sight = SIGHT_SEEN, .at = at};
    return id;
}
