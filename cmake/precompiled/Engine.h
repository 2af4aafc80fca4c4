#pragma once

// For the layers from content/ up: the declarations that most of their files need.

#include "Standard.h"
#include "content/Game.h"
#include "content/Reflect.h"
#include "core/Error.h"
#include "core/Files.h"
#include "core/Text.h"
#include "sim/Simulation.h"
