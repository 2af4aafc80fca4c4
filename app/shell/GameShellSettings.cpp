#include "shell/OpenGame.h"

#include <QFontDatabase>

namespace lapidary {

void GameShell::setSetting(const QString& name, const QVariant& value)
{
    m_settings.set(name, value);
    if (name == u"viewRadius")
        m_options.viewRadius.reset();
    else if (name == u"detailRadius")
        m_options.detailRadius.reset();
    else if (name == u"language")
        applyLanguage();
    else if (name == u"fullScreen")
        window().setVisibility(m_settings.values.fullScreen ? QWindow::FullScreen : QWindow::Windowed);
    applySettings();
    // A slider that is being dragged is saved when it rests.
    m_settingsDue.start(std::chrono::milliseconds(300));
}

void GameShell::saveSettings()
{
    m_settingsDue.stop();
    try {
        m_settings.save();
    } catch (const Error& error) {
        warn(error.what());
    }
}

ViewRadii GameShell::radii() const
{
    return {m_options.viewRadius.value_or(m_settings.values.viewRadius),
            m_options.detailRadius.value_or(m_settings.values.detailRadius)};
}

void GameShell::applySettings()
{
    UserSettings::Values values = m_settings.values;
    values.viewRadius = radii().whole;
    values.detailRadius = radii().detail;
    m_driver.set<UserSettings>(values);
    m_audio.setVolumes(values);
    m_input.player().setFeel(values.sensitivity, values.invertLook);
    if (m_world)
        m_world->setRadii(radii());
    applyWindow();
}

void GameShell::applyWindow()
{
    const UserSettings::Values& values = m_settings.values;
    const QSize size = m_window.stage().size().toSize();
    const int across = qRound(size.width() * values.screenMargin);
    const int down = qRound(size.height() * values.screenMargin);
    m_driver.set<SafeMargins>({across, down, across, down});
    m_theme.setCircumstances(
        {ThemeSource::scaleFor(size.width() - 2 * across, size.height() - 2 * down, values.uiScale),
         values.highContrast, values.reducedMotion, !m_input.state().pointing});
    window().setColor(values.highContrast ? Qt::black : m_theme.tokens().backdrop);
}

void GameShell::applyTheme(ThemeTokens tokens)
{
    if (!tokens.fonts.empty() || !m_theme.tokens().fonts.empty())
        QFontDatabase::removeAllApplicationFonts();
    for (const std::filesystem::path& font : tokens.fonts) {
        if (QFontDatabase::addApplicationFont(fromPath(font)) < 0)
            warn(fromPath(font).toStdString() + ": is not a font");
    }
    m_theme.setTokens(std::move(tokens));
}

void GameShell::applyLanguage()
{
    m_translator.choose(m_settings.values.language, m_game ? m_game->game.get() : nullptr);
    m_driver.set<UserLocale>(m_translator.locale());
    m_driver.setRows<Languages>(m_translator.languages());
    m_driver.retranslate();
    m_window.retranslate();
    applyBindings();
    showLists();
}

void GameShell::applyBindings()
{
    const auto changes = m_game ? m_settings.rebindings.find(m_game->game->id) : m_settings.rebindings.end();
    m_bindings = m_game ? Bindings(*m_game->game,
                                   changes == m_settings.rebindings.end() ? Rebindings() : changes->second)
                        : Bindings();
    m_driver.setRows<InputBindings>(m_bindings.rows());
    showInput();
}

void GameShell::rebind(const std::string& action, Device device, const std::string& input)
{
    m_bindings.rebind(action, device, input, m_settings.rebindings[game().game->id]);
    applyBindings();
    saveSettings();
}

} // namespace lapidary
