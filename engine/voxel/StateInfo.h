#pragma once

#include "voxel/BlockType.h"
#include "voxel/LightLevels.h"

namespace lapidary {

/// What follows from a block's state. Light, meshing, aiming and collision all read this one description.
struct StateInfo {
    BlockId block = BlockId::Air;
    Form form = Form::None;
    Look look = Look::Translucent;
    /// An opaque cube: light never enters it.
    bool opaque = false;
    /// The faces that an opaque block covers completely. They stop light and hide the faces against them.
    std::uint8_t sealedFaces = 0;
    /// The faces that a solid block covers completely. Other blocks can stand or hang on them.
    std::uint8_t sturdyFaces = 0;
    std::uint8_t light = 0;
    /// That light by channel. The brightest has its level.
    ChannelLevels emits{};
    bool shades = false;
    bool solid = false;
    /// These two repeat its type's Surface.
    bool oneWay = false;
    bool climbable = false;
    /// The faces whose texture lies on its side.
    std::uint8_t turnedFaces = 0;
    /// By Face.
    std::array<std::uint16_t, 6> textures{};
    /// A liquid has one box, as high as its surface.
    std::vector<ShapeBox> boxes;

    [[nodiscard]] bool lightsLike(const StateInfo& other) const
    {
        return opaque == other.opaque && sealedFaces == other.sealedFaces && emits == other.emits &&
               shades == other.shades;
    }
};

} // namespace lapidary
