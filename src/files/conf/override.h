/* Changing a tree by PATH=VALUE, before it is read, so that an override is checked like any setting. */
#ifndef TOUCHLINE_FILES_CONF_OVERRIDE_H
#define TOUCHLINE_FILES_CONF_OVERRIDE_H

#include "files/conf/node.h"
#include "match/source.h"

/*
 * A path is names and list indices from 0: `players[2].at.x` or `players.2.at.x`. A value is written as in
 * a file, but text needs no quotes. `overrides` must outlive the tree.
 */
bool overrides_apply(const Overrides *overrides, Node *root, Error *error);

#endif
