#pragma once

#include "core/Coordinates.h"
#include "core/Field.h"
#include "sim/FeatureState.h"
#include "tiles/CellGrid.h"

namespace lapidary {

class AwakeArea;

/// Up to what time of the clock each column of a level has had its random ticks.
class TickedColumns final : public FeatureState {
public:
    static constexpr auto name = "randomTicks";

    struct AwakeColumn {
        int x = 0;
        int z = 0;
        /// As `World::clock` counts.
        std::int64_t until = 0;

        static constexpr auto fields()
        {
            return fieldList(Field{"x", &AwakeColumn::x}, Field{"z", &AwakeColumn::z},
                             Field{"until", &AwakeColumn::until});
        }
    };

    /// Makes `awake` the columns of an area. One that has never been awake has missed nothing.
    void follow(const AwakeArea& area, std::int64_t now);

    [[nodiscard]] std::unique_ptr<FeatureState> clone() const override;
    void assign(const FeatureState& other) override;
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::size_t heapBytes() const override;
    [[nodiscard]] std::vector<Group> groups(const Game& game) const override;
    [[nodiscard]] Value groupValue(const std::string& group, const Game& game) const override;
    void load(const Value& stored, const Game& game, NameResolver& names,
              std::vector<std::string>& notices) override;

    /// In the order of their positions.
    std::vector<AwakeColumn> awake;

private:
    void setAsleep(CellGrid::Writer& writer, TilePos column, std::uint32_t second);

    /// For each column that sleeps, one more than the whole seconds of its `until`.
    CellGrid m_asleep;
    std::size_t m_asleepCount = 0;
    std::uint64_t m_asleepHash = 0;
    /// The hash of the area that `awake` was made for. It is a cache.
    std::uint64_t m_area = 0;
};

} // namespace lapidary
