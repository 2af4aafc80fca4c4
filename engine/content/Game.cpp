#include "content/Game.h"

#include "content/BiomesFile.h"
#include "content/BlocksFile.h"
#include "core/Text.h"

#include <limits>

namespace lapidary {
namespace {

/// Comes first: nothing else in a newer game can be trusted to mean what it does today.
void checkFormat(ObjectReader& root, Faults& faults)
{
    const ValueReader format = root.required("format");
    const int version = format.integer(1, std::numeric_limits<int>::max(), gameFormat);
    if (version <= gameFormat)
        return;
    format.fault("the game has format " + std::to_string(version) +
                 ", and this version of Lapidary reads up to " + std::to_string(gameFormat));
    faults.raise();
}

/// A JSON number holds 15 digits exactly; a longer seed is written as text.
std::uint64_t readSeed(const ValueReader& value)
{
    const std::optional<std::uint64_t> seed = value.exists() ? parseSeed(value.literal()) : 0;
    if (!seed)
        value.fault(
            R"("seed" must be a whole number that fits 64 bits, in double quotes if it has over 15 digits)");
    return seed.value_or(0);
}

void readSky(ObjectReader& object, const GameFolder& folder, SkySettings& sky)
{
    constexpr int longestDay = 86'400;
    constexpr int largestImage = 1024;
    sky.daySeconds = object.optional("daySeconds").integer(1, longestDay, sky.daySeconds);
    sky.startHour = object.optional("startHour").number(0, 24, sky.startHour);
    sky.sun = folder.readImage("", object.optional("sun"), largestImage);
    sky.moon = folder.readImage("", object.optional("moon"), largestImage);
    sky.clouds = folder.readImage("", object.optional("clouds"), largestImage);
}

void readPlayer(ObjectReader& object, const BlockNames& names, PlayerSettings& player)
{
    constexpr int mostPoints = 100;
    constexpr int mostRows = 8;
    player.health = object.optional("health").integer(1, mostPoints, player.health);
    player.fullness = object.optional("fullness").integer(1, mostPoints, player.fullness);
    player.rows = object.optional("rows").integer(1, mostRows, player.rows);
    const auto slots = static_cast<std::size_t>(player.rows) * hotbarSize;
    for (const ValueReader& slot : object.optional("inventory").elements(slots)) {
        auto& stack = player.inventory.emplace_back(BlockId::Air, 0);
        if (slot.is(JsonValue::Kind::Null))
            continue;
        slot.object([&](ObjectReader& entry) {
            stack.first = names.read(entry.required("item")).value_or(BlockId::Air);
            const int count = entry.optional("count").integer(1, maxStackSize, 1);
            stack.second = stack.first == BlockId::Air ? 0 : count;
        });
    }
}

} // namespace

std::shared_ptr<const Game> loadGame(const std::filesystem::path& folder)
{
    const GameFolder files(folder);
    Faults faults;
    auto game = std::make_shared<Game>();
    files.readJson("game.json", faults, [&](ObjectReader& root) {
        checkFormat(root, faults);
        game->name = root.required("name").text();
        game->seed = readSeed(root.optional("seed"));
        const BlockNames names = readBlocksFile(files, faults, *game);
        readBiomesFile(files, faults, names, *game);
        root.optional("sky").object([&](ObjectReader& sky) { readSky(sky, files, game->sky); });
        root.optional("player").object(
            [&](ObjectReader& player) { readPlayer(player, names, game->player); });
    });
    faults.raise();
    return game;
}

} // namespace lapidary
