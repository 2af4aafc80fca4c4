#include "scene/Sprites.h"

#include "gameplay/bullets/BulletState.h"
#include "gameplay/character/Model.h"
#include "gameplay/combat/Health.h"
#include "gameplay/sprites/Sprite.h"
#include "scene/MapScene.h"

#include <QQmlEngine>

#include <glm/geometric.hpp>

#include <numbers>

namespace lapidary {

namespace {

/// An instance, as sprite.vert reads it.
struct Square {
    /// These flags are repeated in sprite.vert.
    enum Flags : std::uint8_t { Lies = 1, Smooth = 2, Turns = 4, Spins = 8 };

    Instances::Entry entry{};

    void setPlace(const glm::vec3& at)
    {
        entry.rows[0].w = at.x;
        entry.rows[1].w = at.y;
        entry.rows[2].w = at.z;
    }
    void setSize(const glm::vec2& size)
    {
        entry.rows[0].x = size.x;
        entry.rows[1].x = size.y;
    }
    [[nodiscard]] glm::vec2 size() const { return {entry.rows[0].x, entry.rows[1].x}; }
    void setFlags(int flags) { entry.rows[2].x = static_cast<float>(flags); }
    /// Sets an offset across the screen and up it, in blocks. It does not change the draw order.
    void setShift(const glm::vec2& shift)
    {
        entry.rows[0].y = shift.x;
        entry.rows[1].y = shift.y;
    }
    /// Sets the direction on the ground, for a sprite that turns.
    void setWay(double east, double south)
    {
        entry.rows[0].z = static_cast<float>(east);
        entry.rows[1].z = static_cast<float>(south);
    }
    /// Sets the rotation in turns, for a sprite that spins.
    void setSpin(double turns) { entry.rows[2].z = static_cast<float>(turns - std::floor(turns)); }

    /// Turns it clockwise about a point, which is given as a shift.
    void tilt(double degrees, const Vec2& pivot)
    {
        std::array shift{Vec2(entry.rows[0].y, entry.rows[1].y)};
        // A shift's y goes up, and a map's down.
        rotateAbout(shift, pivot, -degrees);
        setShift(shift[0]);
        setFlags(static_cast<int>(entry.rows[2].x) | Spins);
        setSpin(entry.rows[2].z + degrees / 360);
    }

