#include "bench/Bench.h"
#include "bench/Frames.h"
#include "content/NewGame.h"
#include "core/Files.h"
#include "designer/Designer.h"
#include "designer/ScreenTemplates.h"
#include "platform/Display.h"
#include "platform/GameLocation.h"
#include "platform/ProcessUsage.h"
#include "shell/GameShell.h"
#include "studio/EditorWindow.h"
#include "support/Games.h"

#include <QGuiApplication>
#include <QProcess>

namespace lapidary::bench {
namespace {

constexpr int reloads = 500;

void await(const std::function<bool()>& condition)
{
    const QDeadlineTimer patience(60'000);
    while (!condition()) {
        require(!patience.hasExpired(), "the new screen shows");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

/// A screen of the game: the shell's, with a number that tells one edition from the next.
class Editions {
public:
    Editions(const std::filesystem::path& game, const std::string& screen)
        : m_file(game / "screens" / (screen + ".qml")), m_text(copyOfShellScreen(screen))
    {
        makeFolder(m_file.parent_path());
        write();
    }

    void write()
    {
        const std::string name = "edition" + std::to_string(++m_edition);
        m_name = QString::fromStdString(name);
        writeFileAtomically(m_file, m_text.substr(0, m_text.rfind('}')) + "    Item { objectName: \"" + name +
                                        "\" }\n}\n");
    }

    [[nodiscard]] bool isIn(const QQuickItem& item) const
    {
        return item.objectName() == m_name ||
               std::ranges::any_of(item.childItems(),
                                   [this](const QQuickItem* child) { return isIn(*child); });
    }

    /// The median time from a save to the end of the first frame of `window` after which `isDrawn` held.
    double time(QQuickWindow& window, const std::function<bool()>& isDrawn, int count)
    {
        bool prepared = false;
        bool shown = false;
        const QObject listener;
        QObject::connect(&window, &QQuickWindow::afterAnimating, &listener, [&] { prepared = isDrawn(); });
        QObject::connect(&window, &QQuickWindow::frameSwapped, &listener, [&] { shown = prepared; });
        std::vector<double> times;
        for (int round = 0; round < count; ++round) {
            prepared = shown = false;
            write();
            QElapsedTimer clock;
            clock.start();
            await([&] { return shown; });
            times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        }
        return percentile(times, 0.5);
    }

    [[nodiscard]] const std::filesystem::path& file() const { return m_file; }

private:
    std::filesystem::path m_file;
    std::string m_text;
    QString m_name;
    int m_edition = 0;
};

/// The median time of a process that draws until its view has loaded.
double timeStart(const QStringList& arguments)
{
    std::vector<double> times;
    for (int round = 0; round < 5; ++round) {
        QElapsedTimer clock;
        clock.start();
        require(QProcess::execute(QCoreApplication::applicationDirPath() + QStringLiteral("/lapidary"),
                                  arguments + QStringList{QStringLiteral("--frames"), QStringLiteral("0")}) ==
                    0,
                "the program starts");
        times.push_back(static_cast<double>(clock.elapsed()));
    }
    return percentile(times, 0.5);
}

std::size_t holdersIn(const FacetHub& hub)
{
    std::size_t holders = 0;
    for (const auto& slot : hub.heldSlots())
        holders += slot->holders().size();
    return holders;
}

void timeGame(QJsonObject& figures, const std::filesystem::path& game, Editions& editions, bool inWorld)
{
    const QString name = inWorld ? QStringLiteral("hud") : QStringLiteral("title");
    figures.insert(
        name + QLatin1String("_start_ms"),
        timeStart(QStringList{QStringLiteral("play"), fromPath(game), QStringLiteral("--screen"), name}));
    GameShell shell(
        {.game = openGame(game),
         .start = inWorld ? std::optional(StartOptions{.seed = peekGame(game).seed}) : std::nullopt});
    await([&] { return shell.isLoaded(); });
    const auto isDrawn = [&] { return editions.isIn(*shell.window().contentItem()); };
    figures.insert(name + QLatin1String("_reload_ms"), rounded(editions.time(shell.window(), isDrawn, 21)));
    constexpr int frames = 20;
    QElapsedTimer clock;
    clock.start();
    for (int frame = 0; frame < frames; ++frame)
        drawFrame(shell.window());
    figures.insert(name + QLatin1String("_frame_ms"), rounded(static_cast<double>(clock.elapsed()) / frames));
}

void timeDesigner(QJsonObject& figures, const std::filesystem::path& game, Editions& editions)
{
    figures.insert(u"designer_start_ms",
                   timeStart({QStringLiteral("edit"), fromPath(game), fromPath(editions.file())}));
    EditorWindow editor({game, editions.file()});
    await([&] { return editor.isLoaded() && editor.bench().editor() != nullptr; });
    Preview& preview = *editor.designer().previewSet().previews().front();
    const auto isDrawn = [&] { return editions.isIn(*preview.window().contentItem()); };
    figures.insert(u"designer_reload_ms", rounded(editions.time(editor.window(), isDrawn, 21)));
}

void measureMemory(QJsonObject& figures, const std::filesystem::path& game, Editions& editions)
{
    GameShell shell({.game = openGame(game),
                     .start = StartOptions(),
                     .viewRadius = minViewRadius,
                     .windowSize = QSize(480, 270)});
    await([&] { return shell.isLoaded(); });
    const auto isDrawn = [&] { return editions.isIn(*shell.window().contentItem()); };
    editions.time(shell.window(), isDrawn, 20);
    const std::size_t holders = holdersIn(shell.hub());
    for (int done = 0; done <= reloads; done += reloads / 2) {
        if (done > 0)
            editions.time(shell.window(), isDrawn, reloads / 2);
        figures.insert(QStringLiteral("mib_after_%1").arg(done), rounded(residentMiB()));
    }
    require(holdersIn(shell.hub()) == holders, "no subscription is left behind");
}

} // namespace

QJsonObject reload(int& argc, char** argv)
{
    const test::TemporaryFolder home;
    for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        qputenv(place, QByteArray::fromStdString(pathText(home.path())));
    qputenv("SDL_AUDIODRIVER", "dummy");
    qputenv("QSG_RENDER_LOOP", "basic");
    const auto application = openDisplay(argc, argv, false);
    const std::filesystem::path game = std::filesystem::canonical(home.path()) / "game";
    createGame(test::wildlandsFolder(), game, "Game", supportFolder());
    Editions hud(game, "Hud");
    Editions title(game, "Title");
    QJsonObject figures;
    measureMemory(figures, game, hud);
    timeGame(figures, game, hud, true);
    timeGame(figures, game, title, false);
    timeDesigner(figures, game, hud);
    return figures;
}

} // namespace lapidary::bench
