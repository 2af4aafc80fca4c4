#pragma once

#include "gameplay/bullets/Bullets.h"
#include "sim/Snapshot.h"

namespace lapidary {

/// A world's bullets, in a group for each pattern. Its flashes are rewound with them, but neither hashed nor
/// saved.
class BulletState final : public FeatureState {
public:
    static constexpr auto name = "bullets";

    explicit BulletState(const Game& game) : bullets{std::vector<BulletBatch>(game.patterns.size())} {}

    [[nodiscard]] std::unique_ptr<FeatureState> clone() const override;
    void assign(const FeatureState& other) override;
    [[nodiscard]] std::uint64_t hash() const override;
    [[nodiscard]] std::size_t heapBytes() const override;

    [[nodiscard]] std::vector<Group> groups(const Game& game) const override;
    [[nodiscard]] Value groupValue(const std::string& pattern, const Game& game) const override;
    void load(const Value& stored, const Game& game, NameResolver& names,
              std::vector<std::string>& notices) override;

    Bullets bullets;
    std::vector<Flash> flashes;
};

[[nodiscard]] inline Bullets& bulletsOf(const World& world)
{
    return world.state<BulletState>().bullets;
}

[[nodiscard]] inline std::vector<Flash>& flashesOf(const World& world)
{
    return world.state<BulletState>().flashes;
}

/// Adds a copy of the world's bullets and flashes to a snapshot.
void publishBullets(const World& world, Snapshot& snapshot);
/// Null if the snapshot has none.
[[nodiscard]] const Bullets* bulletsIn(const Snapshot& snapshot);
[[nodiscard]] std::span<const Flash> flashesIn(const Snapshot& snapshot);

} // namespace lapidary
