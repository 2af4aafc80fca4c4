#pragma once

#include "authoring/screens/QmlText.h"

#include <QHash>
#include <QPointer>
#include <QQuickItem>

#include <filesystem>

namespace lapidary {

class Preview;

/// Matches the objects of a QML text with their instances in a preview that was made from it.
class LiveObjects {
public:
    /// The preview must outlive it.
    LiveObjects(Preview& preview, QmlText compiled, std::filesystem::path file)
        : m_preview(&preview), m_compiled(std::move(compiled)), m_file(std::move(file))
    {
    }

    /// The first instance of an object, or null.
    [[nodiscard]] QObject* instanceOf(std::size_t object);
    [[nodiscard]] std::optional<std::size_t> objectOf(QObject& instance);
    /// Lets the next object without an instance be looked for again, since views and loaders make theirs
    /// late.
    void lookAgain() { m_hasLooked = false; }

private:
    Preview* m_preview;
    QmlText m_compiled;
    std::filesystem::path m_file;
    std::map<std::size_t, QPointer<QObject>> m_instances;
    QHash<const QObject*, std::pair<QPointer<QObject>, std::optional<std::size_t>>> m_objects;
    bool m_hasLooked = false;
};

/// Where an item is in its window. One without a size has the bounds of what it shows.
[[nodiscard]] QRectF sceneAreaOf(const QQuickItem& item);

} // namespace lapidary
