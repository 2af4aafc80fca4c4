#include "designer/LiveObjects.h"

#include "designer/Preview.h"

#include "core/Files.h"
#include <QQmlContext>

namespace lapidary {

std::optional<std::size_t> LiveObjects::objectOf(QObject& instance)
{
    auto& [known, object] = m_objects[&instance];
    if (known)
        return object;
    known = &instance;
    object.reset();
    // A delegate's component has the place of its root.
    if (instance.inherits("QQmlComponent"))
        return object;
    // The root of a part has the place where that is used.
    if (std::string_view(instance.metaObject()->className()).starts_with(pathText(m_file.stem()) + "_QML") &&
        m_preview->originOf(instance).file != m_file && m_file.parent_path().filename() != "screens")
        object = 0;
    // Asking for an origin is slow, and most objects belong to the shell's controls.
    if (const QQmlContext* context = qmlContext(&instance); context && context->baseUrl().isLocalFile()) {
        if (const Preview::Origin origin = m_preview->originOf(instance); origin.file == m_file)
            object = m_compiled.objectAt(origin.line, origin.column);
    }
    return object;
}

QObject* LiveObjects::instanceOf(std::size_t object)
{
    if (!m_instances[object] && !std::exchange(m_hasLooked, true)) {
        for (QObject* instance : m_preview->objects()) {
            if (const std::optional index = objectOf(*instance); index && !m_instances[*index])
                m_instances[*index] = instance;
        }
    }
    return m_instances[object];
}

QRectF sceneAreaOf(const QQuickItem& item)
{
    QRectF shown;
    for (const QQuickItem* child : item.size().isNull() ? item.childItems() : QList<QQuickItem*>()) {
        if (const QRectF area = child->isVisible() ? sceneAreaOf(*child) : QRectF(); !area.isEmpty())
            shown |= area;
    }
    return shown.isEmpty() ? item.mapRectToScene({{}, item.size()}) : shown;
}

} // namespace lapidary
