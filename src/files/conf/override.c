#include "files/conf/override.h"

#include <string.h>

#include "files/conf/document.h"

#define PATH_SEPARATORS ".[] "

/* Whatever does not parse as one value is text, such as elite or 4-3-3. */
static Node *parse_value(const char *value, Origin origin)
{
    char text[OVERRIDE_SIZE + sizeof "value = ;"];
    Error ignored;
    text_format(text, sizeof text, "value = %s;", value);
    Node *root = document_parse("", text, strlen(text), &ignored);
    Node *node = root && root->members.count == 1 ? node_copy(root->members.items[0]) : node_text(value);
    node_free(root);
    node_stamp(node, origin);
    return node;
}

static bool is_index(const char *step)
{
    return !step[strspn(step, "0123456789")];
}

static Node **item_slot(const Node *list, const char *step, Origin origin, Error *error)
{
    long index = strtol(step, NULL, 10);
    if (index < list->items.count)
        return &list->items.items[index];
    char path[NODE_PATH_SIZE];
    node_path(list, path);
    error_set(error, "--set %s: there is no %s[%s]; it has %d items, numbered from 0", origin.file, path,
              step, list->items.count);
    return NULL;
}

/* The child that `step` names, made if it is a missing member. */
static Node *descend(Node *node, const char *step, Origin origin, Error *error)
{
    if (is_index(step)) {
        Node **slot = item_slot(node, step, origin, error);
        return slot ? *slot : NULL;
    }
    Node *member = node_member(node, step);
    if (!member) {
        member = node_set(node, step, node_new(NODE_GROUP));
        member->origin = origin;
    }
    return member;
}

static bool assign(Node *node, const char *step, const char *value, Origin origin, Error *error)
{
    if (!is_index(step)) {
        node_set(node, step, parse_value(value, origin));
        return true;
    }
    Node **slot = item_slot(node, step, origin, error);
    if (!slot)
        return false;
    node_free(*slot);
    *slot = parse_value(value, origin);
    (*slot)->parent = node;
    return true;
}

static bool apply(Node *root, Origin origin, Error *error)
{
    char path[OVERRIDE_SIZE];
    size_t length = strcspn(origin.file, "=");
    text_format(path, sizeof path, "%.*s", (int)length, origin.file);
    char *rest = NULL;
    const char *step = strtok_r(path, PATH_SEPARATORS, &rest);
    if (!step || !origin.file[length])
        return error_set(error, "--set %s: write PATH=VALUE, as in keeper.tier=elite", origin.file);
    Node *node = root;
    for (const char *next; (next = strtok_r(NULL, PATH_SEPARATORS, &rest)); step = next) {
        node = descend(node, step, origin, error);
        if (!node)
            return false;
    }
    const char *value = origin.file + length + 1;
    return assign(node, step, value + strspn(value, " "), origin, error);
}

bool overrides_apply(const Overrides *overrides, Node *root, Error *error)
{
    for (int i = 0; i < overrides->count; i++)
        if (!apply(root, (Origin){.file = overrides->settings[i], .override = i + 1}, error))
            return false;
    return true;
}
