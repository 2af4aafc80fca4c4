#include "authoring/tiles/tools/ObjectNodes.h"

#include "authoring/document/Forms.h"

namespace lapidary {

void setPlace(TiledNode& object, const Vec2& stored)
{
    object.setNumber("x", stored.x);
    object.setNumber("y", stored.y);
}

void setCorners(TiledNode& object, const Vec2& a, const Vec2& b)
{
    setPlace(object, glm::min(a, b));
    object.setNumber("width", std::abs(a.x - b.x));
    object.setNumber("height", std::abs(a.y - b.y));
}

std::string pointsText(std::span<const Vec2> points, const Vec2& origin)
{
    std::vector<std::string> pairs;
    for (const Vec2& point : points)
        pairs.push_back(plainNumber(point.x - origin.x) + ',' + plainNumber(point.y - origin.y));
    return joined(pairs, " ");
}

} // namespace lapidary
