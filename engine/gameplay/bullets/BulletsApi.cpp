#include "gameplay/bullets/BulletState.h"
#include "gameplay/bullets/BulletSystems.h"
#include "gameplay/bullets/Volleys.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "tiles/MapPlaces.h"

namespace lapidary {

namespace {

constexpr const char* flashOptions = "scale:number tint:Vector number:number";
constexpr const char* volleyOptions = "yaw:number team:number source:Entity";

/// Nothing if it is left out.
std::optional<int> takeTeam(lua_State* lua, int index)
{
    if (lua_isnoneornil(lua, index))
        return std::nullopt;
    const lua_Integer team = luaL_checkinteger(lua, index);
    if (team < 0 || team >= teams)
        throw Error("a team is a number from 0 to " + std::to_string(teams - 1));
    return static_cast<int>(team);
}

int fireVolley(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const std::size_t index = game.patterns.require(takeText(lua, 1, "the pattern"), "pattern");
    const Value options = takeOptions(lua, 3, volleyOptions);
    const Entity source = options["source"].entity();
    const auto* target = world.entities.find<Target>(source);
    Volley volley{{static_cast<std::uint32_t>(index + 1)}, takeVector(lua, 2)};
    volley.position.y = std::clamp(volley.position.y, 0.0, flightCeiling);
    volley.position.z = world.isSideView() ? sideMapDepth : volley.position.z;
    volley.ahead = aheadOf(numberOption(options, "yaw", 0, {-maxSafeInteger, maxSafeInteger}, game));
    volley.payload = {source, static_cast<int>(numberOption(options, "team", target ? target->team : 0,
                                                            {0, teams - 1}, game))};

    Targets targets;
    bool aims = false;
    for (PatternRef next = volley.pattern; next; next = game.patterns[next.index()].also) {
        Sandbox::spend(lua, 200 + 5 * game.patterns[next.index()].count);
        aims = aims || game.patterns[next.index()].aim == VolleyAim::Foe;
    }
    if (aims) {
        Sandbox::spend(lua, 1000 + 5 * static_cast<std::int64_t>(world.entities.countOf<Target>()));
        targets.gather(world);
    }
    std::size_t room = maxBullets - bulletsOf(world).count();
    fire(world, targets, volley, room);
    return 0;
}

int countBullets(lua_State* lua)
{
    const Bullets& bullets = bulletsOf(worldToRead(lua));
    const std::optional team = takeTeam(lua, 1);
    std::int64_t count = 0;
    for (const BulletBatch& batch : bullets.batches)
        count += team ? std::ranges::count(batch.payloads, *team, &BulletPayload::team)
                      : std::ssize(batch.payloads);
    Sandbox::spend(lua,
                   std::ssize(bullets.batches) + (team ? static_cast<std::int64_t>(bullets.count()) / 8 : 0));
    return answer(lua, count);
}

int clearBullets(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::optional team = takeTeam(lua, 1);
    Sandbox::spend(lua, std::ssize(bulletsOf(world).batches) +
                            static_cast<std::int64_t>(bulletsOf(world).count()));
    for (std::size_t index = 0; index < bulletsOf(world).batches.size(); ++index) {
        BulletBatch& batch = world.undo.edit(bulletsOf(world).batches[index]);
        for (std::size_t bullet = batch.size(); bullet-- > 0;) {
            if (team && batch.payloads[bullet].team != *team)
                continue;
            addFlash(world, {world.game->patterns[index].spark,
                             MotionPlane{world.isSideView()}.point({batch.x[bullet], batch.z[bullet]},
                                                                   batch.y[bullet])});
            batch.remove(bullet);
        }
    }
    return 0;
}

int flash(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const std::size_t index = game.sprites.require(takeText(lua, 1, "the sprite"), "sprite");
    const Value options = takeOptions(lua, 3, flashOptions);
    Sandbox::spend(lua, 100);
    addFlash(world, {.sprite = {static_cast<std::uint32_t>(index + 1)},
                     .position = takeVector(lua, 2),
                     .scale = static_cast<float>(numberOption(options, "scale", 1, {0, 64}, game)),
                     .tint = options["tint"].isNothing()
                                 ? Vec3(1)
                                 : glm::clamp(vectorOf(options["tint"], game, "tint"), 0.0, 4.0),
                     .number = static_cast<int>(numberOption(options, "number", -1, {0, 1e9}, game))});
    return 0;
}

} // namespace

std::vector<ApiFunction> bulletFunctions()
{
    using Names = ApiFunction::Names;
    return {
        {"fire", guarded<fireVolley>, "pattern:string position:Vector options:VolleyOptions?", "",
         "Fires one volley. The options are `yaw`, `source` and `team`, which is the source's at first.",
         Names::Pattern, volleyOptions},
        {"bullets", guarded<countBullets>, "team:integer?", "integer",
         "How many bullets of a team, or of all teams, are in flight."},
        {"clearBullets", guarded<clearBullets>, "team:integer?", "",
         "Removes the bullets of a team, or of all teams. They end in a spark, and fire nothing."},
        {"flash", guarded<flash>, "sprite:string position:Vector options:FlashOptions?", "",
         "Shows a sprite for a moment. The options are `scale`, `tint`, and a `number` to spell with its "
         "frames.",
         Names::Sprite, flashOptions},
    };
}

} // namespace lapidary
