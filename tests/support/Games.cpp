#include "support/Games.h"

#include "content/Reflect.h"
#include "core/Files.h"
#include "gameplay/survival/Inventory.h"
#include "gameplay/survival/Survival.h"

#include <random>

namespace lapidary::test {

std::filesystem::path checkoutFolder()
{
    return std::filesystem::path(LAPIDARY_GAMES).parent_path().parent_path();
}

std::filesystem::path wildlandsFolder()
{
    return LAPIDARY_GAMES "/wildlands";
}

std::vector<std::filesystem::path> storedFormatFolders()
{
    std::vector<std::filesystem::path> folders;
    const std::filesystem::path all = LAPIDARY_FORMATS;
    // The first is there whatever the disk says, so that no test passes for want of files.
    for (int number = 1; number == 1 || std::filesystem::exists(all / std::to_string(number)); ++number)
        folders.push_back(all / std::to_string(number));
    return folders;
}

const std::shared_ptr<const Game>& wildlands()
{
    static const auto game = loadGame(wildlandsFolder());
    return game;
}

const std::shared_ptr<const Game>& barrage()
{
    static const auto game = loadGame(wildlandsFolder().parent_path() / "barrage");
    return game;
}

BlockId idOf(std::string_view name)
{
    if (const auto id = wildlands()->blocks.find(name))
        return *id;
    throw std::invalid_argument("no block " + std::string(name));
}

ItemId itemOf(std::string_view name)
{
    return static_cast<ItemId>(wildlands()->items.require(name, "item"));
}

BlockState stateOf(std::string_view name, std::initializer_list<std::pair<Property, int>> values)
{
    const BlockTable& blocks = wildlands()->blocks;
    BlockState state = blocks.defaultState(idOf(name));
    for (const auto& [property, value] : values)
        state = blocks.with(state, property, value);
    return state;
}

namespace {

std::shared_ptr<const Game> flattened(const Game& game)
{
    auto flat = std::make_shared<Game>(game);
    WorldSettings& world = flat->world = {};
    world.seaLevel = 8;
    world.sea = world.rivers = 0;
    world.floor = stateOf("bedrock");
    world.stone = stateOf("stone");
    Biome& plain = world.biomes.emplace_back();
    plain.name = plain.label = "plain";
    plain.height = static_cast<float>(flatGround - world.seaLevel) - 0.5F;
    plain.hills = 0;
    plain.top = plain.soil = plain.rock = plain.shore = world.stone;
    flat->spawnRules.clear();
    return flat;
}

} // namespace

const std::shared_ptr<const Game>& creative()
{
    static const std::shared_ptr<const Game> game = [] {
        auto tame = std::make_shared<Game>(*wildlands());
        for (BlockTraits& traits : tame->blockTraits)
            traits = {.drop = traits.drop};
        tame->spawnRules.clear();
        tame->rules.clear();
        tame->actions[tame->actions.require("toggleFlight", "action")].enabled = true;
        tame->prefabs = {};
        for (Prefab prefab : wildlands()->prefabs) {
            prefab.name += prefab.name == "drop" ? "_unused" : "";
            tame->prefabs.add(prefab);
        }

        Inventory kit{36, std::vector<Stack>(36)};
        const std::vector items = splitWords(
            "torch planks stone_bricks glass plank_stairs door air air air lamp bricks fence chest water");
        for (std::size_t slot = 0; slot < items.size(); ++slot)
            kit.stacks[slot] = {itemOf(items[slot]), items[slot] == "air" ? 0 : 64};
        ComponentValues& player = tame->prefabs[tame->player].components;
        player[tame->components.require("inventory", "component")] = toValue(kit, *tame);
        const std::size_t fullness = tame->components.require("fullness", "component");
        player[fullness] = player[fullness].with("idleEffort", 0.0);
        return tame;
    }();
    return game;
}

const std::shared_ptr<const Game>& flatWildlands()
{
    static const auto game = flattened(*wildlands());
    return game;
}

const std::shared_ptr<const Game>& flatland()
{
    static const auto game = flattened(*creative());
    return game;
}

Action crafting(const Game& game, std::string_view item, int times)
{
    const auto recipe = std::ranges::find(game.recipes, itemOf(item), &Recipe::item);
    return {actions::craft, static_cast<double>(recipe - game.recipes.begin()), static_cast<double>(times)};
}

// The name has a space and a letter outside Latin, as people's folders do.
TemporaryFolder::TemporaryFolder()
    : m_path(std::filesystem::temp_directory_path() /
             pathFromText("lapidary тест " + std::to_string(std::random_device()())))
{
    std::filesystem::create_directories(m_path);
}

TemporaryFolder::~TemporaryFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

} // namespace lapidary::test
