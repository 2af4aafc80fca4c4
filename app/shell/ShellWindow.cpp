#include "shell/ShellWindow.h"

#include "platform/QmlObject.h"

#include <QBuffer>
#include <QQmlProperty>
#include <QQuickGraphicsConfiguration>

namespace lapidary {

ShellWindow::ShellWindow(FacetHub& hub, ThemeSource& theme, QSize size) : m_hub(&hub), m_theme(&theme)
{
    // The world is drawn under the screens and leaves its depths behind, which would let near ground hide
    // them.
    QQuickGraphicsConfiguration graphics;
    graphics.setDepthBufferFor2D(false);
    m_window.setGraphicsConfiguration(graphics);
    m_window.resize(size);
    m_stage.setParentItem(m_window.contentItem());
    fitStage();
    for (const auto resized : {&QWindow::widthChanged, &QWindow::heightChanged})
        QObject::connect(&m_window, resized, &m_stage, [this] { fitStage(); });
    m_viewEngine.addImportPath(QStringLiteral("qrc:/qt/qml"));
    theme.serve(m_viewEngine);
}

void ShellWindow::fitStage()
{
    m_stage.setClip(!m_insets.isNull());
    m_stage.setSize((m_window.size() - m_insets.toSize()).expandedTo({1, 1}));
}

void ShellWindow::showTools(Tools& tools)
{
    if (!m_tools && tools.isOpen()) {
        const QVariantMap given{{QStringLiteral("tools"), QVariant::fromValue(&tools)}};
        m_tools = createQmlObject(m_viewEngine, "DevTools/ToolsView.qml", m_window.contentItem(), given);
        m_worldTools = createQmlObject(m_viewEngine, "DevTools/WorldTools.qml",
                                       m_view->property("scene").value<QObject*>(), given);
    }
    m_insets = tools.insets();
    fitStage();
    QObject* screens = m_screenEngine ? m_screenEngine->screens() : nullptr;
    if (auto* item = qobject_cast<QQuickItem*>(tools.isFocused() ? m_tools.get() : screens))
        item->setFocus(true);
}

void ShellWindow::setScreensSeen(bool seen)
{
    if (auto* screens = m_screenEngine ? qobject_cast<QQuickItem*>(m_screenEngine->screens()) : nullptr)
        screens->setOpacity(seen ? 1 : 0);
}

void ShellWindow::prepareView()
{
    if (!m_view)
        m_view = createQmlObject(m_viewEngine, "Viewport/PlayView.qml", &m_stage);
}

void ShellWindow::showScene(WorldScene* scene)
{
    prepareView();
    QQmlProperty::write(m_view.get(), QStringLiteral("camera"), QVariant::fromValue<QObject*>(nullptr));
    m_world.reset();
    if (!scene)
        return;
    m_world =
        createQmlObject(m_viewEngine, "Viewport/WorldNode.qml", m_view->property("scene").value<QObject*>(),
                        {{QStringLiteral("world"), QVariant::fromValue(scene)}});
    m_view->setProperty("camera", m_world->property("camera"));
}

std::unique_ptr<ScreenEngine> ShellWindow::dropScreens()
{
    if (m_screenEngine)
        m_screenEngine->hide();
    return std::move(m_screenEngine);
}

std::unique_ptr<ScreenEngine> ShellWindow::newEngine(const Game* game, const UnsavedFiles& unsaved)
{
    auto engine = std::make_unique<ScreenEngine>(
        *m_hub, *m_theme, [this] { return m_models; }, game ? game->folder : std::filesystem::path(),
        unsaved);
    if (onScreenError) {
        engine->qml().setOutputWarningsToStandardError(false);
        QObject::connect(&engine->qml(), &QQmlEngine::warnings, &m_stage,
                         [this, screens = engine.get()](const QList<QQmlError>& errors) {
                             for (const QQmlError& error : errors)
                                 onScreenError(screens->describe(error));
                         });
    }
    return engine;
}

void ShellWindow::loadScreens(std::unique_ptr<ScreenEngine> engine)
{
    dropScreens();
    m_screenEngine = std::move(engine);
    m_screenEngine->show(m_stage);
}

DiagnosticList ShellWindow::tryScreens(std::unique_ptr<ScreenEngine> engine)
{
    dropScreens();
    m_screenEngine = std::move(engine);
    return m_screenEngine->tryToShow(m_stage);
}

void ShellWindow::showFault(const QString& text)
{
    if (!m_fault && !text.isEmpty())
        m_fault = createQmlObject(m_viewEngine, "Viewport/ReloadFault.qml", &m_stage);
    if (m_fault)
        m_fault->setProperty("text", text);
}

void ShellWindow::retranslate()
{
    if (m_screenEngine)
        m_screenEngine->qml().retranslate();
}

std::string ShellWindow::thumbnail()
{
    constexpr QSize size(256, 144);
    setScreensSeen(false);
    const QImage frame = m_window.grabWindow()
                             .copy({{}, (m_stage.size() * m_window.devicePixelRatio()).toSize()})
                             .scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
    setScreensSeen(true);
    QRect middle({}, size);
    middle.moveCenter(frame.rect().center());
    QBuffer png;
    return !frame.isNull() && frame.copy(middle).convertToFormat(QImage::Format_RGB888).save(&png, "PNG")
               ? png.data().toStdString()
               : "";
}

} // namespace lapidary
