#pragma once

#include "authoring/screens/QmlOutline.h"

#include <cstdint>
#include <functional>
#include <span>

namespace lapidary {

/// The text of a QML file, edited so that all else stays as it was typed. Objects go by their place in the
/// outline. An edit that would leave no QML throws Error, and changes nothing.
class QmlText {
public:
    /// Identifies an object across edits. In a new QmlText it equals the object's index.
    enum class Key : std::uint32_t {};

    /// Throws Error as `file:line: cause`.
    QmlText(std::string text, std::string file);

    [[nodiscard]] const std::string& text() const { return m_text; }
    [[nodiscard]] const std::string& file() const { return m_file; }
    [[nodiscard]] const std::vector<QmlOutline::Import>& imports() const { return m_outline.imports; }
    [[nodiscard]] const std::vector<QmlOutline::Object>& objects() const { return m_outline.objects; }
    [[nodiscard]] const QmlOutline::Object& operator[](std::size_t object) const
    {
        return m_outline.objects.at(object);
    }
    /// The object that starts on a line, nearest to a column from 1.
    [[nodiscard]] std::optional<std::size_t> objectAt(int line, int column) const;
    [[nodiscard]] int lineAt(std::size_t offset) const;
    /// Whether an object is another, or lies in it.
    [[nodiscard]] bool isWithin(std::size_t object, std::size_t outer) const
    {
        return object >= outer && object < (*this)[outer].after;
    }
    /// Its children, or else the objects that one of its properties holds.
    [[nodiscard]] std::vector<std::size_t> childrenOf(std::size_t object, std::string_view holder = {}) const;
    /// An object with the comments above it and at the end of its line, without its indent.
    [[nodiscard]] std::string sourceOf(std::size_t object) const;

    [[nodiscard]] Key keyOf(std::size_t object) const { return m_keys.at(object); }
    [[nodiscard]] std::optional<std::size_t> find(Key key) const;
    /// The present index of an object, by the one that it had before any edit. It must still exist.
    [[nodiscard]] std::size_t now(std::size_t original) const
    {
        return find(static_cast<Key>(original)).value();
    }

    /// An empty value removes the binding, and leaves the comments round it.
    void set(std::size_t object, const std::string& property, const std::string& value);
    void unset(std::size_t object, const std::string& property);
    /// Adds a line such as `property int count: 3`.
    void declare(std::size_t object, const std::string& declaration);
    /// Edits each of some objects, in order and none within another, as the root of a text of its own. It
    /// reads the whole text once, however many they are. The edits must not add or remove objects.
    void editEach(std::span<const std::size_t> objects,
                  const std::function<void(QmlText&, std::size_t place)>& edit);

    /// These add an object, and return its index. `add` makes it the last child, or with `early` puts it
    /// before the others where the layout allows.
    std::size_t add(std::size_t parent, const std::string& source, bool early = false);
    std::size_t addBefore(std::size_t sibling, const std::string& source);
    std::size_t addAfter(std::size_t sibling, const std::string& source);
    /// Adds to a property that holds a list of objects, such as `states`.
    std::size_t append(std::size_t object, const std::string& property, const std::string& source);
    /// Moves a child with its comments, to the end of a parent or before one of its children.
    std::size_t move(std::size_t object, std::size_t parent, std::optional<std::size_t> before = {});
    /// Removes a child, or an entry of a list of objects. Comments round it stay, unless `withComments`.
    void remove(std::size_t object, bool withComments = false);
    /// Replaces parts of the text that hold no start of an object. They must be in order.
    void rewrite(std::span<const std::pair<QmlOutline::Span, std::string>> parts);

    /// Adds an import, unless it is there already.
    void import(const std::string& module, const std::string& qualifier = {});
    /// Adds a line such as `pragma Singleton`.
    void addPragma(const std::string& line);
    /// Returns how one of a module's types is written in this file. If the module is not imported, it adds
    /// the import with that qualifier.
    std::string use(const std::string& module, const std::string& type, const std::string& qualifier = {});
    /// An id like `wanted` that does not occur in the text.
    [[nodiscard]] std::string freeId(const std::string& wanted) const;

private:
    void replace(std::size_t begin, std::size_t end, const std::string& text);
    /// Erases a range, with its line if nothing else is on that.
    void erase(std::size_t begin, std::size_t end);
    void addMember(std::size_t object, const QmlOutline::Opening& opening, const std::string& member,
                   bool isApart);
    /// Gives each member of an object that stands on one line a line of its own.
    void unfold(std::size_t object);
    void removeEntry(std::size_t object);
    [[nodiscard]] std::size_t firstFrom(std::size_t offset) const;
    [[nodiscard]] QmlOutline::Span spanWithComments(std::size_t object) const;
    [[nodiscard]] std::string innerIndentOf(const QmlOutline::Object& object) const;

    std::string m_text;
    std::string m_file;
    QmlOutline m_outline;
    std::vector<Key> m_keys;
    std::uint32_t m_keyCount = 0;
};

} // namespace lapidary
