manual_pages = \
	doc/architecture.md \
	doc/coach-command.md \
	doc/keys.md \
	doc/model.md \
	doc/real-matches.md
