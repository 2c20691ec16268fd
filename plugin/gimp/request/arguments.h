/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The arguments and return values of each procedure. Scripts depend on their names. */
#pragma once

#include "gimp/request/request.h"

/* An argument for each of @params that is not internal. Add the effect's table last, so that a row
 * appended to it moves no argument of a script that passes them by position. */
void fw_arguments_add (GimpProcedure *procedure, const FwParam *params, int count);
void fw_arguments_add_output (GimpProcedure *procedure);
/* "map", "preset", "preset-except" and the return values. */
void fw_arguments_add_shared (GimpProcedure *procedure, const FwEffect *effect);

/* Whether the caller gave the argument for @param. GIMP passes the default for one that is left
 * out, so a switch, choice, integer or text that is given as its default counts as left out. */
gboolean fw_argument_is_given (GimpProcedureConfig *config, const FwParam *param);

/* @number without the mark that a default carries for fw_argument_is_given(). */
double fw_argument_tidy (double number);

/* Gives the numbers and the color that were left out their proper defaults. */
void fw_arguments_fill_in (GimpProcedureConfig *config, const FwEffect *effect);

/* Numbers are compared as floats, which is all that an XCF keeps of them. */
gboolean fw_property_equal (GObject *a, GObject *b, GParamSpec *spec);
