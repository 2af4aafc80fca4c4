#include "physics/Raycast.h"

#include <glm/geometric.hpp>
#include <limits>

namespace lapidary {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();

struct Entry {
    double distance = never;
    Face face = Face::Up;
};

Entry enterBox(const Box& box, const Vec3& from, const Vec3& direction)
{
    Entry entry{-never};
    double exit = never;
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (from[axis] < box.low[axis] || from[axis] >= box.high[axis])
                return {};
            continue;
        }
        const double toLow = (box.low[axis] - from[axis]) / direction[axis];
        const double toHigh = (box.high[axis] - from[axis]) / direction[axis];
        exit = std::min(exit, std::max(toLow, toHigh));
        if (std::min(toLow, toHigh) > entry.distance)
            entry = {std::min(toLow, toHigh), faceOn(axis, direction[axis] < 0)};
    }
    return entry.distance >= 0 && entry.distance <= exit ? entry : Entry{};
}

bool stopsRay(const BlockTable& blocks, BlockState state, Face face, bool solidOnly)
{
    const StateInfo& info = blocks[state];
    // What can be dug must be aimed at from any side.
    if (info.oneWay && face != Face::Up && (solidOnly || !blocks.type(state).breakable))
        return false;
    return info.form != Form::Liquid && (info.solid || !solidOnly);
}

} // namespace

double distanceToBox(const Box& box, const Vec3& from, const Vec3& direction)
{
    return enterBox(box, from, direction).distance;
}

std::optional<BlockHit> castRay(const ColumnMap& columns, const BlockTable& blocks, const Vec3& from,
                                const Vec3& direction, double reach, bool solidOnly,
                                const std::function<bool(ColumnPos)>& counts)
{
    // Everything is measured from the first cell, so that precision does not depend on where that is.
    const BlockPos first = blockAt(from);
    const Vec3 start = from - cornerOf(first);
    BlockPos cell;
    for (double travelled = 0; travelled <= reach;) {
        const BlockPos pos = first.offset(cell.x, cell.y, cell.z);
        const BlockState state = columns.block(pos);
        Entry nearest;
        for (const ShapeBox& box : blocks[state].boxes) {
            const Entry entry = enterBox(placeBox(box, cell), start, direction);
            nearest = entry.distance < nearest.distance ? entry : nearest;
        }
        if (nearest.distance <= reach && stopsRay(blocks, state, nearest.face, solidOnly) &&
            (!counts || counts(pos.column())))
            return BlockHit{pos, state, nearest.face, start + direction * nearest.distance - cornerOf(cell)};

        Entry exit;
        for (int axis = 0; axis < 3; ++axis) {
            if (direction[axis] == 0)
                continue;
            const double border = cornerOf(cell)[axis] + (direction[axis] > 0 ? 1 : 0);
            const double distance = (border - start[axis]) / direction[axis];
            if (distance < exit.distance)
                exit = {distance, faceOn(axis, direction[axis] > 0)};
        }
        travelled = exit.distance;
        cell = cell.next(exit.face);
    }
    return std::nullopt;
}

bool isClearBetween(const ColumnMap& columns, const BlockTable& blocks, const Vec3& from, const Vec3& to)
{
    const double distance = glm::distance(from, to);
    return distance == 0 || !castRay(columns, blocks, from, (to - from) / distance, distance, true);
}

} // namespace lapidary
