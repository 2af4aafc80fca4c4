#pragma once

#include "voxel/BlockType.h"
#include "voxel/CollisionBlocks.h"

#include <map>

namespace lapidary {

/// Every block of a game and every state of each. Immutable once filled, and then safe on any thread.
class BlockTable {
public:
    static constexpr std::size_t maxStates = 65536;

    /// Holds air.
    BlockTable();

    /// Throws Error if the states would exceed the limit.
    BlockId add(BlockType type);
    /// Adds one of the CollisionBlocks, which copies of the table share, unless it is there. Safe on any
    /// thread. Throws Error past the limit.
    [[nodiscard]] BlockState addCollision(BlockType type) const;

    /// These two leave out the collision blocks.
    [[nodiscard]] std::size_t blockCount() const { return m_types.size(); }
    [[nodiscard]] std::size_t stateCount() const { return m_states.size(); }
    /// What stands for a state in a hash.
    [[nodiscard]] std::uint64_t hashOf(BlockState state) const
    {
        const auto id = static_cast<std::size_t>(state);
        return id < m_states.size() ? id : (*m_collision)[id].nameHash;
    }
    /// Whether any block has a Surface other than the plain one.
    [[nodiscard]] bool hasSurfaces() const { return m_hasSurfaces || m_collision->hasSurfaces(); }
    /// Whether any block gives a coloured light.
    [[nodiscard]] bool hasColouredLight() const { return m_hasColouredLight; }
    [[nodiscard]] std::optional<BlockId> find(std::string_view name) const;

    [[nodiscard]] const StateInfo& operator[](BlockState state) const
    {
        const auto id = static_cast<std::size_t>(state);
        if (id >= m_stateCount) [[unlikely]]
            return (*m_collision)[id].info;
        return m_states[id];
    }
    [[nodiscard]] const BlockType& type(BlockId block) const
    {
        const auto id = static_cast<std::size_t>(block);
        return id < m_types.size() ? m_types[id] : (*m_collision)[id].type;
    }
    [[nodiscard]] const BlockType& type(BlockState state) const { return type((*this)[state].block); }
    [[nodiscard]] BlockState defaultState(BlockId block) const
    {
        const auto id = static_cast<std::size_t>(block);
        return id < m_firstStates.size() ? m_firstStates[id] : static_cast<BlockState>(id);
    }

    /// 0 for a property that the block lacks.
    [[nodiscard]] int value(BlockState state, Property property) const;
    /// Unchanged for a property that the block lacks.
    [[nodiscard]] BlockState with(BlockState state, Property property, int value) const;

    /// The state with each of its sides where `moved` takes that side's place in `sideFaces`.
    [[nodiscard]] BlockState withSides(BlockState state, const std::array<int, 4>& moved) const;
    /// After a quarter turn clockwise, as seen from above.
    [[nodiscard]] BlockState turned(BlockState state) const;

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
    bool m_hasColouredLight = false;
    /// The size of `m_states`, which the hottest loops compare with.
    std::size_t m_stateCount = 0;
    std::shared_ptr<CollisionBlocks> m_collision = std::make_shared<CollisionBlocks>();
};

} // namespace lapidary
