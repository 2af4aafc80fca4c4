#include "facets/FacetInput.h"

#include <QCoreApplication>
#include <QUrl>

namespace lapidary {

QString translated(const std::string& text)
{
    return QCoreApplication::translate("Game", text.c_str());
}

GameNames::GameNames(const Game& game) : m_title(translated(game.name)), m_items(game.items.size())
{
    for (std::size_t index = 1; index < m_items.size(); ++index) {
        const QString name = QString::fromStdString(game.items[index].name);
        m_items[index] = {
            name, translated(game.items[index].label),
            QStringLiteral("image://%1/%2")
                .arg(QLatin1String(iconProvider), QLatin1String(QUrl::toPercentEncoding(name)))};
    }
}

} // namespace lapidary
