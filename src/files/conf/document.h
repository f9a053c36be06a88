/* The one way from a settings file to a tree, and back. Nothing else calls libconfig. */
#ifndef TOUCHLINE_FILES_CONF_DOCUMENT_H
#define TOUCHLINE_FILES_CONF_DOCUMENT_H

#include "base/error.h"
#include "files/conf/node.h"

enum { MAX_DOCUMENT_BYTES = 256 * 1024 };

/* A group, or NULL with the file, the line and the remedy. `path` must outlive the tree. */
Node *document_load(const char *path, Error *error);

/* The same for text in memory; `name` stands for the file in messages. */
Node *document_parse(const char *name, const char *text, size_t length, Error *error);

/* Text that parses back to the same tree. The caller frees it. */
char *document_print(const Node *root);

#endif
