/* The arguments and return values of each procedure. Scripts depend on their names. */
#pragma once

#include "gimp/request.h"

void fw_arguments_add_shockwave (GimpProcedure *procedure);
void fw_arguments_add_animation (GimpProcedure *procedure);
void fw_arguments_add_snow (GimpProcedure *procedure);
