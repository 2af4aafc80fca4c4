#include "facets/FacetInput.h"

#include "facets/AchievementTexts.h"

#include <QCoreApplication>
#include <QUrl>

namespace lapidary {

QString translated(const std::string& text)
{
    return QCoreApplication::translate("Game", text.c_str());
}

GameNames::GameNames(const Game& game) : m_title(translated(game.name)), m_items(game.items.size())
{
    for (std::size_t index = 1; index < m_items.size(); ++index)
        m_items[index] = describe(game.items[index]);
    m_achievements = std::make_shared<AchievementTexts>(game, *this);
}

GameNames::Item GameNames::describe(const ItemType& item)
{
    const QString name = QString::fromStdString(item.name);
    return {name, translated(item.label),
            QStringLiteral("image://%1/%2")
                .arg(QLatin1String(iconProvider), QLatin1String(QUrl::toPercentEncoding(name)))};
}

} // namespace lapidary
