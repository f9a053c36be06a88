manual_pages =
