#include "worldgen/WorldSettings.h"

#include "core/Random.h"

namespace lapidary {

std::uint64_t seedFor(std::uint64_t worldSeed, Purpose purpose)
{
    return deriveSeed(worldSeed, static_cast<int>(purpose));
}

} // namespace lapidary
