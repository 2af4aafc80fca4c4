#include "designer/PreviewSet.h"

#include "content/achievements/Achievements.h"
#include "formats/tiled/JsonVocabulary.h"
#include "input/MenuFocus.h"
#include "platform/Fonts.h"
#include "platform/GameLocation.h"
#include "shell/GameChecks.h"

#include "authoring/document/FileChanges.h"
#include "core/Files.h"
#include <QFontDatabase>

namespace lapidary {

PreviewSet::PreviewSet(std::filesystem::path folder, Windows& windows, WorkerPool& workers)
    : m_folder(std::move(folder)), m_windows(&windows),
      m_session(workers, [this](const ShellCommand& command) {
          QMetaObject::invokeMethod(
              &m_context, [this, command] { dispatch(command); }, Qt::QueuedConnection);
      })
{
}

void PreviewSet::loadData(const UnsavedFiles& unsaved)
{
    auto [checked, faults] = openGameLeniently(m_folder, unsaved);
    m_dataFaults = std::move(faults);
    try {
        if (m_dataFaults.empty()) {
            m_models = std::make_shared<GameModels>(checked.game);
            m_session.setGame(checked.game, true);
        }
    } catch (const Error& error) {
        m_dataFaults = error.diagnostics();
    }
    if (!m_session.game())
        m_session.setGame(checked.game, false);
}

ScreenRoute PreviewSet::routeTo(const std::string& screen, QVariantMap properties, const Game& routed) const
{
    const Game& game = *m_session.game();
    const QString name = QString::fromStdString(screen);
    static_cast<void>(findScreen(screen, &routed));
    const auto isIt = [&](const Phase::Screen& other) { return sameName(other.name, screen); };
    const auto phase = std::ranges::find_if(
        game.phases, [&](const Phase& one) { return std::ranges::any_of(one.screens, isIt); });
    const bool isOpened = std::ranges::any_of(
        game.actions, [&](const InputAction& action) { return action.opens && isIt(*action.opens); });
    const bool isOverWorld = isAmong(lowerCase(screen), " touchcontrols timeline achievementoverlay ");
    if (const Named<Achievement>& all = achievementsOf(game).all;
        sameName(screen, "AchievementDetail") && all.size() > 0 && properties.isEmpty())
        properties.insert(QStringLiteral("achievement"), QString::fromStdString(all[0].name));

    ScreenRoute::Scene scene{
        isOpened || isOverWorld ? QStringLiteral("playing") : QStringLiteral("title"), {}, isOverWorld};
    if (phase != game.phases.end())
        scene = {QString::fromStdString(phase->name),
                 {},
                 phase->steers,
                 phase->name == game.phases[Phase::paused].name};
    if (scene.steers && !isOverWorld)
        scene.screens << QStringLiteral("TouchControls");
    const bool isOfScene = properties.isEmpty() && (phase != game.phases.end() || isOverWorld);
    if (isOfScene)
        scene.screens << name;
    ScreenRoute route;
    route.setGame(&routed);
    route.setScene(scene);
    if (!isOfScene)
        route.open(name, properties);
    return route;
}

void PreviewSet::loadScreens(const std::string& screen, const QVariantMap& properties,
                             const UnsavedFiles& unsaved, bool newPictures)
{
    m_picturesDue = m_picturesDue || newPictures;
    readTokens(unsaved);
    // Another screen would be taken for this one.
    if (m_lastGood && m_lastGood->screen != screen) {
        m_lastGood.reset();
        for (const auto& preview : m_previews)
            preview->clear(false);
    }
    Edition edition{screen, properties, unsaved};
    m_screenFaults = load(edition);
    if (m_screenFaults.empty())
        keepFiles(m_lastGood.emplace(std::move(edition)).unsaved);
    else if (m_lastGood && !m_previews.front()->hasScreens())
        load(*m_lastGood);
}

void PreviewSet::keepFiles(UnsavedFiles& files) const
{
    for (const std::filesystem::path& path : filesOfGame(fileInGame(m_folder, "screens"))) {
        if (!isAmong(extensionOf(path), " .qml .js .mjs ") || files.contains(path))
            continue;
        if (std::optional bytes = bytesOnDisk(path))
            files[path] = std::move(*bytes);
    }
}

void PreviewSet::readTokens(const UnsavedFiles& unsaved)
{
    Faults faults;
    ThemeTokens tokens = readTheme(m_folder, unsaved, faults);
    m_themeFaults = faults.list();
    if (m_themeFaults.empty())
        m_tokens = std::move(tokens);
}

void PreviewSet::loadTheme(const UnsavedFiles& unsaved)
{
    readTokens(unsaved);
    for (const auto& preview : m_previews)
        preview->setTheme(m_tokens, *m_viewOptions);
}

DiagnosticList PreviewSet::load(const Edition& edition)
{
    std::shared_ptr routed = screensOf(*m_session.game(), edition.unsaved);
    ScreenRoute route;
    try {
        route = routeTo(edition.screen, edition.properties, *routed);
        for (const auto& preview : m_previews) {
            if (const DiagnosticList found = preview->compile(route.sources(), edition.unsaved, m_models);
                !found.empty())
                throw Error(found);
        }
    } catch (const Error& error) {
        return error.diagnostics();
    }
    for (const auto& preview : m_previews)
        preview->clear(m_picturesDue);
    m_picturesDue = false;
    for (const int font : std::exchange(m_fonts, {}))
        QFontDatabase::removeApplicationFont(font);
    for (const std::filesystem::path& font : m_tokens.fonts)
        m_fonts.push_back(addFont(font));
    DiagnosticList faults = exchange(route, routed);
    if (faults.empty()) {
        m_depth = m_route.values().depth;
    } else {
        for (const auto& preview : m_previews)
            preview->clear(false);
        exchange(route, routed);
    }
    for (const auto& preview : m_previews)
        preview->settle();
    return faults;
}

DiagnosticList PreviewSet::exchange(ScreenRoute& route, std::shared_ptr<const Game>& routed)
{
    std::swap(m_route, route);
    std::swap(m_routed, routed);
    if (m_routed)
        m_route.changeGame(*m_routed);
    publish();
    DiagnosticList faults;
    for (const auto& preview : m_previews) {
        preview->setTheme(m_tokens, *m_viewOptions);
        faults = preview->exchange();
    }
    publish();
    return faults;
}

bool PreviewSet::setViewOptions(const ViewOptions& viewOptions)
{
    static constexpr std::size_t maxLogged = 200;
    const std::optional before = std::exchange(m_viewOptions, viewOptions);
    if (before == viewOptions)
        return false;
    m_session.setViewOptions(viewOptions);
    if (before && before->display == viewOptions.display && before->size == viewOptions.size) {
        for (const auto& preview : m_previews) {
            preview->setTheme(m_tokens, viewOptions);
            preview->retranslate();
        }
        publish();
        return false;
    }
    const auto log = [this](const std::string& line) {
        m_log.push_front(line);
        m_log.resize(std::min(m_log.size(), maxLogged));
        m_hasNews = true;
    };
    m_previews.clear();
    for (std::size_t index = 0; index < displays.size(); ++index) {
        Display display = displays[index];
        display.size = viewOptions.size.value_or(display.size);
        if (viewOptions.display.value_or(index) == index)
            m_previews.push_back(std::make_unique<Preview>(display, (*m_windows)[index], m_session, log));
    }
    return true;
}

void PreviewSet::publish()
{
    if (m_route.takeChanged()) {
        m_session.source().set<Route>(m_route.values());
        m_session.source().setRows<RouteScreens>(m_route.rows());
    }
    for (const auto& preview : m_previews) {
        preview->driver().publish();
        if (!steers())
            ensureFocus(preview->window());
    }
}

void PreviewSet::dispatch(const ShellCommand& command)
{
    try {
        if (const auto* open = command.as<shell::Open>())
            m_route.open(open->screen, open->properties);
        else if (command.as<shell::Back>() && m_route.values().depth > m_depth)
            m_route.back();
        else if (const auto* toast = command.as<shell::Toast>())
            m_session.toast(toast->text);
        else if (const auto* pin = command.as<shell::Pin>())
            m_session.source().set<AchievementPin>({pin->achievement});
        else if (const auto* press = command.as<shell::Press>())
            m_session.player().set(press->action.toStdString(), "touch", press->strength);
        else if (const auto* report = command.as<shell::ReportScreen>())
            m_screenFaults = faultsOfComponent(report->error);
    } catch (const Error& error) {
        m_log.emplace_front(error.what());
    }
    m_hasNews = true;
    publish();
}

} // namespace lapidary
