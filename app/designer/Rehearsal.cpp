#include "designer/Rehearsal.h"

#include "content/achievements/Achievements.h"
#include "formats/tiled/JsonVocabulary.h"
#include "input/MenuFocus.h"
#include "platform/GameLocation.h"
#include "shell/GameChecks.h"

#include <QFontDatabase>

namespace lapidary {

Rehearsal::Rehearsal(std::filesystem::path folder, Windows& windows, WorkerPool& workers)
    : m_folder(std::move(folder)), m_windows(&windows),
      m_backstage(workers, [this](const ShellCommand& command) {
          QMetaObject::invokeMethod(
              &m_context, [this, command] { obey(command); }, Qt::QueuedConnection);
      })
{
}

void Rehearsal::loadData(const UnsavedFiles& unsaved)
{
    auto [checked, faults] = openGameLeniently(m_folder, unsaved);
    m_dataFaults = std::move(faults);
    try {
        if (m_dataFaults.empty()) {
            m_models = std::make_shared<GameModels>(checked.game);
            m_backstage.setGame(checked.game, true);
        }
    } catch (const Error& error) {
        m_dataFaults = error.diagnostics();
    }
    if (!m_backstage.game())
        m_backstage.setGame(checked.game, false);
}

ScreenRoute Rehearsal::routeTo(const std::string& screen, QVariantMap properties, const Game& routed) const
{
    const Game& game = *m_backstage.game();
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

void Rehearsal::loadScreens(const std::string& screen, const QVariantMap& properties,
                            const UnsavedFiles& unsaved, bool newPictures)
{
    m_picturesDue = m_picturesDue || newPictures;
    Edition edition{screen, properties, unsaved};
    m_screenFaults = load(edition);
    if (m_screenFaults.empty())
        m_lastGood = std::move(edition);
    else if (m_lastGood && !m_previews.front()->hasScreens())
        load(*m_lastGood);
}

DiagnosticList Rehearsal::load(const Edition& edition)
{
    std::shared_ptr routed = screensOf(*m_backstage.game(), edition.unsaved);
    ThemeTokens tokens;
    ScreenRoute route;
    try {
        Faults faults;
        tokens = readTheme(GameFolder(m_folder, &edition.unsaved), faults);
        faults.raise();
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
    for (const std::filesystem::path& font : tokens.fonts)
        m_fonts.push_back(QFontDatabase::addApplicationFont(fromPath(font)));
    m_tokens = std::move(tokens);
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

DiagnosticList Rehearsal::exchange(ScreenRoute& route, std::shared_ptr<const Game>& routed)
{
    std::swap(m_route, route);
    std::swap(m_routed, routed);
    if (m_routed)
        m_route.changeGame(*m_routed);
    publish();
    DiagnosticList faults;
    for (const auto& preview : m_previews) {
        preview->setTheme(m_tokens, *m_viewing);
        faults = preview->exchange();
    }
    publish();
    return faults;
}

bool Rehearsal::setViewing(const Viewing& viewing)
{
    static constexpr std::size_t mostLogged = 200;
    const std::optional before = std::exchange(m_viewing, viewing);
    if (before == viewing)
        return false;
    m_backstage.setViewing(viewing);
    if (before && before->display == viewing.display && before->size == viewing.size) {
        for (const auto& preview : m_previews) {
            preview->setTheme(m_tokens, viewing);
            preview->retranslate();
        }
        publish();
        return false;
    }
    const auto log = [this](const std::string& line) {
        m_log.push_front(line);
        m_log.resize(std::min(m_log.size(), mostLogged));
        m_hasNews = true;
    };
    m_previews.clear();
    for (std::size_t index = 0; index < displays.size(); ++index) {
        Display display = displays[index];
        display.size = viewing.size.value_or(display.size);
        if (viewing.display.value_or(index) == index)
            m_previews.push_back(std::make_unique<Preview>(display, (*m_windows)[index], m_backstage, log));
    }
    return true;
}

void Rehearsal::publish()
{
    if (m_route.takeChanged()) {
        m_backstage.source().set<Route>(m_route.values());
        m_backstage.source().setRows<RouteScreens>(m_route.rows());
    }
    for (const auto& preview : m_previews) {
        preview->driver().publish();
        if (!steers())
            ensureFocus(preview->window());
    }
}

void Rehearsal::obey(const ShellCommand& command)
{
    try {
        if (const auto* open = command.as<shell::Open>())
            m_route.open(open->screen, open->properties);
        else if (command.as<shell::Back>() && m_route.values().depth > m_depth)
            m_route.back();
        else if (const auto* toast = command.as<shell::Toast>())
            m_backstage.toast(toast->text);
        else if (const auto* pin = command.as<shell::Pin>())
            m_backstage.source().set<AchievementPin>({pin->achievement});
        else if (const auto* press = command.as<shell::Press>())
            m_backstage.player().set(press->action.toStdString(), "touch", press->strength);
        else if (const auto* report = command.as<shell::ReportScreen>())
            m_screenFaults = faultsOfComponent(report->error);
    } catch (const Error& error) {
        m_log.emplace_front(error.what());
    }
    m_hasNews = true;
    publish();
}

} // namespace lapidary
