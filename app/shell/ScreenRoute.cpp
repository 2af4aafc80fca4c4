#include "shell/ScreenRoute.h"

#include "authoring/document/FileChanges.h"
#include "content/GameFolder.h"
#include "content/Screens.h"
#include "content/achievements/Achievements.h"
#include "platform/GameLocation.h"

#include <QFileInfo>
#include <QUrl>

namespace lapidary {
namespace {

constexpr std::size_t deepestStack = 32;

std::string plain(const QString& name)
{
    return plainScreenName(name.toStdString());
}

} // namespace

std::vector<std::string> shellScreens()
{
    std::vector<std::string> names;
    for (const std::string& path : shellScreenPaths())
        names.push_back(path.substr(path.find('/') + 1));
    return names;
}

std::shared_ptr<const Game> screensOf(const Game& game, const UnsavedFiles& unsaved)
{
    const auto routed = std::make_shared<Game>();
    // Loading the whole game reports these faults.
    Faults ignored;
    routed->screens = GameFolder(game.folder).list("screens", {".qml"}, ignored);
    routed->achievements = game.achievements;
    for (const auto& file : unsaved) {
        const std::string path =
            relativeText(std::filesystem::path(file.first).replace_extension(), game.folder);
        const std::string name = path.substr(path.find('/') + 1);
        if (file.first.extension() == ".qml" && foldCase(path).starts_with("screens/") &&
            !routed->screens.find(name))
            routed->screens.add({name, file.first});
    }
    return routed;
}

QString findScreen(const std::string& name, const Game* game)
{
    const std::variant screen = requireScreen(name, game);
    if (const auto* own = std::get_if<const Asset*>(&screen))
        return QUrl::fromLocalFile(QFileInfo((*own)->path).absoluteFilePath()).toString(QUrl::FullyEncoded);
    return QStringLiteral("qrc:/qt/qml/Lapidary/%1.qml")
        .arg(QString::fromStdString(std::get<std::string>(screen)));
}

void ScreenRoute::setGame(const Game* game)
{
    *this = {};
    m_game = game;
}

void ScreenRoute::changeGame(const Game& game)
{
    m_game = &game;
    noteChange();
}

void ScreenRoute::setScene(const Scene& scene)
{
    if (scene.phase != m_scene.phase)
        std::erase_if(m_opened, [](const Opened& screen) { return screen.name != problemScreen; });
    if (std::exchange(m_scene, scene) != scene)
        noteChange();
}

void ScreenRoute::open(const QString& name, const QVariantMap& properties)
{
    static_cast<void>(findScreen(name.toStdString(), m_game));
    if (m_opened.size() >= deepestStack)
        throw Error("the limit of " + std::to_string(deepestStack) + " screens are open already");
    // Each opening gives the game's own file another chance, but the screen that tells of its failure must
    // not loop.
    if (name != problemScreen)
        m_broken.erase(plain(name));
    m_opened.push_back({++m_serial, name, properties});
    noteChange();
}

void ScreenRoute::show(const QString& name, const QVariantMap& properties)
{
    if (std::ranges::any_of(m_opened, [&](const Opened& screen) {
            return plain(screen.name) == plain(name) && screen.properties == properties;
        }))
        return;
    close(name);
    open(name, properties);
    m_opened.back().byRule = true;
}

void ScreenRoute::close(const QString& name)
{
    if (std::erase_if(m_opened, [&](const Opened& screen) { return plain(screen.name) == plain(name); }) > 0)
        noteChange();
}

bool ScreenRoute::back()
{
    if (m_opened.empty())
        return false;
    m_opened.pop_back();
    noteChange();
    return true;
}

bool ScreenRoute::isOnTop(const QString& name) const
{
    return !m_opened.empty() && plain(m_opened.back().name) == plain(name);
}

bool ScreenRoute::markFailed(const QString& name)
{
    const bool isNew = m_broken.insert(plain(name)).second;
    std::erase_if(m_opened, [this](const Opened& screen) { return sourceOf(screen.name).isEmpty(); });
    noteChange();
    return isNew;
}

void ScreenRoute::clearFailures()
{
    m_broken.clear();
    std::erase_if(m_opened, [this](const Opened& screen) {
        return screen.name == problemScreen || sourceOf(screen.name).isEmpty();
    });
    noteChange();
}

QString ScreenRoute::sourceOf(const QString& name) const
{
    try {
        return findScreen(name.toStdString(), m_broken.contains(plain(name)) ? nullptr : m_game);
    } catch (const Error&) {
        return {};
    }
}

QString ScreenRoute::topSource() const
{
    return sourceOf(m_opened.empty() ? m_scene.screens.value(m_scene.screens.size() - 1)
                                     : m_opened.back().name);
}

void ScreenRoute::noteChange()
{
    m_changed = true;
    m_values = {m_scene.phase, QFileInfo(QUrl(topSource()).path()).completeBaseName(),
                static_cast<int>(m_opened.size()), !m_opened.empty() || m_scene.hasWayOut,
                m_scene.steers && m_opened.empty()};
}

std::vector<RouteScreens::Values> ScreenRoute::rows() const
{
    std::vector<RouteScreens::Values> rows;
    for (const QString& name : m_scene.screens) {
        if (const QString source = sourceOf(name); !source.isEmpty())
            rows.push_back({source, name, source, QVariantMap(), m_opened.empty(), m_opened.empty()});
    }
    for (const Opened& screen : m_opened) {
        const bool top = &screen == &m_opened.back();
        const QString source = sourceOf(screen.name);
        rows.push_back({QString::number(screen.serial) + source, screen.name, source, screen.properties, top,
                        top, false, screen.byRule});
    }
    if (!rows.empty())
        rows.back().topmost = true;
    if (m_game && achievementsOf(*m_game).all.size() > 0)
        rows.push_back(
            {sourceOf(overlayScreen), overlayScreen, sourceOf(overlayScreen), QVariantMap(), true, true});
    return rows;
}

QStringList ScreenRoute::sources() const
{
    QStringList urls;
    for (const RouteScreens::Values& row : rows())
        urls << row.source;
    return urls;
}

} // namespace lapidary
