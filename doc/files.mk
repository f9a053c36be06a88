manual_pages = \
	doc/architecture.md \
	doc/keys.md \
	doc/model.md \
	doc/real-matches.md
