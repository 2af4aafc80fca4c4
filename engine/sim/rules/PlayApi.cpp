#include "sim/rules/Api.h"
#include "sim/rules/Arguments.h"
#include "sim/rules/StateAccess.h"

namespace lapidary {

namespace {

int light(lua_State* lua)
{
    World& world = worldToRead(lua);
    const BlockPos cell = takeCell(lua, 1);
    const int level = world.lightAt(cell);
    return answer(lua, level) + answer(lua, world.terrain.columns().light(LightChannel::Sky, cell));
}

int hour(lua_State* lua)
{
    const double days = worldToRead(lua).days();
    return answer(lua, (days - std::floor(days)) * 24);
}

int particles(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Game& game = *world.game;
    const ParticleEffect& effect =
        game.particles[game.particles.require(takeText(lua, 1, "the effect"), "particle effect")];
    const Value options = takeOptions(lua, 3, "item scale");
    const auto item = options["item"].isNothing() ? 0 : game.items.require(options["item"].text(), "item");
    const Vec3 position = takeVector(lua, 2);
    const double scale = numberOption(options, "scale", 1, {0, 16}, game);
    Sandbox::spend(lua, stepsForEffect);
    world.effects.push_back(
        {Effect::Kind::Particles, effect.name, position, static_cast<ItemId>(item), scale});
    return 0;
}

template <std::string WorldGlobals::*Loop>
int setLoop(lua_State* lua)
{
    World& world = worldToChange(lua);
    const Named<Asset>& sounds = world.game->sounds;
    world.*Loop =
        lua_isnoneornil(lua, 1) ? "" : sounds[sounds.require(takeText(lua, 1, "the sound"), "sound")].name;
    return 0;
}

} // namespace

std::span<const ApiFunction> playFunctions()
{
    using Names = ApiFunction::Names;
    static constexpr auto functions = std::to_array<ApiFunction>({
        {"hour", guarded<hour>, "", "number", "The time of day, from 0 up to 24."},
        {"light", guarded<light>, "position:Vector", "integer, integer",
         "The light level at a position now, from 0 to 15, and its sky light at any hour."},
        {"particles", guarded<particles>, "effect:string position:Vector options:ParticleOptions?", "",
         "Starts an effect of particles.json. The options are `scale`, and the `item` or block that its "
         "crumbs are made of.",
         Names::Particles},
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
