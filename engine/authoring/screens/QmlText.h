#pragma once

#include "authoring/screens/QmlOutline.h"

#include <cstdint>

namespace lapidary {

/// The text of a QML file, edited so that all else stays as it was typed. Objects go by their place in the
/// outline. An edit that would leave no QML throws Error, and changes nothing.
class QmlText {
public:
    /// Throws Error as `file:line: cause`.
    QmlText(std::string text, std::string file);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const std::vector<QmlOutline::Object>& objects() const { return m_outline.objects; }
    [[nodiscard]] const QmlOutline::Object& operator[](std::size_t object) const
    {
        return m_outline.objects.at(object);
    }
    /// The object that starts on a line, nearest to a column from 1.
    [[nodiscard]] std::optional<std::size_t> objectAt(int line, int column) const;

    void set(std::size_t object, const std::string& property, const std::string& value);
    /// Removes a binding. Comments round it stay.
    void unset(std::size_t object, const std::string& property);
    /// Adds an object as the last child, or with `early` before the others where the layout allows. Returns
    /// its index.
    std::size_t add(std::size_t parent, const std::string& source, bool early = false);
    /// Only a child can be removed.
    void remove(std::size_t object);

    /// Adds an import, unless it is there already.
    void import(const std::string& module, const std::string& qualifier = {});
    /// Returns how one of a module's types is written in this file. If the module is not imported, it adds
    /// the import with that qualifier.
    std::string use(const std::string& module, const std::string& type, const std::string& qualifier = {});
    /// An id like `wanted` that does not occur in the text.
    [[nodiscard]] std::string freeId(const std::string& wanted) const;

private:
    void replace(std::size_t begin, std::size_t end, const std::string& text);
    /// Erases a range, with its line if nothing else is on that.
    void erase(std::size_t begin, std::size_t end);
    [[nodiscard]] std::size_t startOfLine(std::size_t at) const;
    [[nodiscard]] std::string indentAt(std::size_t at) const;
    [[nodiscard]] std::string innerIndentOf(const QmlOutline::Object& object) const;

    std::string m_text;
    std::string m_file;
    QmlOutline m_outline;
};

/// What a binding holds, as far as a form can show it without its source.
struct QmlLiteral {
    /// A Length is `N * Theme.scale`, and Translated is `qsTr("text")`.
    enum class Kind : std::uint8_t { Expression, Flag, Number, Length, Text, Translated };

    Kind kind = Kind::Expression;
    double number = 0;
    std::string text = {};

    [[nodiscard]] static QmlLiteral of(const std::string& source);
};

} // namespace lapidary
