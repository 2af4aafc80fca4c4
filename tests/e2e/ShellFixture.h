#pragma once

#include "app/Quick.h"
#include "shell/GameShell.h"
#include "support/TinyGame.h"

#include <gmock/gmock.h>

namespace lapidary::test {

/// The shell in a window, with settings and saves of its own, driven by events that come from the X server.
class ShellFixture : public testing::Test {
public:
    ShellFixture();
    ~ShellFixture() override;

protected:
    /// The one that is driven.
    virtual QQuickWindow& window() { return shell->window(); }

    /// Closes any shell before it, and waits until the window has the focus and all has loaded.
    void open(ShellOptions options);
    /// A game at its title screen, or with a world open.
    void open(const std::filesystem::path& game, std::optional<StartOptions> start = std::nullopt);

    /// Runs xdotool, and then lets the shell answer.
    void input(const QString& commands);
    void input(const char* commands) { input(QString::fromUtf8(commands)); }
    /// Lets queued commands and what QML has deferred run, and a frame be drawn.
    void settle();

    /// The visible item on top with this accessible name, or `objectName`. It waits for one, and throws if
    /// none comes.
    QQuickItem& item(const char* name);
    [[nodiscard]] bool shows(const char* name);
    QString text(const char* name) { return item(name).property("text").toString(); }
    [[nodiscard]] QPoint middleOf(const char* name);
    void click(const char* name);
    /// The accessible name of the control with the focus.
    [[nodiscard]] QString focused();

    [[nodiscard]] bool reaches(const char* screen);
    const Snapshot& snapshot() { return *shell->world()->snapshot(); }
    const PlayerView& player() { return snapshot().player; }
    /// What the shell has saved of the settings.
    [[nodiscard]] SettingsFile savedSettings();

    TemporaryFolder home;
    TinyGame tiny;
    std::unique_ptr<GameShell> shell;
};

/// All the visible items under one, in the order of drawing.
[[nodiscard]] std::vector<QQuickItem*> visibleItems(QQuickItem& root);
[[nodiscard]] QString accessibleName(QQuickItem& item);

} // namespace lapidary::test
