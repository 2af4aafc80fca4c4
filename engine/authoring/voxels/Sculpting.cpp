#include "authoring/voxels/Sculpting.h"

#include "worldgen/ValueNoise.h"
#include <algorithm>

namespace lapidary {
namespace {

bool isGround(const StateInfo& info)
{
    return info.solid && info.form == Form::Cube && info.look != Look::Cutout;
}

} // namespace

std::optional<int> surfaceNear(BlockPen& pen, const BlockTable& table, BlockPos near, int reach)
{
    const auto isGroundAt = [&](int y) { return y < 0 || isGround(table[pen.at({near.x, y, near.z})]); };
    // From inside the ground the surface is above, and from the air it is below, so a floor under a roof is
    // found too.
    const bool isInside = isGroundAt(near.y);
    for (int y = near.y; std::abs(y - near.y) <= reach; y += isInside ? 1 : -1) {
        if (isInside ? !isGroundAt(y + 1) : isGroundAt(y))
            return y;
    }
    return std::nullopt;
}

SculptStroke::Pillar& SculptStroke::pillarAt(const Brush& brush, BlockPos near)
{
    const auto [entry, isNew] = m_pillars.try_emplace(
        std::uint64_t{static_cast<std::uint32_t>(near.x)} << 32 | static_cast<std::uint32_t>(near.z));
    if (isNew) {
        const int top = surfaceNear(brush.pen, brush.table, near, worldHeight).value_or(near.y);
        const auto at = [&](int y) { return brush.pen.at({near.x, y, near.z}); };
        const BlockState above = brush.table[at(top + 1)].solid ? BlockState::Air : at(top + 1);
        entry->second = {
            1.0 * top, top, top, at(top), isGround(brush.table[at(top - 1)]) ? at(top - 1) : at(top), above};
    }
    return entry->second;
}

double SculptStroke::wantedHeight(const Brush& brush, BlockPos pos, double weight)
{
    const double height = pillarAt(brush, pos).height;
    const double pull = std::min(1.0, weight * m_strength / 2);
    if (m_kind == Kind::Raise || m_kind == Kind::Lower)
        return height + weight * (m_kind == Kind::Raise ? m_strength : -m_strength);
    if (m_kind == Kind::Flatten)
        return glm::mix(height, 1.0 * m_level, std::min(1.0, 2 * pull));
    if (m_kind == Kind::Roughen)
        return height + weight * m_strength * valueNoise(m_seed, Vec3(pos.x, 0, pos.z) / 2.5);
    double sum = 0;
    for (int around = 0; around < 9; ++around)
        sum += pillarAt(brush, pos.offset(around % 3 - 1, 0, around / 3 - 1)).height;
    return glm::mix(height, sum / 9, pull);
}

void SculptStroke::reshape(const Brush& brush, BlockPos pos, Pillar& pillar, bool keepsGround)
{
    const int before = std::exchange(pillar.top, std::clamp(floorToInt(pillar.height + 0.5), -1,
                                                            std::min(brush.ceiling, worldHeight - 2)));
    const bool isLiquid = brush.table[pillar.above].form == Form::Liquid;
    const bool isOwn = keepsGround && pillar.cover != BlockState::Air;
    for (pos.y = std::max(0, std::min(before, pillar.top));
         before != pillar.top && pos.y <= std::max(before, pillar.top) + 1; ++pos.y) {
        BlockState block = isLiquid && pos.y <= pillar.original + 1 ? pillar.above : BlockState::Air;
        if (pos.y <= pillar.top)
            block = isOwn ? (pos.y == pillar.top ? pillar.cover : pillar.filling) : brush.stateAt(pos);
        else if (pos.y == pillar.top + 1 && !isLiquid && !brush.table.type(pillar.above).has(Property::Part))
            block = pillar.above;
        // What stands over the new surface, such as a crown of leaves or the sea, is no part of it.
        const StateInfo& there = brush.table[brush.pen.at(pos)];
        if (brush.allows(pos) &&
            (pos.y <= std::max(before, pillar.top) || (!there.solid && there.form != Form::Liquid)))
            brush.pen.set(pos, block);
    }
}

void SculptStroke::dab(const Brush& brush, BlockPos middle, bool keepsGround)
{
    // Where mirror images overlap the stronger counts, so that no ridge forms along the plane.
    std::map<std::pair<int, int>, double> weights;
    for (const Symmetry::Image image : brush.symmetry.images()) {
        const BlockPos centre = brush.symmetry.mirrored(middle, image);
        for (int x = -m_radius; x <= m_radius; ++x) {
            for (int z = -m_radius; z <= m_radius; ++z) {
                if (const double rest = 1 - (x * x + z * z) / ((m_radius + 0.5) * (m_radius + 0.5));
                    rest > 0) {
                    double& weight = weights[{centre.x + x, centre.z + z}];
                    weight = std::max(weight, rest * rest);
                }
            }
        }
    }
    std::vector<double> heights;
    heights.reserve(weights.size());
    for (const auto& [place, weight] : weights)
        heights.push_back(wantedHeight(brush, {place.first, middle.y, place.second}, weight));
    for (std::size_t index = 0; const auto& entry : weights) {
        const BlockPos pos{entry.first.first, middle.y, entry.first.second};
        Pillar& pillar = pillarAt(brush, pos);
        pillar.height = std::clamp(heights[index++], -1.0, 1.0 * worldHeight);
        reshape(brush, pos, pillar, keepsGround);
    }
}

} // namespace lapidary
