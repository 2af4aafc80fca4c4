#pragma once

#include "designer/Preview.h"
#include "shell/ScreenRoute.h"

#include <deque>

namespace lapidary {

/// The previews of one screen on several displays, with the game behind them. It needs no editor.
class PreviewSet {
public:
    using Windows = std::array<OffscreenWindow, displays.size()>;

    /// The windows and the pool must outlive it.
    PreviewSet(std::filesystem::path folder, Windows& windows, WorkerPool& workers);

    /// Reads the game. With faults, the last good one stays, if there was one.
    void loadData(const UnsavedFiles& unsaved);
    /// Reads the screens and the theme, and shows a screen by its name. With faults, the last good one stays.
    /// Throws Error if the graphics fail.
    void loadScreens(const std::string& screen, const QVariantMap& properties, const UnsavedFiles& unsaved,
                     bool newPictures);
    /// Reads the theme alone, and keeps the screens as they are. With faults, the last good one stays.
    void loadTheme(const UnsavedFiles& unsaved);
    /// Returns whether the set of displays has changed, so that the screens have to be loaded again.
    [[nodiscard]] bool setViewOptions(const ViewOptions& viewOptions);
    /// Brings the facets and the focus up to date.
    void publish();

    [[nodiscard]] PreviewSession& session() { return m_session; }
    [[nodiscard]] const std::vector<std::unique_ptr<Preview>>& previews() const { return m_previews; }
    [[nodiscard]] const ThemeTokens& tokens() const { return m_tokens; }
    [[nodiscard]] bool steers() const { return m_route.values().steering; }
    /// The faults of the last load, if any.
    [[nodiscard]] const DiagnosticList& dataFaults() const { return m_dataFaults; }
    [[nodiscard]] const DiagnosticList& screenFaults() const { return m_screenFaults; }
    [[nodiscard]] const DiagnosticList& themeFaults() const { return m_themeFaults; }
    /// The actions and commands that the screens have sent, newest first.
    [[nodiscard]] std::deque<std::string>& log() { return m_log; }
    /// Whether the log has grown since the last call.
    [[nodiscard]] bool takeNews() { return std::exchange(m_hasNews, false); }

    void dispatch(const ShellCommand& command);

private:
    /// All that the screens are loaded from, besides the files on the disk.
    struct Edition {
        std::string screen;
        QVariantMap properties;
        UnsavedFiles unsaved;
    };

    void readTokens(const UnsavedFiles& unsaved);
    /// Adds what the disk now holds of the screens, which may be broken later.
    void keepFiles(UnsavedFiles& files) const;
    /// Returns any faults, in which case the previews stay as they were.
    DiagnosticList load(const Edition& edition);
    /// Swaps the route for this one, and each preview's engine for the one it has kept. Returns the faults.
    DiagnosticList exchange(ScreenRoute& route, std::shared_ptr<const Game>& routed);
    /// Throws Error if there is no such screen.
    [[nodiscard]] ScreenRoute routeTo(const std::string& screen, QVariantMap properties,
                                      const Game& routed) const;

    std::filesystem::path m_folder;
    Windows* m_windows;
    QObject m_context;
    PreviewSession m_session;
    std::shared_ptr<const GameModels> m_models;
    std::shared_ptr<const Game> m_routed;
    ScreenRoute m_route;
    /// How many screens are open before any has opened another.
    int m_depth = 0;
    std::optional<Edition> m_lastGood;
    ThemeTokens m_tokens;
    std::vector<int> m_fonts;
    std::optional<ViewOptions> m_viewOptions;
    DiagnosticList m_dataFaults;
    DiagnosticList m_screenFaults;
    DiagnosticList m_themeFaults;
    std::deque<std::string> m_log;
    bool m_hasNews = false;
    bool m_picturesDue = false;
    std::vector<std::unique_ptr<Preview>> m_previews;
};

} // namespace lapidary
