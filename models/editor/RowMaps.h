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

template <typename T>
QList<QVariantMap> mapsOf(const std::vector<T>& entries)
{
    QList<QVariantMap> maps;
    for (const T& entry : entries)
        maps.append(mapOf(entry));
    return maps;
}

/// The URL of a picture that a row, a field or a swatch names.
QString urlOfPicture(const std::string& picture);

/// Whether a command has a key with these modifiers among its shortcuts.
bool hasShortcut(const EditorCommand& command, int key, Qt::KeyboardModifiers modifiers);

/// The name of the image provider that those URLs need, and the number that they carry so that no old picture
/// is kept.
inline constexpr auto pictureProvider = "editor";
void renewPictures();

} // namespace lapidary
