#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lapidary {

/// Where the imports, objects and bindings of a QML file lie in its text. It knows no types, and does not
/// look into JavaScript.
struct QmlOutline {
    struct Import {
        /// A folder or a script has its quotes.
        std::string module;
        std::string qualifier;
    };
    struct Binding {
        /// The property's name with its group, as in `anchors.left`.
        std::string name;
        std::string value;
        std::size_t begin = 0;
        std::size_t valueBegin = 0;
        /// The offset after its value, and after any semicolon.
        std::size_t end = 0;
        /// Whether it declares the property too.
        bool declares = false;
    };
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;
    };
    /// Where a new member can follow.
    struct Opening {
        std::size_t at = 0;
        bool endsLine = false;
        bool needsSemicolon = false;
    };
    struct Object {
        /// The type as it is written, with any qualifier.
        std::string type;
        std::size_t begin = 0;
        std::size_t end = 0;
        int line = 1;
        /// The root has none.
        std::optional<std::size_t> parent;
        /// The property that it is the value of, or empty for a child.
        std::string holder;
        std::vector<Binding> bindings = {};
        /// The insertion point after the bindings that come before its first child.
        Opening opening = {};
        /// Those right after its brace, and after its id and the properties that it declares first.
        Opening head = opening;
        Opening afterDeclarations = opening;
        /// Its groups of bindings, such as `anchors { ... }`.
        std::vector<Span> groups = {};
        /// The names of the properties that it declares, and whether any is required.
        std::vector<std::string> declared = {};
        bool hasRequired = false;
        /// The index after its last descendant.
        std::size_t after = 0;

        [[nodiscard]] const Binding* find(std::string_view name) const;
        /// The source of a binding's value, or empty.
        [[nodiscard]] std::string valueOf(std::string_view name) const;
        [[nodiscard]] std::string bareType() const { return type.substr(type.rfind('.') + 1); }
    };

    static constexpr int deepest = 100;

    /// `text` has `\n` for its line endings. Throws Error as `file:line: cause`.
    QmlOutline(std::string_view text, const std::string& file);

    std::vector<Import> imports;
    /// The end of the line of the last import or pragma, or 0.
    std::size_t endOfImports = 0;
    /// In the order in which they start, so the root is the first.
    std::vector<Object> objects;
};

} // namespace lapidary
