libtouchline_a_SOURCES = \
	src/ai/attack.c src/ai/attack.h \
	src/ai/classic.c src/ai/classic.h \
	src/ai/defend.c src/ai/defend.h \
	src/ai/goalkeeping.c src/ai/goalkeeping.h \
	src/ai/mind.c src/ai/mind.h \
	src/ai/on_ball.c src/ai/on_ball.h \
	src/ai/overview.c src/ai/overview.h \
	src/ai/passing.c src/ai/passing.h \
	src/ai/playbook.c src/ai/playbook.h \
	src/ai/race.c src/ai/race.h \
	src/ai/restart.c src/ai/restart.h \
	src/ai/shooting.c src/ai/shooting.h \
	src/ai/sweeper.c src/ai/sweeper.h \
	src/ai/team.c src/ai/team.h \
	src/ai/worth.c src/ai/worth.h \
	src/app/back_office.c src/app/back_office.h \
	src/app/class_link.c src/app/class_link.h \
	src/app/class_results.c src/app/class_results.h \
	src/app/cmd_check.c \
	src/app/cmd_coach.c \
	src/app/cmd_diff.c \
	src/app/cmd_edit.c \
	src/app/cmd_export.c \
	src/app/cmd_generate.c \
	src/app/cmd_guest.c \
	src/app/cmd_info.c \
	src/app/cmd_learn.c \
	src/app/cmd_play.c \
	src/app/cmd_review.c \
	src/app/cmd_run.c \
	src/app/cmd_serve.c \
	src/app/cmd_view.c \
	src/app/confine.c src/app/confine.h \
	src/app/file_watch.c src/app/file_watch.h \
	src/app/front_end.c src/app/front_end.h \
	src/app/json_out.c src/app/json_out.h \
	src/app/local_host.c src/app/local_host.h \
	src/app/local_screen.c src/app/local_screen.h \
	src/app/loop.c src/app/loop.h \
	src/app/open.c src/app/open.h \
	src/app/open_lesson.c src/app/open_lesson.h \
	src/app/open_match.c src/app/open_match.h \
	src/app/open_shots.c src/app/open_shots.h \
	src/app/options.c src/app/options.h \
	src/app/paths.c src/app/paths.h \
	src/app/printer.c src/app/printer.h \
	src/app/progress.c src/app/progress.h \
	src/app/report_coach.c src/app/report_coach.h \
	src/app/report_inquest.c src/app/report_inquest.h \
	src/app/report_maps.c src/app/report_maps.h \
	src/app/report_progress.c src/app/report_progress.h \
	src/app/report_review.c src/app/report_review.h \
	src/app/report_review_data.c \
	src/app/report_run.c src/app/report_run.h \
	src/app/report_run_data.c \
	src/app/report_stream.c src/app/report_stream.h \
	src/app/report_trials.c src/app/report_trials.h \
	src/app/run_trials.c src/app/run_trials.h \
	src/app/save_export.c src/app/save_export.h \
	src/app/server.c src/app/server.h \
	src/app/shipped_host.c src/app/shipped_host.h \
	src/app/subcommands.c src/app/subcommands.h \
	src/base/clock.c src/base/clock.h \
	src/base/error.c src/base/error.h \
	src/base/memory.c src/base/memory.h \
	src/base/names.c src/base/names.h \
	src/base/normal.h \
	src/base/rng.c src/base/rng.h \
	src/base/text.c src/base/text.h \
	src/base/vec.h \
	src/board/additions.c src/board/additions.h \
	src/board/history.c src/board/history.h \
	src/board/piece.c src/board/piece.h \
	src/board/rehearsal.c src/board/rehearsal.h \
	src/board/whole.c src/board/whole.h \
	src/draw/ascii.c src/draw/ascii.h \
	src/draw/camera.c src/draw/camera.h \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/input.h \
	src/draw/markings.c src/draw/markings.h \
	src/draw/plate.c src/draw/plate.h \
	src/draw/plate_cell.c src/draw/plate_cell.h \
	src/draw/prose.c src/draw/prose.h \
	src/draw/raster.c src/draw/raster.h \
	src/draw/scene.c src/draw/scene.h \
	src/draw/tokens.c src/draw/tokens.h \
	src/draw/turn.c src/draw/turn.h \
	src/export/asciicast.c \
	src/export/cells.c src/export/cells.h \
	src/export/csv.c \
	src/export/diagram.c src/export/diagram.h \
	src/export/excerpt.c src/export/excerpt.h \
	src/export/export.h \
	src/export/film.c src/export/film.h \
	src/export/html.c \
	src/export/markup.c src/export/markup.h \
	src/export/plain.c \
	src/export/svg.c \
	src/export/vector.c src/export/vector.h \
	src/export/vector_tokens.c \
	src/files/conf/board_file.c src/files/conf/board_file.h \
	src/files/conf/breakpoint_setting.c src/files/conf/breakpoint_setting.h \
	src/files/conf/catalogue.c src/files/conf/catalogue.h \
	src/files/conf/document.c src/files/conf/document.h \
	src/files/conf/document_print.c \
	src/files/conf/drawing_settings.c src/files/conf/drawing_settings.h \
	src/files/conf/formation_file.c src/files/conf/formation_file.h \
	src/files/conf/game_settings.c src/files/conf/game_settings.h \
	src/files/conf/guard.c src/files/conf/guard.h \
	src/files/conf/keeper_file.c src/files/conf/keeper_file.h \
	src/files/conf/kit_file.c src/files/conf/kit_file.h \
	src/files/conf/lesson_file.c src/files/conf/lesson_file.h \
	src/files/conf/lesson_settings.c src/files/conf/lesson_settings.h \
	src/files/conf/node.c src/files/conf/node.h \
	src/files/conf/override.c src/files/conf/override.h \
	src/files/conf/pitch_file.c src/files/conf/pitch_file.h \
	src/files/conf/position.c src/files/conf/position.h \
	src/files/conf/problems.c src/files/conf/problems.h \
	src/files/conf/reference.c src/files/conf/reference.h \
	src/files/conf/review_settings.c src/files/conf/review_settings.h \
	src/files/conf/scenario_file.c src/files/conf/scenario_file.h \
	src/files/conf/scenario_settings.c src/files/conf/scenario_settings.h \
	src/files/conf/setting_types.c \
	src/files/conf/settings.c src/files/conf/settings.h \
	src/files/conf/settings_write.c \
	src/files/conf/shelf.c src/files/conf/shelf.h \
	src/files/conf/shot_settings.c src/files/conf/shot_settings.h \
	src/files/conf/team_settings.c src/files/conf/team_settings.h \
	src/files/conf/theme_file.c src/files/conf/theme_file.h \
	src/files/folder.c src/files/folder.h \
	src/files/import/companion.c src/files/import/companion.h \
	src/files/import/compose.c src/files/import/compose.h \
	src/files/import/decimal.c src/files/import/decimal.h \
	src/files/import/draft.c src/files/import/draft.h \
	src/files/import/enrol.c src/files/import/enrol.h \
	src/files/import/epts.c \
	src/files/import/epts_metadata.c src/files/import/epts_metadata.h \
	src/files/import/format.c src/files/import/format.h \
	src/files/import/import.c src/files/import/import.h \
	src/files/import/infer.c src/files/import/infer.h \
	src/files/import/last_row.c \
	src/files/import/long_csv.c \
	src/files/import/metrica_csv.c \
	src/files/import/records.c src/files/import/records.h \
	src/files/import/robocup_json.c \
	src/files/import/robocup_log.c src/files/import/robocup_log.h \
	src/files/import/robocup_text.c \
	src/files/import/skillcorner.c \
	src/files/import/statsbomb.c src/files/import/statsbomb.h \
	src/files/import/statsbomb_lineup.c src/files/import/statsbomb_lineup.h \
	src/files/import/statsbomb_people.c src/files/import/statsbomb_people.h \
	src/files/import/stream.c src/files/import/stream.h \
	src/files/import/table.c src/files/import/table.h \
	src/files/input.c src/files/input.h \
	src/files/progress/database.c src/files/progress/database.h \
	src/files/progress/store.c src/files/progress/store.h \
	src/files/record/decoder.c src/files/record/decoder.h \
	src/files/record/encoder.c src/files/record/encoder.h \
	src/files/record/field.c src/files/record/field.h \
	src/files/record/layout.c src/files/record/layout.h \
	src/files/record/pack.c src/files/record/pack.h \
	src/files/record/recording.c src/files/record/recording.h \
	src/files/record/unpack.c src/files/record/unpack.h \
	src/files/record/wire.c src/files/record/wire.h \
	src/files/save.c src/files/save.h \
	src/lesson/audit.c src/lesson/audit.h \
	src/lesson/cast.c src/lesson/cast.h \
	src/lesson/clip.c src/lesson/clip.h \
	src/lesson/danger_map.c src/lesson/danger_map.h \
	src/lesson/drill.c src/lesson/drill.h \
	src/lesson/measure.h \
	src/lesson/measure_keeping.c \
	src/lesson/measure_racing.c \
	src/lesson/measure_shooting.c \
	src/lesson/question.c src/lesson/question.h \
	src/lesson/report_card.c src/lesson/report_card.h \
	src/lesson/search.c \
	src/lesson/show.c src/lesson/show.h \
	src/lesson/sitting.c src/lesson/sitting.h \
	src/lesson/topic.c src/lesson/topic.h \
	src/match/ball.h \
	src/match/clip.c src/match/clip.h \
	src/match/command.c src/match/command.h \
	src/match/cue.c src/match/cue.h \
	src/match/decision.c src/match/decision.h \
	src/match/decision_store.c src/match/decision_store.h \
	src/match/drawing.c src/match/drawing.h \
	src/match/edits.h \
	src/match/event.c src/match/event.h \
	src/match/feed.c src/match/feed.h \
	src/match/frame.c src/match/frame.h \
	src/match/frame_store.c src/match/frame_store.h \
	src/match/game_kit.c src/match/game_kit.h \
	src/match/inquest.c src/match/inquest.h \
	src/match/instant.h \
	src/match/keeper_profile.c src/match/keeper_profile.h \
	src/match/lesson.c src/match/lesson.h \
	src/match/mistake.c src/match/mistake.h \
	src/match/pitch.c src/match/pitch.h \
	src/match/player.c src/match/player.h \
	src/match/progress.c src/match/progress.h \
	src/match/route.c src/match/route.h \
	src/match/rule.c src/match/rule.h \
	src/match/scenario.h \
	src/match/script.c src/match/script.h \
	src/match/shot.c src/match/shot.h \
	src/match/shot_sheet.c src/match/shot_sheet.h \
	src/match/source.c src/match/source.h \
	src/match/stats.c src/match/stats.h \
	src/match/stops.c src/match/stops.h \
	src/match/team_setup.h \
	src/match/theme.c src/match/theme.h \
	src/match/timeline.c src/match/timeline.h \
	src/match/timeline_mark.c src/match/timeline_mark.h \
	src/net/allowance.h \
	src/net/clerk.c src/net/clerk.h \
	src/net/door.c src/net/door.h \
	src/net/hub.c src/net/hub.h \
	src/net/hub_admission.c \
	src/net/hub_class.c \
	src/net/hub_post.c \
	src/net/hub_rooms.c \
	src/net/hub_state.h \
	src/net/limits.h \
	src/net/line.c src/net/line.h \
	src/net/message.c src/net/message.h \
	src/net/nickname.c src/net/nickname.h \
	src/net/remote.c src/net/remote.h \
	src/net/remote_game.c \
	src/net/remote_progress.c \
	src/net/ssh_relay.c \
	src/net/ssh_requests.c \
	src/net/ssh_setup.c \
	src/net/ssh_state.h \
	src/net/ssh_visit.c src/net/ssh_visit.h \
	src/net/switchboard.c src/net/switchboard.h \
	src/physics/ball.c src/physics/ball.h \
	src/physics/forecast.c src/physics/forecast.h \
	src/physics/kick.c src/physics/kick.h \
	src/physics/solids.c src/physics/solids.h \
	src/physics/steering.c src/physics/steering.h \
	src/play/contest.c src/play/contest.h \
	src/play/game.c src/play/game.h \
	src/play/helm.c src/play/helm.h \
	src/play/kicks_game.c \
	src/play/link.h \
	src/play/live_game.c \
	src/play/lobby.h \
	src/play/local_link.c src/play/local_link.h \
	src/play/mode.c src/play/mode.h \
	src/play/order.h \
	src/play/rival.c src/play/rival.h \
	src/play/rules.h \
	src/play/score.c src/play/score.h \
	src/play/spots.c src/play/spots.h \
	src/play/status.h \
	src/play/strike.c src/play/strike.h \
	src/screens/best_scores.c src/screens/best_scores.h \
	src/screens/board.c src/screens/board.h \
	src/screens/board_choices.c \
	src/screens/board_edits.c \
	src/screens/board_files.c \
	src/screens/board_parts.h \
	src/screens/board_picture.c \
	src/screens/board_tweaks.c \
	src/screens/board_words.c \
	src/screens/branches.c src/screens/branches.h \
	src/screens/class_ask.c src/screens/class_ask.h \
	src/screens/class_board.c src/screens/class_board.h \
	src/screens/class_follow.c src/screens/class_follow.h \
	src/screens/class_present.c src/screens/class_present.h \
	src/screens/classroom.c src/screens/classroom.h \
	src/screens/classwork.c src/screens/classwork.h \
	src/screens/coach.c src/screens/coach.h \
	src/screens/comparison.c src/screens/comparison.h \
	src/screens/decision_log.c src/screens/decision_log.h \
	src/screens/game.c src/screens/game.h \
	src/screens/game_kicks.c \
	src/screens/game_kicks_picture.c \
	src/screens/game_live.c \
	src/screens/game_menu.c src/screens/game_menu.h \
	src/screens/game_parts.h \
	src/screens/goal_replay.c src/screens/goal_replay.h \
	src/screens/help.c src/screens/help.h \
	src/screens/hints.c src/screens/hints.h \
	src/screens/home.c src/screens/home.h \
	src/screens/host.h \
	src/screens/inquiry.c src/screens/inquiry.h \
	src/screens/learn.c src/screens/learn.h \
	src/screens/lesson.c src/screens/lesson.h \
	src/screens/lesson_guides.c src/screens/lesson_guides.h \
	src/screens/lesson_panes.c src/screens/lesson_panes.h \
	src/screens/lesson_picture.c src/screens/lesson_picture.h \
	src/screens/lesson_words.c src/screens/lesson_words.h \
	src/screens/list.c src/screens/list.h \
	src/screens/lobby.c src/screens/lobby.h \
	src/screens/lobby_menu.c src/screens/lobby_menu.h \
	src/screens/lobby_rows.c src/screens/lobby_rows.h \
	src/screens/placing.c src/screens/placing.h \
	src/screens/prompt.c src/screens/prompt.h \
	src/screens/reel.c src/screens/reel.h \
	src/screens/reel_analysis.c \
	src/screens/reel_picture.c \
	src/screens/reel_playback.c \
	src/screens/replay.c src/screens/replay.h \
	src/screens/scoreboard.c src/screens/scoreboard.h \
	src/screens/screen.h \
	src/screens/shell.c src/screens/shell.h \
	src/screens/shot_book.c src/screens/shot_book.h \
	src/screens/shot_freeze.c \
	src/screens/shot_list.c src/screens/shot_list.h \
	src/screens/statistics.c src/screens/statistics.h \
	src/screens/tour.c src/screens/tour.h \
	src/screens/watch.c src/screens/watch.h \
	src/screens/watch_branches.c \
	src/screens/watch_breakpoints.c \
	src/screens/watch_export.c \
	src/screens/watch_files.c \
	src/screens/watch_scenario.c \
	src/screens/watching.h \
	src/screens/what_if.c src/screens/what_if.h \
	src/sim/amend.c src/sim/amend.h \
	src/sim/cast.c src/sim/cast.h \
	src/sim/classic_game.c src/sim/classic_game.h \
	src/sim/edits.c src/sim/edits.h \
	src/sim/engine.c src/sim/engine.h \
	src/sim/flight.c src/sim/flight.h \
	src/sim/knock.c src/sim/knock.h \
	src/sim/motion.c src/sim/motion.h \
	src/sim/orders.c src/sim/orders.h \
	src/sim/referee.c src/sim/referee.h \
	src/sim/scripted.c src/sim/scripted.h \
	src/sim/scripted_kick.c src/sim/scripted_kick.h \
	src/sim/set_piece.c src/sim/set_piece.h \
	src/sim/shots.c src/sim/shots.h \
	src/sim/simulation.c src/sim/simulation.h \
	src/sim/snapshot.c src/sim/snapshot.h \
	src/sim/strike.c src/sim/strike.h \
	src/sim/tackle.c src/sim/tackle.h \
	src/sim/team_game.c src/sim/team_game.h \
	src/sim/thinking.c src/sim/thinking.h \
	src/sim/touch.c src/sim/touch.h \
	src/sim/world.c src/sim/world.h \
	src/study/diff.c src/study/diff.h \
	src/study/expectation.c src/study/expectation.h \
	src/study/futures.c src/study/futures.h \
	src/study/inquest.c src/study/inquest.h \
	src/study/rate.c src/study/rate.h \
	src/study/reenact.c src/study/reenact.h \
	src/study/review.c src/study/review.h \
	src/study/sweep.c src/study/sweep.h \
	src/study/trials.c src/study/trials.h \
	src/tactics/appraisal.c src/tactics/appraisal.h \
	src/tactics/assessment.c src/tactics/assessment.h \
	src/tactics/attempt.c src/tactics/attempt.h \
	src/tactics/best_spot.c src/tactics/best_spot.h \
	src/tactics/claim.c src/tactics/claim.h \
	src/tactics/cone.c src/tactics/cone.h \
	src/tactics/control.c src/tactics/control.h \
	src/tactics/duty.c src/tactics/duty.h \
	src/tactics/duty_attack.c \
	src/tactics/duty_near.c \
	src/tactics/duty_shape.c \
	src/tactics/exposure.c src/tactics/exposure.h \
	src/tactics/finishing.c src/tactics/finishing.h \
	src/tactics/footwork.c src/tactics/footwork.h \
	src/tactics/keeper.c src/tactics/keeper.h \
	src/tactics/lane.c src/tactics/lane.h \
	src/tactics/marking.c src/tactics/marking.h \
	src/tactics/offside.c src/tactics/offside.h \
	src/tactics/ploy.c src/tactics/ploy.h \
	src/tactics/punish.c src/tactics/punish.h \
	src/tactics/rating.c src/tactics/rating.h \
	src/tactics/repertoire.c src/tactics/repertoire.h \
	src/tactics/situation.c src/tactics/situation.h \
	src/tactics/stance.c src/tactics/stance.h \
	src/tactics/threat.c src/tactics/threat.h \
	src/tactics/threat_map.c src/tactics/threat_map.h \
	src/tactics/wall.c src/tactics/wall.h \
	src/tactics/wall_advice.c src/tactics/wall_advice.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/paint.c src/term/paint.h \
	src/term/rows.c src/term/rows.h \
	src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h \
	src/view/action.c src/view/action.h \
	src/view/action_table.c \
	src/view/cameras.c src/view/cameras.h \
	src/view/choices.c src/view/choices.h \
	src/view/coach_panes.c src/view/coach_panes.h \
	src/view/coach_picture.c src/view/coach_picture.h \
	src/view/coach_words.c src/view/coach_words.h \
	src/view/coaching.c src/view/coaching.h \
	src/view/drawn.c src/view/drawn.h \
	src/view/figure.c src/view/figure.h \
	src/view/freeze_frame.c src/view/freeze_frame.h \
	src/view/ghosts.c src/view/ghosts.h \
	src/view/inquest_words.c src/view/inquest_words.h \
	src/view/intent.c src/view/intent.h \
	src/view/layout.c src/view/layout.h \
	src/view/log_search.c src/view/log_search.h \
	src/view/moment.c src/view/moment.h \
	src/view/mouth.c src/view/mouth.h \
	src/view/notes.c src/view/notes.h \
	src/view/overlay.c src/view/overlay.h \
	src/view/pane.c src/view/pane.h \
	src/view/picture.c src/view/picture.h \
	src/view/playback.c src/view/playback.h \
	src/view/review_words.c src/view/review_words.h \
	src/view/scrubber.c src/view/scrubber.h \
	src/view/shot_story.c src/view/shot_story.h \
	src/view/tactical.c src/view/tactical.h \
	src/view/tint.c src/view/tint.h \
	src/view/trails.c src/view/trails.h \
	src/view/viewer.c src/view/viewer.h \
	src/view/why.c src/view/why.h \
	src/view/words.c src/view/words.h
