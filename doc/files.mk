manual_pages = \
	doc/architecture.md \
	doc/keys.md \
	doc/real-matches.md
