#include "gameplay/bullets/Bullets.h"

#include "content/Patterns.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/combat/Health.h"

namespace lapidary {

namespace {

template <typename AnyFlock, typename Visit>
void forEachArray(AnyFlock& flock, Visit&& visit)
{
    forEachField<Flock>([&](const auto& field) { visit(flock.*field.member); });
}

} // namespace

void Flock::add(const Vec3& position, const Flat& direction, double initialSpeed, const Charge& charge)
{
    x.push_back(position.x);
    y.push_back(position.y);
    z.push_back(position.z);
    east.push_back(direction.x);
    south.push_back(direction.y);
    speed.push_back(initialSpeed);
    charges.push_back(charge);
}

void Flock::remove(std::size_t index)
{
    forEachArray(*this, [index](auto& array) {
        array[index] = array.back();
        array.pop_back();
    });
}

void Flock::clear()
{
    forEachArray(*this, [](auto& array) { array.clear(); });
}

bool Flock::isSound() const
{
    const auto within = [this](const std::vector<double>& array, double limit) {
        return array.size() == size() &&
               std::ranges::all_of(array, [limit](double value) { return std::abs(value) <= limit; });
    };
    const auto fits = [](const Charge& charge) {
        return charge.team >= 0 && charge.team < teams &&
               std::min({charge.damage, charge.pierce, charge.age}) >= 0 &&
               std::max({charge.damage, charge.pierce, charge.age}) <= 2 * mostPoints;
    };
    constexpr double farthest = coordinateLimit + 1024.0;
    return within(x, farthest) && within(y, 2 * flightCeiling) && within(z, farthest) && within(east, 1.01) &&
           within(south, 1.01) && within(speed, Pattern::topSpeed) && std::ranges::all_of(charges, fits);
}

std::size_t Bullets::count() const
{
    std::size_t sum = 0;
    for (const Flock& flock : flocks)
        sum += flock.size();
    return sum;
}

void Bullets::hashInto(Hasher& hasher) const
{
    static_assert(std::has_unique_object_representations_v<Charge>);
    for (std::size_t index = 0; index < flocks.size(); ++index) {
        if (flocks[index].size() == 0)
            continue;
        hasher.add(index);
        forEachArray(flocks[index],
                     [&](const auto& array) { hasher.addBytes(std::as_bytes(std::span(array))); });
    }
}

} // namespace lapidary
