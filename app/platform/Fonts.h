#pragma once

#include "platform/GameLocation.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QRawFont>

#include <map>

namespace lapidary {

/// Holds the faces of `family` on the GUI thread while the application lives.
///
/// Adding or removing a font empties Qt's font cache, which can leave a render thread as the last holder of
/// a FreeType face. Qt 6.4 then frees the face there but leaves it listed on the GUI thread, and the next
/// text in that font crashes.
inline void holdFaces(const QString& family)
{
    static std::map<std::pair<QString, QString>, QRawFont> held;
    if (held.empty())
        qAddPostRoutine([] { held.clear(); });
    for (const QString& style : QFontDatabase::styles(family)) {
        if (!held.contains({family, style}))
            held[{family, style}] = QRawFont::fromFont(QFontDatabase::font(family, style, 12));
    }
}

/// Adds a game's font and returns its id in QFontDatabase, or -1 if the file is not a font.
inline int addFont(const std::filesystem::path& file)
{
    for (const QFont& font : {QGuiApplication::font(), QFontDatabase::systemFont(QFontDatabase::FixedFont)})
        holdFaces(QFontInfo(font).family());
    const int id = QFontDatabase::addApplicationFont(fromPath(file));
    for (const QString& family : QFontDatabase::applicationFontFamilies(id))
        holdFaces(family);
    return id;
}

} // namespace lapidary
