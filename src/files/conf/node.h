/* A settings file as a tree, with the place that each value came from. */
#ifndef TOUCHLINE_FILES_CONF_NODE_H
#define TOUCHLINE_FILES_CONF_NODE_H

#include <stdbool.h>

#include "base/memory.h"

typedef enum { NODE_GROUP, NODE_LIST, NODE_NUMBER, NODE_TEXT, NODE_FLAG } NodeKind;

/* The strings must outlive the tree. */
typedef struct {
    const char *file; /* or the whole PATH=VALUE, for an override */
    int line;         /* 0 if there is none */
    int override;     /* 0 for a file's own value; later overrides have higher numbers */
} Origin;

typedef struct Node Node;
typedef LIST_OF(Node *) Nodes;

struct Node {
    NodeKind kind;
    char *name; /* NULL for the root and for a list's items */
    Origin origin;
    Node *parent;
    double number;
    bool flag;
    char *text;
    Nodes items;   /* a list's */
    Nodes members; /* a group's; an override such as `ball.at.x` also gives them to other kinds */
};

enum { NODE_PATH_SIZE = 160 };

Node *node_new(NodeKind kind);
Node *node_number(double number);
Node *node_text(const char *text);
Node *node_copy(const Node *node);
void node_free(Node *node);

/* Each takes `child` over and returns it. A member replaces any other of its name. */
Node *node_set(Node *parent, const char *name, Node *child);
Node *node_append(Node *list, Node *child);

/* NULL if there is no such member, or if `node` is NULL. */
Node *node_member(const Node *node, const char *name);

/* That member, or else `node` itself: the nearest thing to blame. */
const Node *node_member_or_self(const Node *node, const char *name);

/* Gives a whole tree one origin. */
void node_stamp(Node *node, Origin origin);

/* As an override would name it: "players[2].at". */
void node_path(const Node *node, char path[NODE_PATH_SIZE]);

#endif
