#include "gameplay/bullets/BulletState.h"

#include "content/Reflect.h"
#include "core/Error.h"
#include "core/HeapSize.h"
#include "core/Recycler.h"
#include "core/Text.h"

namespace lapidary {

std::unique_ptr<FeatureState> BulletState::clone() const
{
    return std::make_unique<BulletState>(*this);
}

void BulletState::assign(const FeatureState& other)
{
    *this = static_cast<const BulletState&>(other);
}

std::uint64_t BulletState::hash() const
{
    return Hasher::of(bullets);
}

std::size_t BulletState::heapBytes() const
{
    return heapOf(bullets.batches) + heapOf(flashes);
}

std::vector<FeatureState::Group> BulletState::groups(const Game& game) const
{
    std::vector<Group> all;
    for (std::size_t index = 0; index < bullets.batches.size(); ++index)
        all.push_back({game.patterns[index].name, bullets.batches[index].size()});
    return all;
}

Value BulletState::groupValue(const std::string& pattern, const Game& game) const
{
    const auto index = game.patterns.indexOf(pattern);
    return index ? toValue(bullets.batches[*index], game) : Value();
}

void BulletState::load(const Value& stored, const Game& game, NameResolver& names,
                       std::vector<std::string>& notices)
{
    for (const auto& [pattern, arrays] : stored.record()) {
        const auto index = game.patterns.indexOf(pattern);
        if (!index) {
            notices.push_back("the game no longer has the pattern " + inQuotes(pattern) +
                              ", whose bullets are gone");
            continue;
        }
        fromValue(arrays, bullets.batches[*index], names);
        if (!bullets.batches[*index].isValid())
            throw Error("a bullet is out of range");
    }
    if (bullets.count() > maxBullets)
        throw Error("the number of bullets is out of range");
}

void publishBullets(const World& world, Snapshot& snapshot)
{
    const auto& state = world.state<BulletState>();
    if (state.bullets.count() > 0)
        snapshot.views.set(world.cache<Recycler<Bullets>>().copyOf(state.bullets));
    if (!state.flashes.empty())
        snapshot.views.set(world.cache<Recycler<std::vector<Flash>>>().copyOf(state.flashes));
}

const Bullets* bulletsIn(const Snapshot& snapshot)
{
    return snapshot.views.find<const Bullets>();
}

std::span<const Flash> flashesIn(const Snapshot& snapshot)
{
    const auto* flashes = snapshot.views.find<const std::vector<Flash>>();
    return flashes ? *flashes : std::span<const Flash>();
}

} // namespace lapidary
