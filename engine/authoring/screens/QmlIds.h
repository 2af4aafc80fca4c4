#pragma once

#include "authoring/screens/QmlText.h"

#include <map>
#include <set>

namespace lapidary {

// The ids of a QML text: where they are used, and from where they can be seen.

/// A name that code refers to on its own, as `bar` in `bar.width`.
struct NameUse {
    std::string name;
    std::size_t begin = 0;
    /// The innermost object that it stands in.
    std::size_t object = 0;
};

/// In the order of the text. The value of an `id` is no use of it.
[[nodiscard]] std::vector<NameUse> nameUses(const QmlText& qml);
/// Each id, with the first object that has it.
[[nodiscard]] std::map<std::string, std::size_t> idsOf(const QmlText& qml);
/// The root of the innermost component that an object lies in, such as a delegate; or 0.
[[nodiscard]] std::size_t componentOf(const QmlText& qml, std::size_t object);

/// Replaces ids, with their uses.
void renameIds(QmlText& qml, const std::map<std::string, std::string>& names);
/// Throws Error unless the name can be an id, and is not in use.
void checkNewId(const QmlText& qml, const std::string& id);
/// An object's id. If it has none, it gets one after its type.
std::string ensureId(QmlText& qml, std::size_t object);

/// Throws Error, with the line, if an edit has left code that uses an id which it can no longer see.
void checkIdsAfterEdit(const QmlText& before, const QmlText& after);
/// If an edit has made a delegate use an id from outside it, adds the pragma that qmllint wants for that;
/// unless the pragma would break something else in the file.
void bindComponentsAfterEdit(const QmlText& before, QmlText& after);

} // namespace lapidary
