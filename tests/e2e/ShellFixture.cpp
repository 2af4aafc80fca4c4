#include "e2e/ShellFixture.h"

#include "platform/GameLocation.h"

#include <QAbstractNativeEventFilter>
#include <QProcess>
#include <QQmlProperty>
#include <QSignalSpy>

#include <cstring>

namespace lapidary::test {
namespace {

QQuickItem* findVisible(QQuickWindow& window, const char* name)
{
    const QString wanted = QString::fromUtf8(name);
    QQuickItem* found = nullptr;
    for (QQuickItem* item : visibleItems(*window.contentItem())) {
        // A control comes before any text that reads the same.
        if ((item->objectName() == wanted || accessibleName(*item) == wanted) &&
            (!found || item->activeFocusOnTab() || !found->activeFocusOnTab()))
            found = item;
    }
    return found;
}

/// Whether QML has put something off until just after now. Such a timer can take several frames.
bool hasDeferredWork(QQuickWindow& window)
{
    return std::ranges::any_of(visibleItems(*window.contentItem()), [](const QQuickItem* item) {
        return std::ranges::any_of(item->children(), [](const QObject* child) {
            return child->inherits("QQmlTimer") && child->property("running").toBool() &&
                   child->property("interval").toInt() <= 1;
        });
    });
}

/// A hidden window whose title changes. The X server tells of that after all that it has sent before, which
/// another thread of Qt's may be slow to hand over.
class ServerEcho : public QAbstractNativeEventFilter {
public:
    ServerEcho()
    {
        QCoreApplication::instance()->installNativeEventFilter(this);
        m_window.create();
        m_window.setTitle(QStringLiteral("echo"));
    }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message, qintptr* /*result*/) override
    {
        constexpr int propertyNotify = 28;
        struct {
            std::uint8_t kind;
            std::uint32_t window;
        } event{};
        std::memcpy(&event, message, sizeof event);
        heard = heard || (event.kind == propertyNotify && event.window == m_window.winId());
        return false;
    }

    bool heard = false;

private:
    QWindow m_window;
};

} // namespace

std::vector<QQuickItem*> visibleItems(QQuickItem& root)
{
    std::vector<QQuickItem*> items{&root};
    for (QQuickItem* child : root.childItems()) {
        if (child->isVisible())
            std::ranges::copy(visibleItems(*child), std::back_inserter(items));
    }
    return items;
}

QString accessibleName(QQuickItem& item)
{
    for (const QObject* child : item.children()) {
        // A newer Qt marks the rows that a list has made out of sight as ignored.
        if (child->inherits("QQuickAccessibleAttached") &&
            (item.hasActiveFocus() || !child->property("ignored").toBool()))
            return child->property("name").toString();
    }
    return {};
}

ShellFixture::ShellFixture()
{
    qputenv("XDG_CONFIG_HOME", fromPath(home.path() / "config").toUtf8());
    qputenv("XDG_DATA_HOME", fromPath(home.path() / "data").toUtf8());
    qputenv("HOME", fromPath(home.path()).toUtf8());
    qputenv("SDL_AUDIODRIVER", "dummy");
    QProcess::execute(QStringLiteral("xdotool"), QStringLiteral("mousemove 1900 1190").split(u' '));
}

ShellFixture::~ShellFixture()
{
    QProcess::execute(
        QStringLiteral("xdotool"),
        QStringLiteral("keyup w keyup d keyup space keyup shift mouseup 1 mouseup 3").split(u' '));
}

void ShellFixture::open(ShellOptions options)
{
    shell.reset();
    options.windowSize = options.windowSize.value_or(QSize(960, 540));
    options.viewRadius = options.viewRadius.value_or(minViewRadius);
    shell = std::make_unique<GameShell>(std::move(options));
    if (!eventually([&] { return shell->isLoaded() && window().isActive(); }))
        throw std::runtime_error("the shell did not open");
    settle();
}

void ShellFixture::open(const std::filesystem::path& game, std::optional<StartOptions> start)
{
    open({.game = openGame(game), .start = start});
}

void ShellFixture::settle()
{
    for (int frame = 0; frame < 2; ++frame) {
        EXPECT_TRUE(eventually([&] { return !hasDeferredWork(window()); }));
        const QQuickWindow* asked = &window();
        const QSignalSpy frames(asked, &QQuickWindow::afterAnimating);
        window().update();
        EXPECT_TRUE(eventually([&] { return !frames.isEmpty() || &window() != asked; }));
    }
}

void ShellFixture::input(const QString& commands)
{
    QProcess xdotool;
    xdotool.start(QStringLiteral("xdotool"), QProcess::splitCommand(commands));
    ASSERT_TRUE(eventually([&] { return xdotool.state() == QProcess::NotRunning; }));
    ASSERT_EQ(xdotool.error(), QProcess::UnknownError) << "xdotool did not run";
    ASSERT_EQ(xdotool.exitCode(), 0);
    ServerEcho echo;
    ASSERT_TRUE(eventually([&] { return echo.heard; }));
    settle();
}

bool ShellFixture::shows(const char* name)
{
    return findVisible(window(), name) != nullptr;
}

QQuickItem& ShellFixture::item(const char* name)
{
    if (!eventually([&] { return shows(name); }))
        throw std::runtime_error(std::string("nothing shows that is called ") + name);
    return *findVisible(window(), name);
}

QPoint ShellFixture::middleOf(const char* name)
{
    item(name);
    settle();
    return item(name).mapToScene(item(name).boundingRect().center()).toPoint();
}

void ShellFixture::click(const char* name)
{
    const QPoint at = window().mapToGlobal(middleOf(name));
    input(QStringLiteral("mousemove %1 %2 click 1").arg(at.x()).arg(at.y()));
}

QString ShellFixture::focused()
{
    QQuickItem* focus = window().activeFocusItem();
    return focus ? accessibleName(*focus) : QString();
}

bool ShellFixture::reaches(const char* screen)
{
    const bool reached = eventually([&] { return shell->route().screen == QLatin1String(screen); });
    settle();
    return reached;
}

SettingsFile ShellFixture::savedSettings()
{
    shell.reset();
    return SettingsFile(settingsFile());
}

} // namespace lapidary::test
