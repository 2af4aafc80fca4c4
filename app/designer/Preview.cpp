#include "designer/Preview.h"

#include "core/Files.h"

#include <QPainter>
#include <QQmlInfo>
#include <QQuickItem>

namespace lapidary {
namespace {

void gatherObjects(QObject& object, std::vector<QObject*>& all)
{
    all.push_back(&object);
    for (QObject* child : object.children()) {
        if (!child->isQuickItemType())
            gatherObjects(*child, all);
    }
    const auto* item = qobject_cast<QQuickItem*>(&object);
    for (QQuickItem* child : item ? item->childItems() : QList<QQuickItem*>())
        gatherObjects(*child, all);
}

} // namespace

std::string Preview::Origin::text() const
{
    return pathText(file) + ':' + std::to_string(line);
}

Preview::Preview(const Display& display, OffscreenWindow& window, PreviewSession& session,
                 std::function<void(const std::string&)> log)
    : m_display(display), m_driver(session, display.unsafe, std::move(log)), m_window(&window),
      m_session(&session)
{
    window.open(display.size);
    m_hub.setDriver(&m_driver);
}

DiagnosticList Preview::compile(const QStringList& urls, const UnsavedFiles& unsaved,
                                const std::shared_ptr<const GameModels>& models)
{
    m_kept = std::make_unique<ScreenEngine>(
        m_hub, m_theme, [models] { return models; }, m_session->game()->folder, unsaved);
    m_kept->qml().setOutputWarningsToStandardError(false);
    DiagnosticList faults = m_kept->compile(urls);
    if (!faults.empty()) {
        settle();
        return faults;
    }
    QObject::connect(&m_kept->qml(), &QQmlEngine::warnings, &m_kept->qml(),
                     [this](const QList<QQmlError>& errors) { noteWarnings(errors); });
    return faults;
}

void Preview::clear(bool pictures)
{
    m_isolation.reset();
    if (m_engine)
        m_engine->hide();
    m_warnings.clear();
    if (pictures)
        window().releaseResources();
}

DiagnosticList Preview::exchange()
{
    std::swap(m_engine, m_kept);
    DiagnosticList faults = m_engine ? m_engine->tryToShow(*window().contentItem()) : DiagnosticList();
    polish();
    return faults;
}

void Preview::noteWarnings(const QList<QQmlError>& errors)
{
    constexpr std::size_t most = 100;
    for (const QQmlError& error : m_engine ? errors : QList<QQmlError>()) {
        const Diagnostic warning = m_engine->describe(error);
        if (m_asked)
            *m_asked = {m_engine->fileOf(error.url()), error.line(), error.column()};
        else if (m_warnings.size() < most &&
                 std::ranges::count(m_warnings, warning.text(), &Diagnostic::text) == 0)
            m_warnings.push_back(warning);
    }
}

Preview::Origin Preview::originOf(const QObject& object)
{
    Origin origin;
    if (!m_engine || qmlEngine(&object) != &m_engine->qml())
        return origin;
    // A warning is the one public way to the place where an object is written.
    m_asked = &origin;
    qmlWarning(&object) << "is here";
    m_asked = nullptr;
    return origin;
}

Preview::Origin Preview::ownOriginOf(const QQuickItem& item)
{
    for (const QQuickItem* outer = &item; outer; outer = outer->parentItem()) {
        if (Origin origin = originOf(*outer); origin.file.is_absolute())
            return origin;
    }
    return originOf(item);
}

std::vector<QObject*> Preview::objects()
{
    std::vector<QObject*> all;
    gatherObjects(*window().contentItem(), all);
    return all;
}

void Preview::setTheme(const ThemeTokens& tokens, const ViewOptions& viewOptions)
{
    const QSize safe = m_display.size.shrunkBy(m_display.unsafe);
    m_theme.setTokens(tokens);
    m_theme.setOptions({ThemeSource::scaleFor(safe.width(), safe.height(), viewOptions.uiScale),
                        viewOptions.highContrast, false, viewOptions.input != Device::Touch,
                        ThemeSource::displayFor(m_display.size, !m_display.unsafe.isNull())});
}

void Preview::retranslate()
{
    if (m_engine)
        m_engine->qml().retranslate();
}

void Preview::placeAnchors()
{
    if (m_session->still() && !m_hub.anchors().isEmpty())
        m_session->still()->loadView();
    m_hub.anchors().show(m_hub.anchors().isEmpty()
                             ? ViewFrame()
                             : m_session->frameOf(m_rig, {m_display.size.width(), m_display.size.height()}),
                         1);
}

void Preview::isolate(const std::vector<QQuickItem*>& items)
{
    m_isolation.reset();
    if (!items.empty())
        m_isolation.emplace(*m_window, items);
}

bool Preview::draw()
{
    placeAnchors();
    if (!m_window->isStale())
        return false;
    m_window->draw();
    m_picture = m_isolation ? m_isolation->composed(m_window->picture()) : m_window->picture();
    return true;
}

void paintBackdrop(QPainter& painter, const QRectF& area)
{
    // Light and dark, since a HUD must be legible over both.
    QLinearGradient scenery(area.topLeft(), area.bottomLeft());
    scenery.setStops(
        {{0, QColor(0x6f8fb0)}, {0.55, QColor(0xb9c8cf)}, {0.56, QColor(0x5d6f58)}, {1, QColor(0x2c382f)}});
    painter.fillRect(area, scenery);
}

} // namespace lapidary
