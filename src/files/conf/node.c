#include "files/conf/node.h"

#include <string.h>

#include "base/text.h"

static char *duplicate(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(NEW_ARRAY(char, size), text, size);
}

static void nodes_append(Nodes *nodes, Node *node)
{
    nodes->items = memory_reserve(nodes->items, &nodes->capacity, nodes->count + 1, sizeof(Node *));
    nodes->items[nodes->count++] = node;
}

Node *node_new(NodeKind kind)
{
    Node *node = NEW(Node);
    node->kind = kind;
    return node;
}

Node *node_number(double number)
{
    Node *node = node_new(NODE_NUMBER);
    node->number = number;
    return node;
}

Node *node_text(const char *text)
{
    Node *node = node_new(NODE_TEXT);
    node->text = duplicate(text);
    return node;
}

Node *node_copy(const Node *node)
{
    Node *copy = node->text ? node_text(node->text) : node_number(node->number);
    copy->kind = node->kind;
    copy->origin = node->origin;
    copy->flag = node->flag;
    for (int i = 0; i < node->items.count; i++)
        node_append(copy, node_copy(node->items.items[i]));
    for (int i = 0; i < node->members.count; i++)
        node_set(copy, node->members.items[i]->name, node_copy(node->members.items[i]));
    return copy;
}

void node_free(Node *node)
{
    if (!node)
        return;
    for (int i = 0; i < node->items.count; i++)
        node_free(node->items.items[i]);
    for (int i = 0; i < node->members.count; i++)
        node_free(node->members.items[i]);
    free(node->items.items);
    free(node->members.items);
    free(node->name);
    free(node->text);
    free(node);
}

static Node **member_slot(const Node *node, const char *name)
{
    for (int i = 0; node && i < node->members.count; i++)
        if (strcmp(node->members.items[i]->name, name) == 0)
            return &node->members.items[i];
    return NULL;
}

Node *node_set(Node *parent, const char *name, Node *child)
{
    child->name = duplicate(name);
    child->parent = parent;
    Node **slot = member_slot(parent, name);
    if (slot) {
        node_free(*slot);
        *slot = child;
    } else {
        nodes_append(&parent->members, child);
    }
    return child;
}

Node *node_append(Node *list, Node *child)
{
    child->parent = list;
    nodes_append(&list->items, child);
    return child;
}

Node *node_member(const Node *node, const char *name)
{
    Node **slot = member_slot(node, name);
    return slot ? *slot : NULL;
}

const Node *node_member_or_self(const Node *node, const char *name)
{
    const Node *member = node_member(node, name);
    return member ? member : node;
}

void node_stamp(Node *node, Origin origin)
{
    node->origin = origin;
    for (int i = 0; i < node->items.count; i++)
        node_stamp(node->items.items[i], origin);
    for (int i = 0; i < node->members.count; i++)
        node_stamp(node->members.items[i], origin);
}

void node_path(const Node *node, char path[NODE_PATH_SIZE])
{
    path[0] = '\0';
    if (!node->parent)
        return;
    node_path(node->parent, path);
    if (node->name) {
        text_append(path, NODE_PATH_SIZE, "%s%s", path[0] ? "." : "", node->name);
        return;
    }
    int index = 0;
    while (node->parent->items.items[index] != node)
        index++;
    text_append(path, NODE_PATH_SIZE, "[%d]", index);
}
