#include "worldgen/Caves.h"

#include "core/Maths.h"
#include "core/Random.h"

namespace lapidary {
namespace {

constexpr int systemSize = 64;
constexpr float stepLength = 1.5F;
constexpr float maxCaveRadius = 10;
constexpr int systemReach = (maxWormLength + static_cast<int>(maxCaveRadius)) / systemSize + 1;

float snapped(float value)
{
    return std::floor(value * 64) / 64;
}

struct Worm {
    CaveSphere at;
    float yaw = 0;
    float pitch = 0;
    /// The height that it drifts towards.
    float depth = 0;
    int steps = 0;
    float branches = 0;
};

/// A stretch of tunnel and the rectangle that it stays in.
struct Stretch {
    std::vector<CaveSphere> spheres;
    float west = 1e9F;
    float east = -1e9F;
    float north = 1e9F;
    float south = -1e9F;

    void add(const CaveSphere& hollow)
    {
        spheres.push_back(hollow);
        cover(hollow);
    }
    void cover(const CaveSphere& hollow)
    {
        west = std::min(west, hollow.x - hollow.radius);
        east = std::max(east, hollow.x + hollow.radius);
        north = std::min(north, hollow.z - hollow.radius);
        south = std::max(south, hollow.z + hollow.radius);
    }
    [[nodiscard]] bool overlaps(float x, float z, float size) const
    {
        return east >= x && west <= x + size && south >= z && north <= z + size;
    }
};

/// Lays the spheres of one worm, and adds its branches to `pending`.
void crawl(Worm worm, Random& random, std::vector<Stretch>& stretches, std::vector<Worm>& pending)
{
    constexpr std::size_t hollowsPerStretch = 16;
    std::vector<int> along(worm.steps);
    for (int step = 0; step < worm.steps; ++step)
        along[step] = step;
    const auto steer = [&](float wavelength) {
        std::vector<float> values(along.size());
        Noise{random.next(), wavelength, 2}.sample(along, std::vector<int>(along.size()), values);
        return values;
    };
    const std::vector turn = steer(22);
    const std::vector climb = steer(16);
    const std::vector swell = steer(14);

    for (int step = 0; step < worm.steps; ++step) {
        const float taper = std::min(1.0F, 0.55F + 0.1F * static_cast<float>(worm.steps - step));
        const float chamber = std::max(0.0F, swell[step] - 0.55F);
        const float radius = worm.at.radius * taper * (1 + 0.35F * swell[step] + 2 * chamber);
        if (step % hollowsPerStretch == 0)
            stretches.emplace_back();
        stretches.back().add({snapped(worm.at.x), snapped(worm.at.y), snapped(worm.at.z),
                              snapped(std::clamp(radius, 1.4F, maxCaveRadius))});

        worm.yaw += 16 * turn[step];
        const float wanted = std::clamp(45 * climb[step] + 1.6F * (worm.depth - worm.at.y), -38.0F, 32.0F);
        worm.pitch = blend(worm.pitch, wanted, 0.3F);
        const Vec3 heading = lookDirection(worm.yaw, worm.pitch);
        worm.at.x += stepLength * static_cast<float>(heading.x);
        worm.at.y += stepLength * static_cast<float>(heading.y);
        worm.at.z += stepLength * static_cast<float>(heading.z);

        const int left = worm.steps - step - 1;
        if (step > 10 && left > 12 && random.chance(worm.branches / static_cast<float>(worm.steps - 23))) {
            Worm branch = worm;
            branch.yaw += random.chance(0.5F) ? 75 : -75;
            branch.depth = std::max(6.0F, worm.depth + random.range(-22, 10));
            branch.at.radius *= 0.85F;
            branch.steps = random.between(left / 2, left);
            branch.branches /= 4;
            pending.push_back(branch);
        }
    }
}

} // namespace

struct Caves::System {
    int x = 0;
    int z = 0;
    Stretch bounds;
    std::vector<Stretch> stretches;
};

std::shared_ptr<const Caves::System> Caves::system(int x, int z) const
{
    auto& slot = m_cache[(z & (cacheWidth - 1)) * cacheWidth + (x & (cacheWidth - 1))];
    if (const std::scoped_lock lock(m_mutex); slot && slot->x == x && slot->z == z)
        return slot;

    const WorldSettings& settings = m_landscape->settings();
    const CaveSettings& caves = settings.caves;
    Random random(deriveSeed(seedFor(m_landscape->seed(), Purpose::Caves), x, z));
    std::vector<Worm> pending(random.round(caves.worms));
    for (Worm& worm : pending) {
        const int startX = random.below(systemSize);
        const int startZ = random.below(systemSize);
        const float ground =
            m_landscape
                ->sampleSurface(std::array{x * systemSize + startX}, std::array{z * systemSize + startZ})
                .front()
                .height;
        const bool opens =
            random.chance(caves.entrances) && ground > static_cast<float>(settings.seaLevel + 2);
        worm.depth = std::max(6.0F, random.range(6, ground - 18));
        worm.at = {static_cast<float>(startX), opens ? ground + 1 : worm.depth, static_cast<float>(startZ),
                   random.range(static_cast<float>(caves.radius.low), static_cast<float>(caves.radius.high))};
        worm.yaw = random.range(0, 360);
        worm.pitch = opens ? -35 : 0;
        worm.steps = static_cast<int>(
            static_cast<float>(random.between(caves.length.low, caves.length.high)) / stepLength);
        worm.branches = caves.branches;
    }

    auto system = std::make_shared<System>(System{x, z, {}, {}});
    while (!pending.empty()) {
        const Worm worm = pending.back();
        pending.pop_back();
        crawl(worm, random, system->stretches, pending);
    }
    for (const Stretch& stretch : system->stretches)
        std::ranges::for_each(stretch.spheres,
                              [&](const CaveSphere& hollow) { system->bounds.cover(hollow); });

    const std::scoped_lock lock(m_mutex);
    return slot = std::move(system);
}

std::vector<CaveSphere> Caves::near(ColumnPos pos, int margin) const
{
    const BlockPos origin = originOf(pos);
    const auto size = static_cast<float>(sectionSize + 2 * margin);
    std::vector<CaveSphere> spheres;
    const auto gather = [&](const System& system) {
        const auto x = static_cast<float>(origin.x - system.x * systemSize);
        const auto z = static_cast<float>(origin.z - system.z * systemSize);
        const auto isNear = [&](const Stretch& stretch) {
            return stretch.overlaps(x - static_cast<float>(margin), z - static_cast<float>(margin), size);
        };
        if (!isNear(system.bounds))
            return;
        for (const Stretch& stretch : system.stretches) {
            if (!isNear(stretch))
                continue;
            for (const CaveSphere& hollow : stretch.spheres)
                spheres.push_back({hollow.x - x, hollow.y, hollow.z - z, hollow.radius});
        }
    };
    for (int dz = -systemReach; dz <= systemReach; ++dz) {
        for (int dx = -systemReach; dx <= systemReach; ++dx)
            gather(*system(floorDivide(origin.x, systemSize) + dx, floorDivide(origin.z, systemSize) + dz));
    }
    return spheres;
}

bool isNearCave(std::span<const CaveSphere> spheres, int x, int y, int z)
{
    return std::ranges::any_of(spheres, [&](const CaveSphere& hollow) {
        const float dx = static_cast<float>(x) - hollow.x;
        const float dy = static_cast<float>(y) - hollow.y;
        const float dz = static_cast<float>(z) - hollow.z;
        return dx * dx + dy * dy + dz * dz <= (hollow.radius + 0.5F) * (hollow.radius + 0.5F);
    });
}

int carve(ColumnBuffer& buffer, std::span<const CaveSphere> spheres, const DryCells& dry)
{
    // Hollows overlap many times, so their rows are gathered as bits before any cell is touched.
    std::vector<LayerMask> layers(buffer.height());
    const auto from = [](float low) { return -floorToInt(-low); };
    for (const CaveSphere& hollow : spheres) {
        if (hollow.x + hollow.radius < 0 || hollow.x - hollow.radius > sectionSize)
            continue;
        const int top = std::min(buffer.height() - 1, floorToInt(hollow.y + hollow.radius));
        const int south = std::min(sectionSize - 1, floorToInt(hollow.z + hollow.radius));
        for (int z = std::max(0, from(hollow.z - hollow.radius)); z <= south; ++z) {
            for (int y = std::max(1, from(hollow.y - hollow.radius)); y <= top; ++y) {
                const float dy = static_cast<float>(y) - hollow.y;
                const float dz = static_cast<float>(z) - hollow.z;
                const float squared = hollow.radius * hollow.radius - dy * dy - dz * dz;
                if (squared < 0)
                    continue;
                const float half = snapped(std::sqrt(squared));
                const int west = std::max(0, from(hollow.x - half));
                const int east = std::min(sectionSize - 1, floorToInt(hollow.x + half));
                if (west <= east)
                    layers[y].words[z / 4] |= ((std::uint64_t{2} << east) - (std::uint64_t{1} << west))
                                              << (z % 4 * 16);
            }
        }
    }

    int carved = 0;
    for (int y = 0; y < buffer.height(); ++y) {
        const std::span cells = buffer.layer(y);
        layers[y].forEach([&](int index) {
            if (dry.contains(index, y) && std::exchange(cells[index], BlockState::Air) != BlockState::Air)
                ++carved;
        });
    }
    return carved;
}

} // namespace lapidary
