#include "studio/StageFacets.h"

#include "facets/shell/Libraries.h"
#include "platform/GameLocation.h"

#include <QFontDatabase>

namespace lapidary {

StageFacets::StageFacets() : m_driver([](const Action&) {}, [](const ShellCommand&) {})
{
    m_hub.setDriver(&m_driver);
}

void StageFacets::serve(QQmlEngine& engine)
{
    m_hub.serve(engine);
    m_theme.serve(engine);
}

void StageFacets::show(const std::shared_ptr<const Snapshot>& snapshot)
{
    if (std::exchange(m_game, snapshot->game) != snapshot->game) {
        // Whoever has loaded the game has told of its faults.
        Faults ignored;
        try {
            m_theme.setTokens(readTheme(GameFolder(m_game->folder), ignored));
        } catch (const Error&) {
            m_theme.setTokens({});
        }
        if (!QFontDatabase::hasFamily(m_theme.tokens().fontFamily) || m_theme.tokens().fonts.size() > 1) {
            for (const std::filesystem::path& font : m_theme.tokens().fonts)
                QFontDatabase::addApplicationFont(fromPath(font));
        }
        GameInfo::Values info;
        info.name = QString::fromStdString(m_game->name);
        info.description = QString::fromStdString(m_game->description);
        m_driver.set<GameInfo>(info);
    }
    m_driver.showStill(snapshot);
}

} // namespace lapidary
