#pragma once

#include "authoring/document/Panels.h"

#include <QVariantMap>

namespace lapidary {

/// Convert what an editor describes to the maps that QML takes.

QVariantMap mapOf(const ListRow& row);
QVariantMap mapOf(const FormField& field);
QVariantMap mapOf(const Palette::Swatch& swatch);
QVariantMap mapOf(const EditorCommand& command);
QVariantMap mapOf(const Overlay::Label& label);
QVariantMap mapOf(const Overlay::Picture& picture);

template <typename T>
QList<QVariantMap> mapsOf(const std::vector<T>& entries)
{
    QList<QVariantMap> maps;
    for (const T& entry : entries)
        maps.append(mapOf(entry));
    return maps;
}

/// The URL of a picture that a row, a field or a swatch names. One that is slow to draw is loaded on another
/// thread, unless it `isUrgent`.
QString urlOfPicture(const std::string& picture, bool isUrgent = false);
/// The picture, from the id that a provider is asked for.
QString pictureOfId(const QString& id);

/// Whether a command has a key with these modifiers among its shortcuts.
bool hasShortcut(const EditorCommand& command, int key, Qt::KeyboardModifiers modifiers);

/// The names of the image providers that those URLs need, and the number that they carry so that no old
/// picture is kept.
inline constexpr auto pictureProvider = "editor";
inline constexpr auto thumbnailProvider = "thumbnails";
void renewPictures();

} // namespace lapidary
