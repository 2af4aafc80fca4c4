#pragma once

// For the engine's tests.

#include "Engine.h"

#include <gmock/gmock.h>