    /// Without it, a sprite is unlit.
    void setLight(const PointLight& light) { entry.rows[2].y = 1 + light.packed(); }
    void showCell(const SpriteKind& kind, int cell)
    {
        entry.data.x = static_cast<float>(kind.cells[cell].x);
        entry.data.y = static_cast<float>(kind.cells[cell].y);
    }
    void tint(const glm::vec3& colour, float opacity) { entry.colour *= glm::vec4(colour, 1) * opacity; }
    /// Shows a moment of a sprite that has no clip.
    void animate(const SpriteKind& kind, double seconds)
    {
        if (kind.frames > 1)
            showCell(kind, kind.unnamed.cellAt(seconds, kind.loops));
        if (kind.spin != 0)
            setSpin(seconds * kind.spin / 360);
    }
};

Instances::Entry modelOf(const SpriteKind& kind)
{
    Square square;
    square.setSize(kind.size());
    square.setFlags((kind.pose == SpritePose::Flat ? Square::Lies : 0) | (kind.smooth ? Square::Smooth : 0) |
                    (kind.turns ? Square::Turns : 0) | (kind.spin != 0 ? Square::Spins : 0));
    square.setWay(1, 0);
    // Premultiplied alpha: a sprite with an alpha of 0 is additive, in the same draw call as the rest.
    square.entry.colour = glm::vec4(kind.tint, kind.shines ? 0 : 1) * static_cast<float>(kind.opacity);
    square.entry.data = {kind.cells.front(), kind.pixels};
    return square.entry;
}

/// Shows the frame of an entity's clip.
void showClip(const Frame& frame, Entity entity, const Sprite& sprite, const SpriteKind& kind, Square& square)
{
    SpriteKind::Choice shown{sprite.clip.empty() ? nullptr : kind.findClip(sprite.clip), sprite.flip};
    // Among blocks, which way it looks depends on where it is seen from.
    if (const auto* gait =
            frame.map || kind.clips.empty() ? nullptr : frame.snapshot.entities.find<Gait>(entity)) {
        const double degrees = frame.snapshot.entities.find<Transform>(entity)->yaw - frame.camera.yaw;
        shown = kind.clipFacing(shown.clip ? shown.clip->action : gait->idle, degrees, shown);
        // In an editor, no gait has chosen a clip yet.
        shown = shown.clip ? shown : kind.clipFacing(gait->walk, degrees, shown);
        shown.flip = shown.clip ? shown.flip : sprite.flip;
    }
    const SpriteClip& clip = shown.clip ? *shown.clip : kind.unnamed;
    const double since = sprite.now.look == sprite.look ? static_cast<double>(sprite.now.since) : 0;
    if (sprite.frame < 0)
        square.showCell(kind,
                        clip.cellAt((frame.ticks() - since) * secondsPerTick, clip.loops && sprite.loops));
    else if (shown.clip)
        square.showCell(kind, clip.frames[sprite.frame % clip.frames.size()]);
    else
        square.showCell(kind, sprite.frame % static_cast<int>(kind.cells.size()));
    if (shown.flip != clip.flip)
        square.setSize(square.size() * glm::vec2(-1, 1));
}

/// Places an entity's sprite. `own` is a time that differs from entity to entity.
void placeSprite(const Frame& frame, const Sprite& sprite, const SpriteKind& kind, Vec3 place, double own,
                 Square& square)
{
    constexpr double fullTurn = 2 * std::numbers::pi;
    constexpr double behindModels = 8;
    if (kind.parallax != 1)
        place += (frame.camera.eye - place) * (1 - kind.parallax);
    const double bob = kind.bob > 0 ? kind.bob * std::sin(own * fullTurn / 2) : 0;
    const double sway = kind.sway > 0 ? kind.sway * std::sin(own * fullTurn / 60) : 0;
    const double rise = frame.map ? frame.rise : 1;
    if (kind.layer == SpriteLayer::Standing) {
        const double middle = square.size().y * (0.5 - kind.foot / kind.pixels.y);
        square.setPlace(frame.inScene(place));
        square.setShift({sway, std::max(sprite.lift * rise, middle) + bob * rise});
        return;
    }
    // On a map the layer decides what is in front, so one that lies under the models may still float.
    const double lift = sprite.lift + bob;
    square.setPlace(frame.inScene(place + Vec3(0, frame.upright ? -behindModels : frame.map ? 0 : lift, 0)));
    square.setShift({sway, frame.map ? lift * rise : 0});
}

/// Turns an entity's sprite by its yaw and by its body.
void turnSprite(const Frame& frame, Entity entity, const SpriteKind& kind, Square& square)
{
    const std::optional pose = kind.turns || frame.upright ? frame.freePoseOf(entity) : std::nullopt;
    if (kind.turns) {
        const Transform& facing = *frame.snapshot.entities.find<Transform>(entity);
        const Vec2 way = MotionPlane{frame.upright}.flat(
            pose && !frame.upright ? Vec3(pose->turn * glm::vec3(0, 0, -1))
                                   : lookDirection(facing.yaw, frame.upright ? facing.pitch : 0));
        square.setWay(way.x, way.y);
    }
    if (pose && frame.upright)
        square.tilt(pose->tilt(), {0, pose->pivot});
}

Image premultiplied(Image image)
{
    for (Rgba& pixel : image.pixels) {
        for (std::size_t channel = 0; channel < 3; ++channel)
            pixel[channel] = static_cast<std::uint8_t>((pixel[channel] * pixel[3] + 127) / 255);
    }
    return image;
}

QVector3D toQt(const glm::vec3& vector)
{
    return {vector.x, vector.y, vector.z};
}

} // namespace

double blockPixels(const MapGrid& grid)
{
    return 1 / glm::length(grid.groundAt({1, 0}) - grid.groundAt({0, 0}));
}

void SpriteBatch::show()
{
    if (const bool shown = commit(); std::exchange(m_shown, shown) != shown)
        Q_EMIT shownChanged();
}

Sprites::Sprites(std::shared_ptr<const Game> game)
    : m_game(std::move(game)), m_atlas(premultiplied(m_game->spriteAtlas))
{
    makeSquare(m_geometry);
    std::ranges::transform(m_game->sprites, std::back_inserter(m_models), modelOf);
    for (std::size_t index = 0; index < m_game->patterns.size(); ++index) {
        if (m_game->patterns[index].sprite)
            m_patterns.push_back(index);
    }
    std::ranges::stable_sort(m_patterns, std::greater(), [this](std::size_t index) {
        const glm::vec2 size = m_game->sprites[m_game->patterns[index].sprite.index()].size();
        return size.x * size.y;
    });
}

SpriteBatch* Sprites::layer(int index)
{
    QQmlEngine::setObjectOwnership(&m_layers.at(index), QQmlEngine::CppOwnership);
    return &m_layers.at(index);
}

void Sprites::aim(const Frame& frame, const MapViewport* sight)
{
    std::array<glm::vec3, 3> axes{};
    if (sight) {
        const MapGrid& grid = sight->map->grid();
        const Vec2 right = glm::normalize(grid.groundAt({1, 0}) - grid.groundAt({0, 0}));

        const Vec2 up =
            (grid.groundAt({0, -blockPixels(grid)}) - grid.groundAt({0, 0})) / sight->camera.squash(grid);
        axes = {glm::vec3(right.x, 0, right.y), glm::vec3(up.x, 0, up.y),
                glm::normalize(glm::vec3(up.x, 0, up.y))};
    } else {
        const CameraPose& camera = frame.camera;
        axes = {lookDirection(camera.yaw + 90, 0), lookDirection(camera.yaw, camera.pitch + 90),
                lookDirection(camera.yaw, 0)};
    }
    constexpr double flattest = 0.35;
    const double rise = sight ? frame.rise : std::max(flattest, sineCosine(frame.camera.pitch).cosine);
    const std::tuple now(toQt(axes[0]), toQt(axes[1]), toQt(axes[2]),
                         static_cast<float>(frame.upright ? 0 : 1 / rise));
    if (now == std::tie(m_across, m_upward, m_onward, m_stature))
        return;
    std::tie(m_across, m_upward, m_onward, m_stature) = now;
    Q_EMIT axesChanged();
}

void Sprites::drawEntities(const Frame& frame)
{
    const double seconds = frame.seconds();
    const Vec3 away = lookDirection(frame.camera.yaw, 0);
    frame.snapshot.entities.forEach<Sprite>([&](Entity entity, const Sprite& sprite) {
        std::optional place = sprite.look ? frame.placeOf(entity) : std::nullopt;
        if (!place)
            return;
        const SpriteKind& kind = m_game->sprites[sprite.look.index()];
        // Entities do not bob, sway and spin in step.
        const double own = seconds + 7.37 * entity.index;
        Square square{m_models[sprite.look.index()]};
        square.setSize(square.size() * static_cast<float>(sprite.scale));
        placeSprite(frame, sprite, kind, *place, own, square);
        square.tint(sprite.tint, static_cast<float>(sprite.opacity));
        if (kind.cells.size() > 1 || sprite.flip)
            showClip(frame, entity, sprite, kind, square);
        if (kind.spin != 0)
            square.setSpin(own * kind.spin / 360);
        turnSprite(frame, entity, kind, square);
        if (kind.layer == SpriteLayer::Standing && !frame.map && !kind.shines)
            square.setLight(frame.lightAt(*place + Vec3(0, 0.6, 0)));
        if (kind.layer == SpriteLayer::Standing)
            m_standing.add(glm::dot(*place - frame.camera.eye, away), square.entry);
        else
            batchOf(kind).add(square.entry);
    });
    m_standing.flushInto(m_layers.back());
}

void Sprites::drawHealthBars(const Frame& frame)
{
    constexpr float pixel = 1.0F / SpriteKind::pixelsPerBlock;
    SpriteBatch& batch = m_layers[static_cast<std::size_t>(SpriteLayer::Above)];
    frame.snapshot.entities.forEach<HealthBar>([&](Entity entity, const HealthBar& bar) {
        const auto* health = frame.snapshot.entities.find<Health>(entity);
        const bool shows = health && health->points > 0 && (bar.always || health->points < health->most);
        const std::optional place = shows ? frame.placeOf(entity) : std::nullopt;
        if (!place)
            return;
        const auto width = static_cast<float>(bar.width);
        const float filled = width * static_cast<float>(health->points) / static_cast<float>(health->most);
        Square square;
        square.entry.data = {0, 0, 1, 1};
        square.setPlace(frame.inScene(*place + Vec3(frame.turn()[1]) * bar.lift));
        square.setSize({width + 2 * pixel, 4 * pixel});
        square.entry.colour = {0.04F, 0.03F, 0.06F, 0.8F};
        batch.add(square.entry);
        square.setSize({filled, 2 * pixel});
        square.setShift({(filled - width) / 2, 0});
        square.entry.colour = {bar.color, 1};
        batch.add(square.entry);
    });
}

void Sprites::drawFlash(const Frame& frame, const Flash& flash)
{
    const SpriteKind& kind = m_game->sprites[flash.sprite.index()];
    const double seconds = std::max(0.0, frame.ticks() - static_cast<double>(flash.since)) * secondsPerTick;
    const auto share = static_cast<float>(seconds / kind.seconds);
    if (share >= 1)
        return;
    const float eased = share * (2 - share);
    const float rise = static_cast<float>(kind.rise) * eased;
    Square square{m_models[flash.sprite.index()]};
    square.setPlace(frame.inScene(frame.levelled(flash.position)));
    square.setSize(square.size() * flash.scale * blend(1, static_cast<float>(kind.grow), eased));
    square.tint(flash.tint, kind.fades ? 1 - share * share : 1);
    square.setSpin(seconds * kind.spin / 360);
    if (flash.number < 0) {
        square.setShift({0, rise});
        square.showCell(kind, static_cast<int>(share * static_cast<float>(kind.frames)));
        return batchOf(kind).add(square.entry);
    }
    float column = 0;
    for (int rest = flash.number / 10; rest > 0; rest /= 10)
        column += 0.5F;
    for (int rest = flash.number;; rest /= 10, column -= 1) {
        Square digit = square;
        digit.setShift({column * square.size().x, rise});
        digit.showCell(kind, rest % 10 % kind.frames);
        batchOf(kind).add(digit.entry);
        if (rest < 10)
            return;
    }
}

void Sprites::drawBullets(const Frame& frame, const Pattern& pattern, const BulletBatch& bullets)
{
    const SpriteKind& kind = m_game->sprites[pattern.sprite.index()];
    SpriteBatch& batch = batchOf(kind);
    const double early = (1 - frame.share) * secondsPerTick;
    for (std::size_t bullet = 0; bullet < bullets.size(); ++bullet) {
        const int age = bullets.payloads[bullet].age;
        Square square{m_models[pattern.sprite.index()]};
        square.setPlace(frame.inScene(frame.levelled(frame.placeOfBullet(bullets, bullet))));
        square.animate(kind, age * secondsPerTick - early);
        if (kind.turns)
            square.setWay(bullets.east[bullet], bullets.south[bullet]);
        batch.add(square.entry);
    }
}

void Sprites::draw(const Frame& frame, const MapViewport* sight)
{
    const Snapshot& snapshot = frame.snapshot;
    drawEntities(frame);
    drawHealthBars(frame);
    for (const Flash& flash : flashesIn(snapshot))
        drawFlash(frame, flash);
    for (const std::size_t index : bulletsIn(snapshot) ? m_patterns : std::span<const std::size_t>())
        drawBullets(frame, m_game->patterns[index], bulletsIn(snapshot)->batches[index]);
    for (SpriteBatch& batch : m_layers)
        batch.show();
    if (std::ranges::any_of(m_layers, [](const SpriteBatch& batch) { return batch.count() > 0; }))
        aim(frame, sight);
}

} // namespace lapidary
