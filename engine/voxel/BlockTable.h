#pragma once

#include "voxel/BlockType.h"

#include <map>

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
        return opaque == other.opaque && sealedFaces == other.sealedFaces && light == other.light &&
               shades == other.shades;
    }
};

/// Every block of a game and every state of each. Immutable once filled, and then safe on any thread.
class BlockTable {
public:
    static constexpr std::size_t maxStates = 65536;

    /// Holds air.
    BlockTable();

    /// Throws Error if the states would exceed the limit.
    BlockId add(BlockType type);

    [[nodiscard]] std::size_t blockCount() const { return m_types.size(); }
    [[nodiscard]] std::size_t stateCount() const { return m_states.size(); }
    /// Whether any block has a Surface other than the plain one.
    [[nodiscard]] bool hasSurfaces() const { return m_hasSurfaces; }
    [[nodiscard]] std::optional<BlockId> find(std::string_view name) const;

    [[nodiscard]] const StateInfo& operator[](BlockState state) const
    {
        return m_states[static_cast<std::size_t>(state)];
    }
    [[nodiscard]] const BlockType& type(BlockId block) const
    {
        return m_types[static_cast<std::size_t>(block)];
    }
    [[nodiscard]] const BlockType& type(BlockState state) const { return type((*this)[state].block); }
    [[nodiscard]] BlockState defaultState(BlockId block) const
    {
        return m_firstStates[static_cast<std::size_t>(block)];
    }

    /// 0 for a property that the block lacks.
    [[nodiscard]] int value(BlockState state, Property property) const;
    /// Unchanged for a property that the block lacks.
    [[nodiscard]] BlockState with(BlockState state, Property property, int value) const;

    /// Such as `door[facing=east,open=true]`.
    [[nodiscard]] std::string describe(BlockState state) const;
    /// The reverse of `describe`, in any letter case. Properties that are left out have their defaults.
    /// Throws Error.
    [[nodiscard]] BlockState parse(std::string_view text) const;

private:
    /// The distance between states that differ by one in the property, or 0.
    [[nodiscard]] int strideOf(BlockState state, Property property) const;
    [[nodiscard]] std::vector<ShapeBox> boxesOf(BlockState state) const;
    void paint(BlockState state, StateInfo& info) const;
    void derive(BlockState state);

    std::vector<BlockType> m_types;
    std::vector<BlockState> m_firstStates;
    std::vector<StateInfo> m_states;
    std::map<std::string, BlockId, std::less<>> m_byName;
    bool m_hasSurfaces = false;
};

} // namespace lapidary
