#include "storage/Placeholders.h"

#include "meshing/Vertices.h"

#include <limits>

namespace lapidary {
namespace {

/// The game's state with as many of the named values as its block still has.
BlockState nearestState(const BlockTable& blocks, const std::string& block, const std::string& states)
{
    BlockState state = blocks.parse(block);
    std::string kept;
    for (const std::string& value : splitWords(states, "[],")) {
        try {
            state = blocks.parse(block + '[' + kept + value + ']');
            kept += value + ',';
        } catch (const Error&) {
            continue;
        }
    }
    return state;
}

} // namespace

std::uint16_t Placeholders::texture()
{
    if (m_isSealed)
        throw Error("it names a block or an item that the game lacks");
    m_game->hasPlaceholders = true;
    if (!m_texture && m_game->textures.size() < maxTextures) {
        m_texture = static_cast<std::uint16_t>(m_game->textures.size());
        m_game->textures.push_back(chequer());
    }
    return m_texture.value_or(0);
}

BlockState Placeholders::state(const std::string& stored)
{
    if (const auto known = m_states.find(stored); known != m_states.end())
        return known->second;
    const std::size_t bracket = std::min(stored.find('['), stored.size());
    const std::string block = m_stored->current(Catalog::Item, stored.substr(0, bracket));
    const std::string name = block + stored.substr(bracket);
    if (m_game->blocks.find(name) || (m_game->blocks.find(block) && !m_missing.contains(block)))
        return m_states[stored] = m_game->blocks.find(name)
                                      ? m_game->blocks.parse(name)
                                      : nearestState(m_game->blocks, block, name.substr(block.size()));

    // Its name holds the states too, so it is described exactly as it was read.
    BlockType type;
    type.name = name;
    type.label = block + " ?";
    type.textures = {texture(), texture(), texture(), texture(), texture()};

    m_missing.insert(block);
    return m_states[stored] = m_game->blocks.defaultState(m_game->blocks.add(std::move(type)));
}

ItemId Placeholders::item(const std::string& name)
{
    if (name.empty())
        return ItemId::None;
    if (const auto known = m_game->items.indexOf(name))
        return static_cast<ItemId>(*known);
    if (m_game->items.size() > std::numeric_limits<std::uint16_t>::max())
        throw Error("it names more items than a game can have");
    m_missing.insert(name);
    m_game->items.add({name, name + " ?", BlockId::Air, texture()});
    return static_cast<ItemId>(m_game->items.size() - 1);
}

void Placeholders::keepItems(const ValueType& type, const Value& value)
{
    if (type.kind == ValueType::Kind::Item)
        static_cast<void>(item(value.text()));
    for (const ValueType& part : type.parts) {
        if (type.kind == ValueType::Kind::Record)
            keepItems(part, value[part.name]);
        if (!type.hasEntries())
            continue;
        for (const Value& entry : value.list())
            keepItems(part, entry);
        for (const auto& entry : value.record())
            keepItems(part, entry.second);
    }
}

} // namespace lapidary
