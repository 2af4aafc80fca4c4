#include "worldgen/GroundShape.h"

#include "worldgen/DensityField.h"
#include "worldgen/Heightfield.h"

namespace lapidary {

std::unique_ptr<GroundShape> GroundShape::of(const Landscape& landscape, ColumnPos pos)
{
    if (landscape.hasDensity())
        return std::make_unique<DensityField>(landscape, pos);
    return std::make_unique<Heightfield>(landscape, pos);
}

} // namespace lapidary
