#pragma once

#include "authoring/screens/QmlTokens.h"

namespace lapidary {

/// Answers questions about a QML or JavaScript text that need not be whole, such as one that is being typed.
/// What is in comments and strings does not count. The text must outlive it.
class QmlQueries {
public:
    /// A binding of an object, with the first token of its value.
    struct Binding {
        /// The type of its object, without a qualifier.
        std::string_view type;
        std::string_view name;
        QmlToken value;
        /// Whether that token is all of the value.
        bool isAlone = false;
    };

    explicit QmlQueries(std::string_view text) : m_tokens(lenientQmlTokens(text)) {}

    /// The names of modules, such as `QtQuick.Layouts`.
    [[nodiscard]] std::vector<std::string> imports() const;
    /// Whether it makes an object of a type.
    [[nodiscard]] bool instantiates(std::string_view type) const;
    [[nodiscard]] std::vector<Binding> bindings() const;
    /// The first argument of each call of `object.method`, where that is one literal.
    [[nodiscard]] std::vector<QmlToken> firstArguments(std::string_view object,
                                                       std::string_view method) const;
    /// The name before the dot that the text ends with, or nothing.
    [[nodiscard]] std::string_view ownerAtEnd() const;

private:
    /// A token by its index. Past the last, it is the End.
    [[nodiscard]] const QmlToken& at(std::size_t index) const
    {
        return m_tokens[std::min(index, m_tokens.size() - 1)];
    }

    std::vector<QmlToken> m_tokens;
};

/// What a string literal holds, if that is a name: letters, digits and underscores. Otherwise nothing.
[[nodiscard]] std::string nameInLiteral(const QmlToken& token);

} // namespace lapidary
