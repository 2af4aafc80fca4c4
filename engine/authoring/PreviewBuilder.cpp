#include "authoring/PreviewBuilder.h"

#include "authoring/BoundValues.h"
#include "gameplay/camera/Projection.h"
#include "gameplay/character/Figure.h"
#include "gameplay/sprites/Sprite.h"
#include "gameplay/timelines/ApplyPoses.h"
#include "sim/Snapshot.h"
#include "worldgen/Landscape.h"

namespace lapidary {

namespace {

constexpr double nearest = 0.1;
constexpr double furthestOrbit = 120;

double halfHeightOf(double fieldOfView)
{
    return std::tan(glm::radians(fieldOfView / 2));
}

Projection projectionOf(const OrbitCamera& camera, const Vec2& size)
{
    return {size, {camera.pose().eye, camera.yaw, camera.pitch, camera.fieldOfView}};
}

} // namespace

PreviewBuilder::PreviewBuilder() : m_snapshot(std::make_unique<Snapshot>()) {}

PreviewBuilder::~PreviewBuilder() = default;

void PreviewBuilder::setEntities(const std::shared_ptr<const Game>& game, const Level& level)
{
    Entities entities;
    for (std::uint32_t number = 0; const Level::Placement& placement : level.entities)
        entities.add(addStill(entities, placement.components, placement.position, *game),
                     Identity{{}, {}, ++number});
    if (level.start && game->player < game->prefabs.size())
        entities
            .edit<Transform>(addStill(entities, game->prefabs[game->player].components, *level.start, *game))
            .yaw = level.yaw;
    m_snapshot->game = game;
    m_snapshot->editedLevel =
        std::ranges::any_of(level.entities, [](const Level::Placement& one) { return one.tile.has_value(); })
            ? std::make_shared<const Level>(level)
            : nullptr;
    m_snapshot->entities = entities.freeze();
}

void PreviewBuilder::setBoundEntities(const std::shared_ptr<const Game>& game, Level level,
                                      WorkerPool& workers)
{
    if (!m_bound || m_snapshot->game != game)
        m_bound = std::make_unique<BoundValues>(game, workers);
    for (Level::Placement& entity : level.entities) {
        if (!game->prefabs[entity.prefab].bindings.empty())
            entity.components = m_bound->of(game->prefabs[entity.prefab], entity.components, entity.position);
    }
    setEntities(game, level);
}

std::shared_ptr<const Snapshot> PreviewBuilder::snapshot(const std::shared_ptr<const ColumnMap>& columns,
                                                         const Vec3& centre, double hour, double seconds)
{
    static const auto none = std::make_shared<const ColumnMap>();
    m_snapshot->columns = columns ? columns : none;
    m_snapshot->focus = blockAt(centre).column();
    m_snapshot->days = hour / 24;
    m_snapshot->played = static_cast<std::uint64_t>(seconds * ticksPerSecond);
    return std::make_shared<const Snapshot>(*m_snapshot);
}

glm::dmat3 OrbitCamera::axes() const
{
    return CameraPose{{}, yaw, pitch}.axes();
}

bool OrbitCamera::point(const Pointer& pointer, const Vec2& size)
{
    const Vec2 moved = pointer.at - std::exchange(m_last, pointer.at);
    const bool ours = pointer.button == Pointer::Button::Right || pointer.button == Pointer::Button::Middle;
    if (ours)
        m_held = pointer.kind == Pointer::Kind::Press ? pointer.button : Pointer::Button::None;
    if (pointer.kind == Pointer::Kind::Wheel && flies)
        move({0, 0, pointer.wheel * 3});
    else if (pointer.kind == Pointer::Kind::Wheel)
        distance = std::clamp(distance * std::pow(0.85, pointer.wheel), 1.5, furthestOrbit);
    if (pointer.kind != Pointer::Kind::Move || m_held == Pointer::Button::None)
        return ours || pointer.kind == Pointer::Kind::Wheel;

    if (m_held == Pointer::Button::Middle || pointer.shift) {
        move(Vec3(-moved.x, moved.y, 0) * (2 * halfHeightOf(fieldOfView) * distance / size.y));
        return true;
    }
    setFieldOfView(EyePose::fieldOfView);
    const Vec3 eye = pose().eye;
    yaw = wrapDegrees(yaw + moved.x * 0.3);
    pitch = std::clamp(pitch - moved.y * 0.3, -89.9, 89.9);
    if (flies)
        target = eye + lookDirection(yaw, pitch) * distance;
    return true;
}

void OrbitCamera::setFieldOfView(double degrees)
{
    distance =
        std::clamp(distance * halfHeightOf(std::exchange(fieldOfView, degrees)) / halfHeightOf(degrees), 1.5,
                   furthestOrbit);
}

void OrbitCamera::lookSquarely(double newYaw, double newPitch)
{
    constexpr double narrow = 24;
    yaw = newYaw;
    pitch = std::clamp(newPitch, -89.9, 89.9);
    setFieldOfView(narrow);
}

double OrbitCamera::stepsAlong(const Vec3& from, const Vec3& step, const Vec2& moved, const Vec2& size) const
{
    const std::optional start = project(from, size);
    const std::optional end = project(from + step, size);
    return start && end
               ? glm::dot(moved, *end - *start) / std::max(glm::dot(*end - *start, *end - *start), 1.0)
               : 0;
}

std::optional<Vec3> OrbitCamera::onPlane(const Vec2& point, const Vec3& on, int axis, const Vec2& size) const
{
    constexpr double furthest = 400;
    const Vec3 ray = rayThrough(point, size);
    const double along = (on[axis] - pose().eye[axis]) / ray[axis];
    return along > 0 && along < furthest ? std::optional(pose().eye + ray * along) : std::nullopt;
}

void OrbitCamera::restore(std::span<const double> numbers)
{
    if (numbers.size() < 8)
        return;
    target = {numbers[0], numbers[1], numbers[2]};
    distance = std::clamp(numbers[3], 1.5, furthestOrbit);
    yaw = wrapDegrees(std::clamp(numbers[4], -360.0, 360.0));
    pitch = std::clamp(numbers[5], -89.9, 89.9);
    flies = numbers[6] != 0;
    fieldOfView = std::clamp(numbers[7], 10.0, EyePose::fieldOfView);
    move(Vec3(0));
}

void OrbitCamera::move(const Vec3& blocks)
{
    constexpr double limit = coordinateLimit - 10'000;
    target = glm::clamp(target + axes() * blocks, {-limit, -64, -limit}, {limit, 400, limit});
}

Vec3 OrbitCamera::rayThrough(const Vec2& point, const Vec2& size) const
{
    return projectionOf(*this, size).directionThrough(point);
}

std::optional<Vec2> OrbitCamera::project(const Vec3& point, const Vec2& size) const
{
    return projectionOf(*this, size).project(point);
}

void OrbitCamera::drawLine(Overlay& overlay, const Vec3& from, const Vec3& to, const Vec2& size,
                           Overlay::Tone tone, float width) const
{
    const double a = glm::dot(from - pose().eye, axes()[2]) - nearest;
    const double b = glm::dot(to - pose().eye, axes()[2]) - nearest;
    if (a < 0 && b < 0)
        return;
    const Vec3 cut = a * b < 0 ? glm::mix(from, to, a / (a - b)) : from;
    const auto first = project(a < 0 ? cut : from, size);
    const auto second = project(b < 0 ? cut : to, size);
    if (first && second)
        overlay.line(*first, *second, tone, width);
}

void OrbitCamera::drawBox(Overlay& overlay, const Vec3& low, const Vec3& high, const Vec2& size,
                          Overlay::Tone tone) const
{
    for (int edge = 0; edge < 12; ++edge) {
        const int axis = edge / 4;
        Vec3 from = low;
        from[(axis + 1) % 3] = ((edge & 1) != 0 ? high : low)[(axis + 1) % 3];
        from[(axis + 2) % 3] = ((edge & 2) != 0 ? high : low)[(axis + 2) % 3];
        Vec3 to = from;
        to[axis] = high[axis];
        drawLine(overlay, from, to, size, tone);
    }
}

std::string pictureOfPrefab(const Prefab& prefab, const Game& game)
{
    if (const auto sprite = prefab.components.find(game.components.indexOf(Sprite::name).value_or(0));
        sprite != prefab.components.end() && !sprite->second["look"].text().empty())
        return "sprite:" + sprite->second["look"].text();
    const auto figure = prefab.components.find(game.components.indexOf(Figure::name).value_or(0));
    return figure == prefab.components.end() || figure->second["item"].text().empty()
               ? "icon:prefab"
               : "item:" + figure->second["item"].text();
}

Palette prefabPalette(const Game& game, std::string& chosen)
{
    Palette palette{.title = "Prefabs", .showsNames = true};
    std::vector<std::string> names;
    for (const Prefab& prefab : game.prefabs) {
        if (&prefab == &game.prefabs[game.player] || prefab.components.empty())
            continue;
        chosen = game.prefabs.find(chosen) ? chosen : prefab.name;
        names.push_back(prefab.name);
        palette.swatches.push_back({pictureOfPrefab(prefab, game), prefab.name, prefab.name == chosen});
    }
    palette.pick = [&chosen, names](int, int index) { chosen = names.at(index); };
    return palette;
}

Image drawBiomeMap(const Game& game, std::uint64_t seed, int span)
{
    constexpr int side = 256;
    Image image(side, side);
    if (!game.world.isValid())
        return image;
    std::vector<Rgba> colours;
    std::ranges::transform(game.textures, std::back_inserter(colours), &Image::mean);
    const Landscape landscape(game.world, seed);
    std::vector<int> x(side);
    std::ranges::generate(x, [span, column = -side / 2]() mutable { return column++ * span / side; });
    std::vector<LandSample> above;
    for (int row = 0; row < side; ++row) {
        const std::vector samples = landscape.sample(x, std::vector<int>(side, x[row]));
        for (int column = 0; column < side; ++column) {
            const Biome& biome = landscape.biomeAt(samples[column]);
            const float depth = static_cast<float>(game.world.seaLevel) - samples[column].height;
            const BlockState top =
                depth > 0 && biome.waterTop != BlockState::Air ? biome.waterTop : biome.top;
            const float slope = above.empty() ? 0
                                              : (samples[column].height - above[column].height) * side /
                                                    static_cast<float>(span);
            const float shade =
                depth > 0 ? 1 - std::min(0.45F, depth / 50) : 1 + std::clamp(slope * 0.45F, -0.3F, 0.3F);
            for (std::size_t channel = 0; channel < 3; ++channel)
                image.at(column, row)[channel] = static_cast<std::uint8_t>(
                    std::min(255.0F, shade * static_cast<float>(colours.at(
                                                 game.blocks[top].textures[indexOf(Face::Up)])[channel])));
            image.at(column, row)[3] = 255;
        }
        above = samples;
    }
    return image;
}

std::string pictureOfBiomes(const Game& game, std::uint64_t seed, int span)
{
    return "biomes:" + std::to_string(seed) + ',' + std::to_string(span) + ',' +
           hashText(Hasher::of(game.world));
}

} // namespace lapidary
