manual_pages = \
	doc/architecture.md \
	doc/building.md \
	doc/coach-command.md \
	doc/keys.md \
	doc/model.md \
	doc/real-matches.md
