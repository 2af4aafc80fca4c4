#pragma once

#include "formats/Json.h"

#include <span>

namespace lapidary {

/// The keys that lead to a value, and the places in lists from 0.
using JsonPath = std::vector<std::string>;

/// The text of a JSON file, edited so that all else stays as it was typed: comments, order and layout. Keys
/// match in any letter case.
class JsonText {
public:
    /// `text` is as `decodeText` gives it. Throws Error as `file:line: cause`.
    JsonText(std::string text, std::string file);

    const std::string& text() const { return m_text; }
    const JsonValue& root() const { return m_root; }
    /// Null if there is none. It is good until the next edit.
    const JsonValue* find(std::span<const std::string> path) const;
    const JsonValue* find(std::initializer_list<std::string> path) const
    {
        return find(std::span(path.begin(), path.size()));
    }
    /// A value's source text, without the indent of the line that it starts on. `set` and `append` indent it
    /// again.
    std::string sourceOf(const JsonValue& value) const;

    /// Replaces or adds a value, and the objects that lead to it. A place past the end of a list appends.
    /// Throws Error, and changes nothing, if `json` is not JSON.
    void set(const JsonPath& path, const std::string& json);
    /// Adds to a list, which is made if need be.
    void append(const JsonPath& path, const std::string& json);
    /// Removes a value. Comments round it stay.
    void remove(const JsonPath& path);
    /// Where the key of a member starts and ends, with its quotes.
    std::pair<std::size_t, std::size_t> keySpanOf(const JsonValue& member) const;

private:
    void insert(const JsonValue& parent, const std::string& entry);
    /// The next character that is neither blank nor in a comment.
    std::size_t skipBlanks(std::size_t from) const;
    std::string indentAt(std::size_t offset) const;
    void adopt(std::string text);

    std::string m_text;
    std::string m_file;
    JsonValue m_root;
};

/// A member of an object by its key in any letter case, or an entry of a list by its place; or null.
const JsonValue* childOf(const JsonValue& parent, std::string_view step);

[[nodiscard]] JsonPath operator/(JsonPath path, const std::string& step);

} // namespace lapidary
