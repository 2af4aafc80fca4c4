#include "content/Reflect.h"
#include "content/Screens.h"
#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "worldgen/ValueNoise.h"

namespace lapidary {

namespace {

constexpr const char* soundOptions = "volume:number pitch:number loops:boolean name:string follows:Entity";
constexpr const char* particleOptions = "item:string scale:number";

int light(lua_State* lua)
{
    World& world = worldToRead(lua);
    const BlockPos cell = takeCell(lua, 1);
    const int level = world.lightAt(cell);
    return answer(lua, level) + answer(lua, world.terrain.columns().light(LightChannel::Sky, cell));
}

int particles(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const ParticleEffect& effect =
        game.particles[game.particles.require(takeText(lua, 1, "the effect"), "particle effect")];
    const Value options = takeOptions(lua, 3, particleOptions);
    const auto item = options["item"].isNothing() ? 0 : game.items.require(options["item"].text(), "item");
    const Vec3 position = takeVector(lua, 2);
    const double scale = numberOption(options, "scale", 1, {0, 16}, game);
    Sandbox::spend(lua, stepsForEffect);
    world.effects.push_back(
        {Effect::Kind::Particles, effect.name, position, static_cast<ItemId>(item), scale});
    return 0;
}

void startLoop(World& world, SoundLoop loop)
{
    std::vector<SoundLoop>& loops = world.undo.edit(world.sounds);
    const auto same = std::ranges::find_if(loops, [&](const SoundLoop& other) {
        return sameName(other.name, loop.name) && other.follows == loop.follows &&
               other.position == loop.position;
    });
    if (same != loops.end())
        *same = std::move(loop);
    else if (loops.size() < SoundLoop::most)
        loops.push_back(std::move(loop));
    else
        throw Error("the limit of " + std::to_string(SoundLoop::most) + " sounds are looping already");
}

int playSound(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const Asset& sound = game.sounds[game.sounds.require(takeText(lua, 1, "the sound"), "sound")];
    const std::optional position = lua_isnoneornil(lua, 2) ? std::nullopt : std::optional(takeVector(lua, 2));
    const Value options = takeOptions(lua, 3, soundOptions);
    const SoundLoop played{
        options["name"].isNothing() ? sound.name
                                    : std::string(cutText(options["name"].text(), ValueType::maxTextBytes)),
        sound.name,
        numberOption(options, "volume", 1, {0, SoundLoop::loudest}, game),
        numberOption(options, "pitch", 1, {1 / SoundLoop::highestPitch, SoundLoop::highestPitch}, game),
        position.has_value(),
        position.value_or(Vec3()),
        options["follows"].entity()};
    Sandbox::spend(lua, stepsForEffect);
    if (played.follows != Entity{})
        requireAlive(world, played.follows);
    if (options["loops"].flag()) {
        startLoop(world, played);
        return 0;
    }
    world.effects.push_back({.kind = Effect::Kind::Sound,
                             .text = sound.name,
                             .position = played.follows == Entity{}
                                             ? position
                                             : world.entities.get<Transform>(played.follows).position,
                             .details = options.isNothing() ? Value() : toValue(played, game)});
    return 0;
}

int stopSound(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::string name = takeText(lua, 1, "the sound's name");
    const double fade = lua_isnoneornil(lua, 2) ? 0 : takeSeconds(lua, 2, 60, "a fade's");
    Sandbox::spend(lua, stepsForEffect);
    std::erase_if(world.undo.edit(world.sounds),
                  [&](const SoundLoop& loop) { return sameName(loop.name, name); });
    world.effects.push_back({.kind = Effect::Kind::StopSound, .text = name, .amount = fade});
    return 0;
}

template <Effect::Kind Kind>
int routeScreen(lua_State* lua)
{
    World& world = worldToChange(lua);
    const std::string name = takeText(lua, 1, "the screen");
    static_cast<void>(requireScreen(name, world.game.get()));
    const Value properties = takeRecord(lua, 2, "a screen's properties");
    Sandbox::spend(lua, stepsForEffect);
    world.effects.push_back({.kind = Kind, .text = name, .details = properties.record()});
    return 0;
}

int noise(lua_State* lua)
{
    const Vec3 point(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 0), luaL_optnumber(lua, 3, 0));
    if (!(std::abs(point.x) + std::abs(point.y) + std::abs(point.z) <= maxSafeInteger))
        throw Error("game.noise needs numbers of at most " + numberText(maxSafeInteger));
    Sandbox::spend(lua, 20);
    return answer(lua, valueNoise(worldToRead(lua, {Input::Kind::Level}).seed, point));
}

template <std::string WorldGlobals::*Loop>
int setLoop(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Named<Asset>& sounds = world.game->sounds;
    world.undo.edit(world.*Loop) =
        lua_isnoneornil(lua, 1) ? "" : sounds[sounds.require(takeText(lua, 1, "the sound"), "sound")].name;
    return 0;
}

} // namespace

std::span<const ApiFunction> playFunctions()
{
    using Names = ApiFunction::Names;
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"light", guarded<light>, "position:Vector", "integer, integer",
         "The light level at a position now, from 0 to 15, and its sky light at any hour."},
        {"particles", guarded<particles>, "effect:string position:Vector options:ParticleOptions?", "",
         "Starts an effect of particles.json. The options are `scale`, and the `item` or block that its "
         "crumbs are made of.",
         Names::Particles, particleOptions},
        {"noise", guarded<noise>, "x:number y:number? z:number?", "number",
         "Smooth noise from -1 to 1, which follows from the world's seed. It takes about 1 to get from one "
         "value to an unrelated one."},
        {"playSound", guarded<playSound>, "sound:string position:Vector? options:SoundOptions?", "",
         "Plays a [sound](sounds.md). With a position, it comes from there and fades with distance. The "
         "options are `volume`, `pitch`, `loops`, `name`, and an entity that it `follows`.",
         Names::Sound, soundOptions},
        {"stopSound", guarded<stopSound>, "name:string fade:number?", "",
         "Stops the sounds with that `name`, which is the sound's own at first, within `fade` seconds."},
        {"open", guarded<routeScreen<Effect::Kind::Screen>>, "screen:string properties:table?", "",
         "Opens a screen over the game, which Back closes. It takes the place of one that is open by that "
         "name.",
         Names::Screen},
        {"close", guarded<routeScreen<Effect::Kind::CloseScreen>>, "screen:string", "",
         "Closes a screen, if it is open.", Names::Screen},
        {"setMusic", guarded<setLoop<&WorldGlobals::music>>, "sound:string?", "",
         "Loops a sound in place of the music of the phases that run. Without a sound, their music plays "
         "again.",
         Names::Sound},
        {"setAmbience", guarded<setLoop<&WorldGlobals::ambience>>, "sound:string?", "",
         "Fades the ambient loop to this sound, or to silence.", Names::Sound},
    });
    return functions;
}

} // namespace lapidary
