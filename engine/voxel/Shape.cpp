#include "voxel/Shape.h"

#include "voxel/LayerMask.h"

namespace lapidary {

ShapeBox ShapeBox::turned() const
{
    return {{unitsPerBlock - to[2], from[1], from[0]},
            {unitsPerBlock - from[2], to[1], to[0]},
            {-shift[2], shift[1], shift[0]}};
}

ShapeBox ShapeBox::upsideDown() const
{
    return {{from[0], unitsPerBlock - to[1], from[2]},
            {to[0], unitsPerBlock - from[1], to[2]},
            {shift[0], -shift[1], shift[2]}};
}

std::uint8_t coveredFaces(std::span<const ShapeBox> boxes)
{
    std::uint8_t faces = 0;
    for (const Face face : allFaces) {
        LayerMask covered;
        for (const ShapeBox& box : boxes) {
            if (!box.touches(face))
                continue;
            for (int v = box.from[vAxisOf(face)]; v < box.to[vAxisOf(face)]; ++v) {
                for (int u = box.from[uAxisOf(face)]; u < box.to[uAxisOf(face)]; ++u)
                    covered.set(v * unitsPerBlock + u);
            }
        }
        if (covered == LayerMask::filled(true))
            faces |= bitOf(face);
    }
    return faces;
}

} // namespace lapidary
