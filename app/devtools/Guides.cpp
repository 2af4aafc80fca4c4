#include "devtools/Guides.h"

#include "gameplay/bodies/Body.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/Components.h"
#include "gameplay/character/Contact.h"
#include "gameplay/character/Walker.h"
#include "gameplay/combat/Behaviours.h"
#include "gameplay/movers/Waypoints.h"
#include "scene/Bytes.h"
#include "scene/Instances.h"

#include "physics/ShapeQueries.h"
#include <ranges>

namespace lapidary {
namespace {

struct GuideVertex {
    glm::vec3 position{};
    /// With an alpha of 1, the line is drawn without a depth test.
    glm::vec4 colour{};
};

constexpr glm::vec4 walkerInk(0.3F, 1, 1, 1);
constexpr glm::vec4 hitboxInk(1, 0.42F, 0.38F, 1);
constexpr glm::vec4 triggerInk(0.8F, 0.57F, 1, 1);
constexpr glm::vec4 awakeInk(1, 0.8F, 0.3F, 1);
constexpr glm::vec4 asleepInk(0.4F, 0.65F, 1, 1);
constexpr glm::vec4 blockInk(1, 1, 1, 0);
constexpr glm::vec4 pathInk(1, 0.4F, 0.85F, 1);

class Pen {
public:
    explicit Pen(const Frame& seen) : frame(seen) {}

    void line(const Vec3& from, const Vec3& to, glm::vec4 ink)
    {
        ink.a = frame.map ? 1 : ink.a;
        vertices.insert(vertices.end(), {{inScene(from), ink}, {inScene(to), ink}});
    }

    /// A point of the world as `line` takes it.
    [[nodiscard]] Vec3 seen(const Vec3& point) const { return frame.upright ? point : frame.levelled(point); }
    [[nodiscard]] glm::vec3 inScene(const Vec3& point) const
    {
        return frame.inScene(frame.upright ? frame.levelled(point) : point);
    }

    void box(const Vec3& centre, const Vec3& size, const glm::vec4& ink,
             const glm::dquat& turn = {1, 0, 0, 0})
    {
        const auto corner = [&](int bits) {
            return centre + turn * (size * (Vec3(bits & 1, bits >> 1 & 1, bits >> 2) - 0.5));
        };
        for (int bits = 0; bits < 8; ++bits) {
            for (const int axis : {1, 2, 4}) {
                if ((bits & axis) == 0)
                    line(corner(bits), corner(bits | axis), ink);
            }
        }
    }

    /// Draws a ring through the ends of two radii.
    void ring(const Vec3& centre, const Vec3& first, const Vec3& second, const glm::vec4& ink, int sides = 20)
    {
        const auto point = [&](int step) {
            const auto [sine, cosine] = sineCosine(360.0 * step / sides);
            return centre + first * cosine + second * sine;
        };
        for (int step = 0; step < sides; ++step)
            line(point(step), point(step + 1), ink);
    }

    /// Draws a number flat on the ground, with its top towards `ahead`.
    void number(const Vec3& centre, int value, const Vec3& ahead, const glm::vec4& ink)
    {
        // The seven segments, as pairs of the corners of a figure that is 1 wide and 2 high.
        static constexpr std::array<std::array<int, 4>, 7> segments{{{0, 2, 1, 2},
                                                                     {1, 2, 1, 1},
                                                                     {1, 1, 1, 0},
                                                                     {0, 0, 1, 0},
                                                                     {0, 0, 0, 1},
                                                                     {0, 1, 0, 2},
                                                                     {0, 1, 1, 1}}};
        static constexpr std::array<unsigned, 10> lit{0x3F, 0x06, 0x5B, 0x4F, 0x66,
                                                      0x6D, 0x7D, 0x07, 0x7F, 0x6F};
        constexpr double unit = 0.2;
        const Vec3 right(-ahead.z, 0, ahead.x);
        const std::string digits = std::to_string(value);
        double left = digits.size() == 1 ? -0.5 : -1.6;
        for (const char digit : digits) {
            const auto at = [&](int x, int y) {
                return centre + (right * (left + x) + ahead * (y - 1.0)) * unit;
            };
            for (std::size_t index = 0; index < segments.size(); ++index) {
                if (const auto& ends = segments[index]; (lit[digit - '0'] >> index & 1U) != 0)
                    line(at(ends[0], ends[1]), at(ends[2], ends[3]), ink);
            }
            left += 1.6;
        }
    }

