#include "shell/ShellSettings.h"

#include "content/achievements/Achievements.h"
#include "input/KeyboardLayout.h"
#include "platform/Fonts.h"
#include "platform/GameLocation.h"

#include <QFileInfo>
#include <QFontDatabase>
#include <QGuiApplication>

namespace lapidary {

ShellSettings::ShellSettings(ShellContext& shell) : m_shell(shell), m_file(settingsFile())
{
    QObject::connect(&m_saveDelay, &QTimer::timeout, &m_saveDelay, [this] { save(); });
    if (!m_file.problem().empty())
        m_shell.warn(m_file.problem());
    apply();
}

ShellSettings::~ShellSettings()
{
    if (m_saveDelay.isActive())
        save();
}

const Game& ShellSettings::game() const
{
    if (!m_game)
        throw Error("no game is open");
    return *m_game;
}

void ShellSettings::setGame(std::shared_ptr<const Game> game)
{
    // The translator holds on to the old game until it has the new one.
    const std::shared_ptr old = std::exchange(m_game, std::move(game));
    applyLanguage();
}

void ShellSettings::noteRecentGame(const std::filesystem::path& folder)
{
    m_file.recentGames.prepend(QFileInfo(folder).canonicalFilePath());
    m_file.recentGames.removeDuplicates();
    m_file.recentGames = m_file.recentGames.mid(0, SettingsFile::maxRecentGames);
    save();
}

void ShellSettings::followInput()
{
    if (m_shownLayout != KeyboardLayout::current().revision())
        applyBindings();
    else if (m_shownInput != m_shell.input.state())
        showInput();
}

void ShellSettings::set(const QString& name, const QVariant& value)
{
    m_file.set(name, value);
    if (name == u"viewRadius")
        m_shell.options.viewRadius.reset();
    else if (name == u"detailRadius")
        m_shell.options.detailRadius.reset();
    else if (name == u"quality")
        m_shell.options.quality.reset();
    else if (name == u"language")
        applyLanguage();
    else if (name == u"fullScreen")
        m_shell.window.window().setVisibility(m_file.values.fullScreen ? QWindow::FullScreen
                                                                       : QWindow::Windowed);
    apply();
    // Debounce saving, since a slider that is being dragged changes often.
    m_saveDelay.start(std::chrono::milliseconds(300));
}

void ShellSettings::save()
{
    m_saveDelay.stop();
    try {
        m_file.save();
    } catch (const Error& error) {
        m_shell.warn(error.what());
    }
}

ViewRadii ShellSettings::radii() const
{
    return {m_shell.options.viewRadius.value_or(m_file.values.viewRadius),
            m_shell.options.detailRadius.value_or(m_file.values.detailRadius)};
}

Quality ShellSettings::quality() const
{
    return m_shell.options.quality ? *m_shell.options.quality : m_file.quality();
}

void ShellSettings::apply()
{
    UserSettings::Values values = m_file.values;
    values.viewRadius = radii().whole;
    values.detailRadius = radii().detail;
    values.quality = QLatin1String(qualityNames[static_cast<std::size_t>(quality())].data());
    m_shell.driver.set<UserSettings>(values);

    for (Seats::Seat& seat : m_shell.input.seats())
        seat.input.setFeel(values.sensitivity, values.invertLook);

    applyWindow();
}

void ShellSettings::applyWindow()
{
    const UserSettings::Values& values = m_file.values;
    const QSize size = m_shell.window.stage().size().toSize();
    const int across = qRound(size.width() * values.screenMargin);
    const int down = qRound(size.height() * values.screenMargin);
    m_shell.driver.set<SafeMargins>({across, down, across, down});
    m_shell.theme.setOptions(
        {ThemeSource::scaleFor(size.width() - 2 * across, size.height() - 2 * down, values.uiScale),
         values.highContrast, values.reducedMotion, !m_shell.input.state().pointing,
         ThemeSource::displayFor(size, across > 0)});
    m_shell.window.window().setColor(values.highContrast ? Qt::black : m_shell.theme.tokens().backdrop);
}

void ShellSettings::applyTheme(ThemeTokens tokens)
{
    if (!tokens.fonts.empty() || !m_shell.theme.tokens().fonts.empty())
        QFontDatabase::removeAllApplicationFonts();
    for (const std::filesystem::path& font : tokens.fonts) {
        if (addFont(font) < 0)
            m_shell.warn(fromPath(font).toStdString() + ": is not a font");
    }
    m_shell.theme.setTokens(std::move(tokens));
}

void ShellSettings::applyLanguage()
{
    m_translator.choose(m_file.values.language, m_game.get());
    m_shell.presenter.showLanguage(m_translator);
    m_shell.window.retranslate();
    applyBindings();
}

void ShellSettings::applyBindings()
{
    const auto changes = m_game ? m_file.rebindings.find(m_game->id) : m_file.rebindings.end();
    m_shell.bindings =
        m_game
            ? bindingsOfPlayers(*m_game, changes == m_file.rebindings.end() ? Rebindings() : changes->second)
            : PlayerBindings(1);
    m_shownLayout = KeyboardLayout::current().revision();
    m_shell.presenter.showBindings(m_shell.bindings);
    showInput();
}

void ShellSettings::showInput()
{

    const InputRouter::State state = m_shell.input.state();
    if (m_shownInput && m_shownInput->gamepads != state.gamepads) {
        m_shell.presenter.toast(state.gamepads > m_shownInput->gamepads
                                    ? QCoreApplication::translate("GameShell", "Gamepad connected")
                                    : QCoreApplication::translate("GameShell", "Gamepad disconnected"));
    }
    m_shownInput = state;
    std::vector devices{state.device};
    devices.insert(devices.end(), state.guests.begin(), state.guests.end());
    m_shell.presenter.showInput(m_shell.bindings, devices, state.gamepads, state.joiner, state.rebinding);
    applyWindow();
}

void ShellSettings::rebind(const std::string& action, Device device, const std::string& input, int player)
{
    m_shell.bindings.at(player - 1).rebind(action, device, input, m_file.rebindings[game().id]);
    applyBindings();
    save();
}

void ShellSettings::pin(const std::string& achievement)
{
    const Named<Achievement>& all = achievementsOf(game()).all;
    const std::string id = achievement.empty() ? "" : all[all.require(achievement, "achievement")].name;
    m_shell.driver.set<AchievementPin>({QString::fromStdString(id)});
    if (m_shell.options.endPlaytest)
        return;
    m_file.pins[game().id] = id;
    save();
}

void ShellSettings::unpin(const std::string& achievement)
{
    if (const auto pinned = m_file.pins.find(game().id);
        !m_shell.options.endPlaytest && pinned != m_file.pins.end() && pinned->second == achievement)
        pin({});
}

void ShellSettings::showPin()
{
    const auto pinned = m_game ? m_file.pins.find(m_game->id) : m_file.pins.end();
    const bool isOwn = !m_shell.options.endPlaytest && pinned != m_file.pins.end();
    m_shell.driver.set<AchievementPin>(
        {QString::fromStdString(isOwn ? pinned->second : m_shell.options.pinned)});
}

void ShellSettings::resetBindings()
{
    m_file.rebindings.erase(game().id);
    applyBindings();
    save();
}

} // namespace lapidary
