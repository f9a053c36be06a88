manual_pages = \
	doc/architecture.md
