#include "facets/FacetInput.h"

namespace lapidary {

GameNames::GameNames(const Game& game)
    : m_title(QString::fromStdString(game.name)), m_items(game.blocks.blockCount())
{
    for (std::size_t index = 1; index < m_items.size(); ++index) {
        const BlockType& type = game.blocks.type(static_cast<BlockId>(index));
        m_items[index] = {QString::fromStdString(type.name), QString::fromStdString(type.label),
                          QStringLiteral("image://%1/%2").arg(QLatin1String(iconProvider)).arg(index)};
    }
}

} // namespace lapidary
