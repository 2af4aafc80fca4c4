#include "support/Games.h"

#include "core/Files.h"

#include <random>

namespace lapidary::test {

std::filesystem::path wildlandsFolder()
{
    return LAPIDARY_GAMES "/wildlands";
}

const std::shared_ptr<const Game>& wildlands()
{
    static const auto game = loadGame(wildlandsFolder());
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
    return wildlands()->items.ofBlock(idOf(name));
}

BlockState stateOf(std::string_view name, std::initializer_list<std::pair<Property, int>> values)
{
    const BlockTable& blocks = wildlands()->blocks;
    BlockState state = blocks.defaultState(idOf(name));
    for (const auto& [property, value] : values)
        state = blocks.with(state, property, value);
    return state;
}

const std::shared_ptr<const Game>& flatland()
{
    static const std::shared_ptr<const Game> game = [] {
        auto flat = std::make_shared<Game>(*wildlands());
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
        return flat;
    }();
    return game;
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
