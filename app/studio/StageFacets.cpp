#include "studio/StageFacets.h"

#include "facets/shell/Libraries.h"
#include "platform/Fonts.h"
#include "platform/GameLocation.h"
#include "shell/Listings.h"

#include <QFontDatabase>

namespace lapidary {

StageFacets::StageFacets()
    : m_driver([](const Action&) {},
               [this](const ShellCommand& command) {
                   QMetaObject::invokeMethod(
                       &m_pulse, [this, command] { dispatch(command); }, Qt::QueuedConnection);
               })
{
    QObject::connect(&m_pulse, &QTimer::timeout, &m_pulse, [this] { followToasts(); });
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
        // Loading the game has reported these faults.
        Faults ignored;
        try {
            m_theme.setTokens(readTheme(m_game->folder, {}, ignored));
        } catch (const Error&) {
            m_theme.setTokens({});
        }
        if (!QFontDatabase::hasFamily(m_theme.tokens().fontFamily) || m_theme.tokens().fonts.size() > 1) {
            for (const std::filesystem::path& font : m_theme.tokens().fonts)
                addFont(font);
        }
        GameInfo::Values info;
        info.name = QString::fromStdString(m_game->name);
        info.description = QString::fromStdString(m_game->description);
        info.cover = coverOf(*m_game);
        m_driver.set<GameInfo>(info);
        m_route.changeGame(*m_game);
    }
    m_driver.showStill(snapshot);
}

void StageFacets::showScreen(const std::string& screen)
{
    if (std::exchange(m_screen, screen) != screen) {
        const QStringList parts = QString::fromStdString(screen).split(u'/');
        m_theme.setOptions({.showsFocus = false});
        while (m_route.back()) {
        }
        m_route.setScene({QStringLiteral("title"), {QStringLiteral("Achievements")}});
        if (parts.size() > 1)
            m_route.open(parts[0], {{QStringLiteral("achievement"), parts[1]}});
    }
    showRoute();
}

void StageFacets::showRoute()
{
    if (m_route.takeChanged()) {
        m_driver.set<Route>(m_route.values());
        m_driver.setRows<RouteScreens>(m_route.rows());
    }
    m_driver.publish();
}

void StageFacets::dispatch(const ShellCommand& command)
{

    if (m_screen.empty())
        return;
    try {
        if (const auto* open = command.as<shell::Open>())
            m_route.open(open->screen, open->properties);
        else if (command.as<shell::Back>())
            m_route.back();
        else if (const auto* pin = command.as<shell::Pin>())
            m_driver.set<AchievementPin>({pin->achievement});
        else if (const auto* report = command.as<shell::ReportScreen>();
                 report && m_route.markFailed(report->screen))
            throw Error(report->error.toStdString());
    } catch (const Error& error) {
        if (reportError)
            reportError(QString::fromUtf8(error.what()));
    }
    showRoute();
}

void StageFacets::toast(const std::string& achievement)
{
    m_awards.add(achievement);
    m_pulse.start(50);
}

void StageFacets::followToasts()
{
    if (!m_awards.advance())
        return;
    m_driver.set<AchievementToast>(m_awards.values());
    m_driver.publish();
    if (const Asset* sound = m_game->sounds.find("ui/achievement"); sound && play && m_awards.values().shown)
        play(*sound);
}

} // namespace lapidary
