#include "gameplay/bullets/Bullets.h"

#include "content/Patterns.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/combat/Health.h"

namespace lapidary {

namespace {

template <typename AnyBatch, typename Visit>
void forEachArray(AnyBatch& batch, Visit&& visit)
{
    forEachField<BulletBatch>([&](const auto& field) { visit(batch.*field.member); });
}

} // namespace

void BulletBatch::add(const Vec3& position, const Vec2& direction, double initialSpeed,
                      const BulletPayload& payload)
{
    x.push_back(position.x);
    y.push_back(position.y);
    z.push_back(position.z);
    east.push_back(direction.x);
    south.push_back(direction.y);
    speed.push_back(initialSpeed);
    payloads.push_back(payload);
}

void BulletBatch::remove(std::size_t index)
{
    forEachArray(*this, [index](auto& array) {
        array[index] = array.back();
        array.pop_back();
    });
}

void BulletBatch::clear()
{
    forEachArray(*this, [](auto& array) { array.clear(); });
}

bool BulletBatch::isValid() const
{
    const auto within = [this](const std::vector<double>& array, double limit) {
        return array.size() == size() &&
               std::ranges::all_of(array, [limit](double value) { return std::abs(value) <= limit; });
    };
    const auto fits = [](const BulletPayload& payload) {
        return payload.team >= 0 && payload.team < teams &&
               std::min({payload.damage, payload.pierce, payload.age}) >= 0 &&
               std::max({payload.damage, payload.pierce, payload.age}) <= 2 * maxPoints;
    };
    constexpr double farthest = coordinateLimit + 1024.0;
    return within(x, farthest) && within(y, 2 * flightCeiling) && within(z, farthest) && within(east, 1.01) &&
           within(south, 1.01) && within(speed, Pattern::topSpeed) && std::ranges::all_of(payloads, fits);
}

std::size_t Bullets::count() const
{
    std::size_t sum = 0;
    for (const BulletBatch& batch : batches)
        sum += batch.size();
    return sum;
}

void Bullets::hashInto(Hasher& hasher) const
{
    static_assert(std::has_unique_object_representations_v<BulletPayload>);
    for (std::size_t index = 0; index < batches.size(); ++index) {
        if (batches[index].size() == 0)
            continue;
        hasher.add(index);
        forEachArray(batches[index],
                     [&](const auto& array) { hasher.addBytes(std::as_bytes(std::span(array))); });
    }
}

} // namespace lapidary
