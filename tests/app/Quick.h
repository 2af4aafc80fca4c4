#pragma once

#include <QImage>
#include <QQmlEngine>
#include <QQuickItem>

#include <memory>
#include <ostream>

// NOLINTNEXTLINE(readability-identifier-naming): GoogleTest looks for this name
inline void PrintTo(const QString& text, std::ostream* out)
{
    *out << '"' << text.toStdString() << '"';
}

namespace lapidary::test {

/// Makes an object from QML source, with the project's modules in reach. Throws if that fails.
[[nodiscard]] std::unique_ptr<QObject> createQml(QQmlEngine& engine, const char* source,
                                                 const QVariantMap& properties = {});

/// The item with this `objectName` under another, delegates included. Throws if there is none.
[[nodiscard]] QQuickItem& findItem(QQuickItem& root, const char* name);

/// The mean red, green and blue of a square round a point.
[[nodiscard]] QColor meanColour(const QImage& image, QPoint centre, int reach);

/// Runs the event loop until a condition holds. The limit is long, and only there to end a failing test.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

} // namespace lapidary::test
