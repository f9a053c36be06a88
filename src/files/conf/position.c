#include "files/conf/position.h"

/* Rounding between the two forms must not put a point on the line outside it. */
#define EDGE_TOLERANCE 1e-9

enum { AXES = 2 };

/* x and y, then the coach's pair. */
static const char *const axis_names[] = {"x", "y", "out", "across"};

/* Both forms, so that the one that was typed stays exact. */
typedef struct {
    Vec2 at;
    GoalPoint point;
} Place;

static bool read_axis(SettingsContext *context, const Node *node, double *value)
{
    if (!node)
        return true;
    if (node->kind != NODE_NUMBER || node->members.count > 0)
        return settings_refuse(context, node, "must be a number, with no quotes or unit");
    *value = node->number + 0.0;
    return true;
}

/* Reads a list, and then the members that name an axis, of which there are `axis_count`. */
static bool read_xy(SettingsContext *context, const Setting *setting, const Node *node, int axis_count,
                    Vec2 *at)
{
    bool listed = node->kind == NODE_LIST && node->items.count == AXES;
    if (!listed && (node->kind == NODE_LIST || node->members.count == 0))
        return settings_refuse_value(context, setting, node);
    return settings_check_names(context, node, (Names){axis_names, axis_count}) &&
           read_axis(context, listed ? node->items.items[0] : NULL, &at->x) &&
           read_axis(context, listed ? node->items.items[1] : NULL, &at->y) &&
           read_axis(context, node_member(node, "x"), &at->x) &&
           read_axis(context, node_member(node, "y"), &at->y);
}

/* The highest override among two members, or -1 if neither is given. */
static int precedence(const Node *a, const Node *b)
{
    return int_max(a ? a->origin.override : -1, b ? b->origin.override : -1);
}

/* An override may change one axis of a position that the file gave in the other form. */
static bool read_forms(SettingsContext *context, const Setting *setting, const Node *node, Place *place)
{
    const Node *x = node_member(node, "x");
    const Node *y = node_member(node, "y");
    const Node *out = node_member(node, "out");
    const Node *across = node_member(node, "across");
    int cartesian = precedence(x, y);
    int coach = precedence(out, across);
    if (!read_xy(context, setting, node, COUNT_OF(axis_names), &place->at))
        return false;
    if (coach >= 0 && coach == cartesian)
        return settings_refuse(context, node, "mixes x and y with out and across; use one pair");
    if (node->kind == NODE_LIST || coach < 0 || (cartesian >= 0 && cartesian < coach))
        place->point = pitch_goal_point(context->pitch, context->end, place->at);
    if (!read_axis(context, out, &place->point.out) || !read_axis(context, across, &place->point.across))
        return false;
    if (coach >= 0)
        place->at = pitch_place(context->pitch, context->end, place->point);
    if (coach >= 0 && cartesian > coach) {
        place->at = vec2(x ? x->number : place->at.x, y ? y->number : place->at.y);
        place->point = pitch_goal_point(context->pitch, context->end, place->at);
    }
    return true;
}

static Place read_place(SettingsContext *context, const Setting *setting, const Node *node)
{
    const Pitch *pitch = context->pitch;
    Place place = {0};
    if (!pitch || !read_forms(context, setting, node, &place))
        return place;
    bool off = vec2_distance(pitch_clamp(pitch, place.at, -setting->high), place.at) > EDGE_TOLERANCE;
    if (off && place.point.out < 0 && node_member(node, "out"))
        settings_refuse(context, node, "is off the pitch, behind the goal line; `out` cannot be negative");
    else if (off)
        settings_refuse(context, node,
                        "is off the pitch, at (%g, %g); keep x within %g and y within %g of 0%s",
                        place.at.x + 0.0, place.at.y + 0.0, pitch->length / 2, pitch->width / 2,
                        pitch->corner_radius > 0 ? ", inside the round corners" : "");
    return (Place){{place.at.x + 0.0, place.at.y + 0.0}, {place.point.out + 0.0, place.point.across + 0.0}};
}

static void read_point(SettingsContext *context, const Setting *setting, Node *node, void *field)
{
    *(Vec2 *)field = read_place(context, setting, node).at;
}

static void read_goal_point(SettingsContext *context, const Setting *setting, Node *node, void *field)
{
    *(GoalPoint *)field = read_place(context, setting, node).point;
}

static void read_vector(SettingsContext *context, const Setting *setting, Node *node, void *field)
{
    Vec2 *vector = field;
    if (read_xy(context, setting, node, AXES, vector) && vec2_length(*vector) > setting->high)
        settings_refuse(context, node, "is %g %s; keep it to %g", vec2_length(*vector), setting->unit,
                        setting->high);
}

static Node *write_xy(SettingsContext *context, const Setting *setting, const void *field)
{
    (void)context, (void)setting;
    const Vec2 *at = field;
    Node *node = node_new(NODE_LIST);
    node_append(node, node_number(at->x));
    node_append(node, node_number(at->y));
    return node;
}

static Node *write_goal_point(SettingsContext *context, const Setting *setting, const void *field)
{
    (void)context, (void)setting;
    const GoalPoint *point = field;
    Node *node = node_new(NODE_GROUP);
    node_set(node, "out", node_number(point->out));
    node_set(node, "across", node_number(point->across));
    return node;
}

static void describe_place(const Setting *setting, char *to, size_t size)
{
    (void)setting;
    text_format(to, size, "a position, as (x, y) or { out = ...; across = ...; }");
}

static void describe_vector(const Setting *setting, char *to, size_t size)
{
    text_format(to, size, "(x, y), up to %g %s", setting->high, setting->unit);
}

const SettingType setting_point = {NULL, read_point, write_xy, describe_place};
const SettingType setting_goal_point = {NULL, read_goal_point, write_goal_point, describe_place};
const SettingType setting_vector = {NULL, read_vector, write_xy, describe_vector};