    const Frame& frame;
    std::vector<GuideVertex> vertices;
};

/// Calls `visit(component, place)` for those that the frame shows.
template <typename Component, typename Visit>
void forEachPlaced(const Frame& frame, Visit&& visit)
{
    frame.snapshot.entities.forEach<Component>([&](Entity entity, const Component& component) {
        if (const std::optional stance = frame.poseOf(entity))
            visit(component,
                  Frame::EntityPose{frame.upright ? frame.standing(stance->position) : stance->position,
                                    stance->turn, stance->pivot});
    });
}

void drawWalkerBox(Pen& pen, const Walker& walker, const Vec3& feet)
{
    const Box box = walker.boxAt(feet);
    pen.box((box.low + box.high) / 2.0, box.high - box.low, walkerInk);
}

void drawBodyShape(Pen& pen, const Body& body, const Frame::EntityPose& stance)
{
    const std::shared_ptr geometry = geometryOf(body);
    for (const ConvexPart& part : geometry->parts) {
        for (const auto& [from, to] :
             outlineOf(placePart(part, {stance.position + Vec3(0, body.size.y / 2, 0), stance.turn})))
            pen.line(from, to, body.asleep ? asleepInk : awakeInk);
    }
}

glm::vec4 inkOf(const Surface& surface)
{
    if (surface.climbable || surface.oneWay)
        return surface.climbable ? glm::vec4(0.5F, 1, 0.4F, 1) : awakeInk;
    return surface.bouncy > 0 ? pathInk : surface.slippery > 0 ? asleepInk : blockInk;
}

/// Draws a side view's cell: a slope's line, or the outline of all but the sides that whole blocks share.
void drawSideViewCell(Pen& pen, BlockPos cell)
{
    const BlockTable& blocks = pen.frame.snapshot.game->blocks;
    const BlockState state = pen.frame.snapshot.columns->block(cell);
    const BlockType& type = blocks.type(state);
    const glm::vec4 ink = inkOf(type.surface);
    const Vec3 corner = cornerOf(cell) + Vec3(0, 0, 0.5);
    for (int strip = 0; type.slope && strip < Slope::strips; ++strip) {
        const auto end = [&](int side) {
            return corner + Vec3((strip + side) / double{Slope::strips},
                                 type.slope->heights[strip][side] / double{Slope::unitsPerCell}, 0);
        };
        pen.line(end(0), end(1), ink);
    }
    if (type.surface.climbable)
        pen.box(corner + Vec3(0.5, 0.5, 0), {0.5, 1, 0}, ink);
    for (const ShapeBox& part :
         type.slope || isSolidCube(blocks[state]) ? std::span<const ShapeBox>() : blocks[state].boxes) {
        const Box box = placeBox(part, cell);
        pen.box(box.middle(), (box.high - box.low) * Vec3(1, 1, 0), ink);
    }
    for (const Face face : {Face::Up, Face::Down, Face::East, Face::West}) {
        const BlockState next = pen.frame.snapshot.columns->block(cell.next(face));
        const Vec3 out = cornerOf(BlockPos().next(face)) / 2.0;
        if (isSolidCube(blocks[state]) && !isSolidCube(blocks[next]) && !blocks.type(next).slope)
            pen.box(corner + Vec3(0.5, 0.5, 0) + out, Vec3(1, 1, 0) - 2.0 * glm::abs(out), ink);
    }
}

void drawSideViewShapes(Pen& pen)
{
    const BlockPos middle = blockAt(pen.frame.standing(pen.frame.camera.eye) * Vec3(1, 1, 0));
    CellRange{middle.offset(-32, -18, 0), middle.offset(32, 18, 0)}.forEach(
        [&](BlockPos cell) { drawSideViewCell(pen, cell); });
}

/// Draws the collision shapes of blocks: on a map all that stop the player, and else those that are not plain
/// cubes.
void drawBlockShapes(Pen& pen)
{
    const Frame& frame = pen.frame;
    if (frame.upright)
        return drawSideViewShapes(pen);
    const BlockPos middle =
        blockAt(frame.map ? frame.snapshot.player.position + Vec3(0, 0.6, 0) : frame.camera.eye);
    const BlockPos reach = frame.map ? BlockPos{28, 0, 28} : BlockPos{8, 5, 8};
    CellRange{middle.offset(-reach.x, -reach.y, -reach.z), middle.offset(reach.x, reach.y, reach.z)}.forEach(
        [&](BlockPos cell) {
            const auto& block = frame.snapshot.game->blocks[frame.snapshot.columns->block(cell)];
            if (!block.solid || (!frame.map && isSolidCube(block)))
                return;
            for (const ShapeBox& box : block.boxes) {
                const Vec3 low = Vec3(box.from[0], box.from[1], box.from[2]) / double{unitsPerBlock};
                const Vec3 size = Vec3(box.to[0], box.to[1], box.to[2]) / double{unitsPerBlock} - low;
                Vec3 centre = cornerOf(cell) + low + size / 2.0;
                if (frame.map)
                    centre.y = frame.levelled(frame.snapshot.player.position).y;
                pen.box(centre, frame.map ? Vec3(size.x, 0, size.z) : size + 0.01, blockInk);
            }
        });
}

void drawShapes(Pen& pen)
{
    const Frame& frame = pen.frame;
    const auto upright = [&](const glm::vec4& ink) {
        return [&pen, ink](const auto& part, const Frame::EntityPose& at) {
            pen.box(at.position + Vec3(0, part.size.y / 2, 0), part.size, ink);
        };
    };
    drawBlockShapes(pen);
    forEachPlaced<Walker>(frame, [&](const Walker& walker, const Frame::EntityPose& at) {
        drawWalkerBox(pen, walker, at.position);
    });
    forEachPlaced<Hitbox>(frame, upright(hitboxInk));
    forEachPlaced<Trigger>(frame, upright(triggerInk));
    forEachPlaced<Body>(frame,
                        [&](const Body& body, const Frame::EntityPose& at) { drawBodyShape(pen, body, at); });
    forEachPlaced<Target>(frame, [&](const Target& target, const Frame::EntityPose& at) {
        for (const double height : {0.0, target.height})
            pen.ring(at.position + Vec3(0, height, 0), {target.radius, 0, 0}, {0, 0, target.radius},
                     hitboxInk, 14);
    });
    const Bullets* bullets = bulletsIn(frame.snapshot);
    for (std::size_t index = 0; bullets && index < bullets->batches.size(); ++index) {
        const BulletBatch& batch = bullets->batches[index];
        const double radius = frame.snapshot.game->patterns[index].radius;
        for (std::size_t bullet = 0; bullet < batch.size(); ++bullet)
            pen.ring(frame.levelled({batch.x[bullet], batch.y[bullet], batch.z[bullet]}), {radius, 0, 0},
                     {0, 0, radius}, awakeInk, 6);
    }
}

void drawColumnBorders(Pen& pen)
{
    constexpr int reach = 3;
    const Frame& frame = pen.frame;
    const Vec3 corner =
        cornerOf(originOf(blockAt(frame.camera.eye * Vec3(1, 1, frame.upright ? 0 : 1)).column()));
    const bool lies = frame.map && !frame.upright;
    const auto at = [&](int x, double y, int z) {
        return corner + Vec3(x * sectionSize, y, z * sectionSize);
    };
    const glm::vec4 own(1, 0.85F, 0.3F, 0);
    const glm::vec4 other(1, 0.35F, 0.3F, 0);
    for (int x = -reach; x <= reach + 1; ++x) {
        if (const double y = frame.levelled(frame.snapshot.player.position).y; lies) {
            pen.line(at(x, y, -reach), at(x, y, reach + 1), own);
            pen.line(at(-reach, y, x), at(reach + 1, y, x), own);
        }
        for (int z = -reach; !lies && z <= reach + 1; ++z)
            pen.line(at(x, 0, z), at(x, worldHeight, z), other);
    }
    // Round the camera's column, draw a ring for every fourth block, and a blue one for each section.
    for (int y = 0; !frame.map && y <= worldHeight; y += 4)
        pen.box(corner + Vec3(8, y, 8), {sectionSize, 0, sectionSize},
                y % sectionSize == 0 ? glm::vec4(0.4F, 0.7F, 1, 0) : own);
}

/// Writes the brighter of the two light levels on each floor, in that light's colour.
void drawLightLevels(Pen& pen)
{
    const ColumnMap& columns = *pen.frame.snapshot.columns;
    const BlockTable& blocks = pen.frame.snapshot.game->blocks;
    const BlockPos eye = blockAt(pen.frame.camera.eye);
    const Vec3 ahead = lookDirection(90 * std::round(pen.frame.camera.yaw / 90), 0);
    CellRange{eye.offset(-12, -10, -12), eye.offset(12, 2, 12)}.forEach([&](BlockPos cell) {
        if (!blocks[columns.block(cell.next(Face::Down))].solid || blocks[columns.block(cell)].solid)
            return;
        const int sky = columns.light(LightChannel::Sky, cell);
        const int glow = columns.blockLight(cell);
        pen.number(cornerOf(cell) + Vec3(0.5, 0.03, 0.5), std::max(sky, glow), ahead,
                   sky + glow == 0 ? glm::vec4(1, 0.3F, 0.3F, 0)
                   : glow >= sky   ? glm::vec4(1, 0.8F, 0.2F, 0)
                                   : glm::vec4(0.85F, 0.95F, 1, 0));
    });
}

void drawPaths(Pen& pen)
{
    const Vec3 lift(0, 0.1, 0);
    forEachPlaced<ChasePath>(pen.frame, [&](const ChasePath& way, const Frame::EntityPose& at) {
        Vec3 from = at.position + lift;
        for (const BlockPos step : std::views::reverse(way.steps)) {
            const Vec3 to = pen.seen(cornerOf(step) + Vec3(0.5, 0, 0.5)) + lift;
            pen.line(std::exchange(from, to), to, pathInk);
            pen.box(to, {0.15, 0, 0.15}, pathInk);
        }
    });
    pen.frame.snapshot.entities.forEach<Mover>([&](Entity, const Mover& mover) {
        const Waypoints points(mover.path, pen.frame.snapshot.source->map());
        for (int point = 1; point < points.count() + (mover.mode == PathMode::Loop ? 1 : 0); ++point)
            pen.line(pen.seen(points.at(point)) + lift,
                     pen.seen(points.at(point % points.count() + 1)) + lift, pathInk);
    });
    // Swarms have no path, only a heading.
    forEachPlaced<Swarm>(pen.frame, [&](const Swarm& swarm, const Frame::EntityPose& at) {
        pen.line(at.position, at.position + swarm.velocity, pathInk);
    });
    forEachPlaced<Wander>(pen.frame, [&](const Wander& wander, const Frame::EntityPose& at) {
        if (wander.strolling)
            pen.line(at.position + lift, at.position + lift + lookDirection(wander.heading, 0) * 2.0,
                     pathInk);
    });
}

} // namespace

Guides::Guides()
{
    setPrimitiveType(PrimitiveType::Lines);
    setStride(sizeof(GuideVertex));
    addAttribute(Attribute::PositionSemantic, offsetof(GuideVertex, position), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, offsetof(GuideVertex, colour), Attribute::F32Type);
    setBounds(-wholeScene, wholeScene);
    setVertexData(bytesOf(std::vector<GuideVertex>(2)));
}

void Guides::draw(const Frame& frame, bool roaming)
{
    Pen pen(frame);
    const PlayerView& player = frame.snapshot.player;
    if (m_shapes)
        drawShapes(pen);
    else if (const auto* walker = frame.snapshot.entities.find<Walker>(player.entity);
             walker && roaming && !frame.map)
        drawWalkerBox(pen, *walker, player.position);
    if (roaming && !frame.map)
        pen.line(player.eye, player.eye + lookDirection(player.yaw, player.pitch) * 1.5, walkerInk);
    if (m_columns)
        drawColumnBorders(pen);
    if (m_light && !frame.map)
        drawLightLevels(pen);
    if (m_paths)
        drawPaths(pen);
    if (!pen.vertices.empty()) {
        setVertexData(bytesOf(pen.vertices));
        update();
    }
    if (std::exchange(m_shown, !pen.vertices.empty()) == pen.vertices.empty())
        Q_EMIT shownChanged();
}

} // namespace lapidary
