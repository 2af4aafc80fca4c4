#include "authoring/data/PatternPreview.h"

#include "gameplay/bullets/BulletSimulation.h"
#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/BulletSystems.h"
#include "gameplay/bullets/Volleys.h"
#include "gameplay/character/Walker.h"
#include "gameplay/sprites/Sprite.h"
#include "sim/Snapshot.h"

namespace lapidary {

namespace {

constexpr Vec3 previewMiddle(8, 1, 8);
constexpr double orbitRadius = 8;
constexpr double orbitDegreesPerTick = 0.4;
constexpr double foeRadius = 0.5;

std::shared_ptr<const TileMap> emptyMap()
{
    const std::string side = std::to_string(SpriteKind::pixelsPerBlock);
    return std::make_shared<const TileMap>(
        std::make_shared<const TiledNode>(TiledNode{"map",
                                                    {{"orientation", "orthogonal"},
                                                     {"infinite", "1"},
                                                     {"tilewidth", side},
                                                     {"tileheight", side},
                                                     {"backgroundcolor", "#232a33"}}}));
}

} // namespace

struct PatternPreview::State {
    State(const std::shared_ptr<const Game>& game, WorkerPool& workers)
        : world(game, Ground{0, false}, workers)
    {
    }

    void tick()
    {
        gatherTargets(world);
        world.entities.edit<Transform>(foe).position =
            previewMiddle +
            lookDirection(40 + orbitDegreesPerTick * static_cast<double>(world.played), 0) * orbitRadius;
        for (const auto system :
             {prepareBattle, glideSwarms, trackTargets, hurtByTouch, runEmitters, flyBullets})
            system(world);
        if (sprite && world.played % std::lround(ticksPerSecond *
                                                 (world.game->sprites[sprite.index()].seconds + 0.4)) ==
                          0)
            addFlash(world, {sprite, previewMiddle + Vec3(spacing, 0, 0)});
        world.effects.clear();
        world.tick = ++world.played;
    }

    World world;

    Entity foe;
    /// The sprite, which shows twice side by side: on an entity, and as a flash.
    SpriteRef sprite;
    double spacing = 0;
    std::shared_ptr<const TileMap> map = emptyMap();
    MapCamera camera;
    std::optional<double> seconds;
};

PatternPreview::PatternPreview(const std::shared_ptr<const Game>& game, const std::string& pattern,
                               const std::string& sprite, WorkerPool& workers, const std::string& clip)
    : m_state(std::make_unique<State>(game, workers))
{
    World& world = m_state->world;
    Entities& entities = world.entities;
    const auto numberOf = [](std::optional<std::size_t> index) {
        return static_cast<std::uint32_t>(index ? *index + 1 : 0);
    };
    world.player = spawn(world, Identity{}, previewMiddle, {});
    entities.add(world.player, Walker{});
    entities.add(world.player, Emitter{{numberOf(game->patterns.indexOf(pattern))}});
    m_state->foe = spawn(world, Identity{}, previewMiddle + lookDirection(40, 0) * orbitRadius, {});
    entities.add(m_state->foe, Target{}).radius = foeRadius;
    m_state->sprite = {numberOf(game->sprites.indexOf(sprite))};
    if (m_state->sprite) {
        const SpriteKind& kind = game->sprites[m_state->sprite.index()];
        m_state->spacing = 0.6 * kind.size().x * std::max(1.0, kind.grow);
        const Entity shown = spawn(world, Identity{}, previewMiddle - Vec3(m_state->spacing, 0, 0), {});
        entities.add(shown, Sprite{m_state->sprite}).clip =
            kind.clips.empty() || kind.findClip(clip) ? clip : kind.clips.front().name;
        entities.edit<Transform>(shown).yaw = 90;
    }
}

PatternPreview::~PatternPreview() = default;

CanvasView PatternPreview::view(double seconds, const Vec2& size, double blocks)
{
    // Start a little way in, so that a change shows at once, and do not race to make up for a stall.
    constexpr double lead = 0.75;
    State& state = *m_state;
    constexpr double longestStep = 0.15;
    state.seconds = state.seconds ? std::max(*state.seconds, seconds - longestStep) : seconds - lead;
    while (*state.seconds + secondsPerTick <= seconds) {
        state.tick();
        *state.seconds += secondsPerTick;
    }
    const double across = state.sprite ? std::max(4.0, 5 * state.spacing) * blocks / 24 : blocks;
    const double zoom = std::min(size.x, size.y) / (across * SpriteKind::pixelsPerBlock);
    state.camera = {state.map->grid().pixelAt(MotionPlane().flat(previewMiddle)), zoom, false, size};

    const auto snapshot = std::make_shared<Snapshot>();
    snapshot->game = state.world.game;
    snapshot->tick = snapshot->played = state.world.played;
    snapshot->entities = state.world.entities.freeze();
    snapshot->columns = state.world.terrain.snapshot();
    publishBullets(state.world, *snapshot);
    return {.snapshot = snapshot, .map = state.map, .camera = state.camera, .animated = true};
}

Overlay PatternPreview::overlay() const
{
    const State& state = *m_state;
    Overlay overlay;
    // At the height of the bullets, which a view draws a block further north.
    const auto inView = [&](const Vec3& point) {
        return state.camera.toView(state.map->grid(),
                                   state.map->grid().pixelAt(MotionPlane().flat(point) - Vec2(0, 1)));
    };
    const auto ring = [&](const Vec3& centre, double radius, Overlay::Tone tone) {
        constexpr int step = 10;
        for (int angle = 0; angle < 360; angle += step)
            overlay.line(inView(centre + lookDirection(angle, 0) * radius),
                         inView(centre + lookDirection(angle + step, 0) * radius), tone, 1);
    };
    if (state.sprite) {
        overlay.status = "On an entity, and as a flash";
        return overlay;
    }
    for (const double radius : {5, 10, 15})
        ring(previewMiddle, radius, Overlay::Tone::Grid);
    ring(previewMiddle, 0.3, Overlay::Tone::Cursor);
    ring(state.world.entities.get<Transform>(state.foe).position, foeRadius, Overlay::Tone::Cursor);
    overlay.status =
        std::to_string(bulletsOf(state.world).count()) + " bullets. The rings are 5 blocks apart.";
    return overlay;
}

} // namespace lapidary
